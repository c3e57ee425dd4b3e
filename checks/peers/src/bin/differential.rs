//! `differential CASES PREFIX [planted]`: for the sets whose names start with the prefix, pqz and
//! its peers must give the same bytes and verdicts on seeded inputs, good and damaged. `planted`
//! makes one of pqz's results wrong.

use std::fmt::Debug;
use std::thread::{Builder, Scope};

use p256::ecdsa::signature::{Signer, Verifier};
use p256::ecdsa::{DerSignature, SigningKey};
use pqz_peers::{Dsa, Held, Implementation, Kem, implementations};
use pqz_testing::{Backend, Work, expected};
use shake::{ExtendableOutput, Shake128};

/// The random choices of one case.
struct Case {
    seed: [u8; 64],
    random: [u8; 32],
    message: Vec<u8>,
    context: Vec<u8>,
    /// Every other case uses prepared keys, where there are any.
    held: Held,
    bit: usize,
}

impl Case {
    fn new(set: &str, n: u32) -> Self {
        let mut bytes = [0; 1024];
        Shake128::digest_xof(format!("{set} {n}"), &mut bytes);
        let number = |at: usize| usize::from(u16::from_le_bytes([bytes[at], bytes[at + 1]]));
        Self {
            seed: std::array::from_fn(|i| bytes[i]),
            random: std::array::from_fn(|i| bytes[64 + i]),
            context: bytes[128..][..number(96) % 256].into(),
            message: bytes[384..][..number(98) % 600].into(),
            held: [Held::Encoded, Held::Prepared][n as usize % 2],
            bit: number(100),
        }
    }

    /// `bytes` with one bit changed among the last `span` of them.
    fn damaged(&self, bytes: &[u8], span: usize) -> Vec<u8> {
        let mut damaged = bytes.to_vec();
        let bit = self.bit % (8 * span.min(bytes.len()));
        damaged[bytes.len() - 1 - bit / 8] ^= 1 << (bit % 8);
        damaged
    }

    fn load<T>(&self, load: fn(Vec<u8>, Held) -> Option<T>, key: &[u8]) -> T {
        load(key.into(), self.held).or_else(|| load(key.into(), Held::Encoded)).expect("a key")
    }
}

fn sign(peer: &Dsa, case: &Case) -> impl PartialEq + Debug + use<> {
    let [public, private] = (peer.keygen)(case.seed.first_chunk().expect("64 bytes"));
    let signature = case.load(peer.private, &private)(&case.message, &case.context, &case.random);
    let verify = case.load(peer.public, &public);
    // The hints are at the end, and have the most ways to be malformed.
    let tries =
        [signature.clone(), case.damaged(&signature, usize::MAX), case.damaged(&signature, 90)];
    let verdicts = tries.map(|signature| verify(&case.message, &case.context, &signature));
    assert_eq!(verdicts, [true, false, false], "{} of {}", peer.set, peer.name);
    (public, private, signature)
}

fn exchange(peer: &Kem, case: &Case) -> impl PartialEq + Debug + use<> {
    let [public, private] = (peer.keygen)(&case.seed);
    let (ciphertext, sent) = case.load(peer.public, &public)(&case.random).expect("a key");
    let decaps = case.load(peer.private, &private);
    assert_eq!(decaps(&ciphertext), sent, "{} of {}", peer.set, peer.name);
    let rejected = decaps(&case.damaged(&ciphertext, usize::MAX));
    // Now and then the damage fails the modulus check.
    let other = case.load(peer.public, &case.damaged(&public, usize::MAX))(&case.random);
    (public, private, ciphertext, sent, rejected, other)
}

/// Compares pqz with its peers on one parameter set.
fn agree<const N: usize, A, B, R: PartialEq>(
    all: &[Implementation<N, A, B>],
    pqz: &Implementation<N, A, B>,
    cases: u32,
    outcome: impl Fn(&Implementation<N, A, B>, &Case) -> R,
) {
    let is_planted = std::env::args().any(|argument| argument == "planted");
    let peers = Vec::from_iter(all.iter().filter(|peer| peer.set == pqz.set).skip(1));
    assert!(peers.len() >= 2, "too few peers");
    for n in 0..cases {
        let mut case = Case::new(pqz.set, n);
        let ours = outcome(pqz, &case);
        case.random[0] ^= u8::from(is_planted);
        for peer in &peers {
            assert!(outcome(peer, &case) == ours, "{}, case {n}: {} differs", pqz.set, peer.name);
        }
    }
    let names = Vec::from_iter(peers.iter().map(|peer| peer.name)).join(" and ");
    println!("{}: {cases} cases agree with {names}", pqz.set);
}

/// Starts a thread with a stack that the peers' unoptimised builds fit in.
fn spawn<'scope>(scope: &'scope Scope<'scope, '_>, work: impl FnOnce() + Send + 'scope) {
    Builder::new().stack_size(16 << 20).spawn_scoped(scope, work).expect("a thread");
}

fn p256(cases: u32) {
    assert_eq!(
        pqz_p256::Engines::of(Backend::Auto).generator,
        expected(Backend::Auto, Work::Fields)
    );
    let mut previous = SigningKey::from_bytes(&[1; 32].into()).expect("in range");
    for case in (0..cases).map(|n| Case::new("P-256", n)) {
        let ours = pqz_p256::SecretKey::from_bytes(&case.random).expect("in range");
        let theirs = SigningKey::from_bytes(&case.random.into()).expect("in range");
        let point = |key: &SigningKey| key.verifying_key().to_sec1_point(false);
        assert_eq!(ours.public_key().to_sec1(), point(&theirs).as_bytes());

        let peer = pqz_p256::PublicKey::from_sec1(point(&previous).as_bytes()).expect("a point");
        let secret = p256::ecdh::diffie_hellman(
            theirs.as_nonzero_scalar(),
            previous.verifying_key().as_affine(),
        );
        assert_eq!(ours.diffie_hellman(&peer).as_bytes(), &secret.raw_secret_bytes()[..]);

        let signature: DerSignature = theirs.sign(&case.message);
        assert_eq!(ours.sign_deterministic(&case.message).as_der(), signature.as_bytes());
        assert_eq!(ours.public_key().verify_message(&case.message, signature.as_bytes()), Ok(()));
        let damaged = case.damaged(signature.as_bytes(), usize::MAX);
        let parsed = DerSignature::from_bytes(&damaged);
        assert_eq!(
            ours.public_key().verify_message(&case.message, &damaged).is_ok(),
            parsed.is_ok_and(|s| theirs.verifying_key().verify(&case.message, &s).is_ok())
        );
        previous = theirs;
    }
    println!("P-256: {cases} cases agree with RustCrypto");
}

fn main() -> Result<(), &'static str> {
    const USAGE: &str = "usage: differential CASES PREFIX [planted]";
    let cases = std::env::args().nth(1).and_then(|cases| cases.parse().ok()).ok_or(USAGE)?;
    let prefix = std::env::args().nth(2).ok_or(USAGE)?;
    let chosen = |set: &str| set.starts_with(&prefix);
    let (mut signatures, mut kems) = implementations();
    signatures.retain(|peer| peer.set.starts_with("ML-") && chosen(peer.set));
    kems.retain(|peer| chosen(peer.set));
    if signatures.is_empty() && kems.is_empty() && !chosen("P-256") {
        return Err("no standard set's name starts with that");
    }
    // Each set has a thread, and a panic in any of them fails the program.
    std::thread::scope(|scope| {
        for pqz in kems.iter().filter(|first| first.name == "pqz") {
            spawn(scope, || agree(&kems, pqz, cases, exchange));
        }
        for pqz in signatures.iter().filter(|first| first.name == "pqz") {
            spawn(scope, || agree(&signatures, pqz, cases, sign));
        }
        if chosen("P-256") {
            spawn(scope, || p256(cases));
        }
    });
    Ok(())
}

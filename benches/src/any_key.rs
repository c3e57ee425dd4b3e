//! Keys through the `pqz` crate, with the seeds and messages of the schemes' own regions.

use pqz::{Algorithm, PrivateKey};
use pqz_testing::Replay;

use crate::dilithium::{MESSAGES, message};
use crate::region::{Region, SetUp, Work, work};

const REPEATS: usize = 20;

fn key(algorithm: Algorithm) -> PrivateKey {
    PrivateKey::generate_with_rng(algorithm, &mut Replay(&[0; 64])).expect("a seed")
}

/// Zeros for randomness take the hedged path, with the attempts of a deterministic signature.
fn signature(key: &PrivateKey, n: usize) -> Vec<u8> {
    key.sign_with_rng(&message(n), b"", &mut Replay(&[0; 32])).expect("it signs")
}

fn keygen(key: PrivateKey) -> (Work, String) {
    work(move |_| PrivateKey::generate(key.algorithm()))
}

fn sign(key: PrivateKey) -> (Work, String) {
    work(move |n| signature(&key, n))
}

fn verify(key: PrivateKey) -> (Work, String) {
    let signatures: Vec<_> = (0..REPEATS).map(|n| signature(&key, n)).collect();
    work(move |n| {
        let n = n % REPEATS;
        key.public_key().verify(&message(n), b"", &signatures[n]).expect("valid");
    })
}

fn encaps(key: PrivateKey) -> (Work, String) {
    work(move |_| key.public_key().encapsulate())
}

fn decaps(key: PrivateKey) -> (Work, String) {
    let (ciphertext, _) = key.public_key().encapsulate().expect("a KEM");
    work(move |_| key.decapsulate(&ciphertext))
}

fn region(
    algorithm: Algorithm,
    operation: &str,
    repeats: usize,
    set_up: fn(PrivateKey) -> (Work, String),
) -> Region {
    let set_up: SetUp = match operation.ends_with("-prepared") {
        true => Box::new(move || set_up(key(algorithm).prepare())),
        false => Box::new(move || set_up(key(algorithm))),
    };
    Region {
        name: format!("pqz/{algorithm}/{operation}"),
        family: "pqz",
        repeats,
        batch: 1,
        set_up,
    }
}

pub fn regions() -> Vec<Region> {
    let mut regions = Vec::new();
    for algorithm in [Algorithm::MlDsa44, Algorithm::MlDsa65, Algorithm::MlDsa87] {
        regions.push(region(algorithm, "sign-prepared", MESSAGES, sign));
        regions.push(region(algorithm, "verify-prepared", REPEATS, verify));
    }
    for algorithm in [Algorithm::MlKem512, Algorithm::MlKem768, Algorithm::MlKem1024] {
        regions.push(region(algorithm, "encaps-prepared", REPEATS, encaps));
        regions.push(region(algorithm, "decaps-prepared", REPEATS, decaps));
    }
    for algorithm in [Algorithm::MlKem768P256, Algorithm::MlKem768X25519, Algorithm::MlKem1024P384]
    {
        regions.push(region(algorithm, "keygen", REPEATS, keygen));
        regions.push(region(algorithm, "encaps", REPEATS, encaps));
        regions.push(region(algorithm, "decaps", REPEATS, decaps));
    }
    regions
}

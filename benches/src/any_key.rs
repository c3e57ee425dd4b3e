//! What `pqz-cli speed` measures: keys through the `pqz` crate. Seeds and messages are those of the
//! schemes' own regions.

use pqz::{Algorithm, PrivateKey, Purpose};
use pqz_formats::catalogue::Cost;
use pqz_testing::Replay;

use crate::dilithium::{MESSAGES, message};
use crate::region::{Region, SetUp, Work, counter, work};

/// SLH-DSA and the broken SIKE take long, and always about as long.
fn repeats(algorithm: Algorithm) -> usize {
    if algorithm.is_broken() || algorithm.reads_message_twice() { 1 } else { 20 }
}

/// The attempts of a lattice signature vary widely.
fn messages(algorithm: Algorithm) -> usize {
    match algorithm {
        _ if is_ml_dsa(algorithm) => MESSAGES,
        _ if algorithm.reads_message_twice() => 1,
        _ => MESSAGES / 4,
    }
}

fn key(algorithm: Algorithm) -> PrivateKey {
    // Zeros are no scalar of a curve.
    let generate = |byte| PrivateKey::generate_with_rng(algorithm, &mut Replay(&[byte; 256])).ok();
    [0, 1].into_iter().find_map(generate).expect("a seed")
}

fn is_ml_dsa(algorithm: Algorithm) -> bool {
    matches!(algorithm, Algorithm::MlDsa44 | Algorithm::MlDsa65 | Algorithm::MlDsa87)
}

/// In ML-DSA, zeros for randomness take the hedged path with the attempts of a deterministic signature.
fn signature(key: &PrivateKey, n: usize) -> Vec<u8> {
    let random = counter::<128>(if is_ml_dsa(key.algorithm()) { 0 } else { n });
    key.sign_with_rng(&message(n), b"", &mut Replay(&random)).expect("it signs")
}

fn keygen(key: PrivateKey) -> (Work, String) {
    work(move |_| PrivateKey::generate(key.algorithm()))
}

fn sign(key: PrivateKey) -> (Work, String) {
    work(move |n| signature(&key, n))
}

fn verify(key: PrivateKey) -> (Work, String) {
    let count = repeats(key.algorithm());
    let signatures: Vec<_> = (0..count).map(|n| signature(&key, n)).collect();
    work(move |n| {
        let n = n % count;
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
    let is_small_set = |algorithm: Algorithm| {
        algorithm.purpose() == Purpose::Signature && pqz::internals::cost(algorithm) == Cost::High
    };
    let mut regions = Vec::new();
    for &algorithm in Algorithm::ALL.iter().filter(|&&algorithm| !is_small_set(algorithm)) {
        let repeats = repeats(algorithm);
        regions.push(region(algorithm, "keygen", repeats, keygen));
        for key in ["", "-prepared"] {
            regions.extend(match algorithm.purpose() {
                Purpose::Signature => [
                    region(algorithm, &format!("sign{key}"), messages(algorithm), sign),
                    region(algorithm, &format!("verify{key}"), repeats, verify),
                ],
                _ => [
                    region(algorithm, &format!("encaps{key}"), repeats, encaps),
                    region(algorithm, &format!("decaps{key}"), repeats, decaps),
                ],
            });
        }
    }
    regions
}

//! The drafts' vectors for the hybrid KEM, HPKE and composite signatures, on every backend.

use alloc::vec::Vec;

use aes_gcm::aead::{Aead, Payload};
use aes_gcm::{Aes128Gcm, KeyInit};
use base64ct::{Base64, Encoding as _};
use pqz_testing::{Replay, Work, backends, expected, json};
use rand_core::TryRng;
use serde_json::Value;

use crate::*;

fn key(algorithm: Algorithm, backend: Backend, seed: &[u8]) -> PrivateKey {
    let engines = algorithm.engines(backend);
    assert!(engines.contains(&("P-256 generator", expected(backend, Work::Arithmetic))));
    assert!(engines.contains(&("P-256 points", expected(backend, Work::Points))));
    PrivateKey::from_raw_on(backend, algorithm, seed).unwrap()
}

fn encapsulate(key: &PublicKey, random: &[u8]) -> (Vec<u8>, SecretBytes) {
    let mut replay = Replay(random);
    let mut fill = |bytes: &mut [u8]| Ok(replay.try_fill_bytes(bytes).unwrap());
    key.encapsulator().unwrap().encapsulate(&mut random::Random(&mut fill)).unwrap()
}

fn hex(value: &Value) -> Vec<u8> {
    hex::decode(value.as_str().unwrap()).unwrap()
}

/// Checks the cases of a file whose fields have these names, and gives them.
fn check_kem(file: &str, count: usize, names: [&str; 5]) -> Vec<Value> {
    let Some(Value::Array(cases)) = json(file) else { return Vec::new() };
    assert_eq!(cases.len(), count);
    for (case, backend) in
        cases.iter().flat_map(|case| backends().into_iter().map(move |backend| (case, backend)))
    {
        let [seed, public, random, ciphertext, secret] = names.map(|name| hex(&case[name]));
        let key = key(Algorithm::MlKem768P256, backend, &seed);
        assert_eq!(key.public_key().as_raw(), public);
        let (made, sent) = encapsulate(key.public_key(), &random);
        assert_eq!(
            [&made[..], &sent, &key.decapsulate(&ciphertext).unwrap()],
            [&ciphertext, &secret, &secret]
        );
    }
    cases
}

#[test]
fn hybrid_kem() {
    check_kem(
        "pkix/hybrid-kem/cfrg-MLKEM768-P256.json",
        10,
        ["seed", "pk", "randomness", "ct", "ss"],
    );
}

#[test]
fn hpke() {
    let cases = check_kem(
        "pkix/hybrid-kem/hpke-pq-MLKEM768-P256.json",
        2,
        ["skRm", "pkRm", "ikmE", "enc", "shared_secret"],
    );
    // The first has our KDF, with AES-128. The second has a KDF that pqz does not offer.
    if let Some(case) = cases.first() {
        let (key, nonce) =
            hpke::schedule::<16>(0x50, 1, &hex(&case["shared_secret"]), &hex(&case["info"]));
        assert_eq!([&key[..], &nonce], [hex(&case["key"]), hex(&case["base_nonce"])]);
        let [aad, ciphertext, plaintext] =
            ["aad", "ct", "pt"].map(|name| hex(&case["encryptions"][0][name]));
        assert_eq!(
            Aes128Gcm::new(&key.into())
                .decrypt(&nonce.into(), Payload { msg: &ciphertext, aad: &aad }),
            Ok(plaintext)
        );
    }
}

#[test]
fn composite_signatures() {
    let Some(file) = json("pkix/composite/composite-mldsa-p256.json") else { return };
    let bytes = |value: &Value| Base64::decode_vec(value.as_str().unwrap()).unwrap();
    let message = bytes(&file["m"]);
    let context = bytes(&file["ctx"]);
    let cases = file["tests"].as_array().unwrap();
    assert_eq!(cases.len(), 2);
    for (case, backend) in
        cases.iter().flat_map(|case| backends().into_iter().map(move |backend| (case, backend)))
    {
        let algorithm: Algorithm = case["tcId"].as_str().unwrap()[3..].parse().unwrap();
        assert!(algorithm.engines(backend).contains(&("SHA-2", expected(backend, Work::Sha2))));
        let key = key(algorithm, backend, &bytes(&case["sk"]));
        let public = key.public_key();
        assert_eq!(public.as_raw(), bytes(&case["pk"]));
        assert_eq!(*key.encode(Encoding::Der, KeyForm::Seed).unwrap(), bytes(&case["sk_pkcs8"]));
        for name in ["sk_pkcs8", "x5c"] {
            assert_eq!(&PublicKey::decode(&bytes(&case[name])).unwrap(), public);
        }
        assert_eq!(public.verify(&message, b"", &bytes(&case["s"])), Ok(()));
        assert_eq!(public.verify(&message, &context, &bytes(&case["sWithContext"])), Ok(()));
        assert!(public.verify(&message, &context, &bytes(&case["s"])).is_err());
    }
}

#[test]
fn a_composite_signature_needs_both_halves() {
    for (algorithm, split) in
        [(Algorithm::MlDsa44EcdsaP256, 2420), (Algorithm::MlDsa65EcdsaP256, 3309)]
    {
        for backend in backends() {
            let key = PrivateKey::generate_on(backend, algorithm).unwrap();
            let [good, other] = [b"good", b"else"].map(|message| key.sign(message, b"").unwrap());
            let verify = |first: &[u8], second: &[u8]| {
                key.public_key()
                    .verify(b"good", b"", &[&first[..split], &second[split..]].concat())
                    .map_err(|error| error.kind())
            };
            assert_eq!(verify(&good, &good), Ok(()));
            assert_eq!(
                [verify(&good, &other), verify(&other, &good), verify(&good, &good[..split])],
                [Err(ErrorKind::InvalidSignature); 3]
            );
            assert_eq!(
                key.sign_digest(&Digest::from_mu([0; 64])).unwrap_err().kind(),
                ErrorKind::Unsupported
            );
        }
    }
}

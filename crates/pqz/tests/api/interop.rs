//! The keys among other types and other crates' traits.

#[path = "../../examples/certificate.rs"]
#[allow(dead_code, reason = "its `main` is not called")]
mod example;

use std::collections::HashSet;
use std::process::Command;

use pkcs8::spki::{self, DynAssociatedAlgorithmIdentifier, DynSignatureAlgorithmIdentifier};
use pkcs8::{DecodePrivateKey, DecodePublicKey, EncodePrivateKey, EncodePublicKey};
use pqz::dilithium::{MlDsa44, MlDsa65, SigningKey, VerifyingKey};
use pqz::mlkem::{DecapsulationKey, EncapsulationKey, MlKem768};
use pqz::{Algorithm, Encoding, KeyForm, PrivateKey, PublicKey, Signature};
use pqz_testing::{Replay, Work, backends_for, expected};

fn pem(key: &PublicKey) -> String {
    String::from_utf8(key.encode(Encoding::Pem).unwrap()).unwrap()
}

#[test]
fn a_public_key_parses_and_hashes() {
    let [key, other] = [(); 2].map(|()| PrivateKey::generate(Algorithm::MlKem768P256).unwrap());
    let parsed: PublicKey = pem(key.public_key()).parse().unwrap();
    let set = HashSet::from([parsed.prepare(), parsed, key.public_key().clone()]);
    assert_eq!(set.len(), 1);
    assert!(!set.contains(other.public_key()));
    assert!("not a key".parse::<PublicKey>().is_err());
}

#[test]
fn a_hasher_is_a_writer() {
    let key = PrivateKey::generate(Algorithm::MlDsa44EcdsaP256).unwrap();
    let message = vec![7; 20_000];
    let mut hasher = key.public_key().hasher(b"").unwrap();
    std::io::copy(&mut &message[..], &mut hasher).unwrap();
    let signature = key.sign_digest(&hasher.finish()).unwrap();
    assert_eq!(key.public_key().verify(&message, b"", &signature), Ok(()));
}

#[test]
fn serde_writes_a_name_and_pem() {
    let key = PrivateKey::generate(Algorithm::MlDsa44).unwrap();
    let pair = (Algorithm::MlKem768, key.public_key().clone());
    let json = serde_json::to_value(&pair).unwrap();
    assert_eq!(json, serde_json::json!(["ML-KEM-768", pem(&pair.1)]));
    assert_eq!(serde_json::from_value::<(Algorithm, PublicKey)>(json).unwrap(), pair);
    let error = serde_json::from_str::<Algorithm>(r#""ML-DSA-45""#).unwrap_err();
    assert!(error.to_string().contains("ML-DSA-45"));
}

#[test]
fn typed_keys_convert_both_ways_and_keep_their_backend() {
    for backend in backends_for(Work::Arithmetic) {
        let typed = SigningKey::<MlDsa44>::from_seed_on(backend, &[7; 32]);
        let key = PrivateKey::from(typed.clone());
        assert_eq!(key.public_key(), &PublicKey::from(typed.verifying_key().clone()));
        let back = SigningKey::<MlDsa44>::try_from(&key).unwrap();
        assert_eq!(back.seed(), Some(&[7; 32]));
        assert_eq!(back.engines().arithmetic, expected(backend, Work::Arithmetic));
        assert_eq!(VerifyingKey::try_from(key.public_key()).as_ref(), Ok(typed.verifying_key()));
        let error = SigningKey::<MlDsa65>::try_from(&key).unwrap_err();
        assert_eq!(error.to_string(), "the key is for ML-DSA-44, not ML-DSA-65");

        let seeded = DecapsulationKey::<MlKem768>::from_seed(&[7; 64]);
        let typed =
            DecapsulationKey::<MlKem768>::from_expanded_on(backend, seeded.expanded()).unwrap();
        let key = PrivateKey::from(typed);
        let back = DecapsulationKey::<MlKem768>::try_from(&key).unwrap();
        assert_eq!((back.seed(), back.expanded()), (None, seeded.expanded()));
        let public = EncapsulationKey::<MlKem768>::try_from(key.public_key()).unwrap();
        assert_eq!(public.engines().arithmetic, expected(backend, Work::Arithmetic));
        assert_eq!(&PublicKey::from(public), key.public_key());
    }
}

#[test]
fn typed_slh_dsa_keys_convert_both_ways() {
    use pqz::slhdsa::{SigningKey, SlhDsaSha2_128f, SlhDsaShake128f, VerifyingKey};
    for backend in [pqz::Backend::Portable, pqz::Backend::Auto] {
        let typed = SigningKey::<SlhDsaSha2_128f>::from_seed_on(backend, &[7; 48]).unwrap();
        let key = PrivateKey::from(typed.clone());
        assert_eq!(key.public_key(), &PublicKey::from(typed.verifying_key().clone()));
        let back = SigningKey::<SlhDsaSha2_128f>::try_from(&key).unwrap();
        assert_eq!((back.as_bytes(), back.engines()), (typed.as_bytes(), typed.engines()));
        assert_eq!(VerifyingKey::try_from(key.public_key()).as_ref(), Ok(typed.verifying_key()));
        assert!(SigningKey::<SlhDsaShake128f>::try_from(&key).is_err());
    }
}

#[test]
#[cfg(feature = "sike")]
fn typed_keys_of_broken_sike_convert_both_ways() {
    use pqz::sike::{DecapsulationKey, EncapsulationKey, SikeP434};
    let key = PrivateKey::generate(Algorithm::SikeP434).unwrap();
    let typed = DecapsulationKey::<SikeP434>::try_from(&key).unwrap();
    assert_eq!(PrivateKey::from(typed).expanded(), key.expanded());
    let typed = EncapsulationKey::<SikeP434>::try_from(key.public_key()).unwrap();
    assert_eq!(&PublicKey::from(typed), key.public_key());
}

#[test]
fn the_signature_and_kem_traits_work_through_pqz() {
    use kem::{Decapsulate, Encapsulate};
    use signature::{Keypair, RandomizedSigner, Signer, Verifier};

    let key = PrivateKey::generate(Algorithm::MlDsa44).unwrap();
    let signature: Signature = key.try_sign(b"m").unwrap();
    assert_eq!(key.public_key().verify(b"m", b"", signature.as_ref()), Ok(()));
    assert!(Verifier::verify(&key.verifying_key(), b"m", &signature).is_ok());
    assert!(Verifier::verify(key.public_key(), b"other", &signature).is_err());
    assert!(key.try_sign_with_rng(&mut Replay(&[]), b"m").is_err());

    let typed = SigningKey::<MlDsa44>::try_from(&key).unwrap();
    assert_eq!(key.public_key().verify(b"m", b"", typed.sign(b"m").as_bytes()), Ok(()));

    let typed = DecapsulationKey::<MlKem768>::from_seed(&[7; 64]);
    let rng = &mut rand_core::UnwrapErr(Replay(&[1; 32]));
    let (ciphertext, secret) = typed.encapsulation_key().encapsulate_with_rng(rng);
    assert_eq!(typed.decapsulate(&ciphertext), secret);
}

#[test]
fn the_pkcs8_traits_read_and_write_the_same_files() {
    let key = PrivateKey::generate(Algorithm::MlKem768).unwrap();
    let der = key.to_pkcs8_der().unwrap();
    assert_eq!(der.as_bytes(), &*key.encode(Encoding::Der, KeyForm::Seed).unwrap());
    assert_eq!(PrivateKey::from_pkcs8_der(der.as_bytes()).unwrap().seed(), key.seed());
    assert!(PublicKey::from_public_key_der(der.as_bytes()).is_err());

    let text = key.public_key().to_public_key_pem(pkcs8::LineEnding::LF).unwrap();
    assert_eq!(text, pem(key.public_key()));
    assert_eq!(PublicKey::from_public_key_pem(&text).as_ref(), Ok(key.public_key()));

    let identifier = Algorithm::MlKem768.algorithm_identifier().unwrap();
    assert_eq!(identifier.oid.to_string(), "2.16.840.1.101.3.4.4.2");
    assert!(key.signature_algorithm_identifier().is_err());

    let ed25519 = hex::decode(format!("302a300506032b6570032100{}", "07".repeat(32))).unwrap();
    assert!(matches!(
        PublicKey::from_public_key_der(&ed25519),
        Err(spki::Error::OidUnknown { .. })
    ));
}

#[test]
fn openssl_accepts_the_examples_request_and_certificate() {
    let Some(openssl) = pqz_testing::openssl() else { return };
    for algorithm in [Algorithm::MlDsa44, Algorithm::MlDsa65, Algorithm::MlDsa87] {
        let folder = tempfile::tempdir().unwrap();
        let both = example::issue(&PrivateKey::generate(algorithm).unwrap()).unwrap();
        std::fs::write(folder.path().join("both.pem"), both).unwrap();
        for (arguments, verdict) in [
            ("req -in both.pem -verify -noout", "verify OK"),
            ("verify -check_ss_sig -CAfile both.pem both.pem", "both.pem: OK"),
        ] {
            let run = Command::new(&openssl)
                .args(arguments.split(' '))
                .current_dir(&folder)
                .output()
                .unwrap();
            let printed = String::from_utf8([run.stdout, run.stderr].concat()).unwrap();
            assert!(run.status.success() && printed.contains(verdict), "{algorithm}: {printed}");
        }
    }
}

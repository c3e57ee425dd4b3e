//! What sealing and opening refuse.

use pqz::{Algorithm, ErrorKind, Kdf, PrivateKey, PublicKey, SealOptions};

#[test]
fn any_change_is_refused() {
    let [key, other] = [(); 2].map(|()| PrivateKey::generate(Algorithm::MlKem768P256).unwrap());
    let sealed = key.public_key().seal(b"secret", b"info").unwrap();
    let refused = |key: &PrivateKey, sealed: &[u8], info| {
        key.open(sealed, info).unwrap_err().kind() == ErrorKind::InvalidCiphertext
    };
    assert!(refused(&other, &sealed, b"info") && refused(&key, &sealed, b"else"));
    for at in (0..1088).step_by(97).chain(1088..sealed.len()) {
        let mut changed = sealed.clone();
        changed[at] ^= 1;
        assert!(
            refused(&key, &changed, b"info") && refused(&key, &sealed[..at], b"info"),
            "byte {at}"
        );
    }
    assert!(
        key.public_key()
            .seal(&vec![0; PublicKey::SEAL_LIMIT + 1], b"")
            .unwrap_err()
            .to_string()
            .contains("64 MiB")
    );
}

#[test]
fn every_option_must_be_the_same() {
    let key = PrivateKey::generate(Algorithm::MlKem768).unwrap();
    let options = SealOptions::new().info(b"info").aad(b"row 1");
    let sealed = key.public_key().seal_with(b"secret", &options).unwrap();
    assert_eq!(*key.open_with(&sealed, &options).unwrap(), *b"secret");
    for other in
        [options.aad(b"row 2"), options.aad(b""), options.info(b""), options.kdf(Kdf::HkdfSha384)]
    {
        assert_eq!(
            key.open_with(&sealed, &other).unwrap_err().kind(),
            ErrorKind::InvalidCiphertext
        );
    }
}

#[test]
fn a_failure_to_open_names_the_suite() {
    let key = PrivateKey::generate(Algorithm::MlKem512).unwrap();
    let sealed = key.public_key().seal(b"secret", b"").unwrap();
    let error = key.open_with(&sealed, &SealOptions::new().kdf(Kdf::HkdfSha512)).unwrap_err();
    assert!(error.to_string().contains("ML-KEM-512, HKDF-SHA512, AES-256-GCM"), "{error}");
}

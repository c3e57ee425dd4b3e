//! Keys that are sound, but not written as pqz would write them.

use pqz::ErrorKind::{Malformed, Unsupported, WrongPassphrase};
use pqz::*;

use super::{assert_refused, der, golden, input, pem};

/// The key of several inputs has this seed.
fn threes() -> PrivateKey {
    PrivateKey::from_raw(Algorithm::MlDsa44, &[3; 32]).unwrap()
}

#[track_caller]
fn assert_gives(bytes: &[u8], key: &PrivateKey) {
    let file = Decoder::new().passphrase(b"secret").decode(bytes).unwrap();
    assert_eq!(file.public_key(), key.public_key());
}

#[test]
fn encryption_takes_any_legal_parameters() {
    assert_gives(&input("salt-of-64-bytes.pem"), &threes());
    let key = PrivateKey::decode(&golden("ML-DSA-44.seed.pem")).unwrap();
    for name in ["sha512-256.pem", "sha1.pem", "scrypt-long-salt.pem"] {
        assert_gives(&input(name), &key);
        let wrong = Decoder::new().passphrase(b"wrong").decode(&input(name));
        assert_eq!(wrong.unwrap_err().kind(), WrongPassphrase);
    }
}

fn encrypted(plaintext: &[u8], encryption: pkcs8::pkcs5::pbes2::EncryptionScheme) -> Vec<u8> {
    use pkcs8::der::Encode;
    use pkcs8::pkcs5::{EncryptionScheme, pbes2};
    let kdf = pbes2::Pbkdf2Params::hmac_sha256(1, b"salt").unwrap().into();
    let parameters = pbes2::Parameters { kdf, encryption };
    let mut ciphertext = [plaintext, &[0; 16]].concat();
    let ciphertext = parameters.encrypt_in_place("secret", &mut ciphertext, plaintext.len());
    let scheme = EncryptionScheme::from(parameters).to_der().unwrap();
    der(0x30, &[&scheme, &der(4, &[ciphertext.unwrap()])])
}

#[test]
fn every_cipher_of_the_pkcs5_crate_opens() {
    use pkcs8::pkcs5::pbes2::EncryptionScheme::*;
    let key = threes();
    let plaintext = key.encode(Encoding::Der, KeyForm::Seed).unwrap();
    let iv = [1; 16];
    let nonce = [2; 12];
    let cbc = [Aes128Cbc { iv }, Aes192Cbc { iv }, Aes256Cbc { iv }];
    for cipher in cbc.into_iter().chain([Aes128Gcm { nonce }, Aes256Gcm { nonce }]) {
        assert_gives(&encrypted(&plaintext, cipher), &key);
    }
}

#[test]
fn the_right_passphrase_is_not_blamed_for_the_key_inside() {
    let algorithm = &golden("ML-DSA-44.seed.der")[5..18];
    let short = der(0x30, &[&[2, 1, 0], algorithm, &der(4, &[&[7; 31]])]);
    let file = encrypted(&short, pkcs8::pkcs5::pbes2::EncryptionScheme::Aes128Cbc { iv: [0; 16] });
    let error = Decoder::new().passphrase(b"secret").decode(&file).unwrap_err();
    assert!(error.to_string().contains("31 bytes are in no known form"), "{error}");
}

#[test]
fn a_known_body_loads_under_any_label() {
    let key = threes();
    assert_gives(&input("pkcs8-under-set-label.pem"), &key);
    assert_gives(&input("trusted-certificate.pem"), &key);
    let private = key.encode(Encoding::Der, KeyForm::Seed).unwrap();
    let public = key.public_key().encode(Encoding::Der).unwrap();
    let locked = decode_text(&input("salt-of-64-bytes.pem")).unwrap();
    for label in ["RSA PRIVATE KEY", "PKCS8 PRIVATE KEY", "ENCRYPTED PRIVATE KEY", "SECRET KEY"] {
        assert_gives(&pem(label, &private), &key);
        assert_gives(&pem(label, &locked), &key);
    }
    for label in ["ML-DSA-44 PUBLIC KEY", "MLDSA PUBLIC KEY", "CERTIFICATE"] {
        assert_gives(&pem(label, &public), &key);
    }
    assert_refused(&pem("ML-DSA-65 PRIVATE KEY", &private), Malformed, "label says ML-DSA-65");
    assert_refused(&pem("PUBLIC KEY", &private), Malformed, "holds a private key");
    assert_refused(&pem("NOVEL PRIVATE KEY", &[7; 32]), Unsupported, "labelled NOVEL");
}

#[test]
fn slack_in_and_after_der_is_ignored() {
    let key = threes();
    assert_gives(&input("pkcs8-v2-no-public-key.der"), &key);
    let private = key.encode(Encoding::Der, KeyForm::Seed).unwrap().to_vec();
    let fields = &private[2..];
    let public_field = der(0x81, &[&[0], key.public_key().as_raw()]);
    for bytes in [
        // Version 1 has no field for the public key.
        der(0x30, &[fields, &public_field]),
        // Empty attributes.
        der(0x30, &[fields, &[0xa0, 0]]),
        // A length with leading zeros, and an indefinite one.
        [&[0x30, 0x83, 0, 0, 52], fields].concat(),
        [&[0x30, 0x80], fields, &[0, 0]].concat(),
    ] {
        assert_gives(&bytes, &key);
    }
    let public = key.public_key().encode(Encoding::Der).unwrap();
    let certificate = decode_text(&input("trusted-certificate.pem")).unwrap().to_vec();
    let locked = decode_text(&input("salt-of-64-bytes.pem")).unwrap().to_vec();
    for bytes in [&private, &public, &certificate, &locked] {
        // The last is the trust settings that OpenSSL puts after a certificate.
        for after in [&b"\n"[..], b"\r\n\x1a", &[0; 26], &[0x40; 26], &[0x30, 2, 0x30, 0]] {
            assert_gives(&[bytes, after].concat(), &key);
        }
    }
}

#[test]
fn a_second_key_after_der_is_not_slack() {
    let first = golden("ML-DSA-44.seed.der");
    let second = threes().encode(Encoding::Der, KeyForm::Seed).unwrap();
    assert_refused(&[&first, &*second].concat(), Malformed, "more than one key");
    assert_refused(&[&first, &second[..40]].concat(), Malformed, "truncated");
}

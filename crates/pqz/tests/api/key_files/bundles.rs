//! Certificates, and files with more than one key or certificate in them.

use std::time::Duration;

use pqz::ErrorKind::Malformed;
use pqz::*;

use super::{assert_refused, golden, input, pem};

fn public(parts: &[&[u8]]) -> KeyFile {
    Decoder::new().decode_public(&parts.concat()).unwrap()
}

fn private(parts: &[&[u8]]) -> Result<KeyFile, Error> {
    Decoder::new().passphrase(b"secret").decode(&parts.concat())
}

#[test]
fn a_certificate_says_who_signed_it_and_how() {
    let file = public(&[&input("future-certificate.pem")]);
    let certificate = file.certificate().unwrap();
    assert_eq!(file.public_key().encode(Encoding::Pem).unwrap(), golden("ML-DSA-44.public.pem"));
    assert_eq!(certificate.subject(), "CN=not yet,O=Example");
    assert_eq!(certificate.issuer(), "CN=RSA-CA");
    assert_eq!(certificate.signature_algorithm(), "sha256WithRSAEncryption");
    // The years 2100 and 2101.
    assert_eq!(certificate.valid_from(), Duration::from_secs(4_102_444_800));
    assert_eq!(file.certificate_expiry(), Some(Duration::from_secs(4_133_980_800)));
    assert_eq!((certificate.index(), certificate.count()), (0, 1));
}

#[test]
fn a_certificate_may_start_before_1970() {
    let file = public(&[&input("certificate-from-1960.der")]);
    assert_eq!(file.certificate().unwrap().valid_from(), Duration::ZERO);
    assert_eq!(file.certificate().unwrap().signature_algorithm(), "ML-DSA-44");
}

#[test]
fn a_chain_gives_its_first_certificate_unless_a_key_matches_another() {
    let chain = input("chain-leaf-last.pem");
    let file = public(&[&chain]);
    let first = file.certificate().unwrap();
    assert_eq!((first.subject(), first.index(), first.count()), ("CN=CA", 0, 2));

    let key = golden("ML-DSA-44.seed.pem");
    let parts = [&input("ec-certificate.pem")[..], &chain, &input("future-certificate.pem"), &key];
    let file = public(&parts);
    let own = file.certificate().unwrap();
    assert_eq!((own.issuer(), own.index(), own.count()), ("CN=RSA-CA", 3, 4));
    assert_eq!(private(&parts).unwrap().private_key().unwrap().public_key(), file.public_key());

    let der = input("certificate-from-1960.der");
    assert_eq!(public(&[&der, &der]).certificate().unwrap().count(), 2);
}

#[test]
#[cfg_attr(target_arch = "s390x", ignore = "PBKDF2 is slow when emulated")]
fn a_private_key_beside_anothers_public_key_is_refused() {
    let error = Decoder::new().passphrase(b"hunter2").decode(&input("two-keys.pem")).unwrap_err();
    assert!(error.to_string().contains("more than one key"), "{error}");
    for key in [golden("ML-DSA-44.seed.pem"), input("sha1.pem")] {
        for other in ["signer.pub", "trusted-certificate.pem", "chain-leaf-last.pem"] {
            let error = private(&[&input(other), &key]).unwrap_err();
            assert!(error.to_string().contains("more than one key"), "{other}: {error}");
        }
        let own = golden("ML-DSA-44.public.pem");
        // Neither a damaged block nor a certificate that pqz cannot use can be mistaken for the key.
        for harmless in [own.clone(), pem("PUBLIC KEY", b"?"), input("ec-certificate.pem")] {
            let file = private(&[&harmless, &key]).unwrap();
            assert_eq!(file.private_key().unwrap().public_key(), public(&[&own]).public_key());
            assert!(!file.has_unchecked_private_key());
        }
    }
    assert_refused(&input("sha1.pem").repeat(4), Malformed, "more than one key");
}

#[test]
fn a_public_key_beside_an_encrypted_one_is_marked_unchecked() {
    assert!(public(&[&input("two-keys.pem")]).has_unchecked_private_key());
    assert!(
        public(&[&input("sha1.pem"), &input("future-certificate.pem")]).has_unchecked_private_key()
    );
    let pair = public(&[&golden("ML-DSA-44.seed.pem"), &golden("ML-DSA-44.public.pem")]);
    assert!(!pair.has_unchecked_private_key());
    let opened = Decoder::new().passphrase(b"secret").decode_public(&input("sha1.pem")).unwrap();
    assert!(!opened.has_unchecked_private_key());
}

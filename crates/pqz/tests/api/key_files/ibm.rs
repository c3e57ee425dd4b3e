//! Dilithium 3.1 keys as openCryptoki and Bouncy Castle write them.

use pqz::ErrorKind::{InconsistentKey, Malformed, Unsupported};
use pqz::*;
use pqz_testing::{json, vectors};

use super::{assert_refused, der, golden, input, rewrite};

fn sign(key: &PrivateKey, message: &[u8]) -> Vec<u8> {
    let mut hasher = key.public_key().hasher(b"").unwrap();
    hasher.update(message);
    key.sign_digest_deterministic(&hasher.finish()).unwrap()
}

#[test]
fn opencryptoki_keys_sign_as_published_and_are_written_back() {
    let Some(cases) = json("pkix/ibm/dilithium-r3.json") else { return };
    let cases = cases.as_array().unwrap();
    assert_eq!(cases.len(), 3);
    for case in cases {
        let field = |name: &str| hex::decode(case[name].as_str().unwrap()).unwrap();
        let private = Decoder::new().decode(&field("pkcs8")).unwrap();
        let public = Decoder::new().decode(&field("spki")).unwrap();
        assert_eq!(private.public_key(), public.public_key());
        assert_eq!(sign(private.private_key().unwrap(), &field("msg")), field("sig"));
        assert_eq!(rewrite(&private), field("pkcs8"));
        assert_eq!(rewrite(&public), field("spki"));
    }
}

#[test]
fn opencryptoki_pem_is_written_back() {
    let Some(path) = vectors("pkix/ibm/ibm-dilithium-r3-65-key.pem") else { return };
    let bytes = std::fs::read(path).unwrap();
    let file = Decoder::new().decode(&bytes).unwrap();
    assert_eq!(file.public_key().algorithm(), Algorithm::Dilithium3);
    let written = [rewrite(&file), file.public_key().encode(Encoding::Ibm).unwrap()].concat();
    assert_eq!(written.trim_ascii(), bytes.trim_ascii());
}

#[test]
fn bouncy_castle_keys_load() {
    let bytes = input("dilithium3-bouncycastle.der");
    let key = PrivateKey::decode(&bytes).unwrap();
    assert_eq!(key.public_key().as_raw(), &bytes[bytes.len() - 1952..]);

    let key = PrivateKey::decode(&input("dilithium2-aes-bouncycastle.key")).unwrap();
    let public = PublicKey::decode(&input("dilithium2-aes-bouncycastle.pub")).unwrap();
    assert_eq!(key.public_key(), &public);
    assert_eq!(sign(&key, b"hello"), input("dilithium2-aes-bouncycastle.sig"));
}

#[test]
fn only_dilithium_has_ibms_form_and_only_expanded() {
    let mut written = 0;
    let is_quick = |algorithm: &&Algorithm| pqz_testing::signs_quickly(algorithm.name());
    for &algorithm in
        Algorithm::ALL.iter().filter(is_quick).filter(|algorithm| !algorithm.is_broken())
    {
        let key = PrivateKey::generate(algorithm).unwrap();
        for encoding in [Encoding::Ibm, Encoding::IbmDer] {
            assert_eq!(key.encode(encoding, KeyForm::Seed).unwrap_err().kind(), Unsupported);
            let public = key.public_key().encode(encoding);
            if !algorithm.name().starts_with("Dilithium") {
                assert!(public.unwrap_err().to_string().contains("is for Dilithium 3.1 keys"));
                continue;
            }
            let file =
                Decoder::new().decode(&key.encode(encoding, KeyForm::Expanded).unwrap()).unwrap();
            assert_eq!(file.private_key().unwrap().expanded(), key.expanded());
            assert_eq!(file.encoding(), encoding);
            assert_eq!(&PublicKey::decode(&public.unwrap()).unwrap(), key.public_key());
            written += 1;
        }
    }
    assert_eq!(written, 12);
}

#[test]
#[cfg_attr(target_arch = "s390x", ignore = "PBKDF2 is slow when emulated")]
fn ibms_form_is_encrypted_under_the_standard_label() {
    let key = PrivateKey::decode(&golden("Dilithium2.ibm.pem")).unwrap();
    let file = key.encode_encrypted(Encoding::Ibm, KeyForm::Expanded, b"secret").unwrap();
    assert!(file.starts_with(b"-----BEGIN ENCRYPTED PRIVATE KEY-----\n"));
    let file = Decoder::new().passphrase(b"secret").decode(&file).unwrap();
    assert_eq!(rewrite(&file), golden("Dilithium2.ibm.pem"));
}

#[test]
fn parts_that_do_not_belong_together_are_refused() {
    for mut bytes in [golden("Dilithium2.ibm.der"), input("dilithium2-aes-bouncycastle.key")] {
        // Both end with t1.
        *bytes.last_mut().unwrap() ^= 1;
        assert_refused(&bytes, InconsistentKey, "public key stored with it");
    }
    let with_parts = |lengths: &[usize]| {
        let parts: Vec<_> = lengths.iter().flat_map(|&n| der(3, &[&vec![0; n + 1]])).collect();
        let version_and_algorithm = &golden("Dilithium2.ibm.der")[4..24];
        der(0x30, &[version_and_algorithm, &der(4, &[&der(0x30, &[&[2, 1, 0], &parts])])])
    };
    assert_refused(&with_parts(&[32, 32, 48, 384, 384, 1664]), Unsupported, "Dilithium 3.0");
    assert_refused(&with_parts(&[32, 32, 32, 385, 383, 1664]), Malformed, "385, 383");
    assert_refused(&with_parts(&[32, 32, 32, 384, 384, 1664, 0]), Malformed, "1664, 0");
    assert_refused(&with_parts(&[32, 32]), Malformed, "fields of IBM's form");
}

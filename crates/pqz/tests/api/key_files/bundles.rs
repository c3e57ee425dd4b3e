//! Files with more than one key in them.

use base64ct::{Base64UrlUnpadded, Encoding as _};
use pqz::ErrorKind::{Malformed, PassphraseNeeded};
use pqz::*;

use super::{assert_refused, ebcdic, golden, input, pem};

fn private(parts: &[&[u8]]) -> Result<KeyFile, Error> {
    Decoder::new().passphrase(b"secret").decode(&parts.concat())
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
            assert_eq!(file.private_key().unwrap().public_key(), &PublicKey::decode(&own).unwrap());
        }
    }
    assert_refused(&input("sha1.pem").repeat(4), Malformed, "more than one key");
}

#[test]
fn a_public_key_beside_an_encrypted_one_is_checked_against_it() {
    let locked = input("sha1.pem");
    let with_passphrase = Decoder::new().passphrase(b"secret");
    for own in [golden("ML-DSA-44.public.pem"), input("future-certificate.pem")] {
        let file = [&locked[..], &own].concat();
        assert_eq!(PublicKey::decode(&file).unwrap_err().kind(), PassphraseNeeded);
        let opened = with_passphrase.decode_public(&file).unwrap();
        assert_eq!(opened.public_key(), &PublicKey::decode(&own).unwrap());
    }
    for other in ["signer.pub", "trusted-certificate.pem"] {
        let error = with_passphrase.decode_public(&[locked.clone(), input(other)].concat());
        assert!(error.unwrap_err().to_string().contains("more than one key"), "{other}");
    }
}

/// Another's key in each way that it can be saved.
fn other_keys() -> Vec<Vec<u8>> {
    let text = String::from_utf8(golden("ML-KEM-768.public.pem")).unwrap();
    let key = PublicKey::decode(text.as_bytes()).unwrap();
    let der = key.encode(Encoding::Der).unwrap();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let recipient = format!("age1{}\n", "q".repeat(58));
    let (_, without_first_line) = text.split_once('\n').unwrap();
    let (base64, _) = without_first_line.split_once("-----END").unwrap();
    vec![
        recipient.clone().into(),
        utf16(&recipient),
        b"AGE-SECRET-KEY-PQ-1QQ\n".into(),
        b"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5 bob\n".into(),
        br#"{"kty": "OKP"}"#.into(),
        pem("RSA PUBLIC KEY", &input("rsa-pkcs1-public.der")),
        pem("PGP PUBLIC KEY BLOCK", b"key"),
        utf16(&text),
        ebcdic(&text, &[0x15]),
        without_first_line.into(),
        base64.into(),
        format!("\n# Bob\n{base64}").into(),
        base64.repeat(2).into(),
        format!("\n# Bob\n{}", Base64UrlUnpadded::encode_string(key.as_raw())).into(),
        format!(
            "\n# Bob\n{}",
            Vec::from_iter(der.iter().map(|byte| hex::encode([*byte]))).join(":")
        )
        .into(),
        format!("\nBob: {}\nRegards", hex::encode(golden("ML-DSA-44.seed.der"))).into(),
        format!("\n# Bob\n{}", recipient.to_uppercase()).into(),
        format!("\n{}\n", "07".repeat(32)).into(),
        hex::encode(&der).into(),
        key.as_raw().into(),
        golden("ML-DSA-44.seed.der"),
        der,
        text.into(),
    ]
}

#[test]
fn no_key_in_a_file_is_passed_over() {
    let mut tried = 0;
    for own in ["MLKEM768-X25519.public.pem", "MLKEM768-X25519.public.der", "ML-KEM-512.seed.pem"] {
        for (n, other) in other_keys().iter().enumerate() {
            for file in [[&golden(own)[..], other].concat(), [other, &golden(own)[..]].concat()] {
                assert!(Decoder::new().decode_public(&file).is_err(), "{own} and key {n}");
                assert!(Decoder::new().decode(&file).is_err(), "{own} and key {n}");
                tried += 1;
            }
        }
    }
    assert_eq!(tried, 138);
    let with_certificates = [golden("ML-KEM-768.public.pem"), pem("PKCS7", &input("bundle.p7b"))];
    let error = PublicKey::decode(&with_certificates.concat()).unwrap_err().to_string();
    assert!(error.starts_with("one of its 2 parts cannot be used: it is a CMS"), "{error}");
}

#[test]
fn mail_around_a_key_is_no_second_key() {
    let key = String::from_utf8(golden("ML-KEM-768.public.pem")).unwrap();
    let signature = format!("DKIM-Signature: v=1;\n b={}\n", "qx7+".repeat(86));
    let fingerprint = format!("Its fingerprint is\n{}\n", "3f".repeat(32));
    let chinese = String::from_iter('\u{4e00}'..'\u{5000}');
    let path = "# /etc/pki/tls/partners/production/frankfurt/backup.pub";
    let name = "production_signing_key_frankfurt_2026_backup";
    // As `openssl x509 -text` shows an ECDSA signature.
    let shown =
        format!("Signature Value:\n 30:44:{}\n", format!("02:20:{}", "3f:".repeat(32)).repeat(2));
    let advice = "Copy up to the -----END line.\n";
    for text in [&signature, &fingerprint, &chinese, path, name, &shown, advice] {
        let mail = format!("{text}\n{key}{text}");
        let utf16 = Vec::from_iter(mail.encode_utf16().flat_map(u16::to_le_bytes));
        for file in [mail.as_bytes(), &utf16] {
            assert_eq!(PublicKey::decode(file), PublicKey::decode(key.as_bytes()), "{text}");
        }
    }
}

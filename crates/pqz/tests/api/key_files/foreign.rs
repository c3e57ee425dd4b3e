//! Sound files of kinds that pqz lacks are named, and never called damaged.

use pqz::ErrorKind::{Malformed, Unsupported};
use pqz::*;
use pqz_testing::vectors;

use super::{assert_refused, der, input, pem};

fn spki(oid: &str) -> Vec<u8> {
    let oid: pkcs8::ObjectIdentifier = oid.parse().unwrap();
    der(0x30, &[&der(0x30, &[&der(6, &[oid.as_bytes()])]), &der(3, &[&[0; 61]])])
}

#[test]
fn containers_are_named_as_der_as_base64_and_under_any_label() {
    for (name, kind, cause) in [
        ("csr.der", Malformed, "certificate request (CSR), not a key; `pqz-cli cert issue"),
        ("crl.der", Malformed, "revocation list (CRL)"),
        ("bundle.p7b", Malformed, "PKCS#7"),
        ("streamed.cms", Malformed, "CMS"),
        ("store.p12", Unsupported, "PKCS#12 store, which pqz does not read; `pqz-cli convert"),
        ("store.jks", Unsupported, "Java key store"),
        ("rsa-pkcs1.der", Unsupported, "RSA"),
        ("rsa-pkcs1-public.der", Unsupported, "RSA"),
        ("ec-sec1.der", Unsupported, "elliptic-curve"),
    ] {
        let bytes = input(name);
        assert_refused(&bytes, kind, cause);
        assert_refused(hex::encode(&bytes).as_bytes(), kind, cause);
        for label in ["CERTIFICATE", "PRIVATE KEY", "DATA"] {
            assert_refused(&pem(label, &bytes), kind, cause);
        }
    }
}

#[test]
fn text_formats_are_named() {
    // Without its spaces the OpenSSH line is base64 of 64 bytes, the length of an ML-KEM seed.
    let openssh = format!("ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI{} laptopA\n", "A".repeat(43));
    let as_seed = Decoder::new().algorithm(Algorithm::MlKem768).decode(openssh.as_bytes());
    assert!(as_seed.unwrap_err().to_string().contains("OpenSSH"));
    let old_encryption = "-----BEGIN RSA PRIVATE KEY-----\nProc-Type: 4,ENCRYPTED\n\nAAAA\n\
        -----END RSA PRIVATE KEY-----";
    for (bytes, cause) in [
        (openssh.into_bytes(), "OpenSSH"),
        (pem("OPENSSH PRIVATE KEY", b"openssh-key-v1\0"), "OpenSSH"),
        (pem("PGP PUBLIC KEY BLOCK", b"key"), "OpenPGP"),
        (pem("DSA PRIVATE KEY", b"key"), "DSA keys"),
        (pem("FALCON512 PUBLIC KEY", b"key"), "Falcon"),
        (br#"{"keys": [{"kty": "AKP", "alg": "ML-DSA-44"}]}"#.into(), "JWK"),
        (b"PuTTY-User-Key-File-3: ssh-rsa\n".into(), "PuTTY"),
        (b"# created: today\nAGE-SECRET-KEY-1QQQ\n".into(), "age"),
        (old_encryption.into(), "RSA"),
    ] {
        assert_refused(&bytes, Unsupported, cause);
    }
}

#[test]
fn algorithms_are_named_by_their_oid() {
    for (oid, name) in [
        ("1.2.840.113549.1.1.1", "RSA"),
        ("1.3.101.112", "Ed25519"),
        ("1.3.9999.3.11", "Falcon-512"),
        ("1.3.6.1.5.5.7.6.34", "XMSS"),
        ("2.16.840.1.101.3.4.3.46", "HashSLH-DSA-SHAKE-256f"),
        ("2.16.840.1.101.3.4.3.33", "HashML-DSA-65"),
        ("1.3.6.1.5.5.7.6.51", "MLDSA87-Ed448-SHAKE256"),
        ("2.16.840.1.114027.80.8.1.4", "draft composite"),
        ("1.3.6.1.4.1.22554.5.6.2", "Kyber"),
        ("1.3.6.1.4.1.22554.5.4.1", "broken"),
        ("1.2.3.4", "no algorithm"),
    ] {
        assert_refused(&spki(oid), Unsupported, name);
        assert_refused(&spki(oid), Unsupported, &format!("OID {oid}"));
    }
    assert_refused(&input("draft-mldsa.der"), Unsupported, "draft ML-DSA");
    assert_refused(&input("ec-certificate.pem"), Unsupported, "elliptic-curve");
    assert_refused(&input("composite-compressed-point.der"), Unsupported, "point is compressed");
}

#[test]
fn algorithms_are_named_by_their_name() {
    for (typed, cause) in [
        ("rsa2048", "RSA keys"),
        ("X25519MLKEM768", "TLS"),
        ("falcon-512", "Falcon-512"),
        ("hashslh-dsa-sha2-128s", "HashSLH-DSA-SHA2-128s"),
        ("kyber768", "Kyber"),
        ("MLDSA87-Ed448", "MLDSA87-Ed448-SHAKE256"),
        ("MLDSA65-ECDSA-P256", "unknown algorithm"),
        ("ML-DSA-66", "unknown algorithm"),
        ("", "unknown algorithm"),
    ] {
        let error = typed.parse::<Algorithm>().unwrap_err();
        assert!(error.kind() == Unsupported && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn ciphers_are_named_before_the_passphrase_is_asked_for() {
    for (name, cipher) in
        [("des3.pem", "Triple DES"), ("pkcs12-pbe.pem", "PKCS#12"), ("camellia.pem", "Camellia")]
    {
        assert_refused(&input(name), Unsupported, cipher);
        assert_refused(&input(name), Unsupported, "openssl pkcs8 -topk8");
    }
}

#[test]
fn published_files_of_other_kinds_are_named() {
    let Some(folder) = vectors("pkix") else { return };
    for (name, kind, cause) in [
        ("ibm/ibm-dilithium-r2-65-key.pem", Unsupported, "round-2 Dilithium"),
        ("ibm/ibm-kyber-r2-768-key.pem", Unsupported, "round-2 Kyber"),
        ("cms/ml-dsa/mldsa44-signed-attrs.pem", Malformed, "CMS"),
    ] {
        assert_refused(&std::fs::read(folder.join(name)).unwrap(), kind, cause);
    }
}

#[test]
fn signature_files_of_other_kinds_are_named() {
    let algorithm = PublicKey::decode(&input("signer.pub")).unwrap().algorithm();
    let records = input("signature-in-80-byte-records");
    let signature = &records[..*algorithm.signature_len().unwrap().end()];
    let cms = input("signature.cms");
    for (file, cause) in [
        (decode_text(&cms).unwrap().to_vec(), "CMS"),
        (cms, "CMS or PKCS#7 message, not a bare ML-DSA-65 signature; `pqz-cli verify"),
        (input("signature.xxd"), "`xxd -r`"),
        (records.clone(), "padded to 3360 bytes, as by records of 80 bytes"),
        (hex::encode(&records).into(), "records of 80 bytes"),
        ([signature, &[0x40; 787]].concat(), "padded to 4096 bytes, as by records of a fixed"),
        (pem("PGP SIGNATURE", b"signature"), "OpenPGP"),
        (pem("SSH SIGNATURE", b"SSHSIG"), "OpenSSH"),
        (der(0x30, &[&der(2, &[&[1; 32]]), &der(2, &[&[2; 32]])]), "ECDSA"),
    ] {
        let found = algorithm.diagnose_output(&file).unwrap();
        assert!(found.contains(cause), "{found}");
    }
    for file in [signature, &signature[..100], &[signature, &[0, 1]].concat(), &[]] {
        assert_eq!(algorithm.diagnose_output(file), None);
    }
}

#[test]
fn a_diffie_hellman_group_is_no_key_and_may_stand_beside_one() {
    let group = der(0x30, &[&der(2, &[&[0x7f; 256]]), &der(2, &[&[2]])]);
    assert_refused(&group, Malformed, "a Diffie-Hellman group, not a key");
    let key = input("signer.pub");
    let bundle = [key.clone(), pem("DH PARAMETERS", &group)].concat();
    assert_eq!(PublicKey::decode(&bundle).unwrap(), PublicKey::decode(&key).unwrap());
}

#[test]
fn a_key_that_passes_for_a_label_is_not_shown() {
    let digits = "MDQCAQAwCwYJYIZIAWUDBAMRBCKAIHh4eHh4";
    let end = "-----END PRIVATE KEY-----\n";
    for begin in [format!("PRIVATE KEY----\n{digits}\n{end}"), format!("{digits}-----\n")] {
        let error = PrivateKey::decode(format!("-----BEGIN {begin}{end}").as_bytes()).unwrap_err();
        assert_eq!(error.to_string(), "a PEM block is damaged: its BEGIN line is not closed");
    }
}

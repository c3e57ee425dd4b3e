//! What is damaged or not understood is listed with its cause, and hides nothing else.

use base64ct::{Base64, Encoding};

use crate::common::{der, fingerprint, fixture, pem, scan, text};

#[test]
fn a_file_that_is_cut_anywhere_is_skipped() {
    let mut ran = 0;
    let binary = ["p256.crt", "p256.key", "ed25519.pub", "request.csr", "list.crl"].map(der);
    let others = ["modern.p12", "trust.jks", "streamed.cms"].map(fixture);
    for whole in binary.into_iter().chain(others) {
        for length in (8..whole.len()).step_by(7) {
            scan(&whole[..length]).assert_skipped("truncated");
            ran += 1;
        }
    }
    let whole = text("p256.crt");
    for length in 11..whole.find("-----END ").unwrap() {
        scan(&whole[..length]).assert_skipped("truncated");
        ran += 1;
    }
    assert!(ran > 1000, "{ran}");
}

#[test]
fn a_damaged_block_does_not_hide_its_neighbours() {
    let good = text("p256.crt");
    let other = text("server.crt");
    let public = der("mldsa.pub");
    // ML-DSA-65's OID, with ML-DSA-44's key.
    let wrong_length = [&public[..16], &[0x12], &public[17..]].concat();
    for (bad, cause) in [
        (other[..200].to_owned() + "\n", "no END line"),
        (other[200..].to_owned(), "no BEGIN line"),
        (other.replacen("MII", "M*I", 1), "not base64"),
        (pem("CERTIFICATE", &der("server.crt")[..300]), "truncated"),
        (pem("CERTIFICATE", b"there is no certificate in here"), "holds nothing that pqz knows"),
        (pem("PUBLIC KEY", &wrong_length), "1312 bytes"),
        (pem("OPENSSH PRIVATE KEY", &der("ssh-ed25519")[..99]), "KEY block is truncated"),
        (text("ssh-rsa2047.pub")[..108].to_owned() + "\n", "OpenSSH key is truncated"),
        (pem("PGP PUBLIC KEY BLOCK", &[0x99; 30]), "BLOCK block is truncated"),
    ] {
        let report = scan(format!("{good}{bad}{good}"));
        report.assert_skipped(cause);
        assert_eq!(report.sorted("fingerprint"), [fingerprint("p256.crt")]);
        assert_eq!(report.findings[0]["locations"].as_array().unwrap().len(), 2);
        assert!(report.skipped[0]["line"].as_u64().unwrap() > good.lines().count() as u64);
    }
}

#[test]
fn a_format_that_is_not_read_is_named() {
    let digits = Base64::encode_string(&der("p256.crt"));
    for (file, cause) in [
        (b"\xed\xab\xee\xdb and so on".to_vec(), "an RPM package"),
        (b"#!/bin/sh\nexit\n\xed\xab\xee\xdb\x03\0".to_vec(), "an RPM package"),
        ([&b"\xc7\x71"[..], &[0; 18], b"\x02\0\0\0\0\0a\0"].concat(), "a cpio archive"),
        ([&b"\x71\xc7"[..], &[0; 18], b"\0\x02\0\0\0\0a\0"].concat(), "a cpio archive"),
        (b"JM\x01\0PK\x03\x04 and so on".to_vec(), "the ZIP archive is truncated"),
        (b"\x04\x22\x4d\x18 and so on".to_vec(), "compressed by lz4"),
        (b"SQLite format 3\0 CREATE TABLE nssPrivate".to_vec(), "an NSS database"),
        (
            [&[0, 0, 0, 2, 0, 0, 0, 20][..], &[7; 20], &[0, 0, 4, 0]].concat(),
            "a Bouncy Castle store",
        ),
        (format!("<RSAKeyValue><Modulus>{}</Modulus>", &digits[8..99]).into(), "a key in XML"),
        (b"\x37\x48\x04\x02\0\0\0\0X509KEY\0".to_vec(), "a GSKit key database"),
        (fixture("enveloped.cms"), "encrypted or not signed"),
        (b"\x30\x81\x03\x02\x01\x07".to_vec(), "is damaged or is no key"),
        (digits[..101].into(), "in DER is truncated"),
    ] {
        let report = scan(file);
        report.assert_skipped(cause);
        assert!(report.findings.is_empty());
    }
}

#[test]
fn a_key_that_passes_for_a_label_is_not_shown() {
    let digits = Base64::encode_string(&[0x5a; 48]);
    let certificate = text("p256.crt");
    let (_, headless) = certificate.split_once('\n').unwrap();
    let report =
        scan(format!("-----BEGIN PRIVATE KEY\n{digits}\n-----END PRIVATE KEY-----\n{headless}"));
    assert!(!report.skipped.is_empty());
    assert!(!format!("{:?}", report.skipped).contains(&digits[..8]), "{:?}", report.skipped);
}

//! What is damaged or not understood is listed with its cause, and hides nothing else.

use base64ct::{Base64, Encoding};
use pqz_inventory::Scanner;

use crate::common::{Json, der, fingerprint, fixture, pem, scan, text};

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
        (pem("CERTIFICATE", b"no certificate"), "holds nothing that pqz knows"),
        (pem("PUBLIC KEY", &wrong_length), "1312 bytes"),
        (pem("OPENSSH PRIVATE KEY", &der("ssh-ed25519")[..99]), "OpenSSH key is truncated"),
        (text("ssh-rsa2047.pub")[..108].to_owned() + "\n", "OpenSSH key is truncated"),
        (pem("PGP PUBLIC KEY BLOCK", b"key"), "an OpenPGP key, which a scan does not read"),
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
        (b"PK\x03\x04 and so on".to_vec(), "a ZIP archive"),
        (b"\x1f\x8b\x08 and so on".to_vec(), "a compressed file"),
        (b"\x37\x48\x04\x02\0\0\0\0X509KEY\0".to_vec(), "a GSKit key database"),
        (br#"{"kty": "RSA"}"#.to_vec(), "a JSON Web Key"),
        (b"PuTTY-User-Key-File-3: ssh-rsa\n".to_vec(), "a PuTTY key"),
        (fixture("enveloped.cms"), "encrypted or not signed"),
        (b"\x30\x81\x03\x02\x01\x07".to_vec(), "is damaged or is no key"),
        (digits[..101].into(), "in base64 or hexadecimal, but is damaged"),
    ] {
        let report = scan(file);
        report.assert_skipped(cause);
        assert!(report.findings.is_empty());
    }
}

#[test]
fn each_limit_is_named() {
    scan(vec![0; (32 << 20) + 1]).assert_skipped("over the limit of 32 MiB");
    scan([0x30, 0x80].repeat(100_000)).assert_skipped("nested too deeply");
    let many_fields = [&[0x30, 0x83, 0x06, 0x00, 0x00][..], &[2, 1, 0].repeat(1 << 17)].concat();
    scan(many_fields).assert_skipped("too many fields");

    let wrap = |text: String, _| {
        format!("-----BEGIN EC PARAMETERS-----\n{}", Base64::encode_string(text.as_bytes()))
    };
    let wrapped = |depth| scan((0..depth).fold(text("ed25519.pub"), wrap));
    assert_eq!(wrapped(8).sorted("kind"), ["public-key"]);
    wrapped(9).assert_skipped("deeper than the limit of 8");

    let report = Scanner::new().run_on_bytes("file", "-----BEGIN A-----\n".repeat(150).as_bytes());
    let Json { skipped, .. } = Json::of(&report);
    assert_eq!(skipped.len(), 101);
    assert_eq!(skipped[0]["cause"], "50 more of its parts were not read");
}

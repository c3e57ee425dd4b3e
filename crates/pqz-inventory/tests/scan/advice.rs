//! What a report says to do, by when, and under which policy.

use pqz::{Algorithm, Encoding, PrivateKey};
use pqz_inventory::{Format, Policy, Scanner, Verdict};

use crate::common::{Json, fixture, joined, scan, shown, written};

#[test]
fn the_advice_fits_the_finding() {
    for (name, expected) in [
        (
            "ssh-ed25519.pub",
            "2035 Move to a key of mldsa44-ed25519 when your SSH software has that.",
        ),
        ("modern.p12", "undated Scan again with its passphrase."),
        (
            "rsa1024.crt",
            "expired It has expired. Remove it, or replace it now if it is still in use.",
        ),
        (
            "sha1.crt",
            "now Have it signed again now, by an issuer that does not use RSA-2048 with SHA-1. Replace the key with ML-DSA-65",
        ),
        ("x25519.key", "2035 Replace the key with ML-KEM-768."),
        ("mldsa.crt", "never"),
    ] {
        let found = shown(scan(fixture(name)).only(), "due replacement");
        assert!(found.starts_with(expected), "{name}: {found}");
    }
}

#[test]
fn cnsa_2_has_its_own_algorithms_and_years() {
    use Algorithm::*;
    let judged = |bytes: &[u8]| Scanner::new().run_on_bytes("key", bytes).judged_by(Policy::Cnsa2);
    let says = |bytes: &[u8]| {
        shown(Json::of(&judged(bytes)).only(), "verdict deprecated_after disallowed_after")
    };
    let key = |algorithm| {
        PrivateKey::generate(algorithm).unwrap().public_key().encode(Encoding::Pem).unwrap()
    };
    for algorithm in
        [MlDsa44, MlDsa65, MlKem768, MlKem1024P384, MlDsa87EcdsaP384, SlhDsaSha2_256f, Dilithium5]
    {
        assert_eq!(says(&key(algorithm)), "not-approved 2030 2031", "{algorithm}");
    }
    assert_eq!([MlDsa87, MlKem1024].map(|algorithm| says(&key(algorithm))), ["quantum-safe"; 2]);
    assert_eq!(says(&fixture("p256.key")), "quantum-vulnerable 2030 2031");
    assert_eq!(says(&fixture("rsa1024.key")), "broken");

    let report = judged(&key(MlDsa44));
    let finding = shown(Json::of(&report).only(), "reason replacement");
    assert_eq!(finding, "its key, ML-DSA-44, is not in CNSA 2.0 Replace the key with ML-DSA-87.");
    assert!(report.findings()[0].verdict().is_no_better_than(Verdict::QuantumVulnerable));
    assert_eq!(
        joined(&[&report]).judged_by(Policy::Nist).findings()[0].verdict(),
        Verdict::QuantumSafe
    );
}

#[test]
fn a_scan_of_nothing_does_not_look_clean() {
    let folder = tempfile::tempdir().unwrap();
    let empty = Scanner::new().path(folder.path()).run();
    let mistyped = Scanner::new()
        .path(crate::common::fixtures().join("p256.crt"))
        .path(folder.path().join("ect"))
        .run();
    for (report, words) in [(&empty, "Nothing was examined."), (&mistyped, "Could not scan ")] {
        assert!(written(report, Format::Summary).starts_with(words));
        for format in [Format::Html, Format::Csv, Format::Cbom] {
            assert!(written(&joined(&[report]), format).contains(words), "{format:?}");
        }
    }
}

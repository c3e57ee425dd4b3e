//! Verdicts, years and the order of findings.

use pqz::{Algorithm, Encoding, PrivateKey};
use pqz_inventory::{Scanner, Verdict};

use crate::common::{Json, der, fixture, fixtures, replaced, scan, shown};

const JUDGEMENT: &str = "verdict deprecated_after disallowed_after outlives_deadline";

#[track_caller]
fn check(fields: &str, cases: &[(&str, &str)]) {
    for (name, expected) in cases {
        assert_eq!(shown(scan(fixture(name)).only(), fields), *expected, "{name}");
    }
}

#[test]
fn a_key_is_judged_by_its_algorithm_and_size() {
    check(
        &format!("key_algorithm key_size curve {JUDGEMENT}"),
        &[
            ("rsa1024.key", "RSA 1024 broken"),
            ("rsa2047.pub", "RSA 2047 broken"),
            ("rsa2048.key", "RSA 2048 quantum-vulnerable 2030 2035"),
            ("rsa3072.key", "RSA 3072 quantum-vulnerable 2035"),
            ("p192.key", "EC 192 P-192 broken"),
            ("p224.key", "EC 224 P-224 quantum-vulnerable 2030 2035"),
            ("p256.key", "EC 256 P-256 quantum-vulnerable 2035"),
            ("explicit.key", "EC 384 explicit quantum-vulnerable 2035"),
            ("ed25519.key", "Ed25519 quantum-vulnerable 2035"),
            ("ed448.key", "Ed448 quantum-vulnerable 2035"),
            ("dsa2048.key", "DSA 2048 quantum-vulnerable 2023"),
            ("ffdhe2048.key", "Diffie-Hellman 2048 quantum-vulnerable 2030 2035"),
            ("dh1536.pem", "Diffie-Hellman 1536 broken"),
            ("ssh-rsa2047", "RSA 2047 broken"),
            ("mldsa.key", "ML-DSA-44 quantum-safe"),
            ("slhdsa.key", "SLH-DSA-SHA2-128f quantum-safe"),
        ],
    );
}

#[test]
fn a_certificate_has_the_verdict_of_its_weakest_part() {
    check(
        &format!("signature_algorithm {JUDGEMENT}"),
        &[
            ("md5.crt", "RSA-2048 with MD5 broken"),
            ("sha1.crt", "RSA-2048 with SHA-1 broken"),
            ("pss-sha1.crt", "RSA-PSS-3072 with SHA-1 broken"),
            ("pss-sha384.crt", "RSA-PSS-3072 with SHA-384 quantum-vulnerable 2035 false"),
            ("by-rsa1024.crt", "RSA-1024 with SHA-256 broken"),
            ("by-p192.crt", "ECDSA with SHA-256 broken"),
            ("mldsa-by-rsa.crt", "RSA-2048 with SHA-256 quantum-vulnerable 2030 2035 true"),
            ("mlkem-by-mldsa.crt", "ML-DSA-44 quantum-safe"),
            ("sha224.crt", "RSA-3072 with SHA-224 quantum-vulnerable 2030 false"),
            ("ssh-locked-cert.pub", "RSA-3072 with SHA-1 broken"),
            // These end in the last second of their deadline's year, and a year later.
            ("server.crt", "RSA-3072 with SHA-256 quantum-vulnerable 2030 2035 false"),
            ("rsa3072.crt", "RSA-3072 with SHA-256 quantum-vulnerable 2035 false"),
            ("p256.crt", "ECDSA with SHA-256 quantum-vulnerable 2035 true"),
        ],
    );
    let advice = "its signature, RSA-2048 with SHA-256, falls to a quantum computer, and has only 112 \
                  bits of strength Have it signed by an issuer with a key of ML-DSA-65.";
    check("reason replacement", &[("mldsa-by-rsa.crt", advice)]);
}

#[test]
fn only_a_signature_by_the_key_itself_does_not_count() {
    check(
        "self_signed signature_algorithm verdict",
        &[
            ("rsa2048.crt", "true RSA-2048 with SHA-1 quantum-vulnerable"),
            ("rsa1024.crt", "true RSA-1024 with SHA-256 broken"),
            ("mldsa.crt", "true ML-DSA-44 quantum-safe"),
            ("renewed-mldsa.crt", "false RSA-3072 with SHA-256 quantum-vulnerable"),
            ("renewed-rsa.crt", "false RSA-2048 with SHA-1 broken"),
        ],
    );
}

#[test]
fn an_unknown_key_or_signature_is_never_safe() {
    const ML_DSA_44: &[u8] = b"\x60\x86\x48\x01\x65\x03\x04\x03\x11";
    const UNASSIGNED: &[u8] = b"\x60\x86\x48\x01\x65\x03\x04\x03\x7f";
    for (name, field) in [("mldsa.pub", "key_oid"), ("mldsa.crt", "signature_oid")] {
        let report = scan(replaced(&der(name), ML_DSA_44, UNASSIGNED));
        let found = shown(report.only(), &format!("verdict {field}"));
        assert_eq!(found, "unknown 2.16.840.1.101.3.4.3.127");
        assert!(shown(report.only(), "reason").contains("2.16.840.1.101.3.4.3.127"));
    }
    // The last arc is 2^56 - 1, and `const-oid` takes none over 2^32.
    let outsized = b"\x69\xff\xff\xff\xff\xff\xff\xff\x7f";
    for name in ["mldsa.pub", "mldsa.key", "mldsa.crt"] {
        let reason =
            shown(scan(replaced(&der(name), ML_DSA_44, outsized)).only(), "verdict reason");
        assert!(reason.starts_with("unknown") && reason.contains(" 2.25.72057594037927935,"));
    }
    let failing = |threshold| Verdict::Unknown.is_no_better_than(threshold);
    let failing = Vec::from_iter(Verdict::ALL.iter().copied().map(failing));
    assert_eq!(failing, [false, true, true, true, true, true, true]);
}

/// Whether a set's keys take long to make, and a quicker set of its scheme can stand for it.
fn is_slow(name: &str) -> bool {
    match name {
        // SIKE is broken.
        _ if name.starts_with("SIKE") => name != "SIKEp434",
        _ if name.starts_with("SLH-DSA") => pqz_testing::emulated() && !name.ends_with("128f"),
        _ => false,
    }
}

#[test]
fn every_key_that_pqz_writes_is_known_by_its_fingerprint() {
    let mut ran = 0;
    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| !is_slow(algorithm.name())) {
        let verdict = match algorithm.name() {
            name if name.starts_with("SIKE") => "broken",
            name if name.starts_with("Dilithium") => "pre-standard",
            name if name.starts_with("ML-") || name.starts_with("SLH-DSA") => "quantum-safe",
            _ => "hybrid",
        };
        let key = PrivateKey::generate(algorithm).unwrap();
        let fingerprint = hex::encode(key.public_key().fingerprint());
        let private = key.encode(Encoding::Pem, key.default_form()).unwrap().to_vec();
        let public = key.public_key().encode(Encoding::Pem).unwrap();
        for (kind, file) in [("private-key", private), ("public-key", public)] {
            let found = shown(scan(file).only(), "kind key_algorithm verdict fingerprint");
            assert_eq!(found, format!("{kind} {algorithm} {verdict} SHA256:{fingerprint}"));
            ran += 1;
        }
    }
    assert!(ran >= if pqz_testing::emulated() { 48 } else { 68 });
}

#[test]
fn an_slh_dsa_key_with_a_wrong_root_is_not_called_safe() {
    let mut key = der("slhdsa.key");
    *key.last_mut().unwrap() ^= 1;
    let report = scan(key);
    assert!(report.findings.is_empty(), "{:#?}", report.findings);
    report.assert_skipped("its seeds do not give its root");
}

#[test]
fn what_is_broken_comes_first_and_then_what_is_due_first() {
    let in_order = [
        ("rsa1024.key", true),
        ("sha1.crt", false),
        ("server.crt", true),
        ("rsa2048.crt", true),
        ("mldsa-by-rsa.crt", false),
        ("x25519.key", true),
        ("ecdh.crt", true),
        ("p256.crt", false),
        ("rsa3072.crt", false),
        ("locked-aes.key", false),
        ("mlkem.key", false),
    ];
    let paths = in_order.map(|(name, _)| fixtures().join(name));
    let report = paths.iter().rev().fold(Scanner::new(), Scanner::path).run();
    let found = report.findings().iter().map(|finding| finding.locations()[0].path());
    assert_eq!(Vec::from_iter(found), paths);
    for (finding, (name, exposes)) in Json::of(&report).findings.iter().zip(in_order) {
        assert_eq!(finding["exposes_recorded_traffic"], exposes, "{name}");
    }
}

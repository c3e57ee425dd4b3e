//! Each kind of file, in PEM and in DER.

use base64ct::{Base64, Encoding};
use serde_json::json;

use crate::common::{der, fingerprint, fixture, pem, scan, shown, text};

#[test]
fn a_finding_has_every_field() {
    let report = scan(format!("# The server.\n\n{}", text("server.crt")));
    let mut finding = report.only().clone();
    assert!(finding["expired"].take().is_boolean());
    let hash = <sha2::Sha256 as sha2::Digest>::digest(der("server.crt"));
    let expected = json!({
        "verdict": "quantum-vulnerable",
        "reason": "its key, RSA-2048, falls to a quantum computer, and has only 112 bits of strength",
        "kind": "certificate",
        "locations": [{ "host": "here", "path": "file", "line": 3, "within": null }],
        "key_algorithm": "RSA",
        "key_oid": "1.2.840.113549.1.1.1",
        "key_size": 2048,
        "curve": null,
        "signature_algorithm": "RSA-3072 with SHA-256",
        "signature_oid": "1.2.840.113549.1.1.11",
        "self_signed": false,
        "subject": "CN=server",
        "issuer": "CN=Long root",
        "not_before": "2020-01-01T00:00:00Z",
        "not_after": "2030-12-31T23:59:59Z",
        "expired": null,
        "fingerprint": format!("SHA256:{}", hex::encode(hash)),
        "deprecated_after": 2030,
        "disallowed_after": 2035,
        "outlives_deadline": false,
        "exposes_recorded_traffic": true,
        "replacement": "Replace the key with ML-DSA-65 to sign, and ML-KEM-768 to establish keys. \
                        Have it signed by an issuer with a key of ML-DSA-65.",
        "grade": "classical-112",
        "key_use": "both",
        "due": "2030",
        "change": null,
        "serial": "33056797EBFFD7DA1411619CC33A0ADD507AF667",
        "alternative_names": [],
        "sha1_fingerprint": "704a8ff6db169c14c11e0178defef7d54d02a17c",
        "locked": false,
        "protection": null,
        "tls": null,
        "ssh": null,
    });
    assert_eq!(finding, expected);
    assert_eq!(scan(fixture("rsa1024.crt")).only()["expired"], true);
}

#[test]
fn each_kind_is_found_in_pem_in_der_and_under_a_wrong_label() {
    for (name, expected) in [
        ("bmp.crt", "certificate CN=Zürich 銀行 CN=Zürich 銀行 2030-12-31T23:59:59Z"),
        ("request.csr", "certificate-request CN=request"),
        ("list.crl", "crl CN=Long root 2036-01-01T00:00:00Z"),
        ("ed25519.pub", "public-key"),
        ("x25519.key", "private-key"),
        ("rsa2048-traditional.key", "private-key"),
        ("p256-traditional.key", "private-key"),
        ("dsa2048-traditional.key", "private-key"),
        ("locked-aes.key", "private-key"),
        ("dh1536.pem", "dh-parameters"),
    ] {
        for file in [fixture(name), der(name), pem("DATA", &der(name)).into()] {
            let report = scan(file);
            assert_eq!(shown(report.only(), "kind subject issuer not_after"), expected);
            assert_eq!(shown(report.only(), "fingerprint"), fingerprint(name));
        }
    }
    assert_eq!(fingerprint("trusted.crt"), fingerprint("p256.crt"));
}

#[test]
fn a_private_key_has_the_fingerprint_of_its_public_key() {
    for (name, public) in [
        ("rsa2048.key", "rsa2048.pub"),
        ("rsa2048-traditional.key", "rsa2048.pub"),
        ("rsa2048-pkcs1.pub", "rsa2048.pub"),
        ("p256.key", "p256.pub"),
        ("p256-traditional.key", "p256.pub"),
        ("ed25519.key", "ed25519.pub"),
        ("x25519.key", "x25519.pub"),
        ("dsa2048-traditional.key", "dsa2048.pub"),
        ("mldsa.key", "mldsa.pub"),
    ] {
        let hash = <sha2::Sha256 as sha2::Digest>::digest(der(public));
        assert_eq!(fingerprint(name), format!("SHA256:{}", hex::encode(hash)), "{name}");
    }
    // Its public key is not at hand, and the hash of a secret is never shown.
    assert_eq!(fingerprint("ed448.key"), "");
}

#[test]
fn every_member_of_a_bundle_is_found() {
    let names = ["server.crt", "list.crl", "rsa3072.crt"];
    let mut expected = names.map(fingerprint);
    expected.sort();
    let in_pem = names.map(fixture).concat();
    let in_der = names.map(der).join(&b"\r\n"[..]);
    for file in [in_pem, in_der, fixture("bundle.p7b"), der("bundle.p7b")] {
        let report = scan(file);
        assert_eq!(report.sorted("fingerprint"), expected);
        assert!(report.skipped.is_empty());
    }
    assert_eq!(fingerprint("streamed.cms"), fingerprint("p256.crt"));
}

#[test]
fn opensshs_files_are_read() {
    let [ed25519, ecdsa, rsa] = ["ssh-ed25519.pub", "ssh-locked.pub", "ssh-rsa2047.pub"].map(text);
    let options = r#"from="192.0.2.1",command="echo a b",no-pty"#;
    let authorized_keys =
        format!("# staff\n{options} {ed25519}\n{}{rsa}", ecdsa.replace(' ', "\t"));
    let known_hosts =
        format!("|1|c2FsdA==|aGFzaA== {ed25519}@cert-authority *.example {ecdsa}[a]:22 {rsa}");
    for file in [authorized_keys, known_hosts] {
        let expected =
            ["ssh-public-key EC 384", "ssh-public-key Ed25519", "ssh-public-key RSA 2047"];
        assert_eq!(scan(file).sorted("kind key_algorithm key_size"), expected);
    }
    let fields = "kind key_algorithm subject not_after locked";
    for (name, expected) in [
        ("ssh-ed25519", "ssh-private-key Ed25519 false"),
        ("ssh-locked", "ssh-private-key EC true"),
        ("ssh-rfc4716.pub", "ssh-public-key Ed25519 false"),
        ("ssh-ed25519-cert.pub", "ssh-certificate Ed25519 user 2036-01-01T00:00:00Z false"),
        ("ssh-locked-cert.pub", "ssh-certificate EC sha1 9999-12-31T23:59:59Z false"),
    ] {
        assert_eq!(shown(scan(fixture(name)).only(), fields), expected);
    }
    assert_eq!(fingerprint("ssh-locked"), fingerprint("ssh-locked.pub"));

    let future = Base64::encode_string(b"\0\0\0\x0assh-future\0\0\0\x01k");
    let report = scan(format!("ssh-future {future}\n"));
    assert_eq!(shown(report.only(), "verdict key_algorithm"), "unknown ssh-future");
}

//! The keys of JSON, age, OpenPGP and PuTTY.

use base64ct::{Base64, Base64UrlUnpadded, Encoding};
use bech32::{Bech32, Hrp};

use crate::common::{der, fingerprint, fixture, scan, shown, text};

/// The last bytes of a fixture, as a JSON Web Key has them.
fn tail(name: &str, from_end: usize, length: usize) -> String {
    let bytes = der(name);
    Base64UrlUnpadded::encode_string(&bytes[bytes.len() - from_end..][..length])
}

#[test]
fn a_json_web_key_has_the_fingerprint_of_its_other_forms() {
    let [x, y] = [64, 32].map(|from_end| tail("p256.pub", from_end, 32));
    let mut ran = 0;
    for (name, members) in [
        (
            "rsa2048.pub",
            format!(r#""e":"AQAB","kty":"RSA","n":"{}""#, tail("rsa2048.pub", 261, 256)),
        ),
        ("p256.pub", format!(r#""x": "{x}", "y": "{y}", "crv": "P-256", "kty": "EC""#)),
        (
            "ed25519.pub",
            format!(r#""kty":"OKP","crv":"Ed25519","x":"{}""#, tail("ed25519.pub", 32, 32)),
        ),
        (
            "mldsa.pub",
            format!(r#""kty":"AKP","alg":"ML-DSA-44","pub":"{}""#, tail("mldsa.pub", 1312, 1312)),
        ),
    ] {
        let public = format!("{{{members}}}");
        for (kind, file) in [
            ("public-key", format!(r#"{{"keys": [{public}]}}"#)),
            ("private-key", format!(r#"{{"d": "{x}", {members}}}"#)),
            ("public-key", public.replace('"', "'")),
            ("public-key", public.replace('"', r"\u0022")),
            ("public-key", public.replace(':', " =>")),
            ("public-key", serde_json::to_string(&public.replace(',', ",\n")).unwrap()),
            ("public-key", Base64::encode_string(public.as_bytes())),
        ] {
            let found = shown(scan(&file).only(), "kind fingerprint");
            assert_eq!(found, format!("{kind} {}", fingerprint(name)), "{file}");
            ran += 1;
        }
    }
    assert_eq!(ran, 28);
    scan(format!("kty: EC\nx: {x}\n")).assert_skipped("a JSON Web Key in YAML");
    let note = "a long note ".repeat(1000);
    for file in [
        format!("kty: EC\nnote: {note}\nx: {x}\n"),
        format!(r#"{{"kty": "EC", "tags": {{"note": "{note}"}}, "x": "{x}"}}"#),
        format!(r#"{{"x": "{x}", "tags": {{"note": "{note}"}}, "kty": "EC"}}"#),
    ] {
        scan(file).assert_skipped("a JSON Web Key in YAML or with objects in it");
    }
    scan(format!(r#"{{"kty": "oct", "k": "{x}"}}"#)).assert_skipped("symmetric");
    scan(format!(r#"{{"kty": "EC", "x": "{x}"}}"#)).assert_skipped("JSON Web Key is damaged");
    let future = scan(format!(r#"{{"kty": "OKP", "crv": "future", "x": "{x}"}}"#));
    assert_eq!(shown(future.only(), "verdict key_algorithm"), "unknown future");
}

#[test]
fn dkims_raw_key_is_judged() {
    let record = format!(r#"a TXT "v=DKIM1; k=ed25519; p={}""#, tail("ed25519.pub", 32, 32));
    assert_eq!(shown(scan(record).only(), "fingerprint"), fingerprint("ed25519.pub"));
}

#[test]
fn ages_keys_are_judged() {
    let encode = |prefix, name| {
        let bytes = der(name);
        bech32::encode::<Bech32>(Hrp::parse(prefix).unwrap(), &bytes[bytes.len() - 32..]).unwrap()
    };
    let recipient = encode("age", "x25519.pub");
    let identity = encode("age-secret-key-", "x25519.key").to_uppercase();
    let report = scan(format!("# public key: {recipient}\n{identity}\n"));
    let expected =
        ["private-key", "public-key"].map(|kind| format!("{kind} {}", fingerprint("x25519.pub")));
    assert_eq!(report.sorted("kind fingerprint"), expected);

    let of_plugin = encode("age-plugin-example-", "x25519.key").to_uppercase();
    assert_eq!(shown(scan(of_plugin).only(), "verdict kind fingerprint"), "unknown private-key");
    scan(&recipient[..61]).assert_skipped("the age key is damaged");
}

#[test]
fn openpgps_keys_and_subkeys_are_judged() {
    let fields = "kind key_algorithm key_size subject locked";
    assert_eq!(
        scan(fixture("keyring.gpg")).sorted(fields),
        [
            "public-key DSA 2048 DSA <dsa@example.com> false",
            "public-key Ed25519 Curves <curves@example.com> false",
            "public-key RSA 3072 RSA <rsa@example.com> false",
            "public-key RSA 3072 RSA <rsa@example.com> false",
            "public-key X25519 Curves <curves@example.com> false",
        ]
    );
    let in_ring = scan(fixture("keyring.gpg")).sorted("fingerprint");
    let for_apt = text("pgp-public.asc").replace("\n\n", "\n.\n").replace('\n', "\n ");
    for (file, kind) in [
        (text("pgp-public.asc"), "public-key false"),
        (format!("Signed-By:\n {for_apt}"), "public-key false"),
        (text("pgp-private.asc"), "private-key true"),
    ] {
        let report = scan(file);
        assert_eq!(report.sorted("kind locked"), [kind; 2], "{:?}", report.skipped);
        assert!(report.sorted("fingerprint").iter().all(|found| in_ring.contains(found)));
    }
    scan(&fixture("keyring.gpg")[..100]).assert_skipped("the OpenPGP key is truncated");

    // A key of version 6, with ML-DSA-65 and Ed25519.
    let hybrid = [&b"\xc6\xc7\x0a\x06\0\0\0\0\x1e\0\0\x07\xc0"[..], &[7; 1984]].concat();
    assert_eq!(shown(scan(hybrid).only(), "verdict key_algorithm"), "hybrid ML-DSA-65+Ed25519");
}

#[test]
fn puttys_keys_have_opensshs_fingerprints() {
    for (name, public, locked) in
        [("putty.ppk", "ssh-ed25519.pub", true), ("putty-2.ppk", "ssh-rsa2047.pub", false)]
    {
        let found = shown(scan(text(name).replace('\n', "\r\n")).only(), "kind fingerprint locked");
        assert_eq!(found, format!("ssh-private-key {} {locked}", fingerprint(public)));
    }
}

//! pubkey, convert, inspect, passphrases and the commands that list things.

use crate::common::Folder;
use serde_json::Value;

fn inspect(folder: &Folder, arguments: &str) -> Value {
    serde_json::from_slice(&folder.ok(&format!("inspect --json {arguments}")).stdout).unwrap()
}

#[test]
fn every_form_and_format_is_the_same_key() {
    let folder = Folder::with_key("mldsa44");
    let public = inspect(&folder, "k.pub");
    assert_eq!((&public["algorithm"], &public["kind"]), (&"ML-DSA-44".into(), &"public".into()));
    for (form, format) in [
        ("seed", "DER"),
        ("expanded", "PEM"),
        ("both", "DER"),
        ("seed", "raw"),
        ("expanded", "raw"),
    ] {
        folder.ok(&format!("convert --key k.key --form {form} --format {format} --out c --force"));
        let found = inspect(&folder, "c --alg ML-DSA-44");
        assert!(
            found["form"] == form
                && found["encoding"] == format
                && found["fingerprint"] == public["fingerprint"],
            "{found}"
        );
        assert_eq!(folder.ok("pubkey --key c --alg ML-DSA-44").stdout, folder.read("k.pub"));
    }
    folder.fails("inspect c", 2, "name its algorithm");
    folder.fails("convert --key c --alg ML-DSA-44 --form seed --out s", 2, "no seed");
    folder.fails("inspect k.key --alg ML-DSA-65", 2, "is for ML-DSA-44, not ML-DSA-65");
    folder.fails("convert --key k.pub --form seed --out s", 2, "this one is public");
    folder.fails("convert --key k.key --form both --format raw --out s", 2, "both forms");
    assert!(
        String::from_utf8(folder.ok("inspect k.key").stdout).unwrap().contains("Form         seed")
    );
}

#[test]
#[cfg_attr(
    target_arch = "s390x",
    ignore = "PBKDF2 is slow when emulated; the OpenSSL test has one encrypted key"
)]
fn passphrases_come_from_a_file_or_the_environment() {
    let folder = Folder::with_key("ML-DSA-44 --passphrase-env PASS");
    assert!(folder.text("k.key").contains("ENCRYPTED PRIVATE KEY"));
    let utf16: Vec<u8> =
        "\u{feff}open sesame\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [&b"open sesame"[..], b"\xef\xbb\xbfopen sesame\r\nmore", &utf16] {
        folder.write("pass", file);
        folder.ok("sign --key k.key --passphrase-file pass m");
    }
    folder.fails("sign --key k.key --passphrase-file m m", 2, "wrong passphrase");
    folder.fails("sign --key k.key --passphrase-env UNSET m", 2, "UNSET is not set");
    folder.fails(
        "sign --key k.key --passphrase-env PASS --passphrase-file pass m",
        2,
        "cannot be used with",
    );
    folder.fails(
        "convert --key k.key --passphrase-file pass --out pass --force",
        2,
        "would replace pass",
    );
    folder.fails("convert --key k.key --passphrase-env PASS --format raw --out c", 2, "--decrypt");
    folder.write("empty", "\n");
    folder.fails(
        "keygen --alg ML-DSA-44 --out e --passphrase-file empty",
        2,
        "passphrase is empty",
    );

    folder.ok("convert --key k.key --passphrase-env PASS --format der --out kept");
    folder.ok("convert --key kept --passphrase-env PASS --new-passphrase-file m --out changed");
    folder.ok("convert --key changed --passphrase-file m --decrypt --out plain");
    assert_eq!(inspect(&folder, "kept --passphrase-env PASS")["encrypted"], true);
    assert_eq!(folder.ok("pubkey --key plain").stdout, folder.read("k.pub"));
    folder.fails("convert --key plain --passphrase-env PASS --out c", 2, "add --encrypt");
}

#[test]
fn a_wrong_name_gets_a_suggestion() {
    let folder = Folder::new();
    for (typed, meant) in
        [("ML-DSA-86", "ML-DSA-87"), ("kyber768", "ML-KEM-768"), ("dilithum3", "Dilithium3")]
    {
        folder.fails(
            &format!("keygen --alg {typed} --out k"),
            2,
            &format!("did you mean {meant}?"),
        );
    }
}

#[test]
fn listings_cover_every_algorithm_and_command() {
    let folder = Folder::new();
    let text = |arguments| String::from_utf8(folder.ok(arguments).stdout).unwrap();
    let listed = text("algorithms");
    assert!(pqz::Algorithm::ALL.iter().all(|algorithm| listed.contains(algorithm.name())));
    assert!(
        listed
            .lines()
            .filter(|line| line.contains("SIKE"))
            .all(|line| line.to_lowercase().contains("broken"))
    );
    assert!(text("completions bash").contains("--deterministic"));
    assert!(text("--help").contains("Examples:") && text("sign --help").contains("Examples:"));
    let measured = text("speed --alg ML-KEM-512 --seconds 0.001");
    let rates = measured.lines().last().unwrap().split_whitespace().skip(1).take(3);
    assert_eq!(rates.filter(|rate| rate.parse::<f64>().is_ok_and(|rate| rate > 0.0)).count(), 3);
    folder.fails("speed --seconds NaN", 2, "above 0");
}

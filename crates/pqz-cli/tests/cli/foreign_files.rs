//! Keys, certificates and signatures that other tools wrote.

use serde_json::{Value, json};

use crate::common::Folder;

/// A folder with files from the library's tests, each named by its path there.
fn with(paths: &[&str]) -> Folder {
    let folder = Folder::new();
    for path in paths {
        let source = format!("{}/../pqz/tests/{path}", env!("CARGO_MANIFEST_DIR"));
        folder.write(path.rsplit('/').next().unwrap(), std::fs::read(source).unwrap());
    }
    folder
}

fn inspect(folder: &Folder, name: &str) -> String {
    String::from_utf8(folder.ok(&format!("inspect {name}")).stdout).unwrap()
}

fn inspect_json(folder: &Folder, name: &str) -> Value {
    serde_json::from_str(&inspect(folder, &format!("--json {name}"))).unwrap()
}

#[test]
fn ibms_form_is_read_and_written() {
    let folder = with(&[
        "golden/Dilithium2.ibm.pem",
        "golden/Dilithium2.ibm.der",
        "golden/Dilithium2.public.pem",
        "golden/Dilithium2.public-ibm.pem",
    ]);
    assert_eq!(inspect_json(&folder, "Dilithium2.ibm.pem")["encoding"], "IBM PEM");
    folder.ok("sign --key Dilithium2.ibm.pem m");
    folder.ok("verify --key Dilithium2.public.pem m");

    folder.ok("convert --key Dilithium2.ibm.pem --out own.pem");
    assert!(folder.text("own.pem").starts_with("-----BEGIN DILITHIUM2 PRIVATE KEY"));
    for (from, format, expected) in [
        ("own.pem", "ibm", "Dilithium2.ibm.pem"),
        ("own.pem", "ibm-der", "Dilithium2.ibm.der"),
        ("Dilithium2.public.pem", "ibm", "Dilithium2.public-ibm.pem"),
    ] {
        folder.ok(&format!("convert --key {from} --format {format} --out out --force"));
        assert_eq!(folder.read("out"), folder.read(expected));
    }
}

#[test]
fn ibms_form_has_no_seed_and_no_other_algorithm() {
    let folder = Folder::with_key("Dilithium3");
    folder
        .ok("convert --key k.key --format ibm --out ibm.pem")
        .assert(0, "seed cannot be recovered");
    folder.fails("convert --key k.key --format ibm --form seed --out x", 2, "only the expanded");
    folder.fails("keygen --alg ML-DSA-65 --format ibm --out x", 2, "is for Dilithium 3.1 keys");
}

#[test]
fn inspect_shows_who_signed_a_certificate_and_how() {
    let folder = with(&["inputs/future-certificate.pem"]);
    let lines = "Certificate  not validated; it is not valid yet
Subject      CN=not yet,O=Example
Issuer       CN=RSA-CA
Signed with  sha256WithRSAEncryption
";
    assert!(inspect(&folder, "future-certificate.pem").ends_with(lines));
    let expected = json!({
        "validated": false,
        "subject": "CN=not yet,O=Example",
        "issuer": "CN=RSA-CA",
        "signature_algorithm": "sha256WithRSAEncryption",
        "valid_from": 4_102_444_800_u64,
        "not_yet_valid": true,
        "expires": 4_133_980_800_u64,
        "expired": false,
        "index": 0,
        "count": 1,
    });
    assert_eq!(inspect_json(&folder, "future-certificate.pem")["certificate"], expected);
    let outcome = folder.ok("pubkey --key future-certificate.pem");
    outcome.assert(0, "; it is not valid yet");
}

#[test]
fn a_certificates_names_cannot_drive_the_terminal() {
    let folder = with(&["inputs/future-certificate.pem"]);
    let mut der = pqz::decode_text(&folder.read("future-certificate.pem")).unwrap().to_vec();
    let at = der.windows(7).position(|window| window == b"not yet").unwrap();
    der[at..at + 7].copy_from_slice("\x1b\n\u{9b}\u{202e}".as_bytes());
    folder.write("twice.der", der.repeat(2));
    let shown = r"CN=\1b\0a\u{9b}\u{202e},O=Example";
    assert!(inspect(&folder, "twice.der").contains(shown));
    assert_eq!(inspect_json(&folder, "twice.der")["certificate"]["subject"], shown);
    folder.ok("pubkey --key twice.der").assert(0, shown);
}

#[test]
#[cfg_attr(target_arch = "s390x", ignore = "PBKDF2 is slow when emulated")]
fn an_encrypted_key_beside_anothers_public_key_is_refused() {
    let folder = with(&["inputs/two-keys.pem"]);
    folder.write("pw", "hunter2\n");
    for command in ["seal m --out x", "encrypt m --out x", "open m --out x", "pubkey", "inspect"] {
        let arguments = format!("{command} --key two-keys.pem --passphrase-file pw");
        folder.fails(&arguments, 2, "more than one key");
    }
}

#[test]
fn the_lamps_form_of_a_hybrid_is_written_and_read() {
    let folder = Folder::with_key("MLKEM768-P256");
    folder.ok("convert --key k.key --format lamps --out lamps.pem").assert(0, "keep the original");
    folder.ok("pubkey --key k.key --format lamps-der --out lamps.der");
    assert!(folder.text("lamps.pem").starts_with("-----BEGIN PRIVATE KEY-----\n"));
    assert_eq!(inspect_json(&folder, "lamps.pem")["form"], "expanded");
    folder.ok("convert --key k.pub --format lamps --out lamps.pub");
    assert_eq!(inspect_json(&folder, "lamps.pub")["encoding"], "LAMPS PEM");
    assert_eq!(inspect_json(&folder, "lamps.der")["encoding"], "LAMPS DER");
    folder.ok("seal --key lamps.der m --out sealed");
    assert_eq!(folder.ok("open --key lamps.pem sealed --out -").stdout, folder.read("m"));
}

#[test]
fn a_key_of_another_kind_is_named() {
    for (name, cause) in [
        ("csr.der", "certificate request"),
        ("des3.pem", "Triple DES"),
        ("draft-mldsa.der", "draft ML-DSA"),
        ("composite-compressed-point.der", "point is compressed"),
    ] {
        with(&[&format!("inputs/{name}")]).fails(&format!("inspect {name}"), 2, cause);
    }
}

#[test]
fn a_signature_of_another_kind_is_named_and_not_valid() {
    for (name, cause) in [
        ("signature.cms", "`openssl cms -sign` lacks -binary"),
        ("signature.xxd", "`xxd -r`"),
        ("signature-in-80-byte-records", "records of 80 bytes"),
    ] {
        let folder = with(&["inputs/signer.pub", "inputs/message", &format!("inputs/{name}")]);
        folder.fails(&format!("verify --key signer.pub message --sig {name}"), 1, cause);
    }
}

#[test]
fn a_ciphertext_of_another_kind_is_named() {
    let folder = with(&["golden/ML-KEM-512.seed.pem", "inputs/streamed.cms"]);
    let arguments = "decaps --key ML-KEM-512.seed.pem --ciphertext streamed.cms --secret s";
    folder.fails(arguments, 2, "CMS or PKCS#7 message, not a bare ML-KEM-512 ciphertext");
}

#[test]
fn a_suggested_name_keeps_both_halves_of_a_hybrid() {
    let folder = Folder::new();
    folder.fails("keygen --alg X25519MLKEM768 --out k", 2, "did you mean MLKEM768-X25519?");
    folder.fails("keygen --alg SecP384r1MLKEM1024 --out k", 2, "TLS");
    let outcome = folder.piped("keygen --alg p521_mlkem1024 --out k", b"");
    outcome.assert(2, "`pqz-cli algorithms` lists them");
    assert!(!outcome.stderr.contains("did you mean"), "{}", outcome.stderr);
}

//! `cert request` and `cert issue`, and `--ca` in the commands that take a certificate's key.

use crate::authority::{BY_CA, BY_ROOT};
use crate::common::Folder;

#[test]
fn each_profile_has_its_constraints_and_openssl_takes_it_strictly() {
    let Some(folder) = Folder::with_openssl().map(Folder::with_authorities) else { return };
    let shown = |name: &str| {
        let text = folder.openssl_text(&format!("x509 -in {name}.crt -noout -ext basicConstraints,keyUsage,extendedKeyUsage,subjectAltName"));
        Vec::from_iter(text.lines().filter_map(|line| line.strip_prefix("    "))).join("; ")
    };
    assert_eq!(shown("root"), "CA:TRUE; Certificate Sign, CRL Sign");
    assert_eq!(shown("ca"), "CA:TRUE, pathlen:0; Certificate Sign, CRL Sign");
    let server = "Digital Signature; TLS Web Server Authentication; DNS:leaf.example, DNS:*.leaf.example, IP Address:127.0.0.1";
    for (profile, algorithm, hosts, purpose, wanted) in [
        ("server", "ML-DSA-44", "--host *.LEAF.example --host 127.0.0.1", "sslserver", server),
        (
            "client",
            "ML-DSA-44",
            "",
            "sslclient",
            "Digital Signature; TLS Web Client Authentication",
        ),
        ("code-signing", "SLH-DSA-SHA2-128f", "", "codesign", "Digital Signature; Code Signing"),
        ("kem", "ML-KEM-768", "", "any", "Key Encipherment"),
    ] {
        folder.certify("leaf.example", algorithm, profile, &format!("{hosts} {BY_CA}"));
        assert_eq!(shown("leaf.example"), format!("CA:FALSE; {wanted}"));
        folder.openssl(&format!(
            "verify -x509_strict -purpose {purpose} -trusted root.crt -untrusted leaf.example.crt leaf.example.crt"
        ));
        folder.ok(&format!("cert verify --ca root.crt --for {profile} leaf.example.crt"));
        let other = if profile == "client" { "code-signing" } else { "client" };
        folder.fails(
            &format!("cert verify --ca root.crt --for {other} leaf.example.crt"),
            1,
            "does not allow",
        );
    }
}

#[test]
fn serial_numbers_are_long_and_differ() {
    let Some(folder) = Folder::with_openssl().map(Folder::with_authorities) else { return };
    let [first, second] = ["root", "ca"]
        .map(|name| folder.openssl_text(&format!("x509 -in {name}.crt -noout -serial")));
    assert!(first != second && first.trim().len() == "serial=".len() + 32, "{first}");
}

#[test]
fn a_request_gives_its_names_and_nothing_else() {
    let Some(folder) = Folder::with_openssl().map(Folder::with_authorities) else { return };
    let issue = format!("cert issue --profile server --request r.csr {BY_CA} --out r.crt --force");
    for key in ["ML-DSA-65", "rsa:2048", "ec -pkeyopt group:P-256"] {
        folder.openssl(&format!(
            "req -new -config /dev/null -newkey {key} -noenc -keyout r.key -subj /O=Bank/CN=a.example -out r.csr \
             -addext basicConstraints=CA:TRUE -addext subjectAltName=DNS:b.example,email:x@example"
        ));
        let outcome = folder.ok(&issue);
        outcome.assert(0, "\"CN=a.example,O=Bank\", for a.example, b.example");
        outcome.assert(0, "not copied from the request: basicConstraints, an alternative name");
        let text = folder.openssl_text("x509 -in r.crt -noout -text");
        assert!(text.contains("CA:FALSE") && !text.contains("x@example"), "{text}");
        folder.ok("cert verify --ca root.crt --host b.example r.crt");
    }
    folder.ok(&format!("{issue} --name c.example"));
    folder.fails("cert verify --ca root.crt --host b.example r.crt", 1, "is not for the host");

    let mut request = folder.openssl("req -in r.csr -config /dev/null -outform der");
    let at = request.windows(4).position(|bytes| bytes == b"Bank").unwrap();
    request[at] = b'T';
    folder.write("r.csr", request);
    folder.fails(&issue, 1, "the request's signature is not its key's");

    folder.ok("cert request --key ca.key --name d.example --country DE --out ours.csr");
    let text = folder.openssl_text("req -in ours.csr -config /dev/null -verify -noout -text");
    assert!(text.contains("C=DE, CN=d.example") && text.contains("DNS:d.example"), "{text}");
}

#[test]
fn no_host_is_dropped_in_silence() {
    let Some(folder) = Folder::with_openssl().map(Folder::with_authorities) else { return };
    folder.certify("localhost", "ML-DSA-44", "server", &format!("--host 127.0.0.1 {BY_CA}"));
    folder.ok("cert verify --ca root.crt --host localhost localhost.crt");
    let issue = format!("cert issue {BY_CA} --out r.crt --force --profile");
    let foreign = "--key localhost.pub --name bücher.example --host a.example";
    folder.fails(&format!("{issue} server {foreign}"), 2, "xn--");

    folder.openssl(
        "req -new -config /dev/null -key localhost.key -subj /CN=a -out r.csr -addext subjectAltName=DNS:*.corp",
    );
    folder.fails(&format!("{issue} server --request r.csr"), 2, "is no host name");
    folder.ok(&format!("{issue} server --request r.csr --name b.example"));
    folder.ok(&format!("{issue} code-signing --request r.csr")).assert(0, "request: its hosts");
}

#[test]
fn a_key_in_place_of_a_roots_file_is_not_shown() {
    let Some(folder) = Folder::with_openssl().map(Folder::with_authorities) else { return };
    let key = String::from_utf8(folder.read("root.key")).unwrap();
    let line = key.lines().nth(1).unwrap();
    folder.fails(&format!("cert verify --ca {line} ca.crt"), 2, "whose name is not shown");
}

#[test]
fn a_name_stays_one_value() {
    let Some(folder) = Folder::with_openssl().map(Folder::with_authorities) else { return };
    for name in
        ["a,O=Evil", "a+CN=b", "/CN=a/O=b", "#0c0161", "\"a\\", " a ", "Zürich 銀行", "a\nb\x1b[2J"]
    {
        let mut command =
            folder.command("cert issue --profile root --key root.key --out n.crt --force");
        let output = command.args(["--name", name, "--organization", name]).output().unwrap();
        assert!(output.status.success() && !output.stderr.contains(&0x1b), "{output:?}");
        let text =
            folder.openssl_text("x509 -in n.crt -noout -subject -nameopt utf8,sep_multiline,sname");
        assert_eq!(text, format!("subject=\n    O={name}\n    CN={name}\n"));
    }
}

#[test]
fn a_certificate_never_outlives_its_issuer() {
    let Some(folder) = Folder::with_openssl() else { return };
    folder.certify("root", "ML-DSA-44", "root", "--days 3");
    let issue = format!(
        "cert issue --profile client --key root.pub --name a {BY_ROOT} --out a.crt --days 9"
    );
    folder.ok(&issue).assert(0, "it cannot outlive its issuer");
    let end = |name| folder.openssl(&format!("x509 -in {name}.crt -noout -enddate"));
    assert_eq!(end("a"), end("root"));
}

#[test]
fn mistakes_are_named_and_write_nothing() {
    let folder = Folder::with_key("ML-KEM-768").with_authorities();
    folder.certify("leaf", "ML-DSA-44", "client", BY_CA);
    folder.ok("keygen --alg Dilithium2-AES --out old");
    let long = "x".repeat(65);
    for (options, cause) in [
        (
            "client --key leaf.pub --name a --issuer ca.crt --issuer-key leaf.key".into(),
            "the key is not the issuer's",
        ),
        (
            "client --key ca.pub --name a --issuer leaf.crt --issuer-key leaf.key".into(),
            "is no authority's",
        ),
        ("client --key leaf.pub --name a".into(), "name the issuer"),
        ("client --key leaf.pub --name a --issuer-key ca.key".into(), "--issuer is needed"),
        (format!("intermediate --key leaf.pub --name a {BY_CA}"), "has a path length"),
        (format!("client --key leaf.pub --name ca {BY_CA}"), "another name than its issuer's"),
        (format!("client --key leaf.pub {BY_CA}"), "--name"),
        (format!("client --key leaf.pub --name {long} {BY_CA}"), "over 64 characters"),
        (
            format!("client --key leaf.pub --name a --country Germany {BY_CA}"),
            "two capital letters",
        ),
        (format!("client --key leaf.pub --name a --days 0 {BY_CA}"), "1 to 36,525 days"),
        (format!("client --key leaf.pub --name a --days 4294967295 {BY_CA}"), "1 to 36,525 days"),
        (format!("server --key leaf.pub --name https://a.example {BY_CA}"), "is no host name"),
        (format!("server --key leaf.pub --name zürich.example {BY_CA}"), "xn--"),
        (format!("server --key leaf.pub --name *.com {BY_CA}"), "is no host name"),
        (format!("server --key k.pub --name a {BY_CA}"), "needs the KEM profile"),
        (format!("kem --key leaf.pub --name a {BY_CA}"), "not for a key that signs"),
        (format!("client --request leaf.crt {BY_CA}"), "it is a certificate, not a request"),
        (format!("root --key root.key --name a {BY_CA}"), "a root signs itself"),
        ("root --key k.key --name a".into(), "it cannot sign"),
        ("root --key root.pub --name a".into(), "public key"),
    ] {
        let options: String = options;
        folder.fails(&format!("cert issue --profile {options} --out new.crt"), 2, cause);
    }
    folder.fails("cert request --key k.key --name a --out new.csr", 2, "it cannot sign");
    folder.fails("cert issue --profile root --key root.key --name a --out root.crt", 2, "exists");
    folder.fails(
        "cert issue --profile root --key root.key --name a --out root.key --force",
        2,
        "root.key",
    );
}

#[test]
fn every_command_that_takes_a_certificate_checks_it_against_a_root() {
    let folder = Folder::new().with_authorities();
    folder.certify("other", "ML-DSA-44", "root", "");
    folder.certify("signer", "ML-DSA-44", "code-signing", BY_ROOT);
    folder.certify("kem", "X-Wing", "kem", BY_ROOT);
    folder.ok("sign --key signer.key m");
    folder.ok(&format!("cert revoke {BY_ROOT} --crl all.crl --new signer.crt kem.crt"));
    for command in [
        "verify --key signer.crt m",
        "mu --key signer.crt m --out out --force",
        "pubkey --key signer.crt --out out --force",
        "convert --key kem.crt --out out --force",
        "encaps --key kem.crt --ciphertext out --secret secret --force",
        "seal --key kem.crt m --out out --force",
        "encrypt --key kem.crt m --out out --force",
    ] {
        folder.fails(&format!("{command} --ca other.crt"), 1, "is in no trusted root");
        folder.fails(&format!("{command} --ca root.crt --crl all.crl"), 1, "was revoked");
        folder.fails(&format!("{command} --ca root.crt --at 2200-01-01"), 1, "has expired");
        folder
            .ok(&format!("{command} --ca other.crt --ca root.crt"))
            .assert(0, "under the root \"CN=root\"");
        std::fs::remove_file(folder.path("out")).ok();
    }
    // A root must not be passed over because the key came without a certificate.
    folder.fails("verify --key signer.pub m --ca root.crt", 2, "holds no certificate");
}

#[test]
fn a_store_gives_its_key_and_its_certificates() {
    let Some(folder) = Folder::with_openssl().map(Folder::with_authorities) else { return };
    folder.certify("signer", "ML-DSA-44", "code-signing", BY_CA);
    for name in ["signer", "ca"] {
        folder.openssl(&format!(
            "pkcs12 -export -inkey {name}.key -in {name}.crt -passout env:PASS -out {name}.p12"
        ));
    }
    folder.ok("sign --cms --key signer.p12 --passphrase-env PASS m");
    folder.ok("verify --ca root.crt m");
    folder.ok("cert issue --profile client --key root.pub --name a --issuer-key ca.p12 --passphrase-env PASS --out a.crt");
    folder.ok("cert verify --ca root.crt a.crt");
    folder.write("wrong", "guess");
    folder.fails("sign --key signer.p12 --passphrase-file wrong m", 2, "wrong passphrase");
    folder.write("cut.p12", &folder.read("signer.p12")[..900]);
    folder.fails("sign --key cut.p12 --passphrase-env PASS m", 2, "truncated");
}

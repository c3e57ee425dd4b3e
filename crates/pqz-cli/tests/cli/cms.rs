//! CMS signatures, both ways with OpenSSL.

use crate::authority::{BY_CA, BY_ROOT};
use crate::common::Folder;

fn with_signer(folder: Folder) -> Folder {
    let folder = folder.with_authorities();
    folder.certify("signer", "ML-DSA-65", "code-signing", BY_CA);
    folder
}

#[test]
fn openssl_verifies_ours() {
    let Some(folder) = Folder::with_openssl().map(Folder::with_authorities) else { return };
    let sets = ["ML-DSA-44", "ML-DSA-65", "ML-DSA-87", "SLH-DSA-SHA2-128f", "SLH-DSA-SHAKE-128f"];
    for (algorithm, (option, form)) in
        sets.into_iter().zip([("", "der"), ("--base64", "pem")].into_iter().cycle())
    {
        folder.certify("signer", algorithm, "code-signing", BY_CA);
        folder.ok(&format!("sign --cms --key signer.key --cert signer.crt m {option} --force"));
        let verify = format!(
            "cms -verify -binary -in m.p7s -inform {form} -CAfile root.crt -purpose codesign -content"
        );
        assert_eq!(folder.openssl(&format!("{verify} m")), folder.read("m"), "{algorithm}");
        assert_ne!(folder.try_openssl(&format!("{verify} ca.crt")).status, 0);
        folder
            .ok("verify --ca root.crt m")
            .assert(0, "Valid CMS signature, by the key from the certificate of \"CN=signer\"");
    }
}

#[test]
fn we_verify_openssls() {
    let Some(folder) = Folder::with_openssl().map(with_signer) else { return };
    folder.write("changed", "a message\n");
    folder.openssl("x509 -in signer.crt -out alone.crt");
    let sign = |options: &str| {
        folder.openssl(&format!("cms -sign -binary -in m -certfile ca.crt -out m.p7s {options}"));
    };
    let signer = "-signer signer.crt -inkey signer.key";
    for options in [
        "-outform der",
        "-outform pem",
        "-outform der -keyid",
        "-outform der -nodetach",
        "-outform der -stream -nodetach",
        "-outform der -md sha384",
        "-outform der -md sha3-512",
        "-outform der -md shake256",
    ] {
        sign(&format!("{signer} {options}"));
        for trust in ["--ca root.crt", "--key signer.pub", "--key alone.crt --ca root.crt"] {
            folder.ok(&format!("verify {trust} --sig m.p7s m"));
            folder.fails(
                &format!("verify {trust} --sig m.p7s changed"),
                1,
                "it is for other content",
            );
        }
    }

    for key in ["rsa:2048", "ec -pkeyopt group:P-256"] {
        folder.openssl(&format!("req -new -config /dev/null -newkey {key} -noenc -keyout old.key -subj /CN=old -out old.csr"));
        folder.ok(&format!(
            "cert issue --profile code-signing --request old.csr {BY_ROOT} --out old.crt --force"
        ));
        sign(&format!("{signer} -signer old.crt -inkey old.key -md sha384 -outform der"));
        let outcome = folder.ok("verify --ca root.crt m");
        outcome.assert(0, "the weakest link is quantum-vulnerable");
        outcome.assert(0, "the weakest link is quantum-safe");
        folder.ok("verify --key signer.pub --sig m.p7s m");
        folder.ok("verify --key old.crt --ca root.crt --sig m.p7s m");
    }

    for (options, cause) in [
        ("-noattr", "it has no signed attributes"),
        ("-md sha256", "is weaker than ML-DSA-65"),
        ("-outform smime", "it is S/MIME"),
        ("-nocerts", "lacks its signer's certificate"),
        ("-econtent_type 1.2.3", "not on plain data"),
    ] {
        sign(&format!("{signer} -outform der {options}"));
        folder.fails("verify --ca root.crt m", 2, cause);
    }
    sign(&format!("{signer} -outform der -nodetach"));
    let mut message = folder.read("m.p7s");
    let at = message.windows(9).position(|bytes| bytes == b"a message").unwrap();
    message[at] = b'A';
    folder.write("m.p7s", message);
    folder.fails("verify --ca root.crt m", 1, "the content within it was changed");
}

#[test]
fn the_certificate_within_a_message_proves_nothing() {
    let folder = with_signer(Folder::new());
    folder.certify("other", "ML-DSA-65", "root", "");
    folder.ok("sign --cms --key signer.key --cert signer.crt m");
    folder.fails("verify --sig m.p7s m", 2, "proves nothing");
    folder.fails("verify --key m.p7s --sig m.p7s m", 2, "m.p7s");
    folder.fails("verify --key m.p7s --ca other.crt --sig m.p7s m", 1, "no trusted root");
    folder.fails("verify --ca other.crt m", 1, "no trusted root");
    folder.fails("verify --key other.pub --sig m.p7s m", 1, "it is not by that key");
    folder.ok(&format!("cert revoke {BY_ROOT} --crl root.crl --new"));
    folder.ok(&format!("cert revoke {BY_CA} --crl ca.crl --new signer.crt"));
    folder.fails("verify --ca root.crt --crl root.crl --crl ca.crl m", 1, "was revoked");
}

#[test]
fn mistakes_are_named() {
    let folder = with_signer(Folder::new());
    folder.certify("server", "ML-DSA-44", "server", BY_CA);
    folder.fails("sign --cms --key signer.key m", 2, "--cms needs --cert");
    folder.fails("sign --cms --key server.key --cert signer.crt m", 2, "is for another key");
    folder.fails(
        "sign --cms --key server.key --cert server.crt m",
        2,
        "does not allow signatures on data",
    );
    folder.fails("sign --cms --key signer.key --cert signer.crt --context x m", 2, "no context");
    folder.ok("sign --key signer.key m");
    folder.fails("verify --ca root.crt --sig m.sig m", 2, "is no CMS signature");
    folder.ok("sign --cms --key signer.key --cert signer.crt m");
    folder.write("cut.p7s", &folder.read("m.p7s")[..5000]);
    folder.fails("verify --ca root.crt --sig cut.p7s m", 2, "is truncated");
}

/// The emulator needs more than that for itself.
#[cfg(all(target_os = "linux", not(target_arch = "s390x")))]
#[test]
fn a_long_pipe_takes_under_32_mib_with_every_kind_of_algorithm() {
    let folder = Folder::new().with_authorities();
    for algorithm in ["ML-DSA-87", "SLH-DSA-SHA2-128f", "MLDSA65-Ed25519-SHA512"] {
        folder.certify("signer", algorithm, "code-signing", BY_CA);
        let piped = |command| {
            folder.shell(&format!("ulimit -v 32768; head -c 40M /dev/zero | pqz {command}"))
        };
        piped("sign --cms --key signer.key --cert signer.crt - --out s --force")
            .assert(0, "as CMS");
        piped("verify --ca root.crt --sig s -").assert(0, "Valid");
    }
}

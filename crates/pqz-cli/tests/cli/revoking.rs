//! `cert revoke`.

use crate::authority::{BY_CA, BY_ROOT};
use crate::common::Folder;

#[test]
fn each_list_extends_the_last_and_openssl_applies_it() {
    let Some(folder) = Folder::with_openssl().map(Folder::with_authorities) else { return };
    let revoke = |options: &str| folder.ok(&format!("cert revoke {BY_CA} --crl ca.crl {options}"));
    let verdicts = || {
        ["a", "b"].map(|name| {
            let ours = format!("cert verify --ca root.crt --crl root.crl --crl ca.crl {name}.crt");
            let theirs = format!(
                "verify -x509_strict -crl_check_all -trusted root.crt -untrusted ca.crt -CRLfile root.crl -CRLfile ca.crl {name}.crt"
            );
            let is_valid = folder.piped(&ours, b"").status == 0;
            assert_eq!(is_valid, folder.try_openssl(&theirs).status == 0);
            is_valid
        })
    };
    folder.certify("a", "ML-DSA-44", "client", BY_CA);
    folder.certify("b", "ML-DSA-44", "client", BY_CA);
    folder.ok(&format!("cert revoke {BY_ROOT} --crl root.crl --new"));
    folder.fails(&format!("cert revoke {BY_ROOT} --crl root.crl root.crt"), 2, "revoke itself");
    revoke("--new").assert(0, "with 0 revoked");
    folder.join("first.crl", &["ca.crl"]);
    assert_eq!(verdicts(), [true, true]);
    revoke("a.crt --reason key-compromise").assert(0, "with 1 revoked");
    assert_eq!(verdicts(), [false, true]);

    // A list in DER stays so.
    folder.openssl("crl -in ca.crl -outform der -out ca.crl");
    revoke("b.crt a.crt --serial 0x0A:bc").assert(0, "with 3 revoked");
    revoke("b.crt --reason superseded").assert(0, "with 3 revoked");
    revoke("").assert(0, "with 3 revoked");
    assert_eq!(verdicts(), [false, false]);
    let text = folder.openssl_text("crl -in ca.crl -inform der -noout -text -crlnumber");
    assert!(
        ["Key Compromise", "Superseded", "0ABC", "crlNumber=0x05"]
            .iter()
            .all(|part| text.contains(part)),
        "{text}"
    );

    // An older list that is still fresh does not bring a certificate back.
    for lists in ["--crl first.crl --crl ca.crl", "--crl ca.crl --crl first.crl"] {
        folder.fails(
            &format!("cert verify --ca root.crt --crl root.crl {lists} a.crt"),
            1,
            "was revoked",
        );
    }
}

#[test]
fn no_mistake_loses_an_entry() {
    let folder = Folder::new().with_authorities();
    folder.ok(&format!("cert revoke {BY_ROOT} --crl root.crl --new ca.crt"));
    let list = folder.read("root.crl");
    folder.write("cut.crl", &list[..list.len() / 2]);
    folder.write("empty.crl", "");
    folder.join("two.crl", &["root.crl", "root.crl"]);
    folder.join("with-key.crl", &["root.crl", "root.key"]);
    for (options, cause) in [
        (format!("{BY_ROOT} --crl root.crl --new"), "exists"),
        (format!("{BY_ROOT} --crl rot.crl"), "there is no rot.crl"),
        (format!("{BY_ROOT} --crl cut.crl"), "truncated"),
        (format!("{BY_ROOT} --crl empty.crl"), "the file is empty"),
        (format!("{BY_ROOT} --crl two.crl"), "more than one CRL"),
        (format!("{BY_ROOT} --crl with-key.crl"), "give this CRL its own file"),
        (format!("{BY_ROOT} --crl ca.crt"), "it is a certificate, not a CRL"),
        (format!("{BY_ROOT} --crl root.crl --serial xyz"), "in hexadecimal"),
        (format!("{BY_CA} --crl root.crl"), "was not signed by \"CN=ca\""),
        (format!("{BY_CA} --crl ca.crl --new root.crt"), "was not issued by \"CN=ca\""),
    ] {
        folder.fails(&format!("cert revoke {options}"), 2, cause);
    }
}

#[test]
fn no_way_of_joining_files_hides_a_revocation() {
    let folder = Folder::new().with_authorities();
    folder.certify("a", "ML-DSA-44", "client", BY_CA);
    folder.ok(&format!("cert revoke {BY_CA} --crl ca.crl --new"));
    folder.ok(&format!("cert revoke {BY_ROOT} --crl root.crl --new"));
    folder.join("old.crl", &["root.crl", "ca.crl"]);
    folder.ok(&format!("cert revoke {BY_ROOT} --crl root.crl ca.crt"));

    folder.join("bundle.crt", &["ca.crt", "root.crt"]);
    folder.fails(
        "cert verify --ca bundle.crt --crl root.crl --crl ca.crl a.crt",
        1,
        "\"CN=ca\" was revoked",
    );
    let newest = folder.text("root.crl");
    let utf16 = Vec::from_iter(newest.encode_utf16().flat_map(u16::to_le_bytes));
    for added in [pqz::decode_text(newest.as_bytes()).unwrap().to_vec(), utf16] {
        folder.write("mixed.crl", [folder.read("old.crl"), added].concat());
        folder.fails("cert verify --ca root.crt --crl mixed.crl a.crt", 2, "it mixes PEM with");
    }
}

#[cfg(unix)]
#[test]
fn commands_at_once_keep_each_others_entries() {
    let folder = Folder::new().with_authorities();
    let revoke = format!("cert revoke {BY_ROOT} --crl root.crl");
    folder.ok(&format!("{revoke} --new"));
    std::thread::scope(|scope| {
        for serial in 1..=8 {
            let (folder, revoke) = (&folder, &revoke);
            scope.spawn(move || folder.ok(&format!("{revoke} --serial {serial}")));
        }
    });
    folder.ok(&revoke).assert(0, "with 8 revoked");
}

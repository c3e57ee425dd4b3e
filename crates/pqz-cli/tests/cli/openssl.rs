//! Exchanges with OpenSSL 3.5 or later, both ways. On s390x the program is the emulated one and
//! OpenSSL the host's.

use crate::common::Folder;
use pqz_testing::emulated;

/// Our name for each private-key form, and OpenSSL's.
const FORMS: [(&str, &str); 3] =
    [("seed", "seed-only"), ("expanded", "priv-only"), ("both", "seed-priv")];

struct Both {
    folder: Folder,
}

impl Both {
    fn new() -> Option<Self> {
        Folder::with_openssl().map(|folder| Self { folder })
    }

    /// Runs `exchange` on a key `k` from each side in each form, once both agree on its files.
    fn for_each_key(&self, sets: [&str; 3], exchange: impl Fn()) {
        let family = sets[0][..6].to_lowercase();
        let mut ran = 0;
        for (i, set) in sets.into_iter().enumerate() {
            for (j, (ours, theirs)) in
                FORMS.into_iter().enumerate().filter(|(j, _)| !emulated() || i == *j)
            {
                let form = format!("-provparam {family}.output_formats={theirs}");
                for made_by_us in [true, false] {
                    if made_by_us {
                        self.folder
                            .ok(&format!("keygen --alg {set} --form {ours} --out k --force"));
                    } else {
                        self.folder.openssl(&format!("genpkey -algorithm {set} {form} -out k.key"));
                        self.folder.ok("pubkey --key k.key --out k.pub --force");
                    }
                    let format = ["pem", "der"][(i + j) % 2];
                    let rewritten = self.folder.ok(&format!(
                        "convert --key k.key --form {ours} --format {format} --out -"
                    ));
                    assert_eq!(
                        self.folder.openssl(&format!(
                            "pkcs8 -topk8 -nocrypt -in k.key {form} -outform {format}"
                        )),
                        rewritten.stdout
                    );
                    assert_eq!(
                        self.folder.openssl("pkey -in k.key -pubout"),
                        self.folder.read("k.pub")
                    );
                    exchange();
                    ran += 1;
                }
            }
        }
        assert_eq!(ran, if emulated() { 6 } else { 18 });
    }
}

#[test]
fn signatures() {
    let Some(both) = Both::new() else { return };
    let folder = &both.folder;
    both.for_each_key(["ML-DSA-44", "ML-DSA-65", "ML-DSA-87"], || {
        let context = "-pkeyopt context-string:release";
        folder.ok("sign --key k.key --context release m --force");
        both.folder.openssl(&format!(
            "pkeyutl -verify -pubin -inkey k.pub -in m -sigfile m.sig {context}"
        ));
        both.folder.openssl("pkeyutl -sign -inkey k.key -in m -out m.sig");
        folder.ok("verify --key k.pub m");

        let ours = folder.ok("sign --key k.key --context release --deterministic m --out -").stdout;
        assert_eq!(
            both.folder.openssl(&format!(
                "pkeyutl -sign -inkey k.key -in m -pkeyopt deterministic:1 {context}"
            )),
            ours
        );
        folder.ok("mu --key k.pub --context release m --force");
        assert_eq!(
            both.folder.openssl(
                "pkeyutl -sign -inkey k.key -in m.mu -pkeyopt mu:1 -pkeyopt deterministic:1"
            ),
            ours
        );
    });
}

/// Each side reads the other's key and signs with it, and the other verifies.
fn exchange_slh_dsa(both: &Both, set: &str) {
    let folder = &both.folder;
    folder.ok(&format!("keygen --alg {set} --out ours --force"));
    assert_eq!(both.folder.openssl("pkey -in ours.key"), folder.read("ours.key"), "{set}");
    assert_eq!(both.folder.openssl("pkey -in ours.key -pubout"), folder.read("ours.pub"), "{set}");

    both.folder.openssl(&format!("genpkey -algorithm {set} -out theirs.key"));
    both.folder.openssl("pkey -in theirs.key -pubout -out theirs.pub");
    assert_eq!(folder.ok("pubkey --key theirs.key").stdout, folder.read("theirs.pub"), "{set}");

    let context = "-pkeyopt context-string:release";
    folder.ok("sign --key theirs.key --context release m --force");
    both.folder.openssl(&format!(
        "pkeyutl -verify -pubin -inkey theirs.pub -in m -sigfile m.sig {context}"
    ));
    both.folder.openssl(&format!("pkeyutl -sign -inkey ours.key -in m -out m.sig {context}"));
    folder.ok("verify --key ours.pub --context release m");
}

/// Exchanges the `count` sets of SLH-DSA whose names have this ending.
fn exchange_slh_dsa_sets(ending: &str, count: usize) {
    let Some(both) = Both::new() else { return };
    let names = pqz::Algorithm::ALL.iter().map(|algorithm| algorithm.name());
    let sets =
        Vec::from_iter(names.filter(|name| name.starts_with("SLH-DSA") && name.ends_with(ending)));
    assert_eq!(sets.len(), count);
    for set in sets {
        exchange_slh_dsa(&both, set);
    }
}

#[test]
fn slh_dsa_fast_sets() {
    match emulated() {
        true => exchange_slh_dsa_sets("SHAKE-128f", 1),
        false => exchange_slh_dsa_sets("f", 6),
    }
}

/// An emulator takes about a minute for one of these signatures.
#[cfg(not(target_arch = "s390x"))]
#[test]
fn slh_dsa_small_sets() {
    exchange_slh_dsa_sets("s", 6);
}

#[test]
fn encapsulation() {
    let Some(both) = Both::new() else { return };
    let folder = &both.folder;
    both.for_each_key(["ML-KEM-512", "ML-KEM-768", "ML-KEM-1024"], || {
        let sent = folder.ok("encaps --key k.pub --ciphertext ct --secret - --force").stdout;
        both.folder.openssl("pkeyutl -decap -inkey k.key -in ct -secret ss");
        assert_eq!(folder.read("ss"), sent);
        both.folder.openssl("pkeyutl -encap -pubin -inkey k.pub -out ct -secret ss");
        assert_eq!(
            folder.ok("decaps --key k.key --ciphertext ct --secret -").stdout,
            folder.read("ss")
        );
    });
}

#[test]
fn legacy_and_encrypted_keys() {
    let Some(both) = Both::new() else { return };
    let folder = &both.folder;
    for (set, family) in [("ML-DSA-65", "ml-dsa"), ("ML-KEM-768", "ml-kem")] {
        both.folder.openssl(&format!("genpkey -algorithm {set} -out k.key"));
        let public = both.folder.openssl("pkey -in k.key -pubout");
        let legacy = ["bare-seed", "bare-priv", "oqskeypair"]
            .map(|form| format!("-nocrypt -provparam {family}.output_formats={form}"));
        let encrypted =
            ["-scrypt", "-v2 aes-128-cbc -v2prf hmacWithSHA1 -outform der", "-v2 aes-256-cbc"]
                .map(String::from);
        for options in legacy.iter().chain(&encrypted) {
            both.folder
                .openssl(&format!("pkcs8 -topk8 -in k.key -out other -passout env:PASS {options}"));
            assert_eq!(
                folder.ok("pubkey --key other --passphrase-env PASS").stdout,
                public,
                "{options}"
            );
        }
        if !emulated() {
            folder.ok("convert --key k.key --new-passphrase-env PASS --out locked --force");
            assert_eq!(both.folder.openssl("pkey -in locked -passin env:PASS -pubout"), public);
            assert!(
                String::from_utf8(both.folder.openssl("asn1parse -in locked"))
                    .unwrap()
                    .contains(":0927C0"),
                "600,000 rounds"
            );
        }
    }
}

#[test]
fn certificates_and_foreign_keys() {
    let Some(both) = Both::new() else { return };
    let folder = &both.folder;
    folder.ok("keygen --alg ML-DSA-44 --out k");
    folder.ok("sign --key k.key m");
    folder.write("authority.cnf", "keyUsage = critical, keyCertSign");
    for (options, status, said) in [
        ("-not_after 20010101000000Z", 2, "has expired"),
        ("-not_after 99991231235959Z -extfile authority.cnf", 2, "key usage does not allow"),
        ("-not_after 99991231235959Z", 0, "whose issuer was not checked"),
    ] {
        let start = "-not_before 20000101000000Z";
        both.folder
            .openssl(&format!("x509 -new -key k.key -subj /CN=k {start} {options} -out k.crt"));
        folder.piped("verify --key k.crt m", b"").assert(status, said);
    }
    folder.fails("sign --key k.crt m --force", 2, "holds a certificate");
    folder.write("bundle", [folder.read("k.crt"), folder.read("k.key")].concat());
    folder.ok("sign --key bundle m --force");
    folder.ok("verify --key bundle m");

    both.folder.openssl("pkey -pubin -in k.pub -outform der -out k.der");
    let digest = hex::encode(both.folder.openssl("dgst -sha256 -binary k.der"));
    assert!(String::from_utf8(folder.ok("inspect k.crt").stdout).unwrap().contains(&digest));
    both.folder.openssl("genpkey -algorithm ED25519 -out other");
    folder.fails("sign --key other m --force", 2, "Ed25519 keys");
}

//! encaps and decaps.

use crate::common::Folder;
use pqz::{Algorithm, Purpose};

#[test]
fn every_kem_agrees_on_a_secret() {
    let kems = Algorithm::ALL.iter().filter(|algorithm| algorithm.purpose() == Purpose::Kem);
    assert_eq!(kems.clone().count(), 8);
    for algorithm in kems {
        let insecure = if algorithm.is_broken() { "--insecure" } else { "" };
        let folder = Folder::with_key(&format!("{algorithm} {insecure}"));
        folder.ok(&format!("encaps --key k.pub --ciphertext ct --secret sent {insecure}"));
        let outcome = folder.ok("decaps --key k.key --ciphertext ct --secret received");
        assert_eq!(outcome.stderr.contains("SIKE is broken"), algorithm.is_broken());
        assert_eq!(
            (folder.read("ct").len(), folder.read("sent")),
            (algorithm.output_len(), folder.read("received"))
        );
        #[cfg(unix)]
        assert_eq!([folder.mode("sent"), folder.mode("received")], [0o600; 2]);
    }
}

#[test]
fn sike_needs_insecure() {
    let folder = Folder::with_key("SIKEp434 --insecure");
    assert!(folder.text("k.pub").starts_with("-----BEGIN SIKEP434 PUBLIC KEY-----\n"));
    folder.fails("keygen --alg SIKEp434 --out other", 2, "SIKE is broken");
    folder.fails("encaps --key k.pub --ciphertext ct --secret ss", 2, "SIKE is broken");
}

#[test]
fn ciphertexts_may_be_text_and_mix_ups_are_named() {
    let folder = Folder::with_key("ML-KEM-512");
    let secret = folder.ok("encaps --key k.pub --ciphertext ct --secret -").stdout;
    folder.write("ct.hex", hex::encode(folder.read("ct")) + "\r\n");
    assert_eq!(folder.ok("decaps --key k.key --ciphertext ct.hex --secret -").stdout, secret);

    folder.ok("keygen --alg ML-DSA-44 --out signer");
    folder.write("other", [0x80; 1088]);
    folder.fails(
        "decaps --key k.key --ciphertext other --secret ss",
        2,
        "the length for ML-KEM-768",
    );
    folder.fails("decaps --key k.pub --ciphertext ct --secret ss", 2, "private key is needed");
    folder.fails("encaps --key signer.pub --ciphertext c --secret ss", 2, "is a signature key");
    folder.fails("encaps --key k.pub --ciphertext c --secret ./c", 2, "would replace c");
    folder.fails("encaps --key k.pub --ciphertext - --secret -", 2, "same place");
    folder.fails("encaps --key k.pub --ciphertext c --secret m", 2, "m exists");
}

#[test]
fn sealed_data_opens_whole_or_not_at_all() {
    for algorithm in ["ML-KEM-768", "ML-KEM-1024", "MLKEM768-P256"] {
        let folder = Folder::with_key(algorithm);
        folder.ok("seal --key k.pub m --info backups --out sealed");
        folder.ok("open --key k.key sealed --info backups --out opened");
        assert_eq!(folder.read("opened"), folder.read("m"));
        #[cfg(unix)]
        assert_eq!(folder.mode("opened"), 0o600);

        folder.ok(&format!("keygen --alg {algorithm} --out other"));
        folder.fails("open --key other.key sealed --info backups --out x", 1, "does not open");
        folder.fails("open --key k.key sealed --out -", 1, "does not open");
        let mut changed = folder.read("sealed");
        *changed.last_mut().unwrap() ^= 1;
        folder.write("sealed", changed);
        folder.fails(
            "open --key k.key sealed --info backups --out opened --force",
            1,
            "does not open",
        );
    }
}

#[test]
fn sealing_names_its_limits() {
    let folder = Folder::with_key("MLKEM768-P256");
    assert!(folder.text("k.pub").starts_with("-----BEGIN MLKEM768 P256 PUBLIC KEY-----\n"));
    folder.ok("pubkey --key k.key --format raw --out raw");
    folder.fails("seal --key raw m --out x", 2, "name its algorithm");
    folder.fails("pubkey --key k.key --format der --out x", 2, "use PEM");
    folder.ok("keygen --alg ML-KEM-512 --out small");
    folder.fails("seal --key small.pub m --out x", 2, "not ML-KEM-512");
    std::fs::File::create(folder.path("large")).unwrap().set_len((64 << 20) + 1).unwrap();
    let outcome = folder.piped("seal --key k.pub large --out x", b"");
    assert!(
        outcome.status == 2 && outcome.stderr.contains("over 64 MiB") && !folder.path("x").exists()
    );
}

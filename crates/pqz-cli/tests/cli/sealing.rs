//! seal and open.

use base64ct::{Base64, Encoding};

use crate::common::Folder;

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
fn opening_needs_the_same_kdf_and_associated_data() {
    let folder = Folder::with_key("ML-KEM-512");
    folder.ok("seal --key k.pub m --kdf hkdf-sha384 --aad row-17 --out sealed");
    let open = "open --key k.key sealed --out -";
    let opened = folder.ok(&format!("{open} --kdf HKDF-SHA384 --aad row-17")).stdout;
    assert_eq!(opened, folder.read("m"));
    folder.fails(&format!("{open} --aad row-17"), 1, "HKDF-SHA256");
    folder.fails(&format!("{open} --kdf HKDF-SHA384 --aad row-18"), 1, "does not open");
}

#[test]
fn sealing_names_its_limits() {
    let folder = Folder::with_key("MLKEM768-P256");
    assert!(folder.text("k.pub").starts_with("-----BEGIN MLKEM768 P256 PUBLIC KEY-----\n"));
    folder.ok("pubkey --key k.key --format raw --out raw");
    folder.fails("seal --key raw m --out x", 2, "name its algorithm");
    folder.fails("pubkey --key k.key --format der --out x", 2, "use PEM");
    folder.ok("keygen --alg ML-DSA-44 --out signer");
    folder.fails("seal --key signer.pub m --out x", 2, "not ML-DSA-44");
    std::fs::File::create(folder.path("large")).unwrap().set_len((64 << 20) + 1).unwrap();
    let outcome = folder.piped("seal --key k.pub large --out x", b"");
    outcome.assert(2, "over 64 MiB, the most that can be sealed; `pqz-cli encrypt`");
    assert!(!folder.path("x").exists());
}

#[test]
fn sealed_data_may_be_saved_as_text() {
    let folder = Folder::with_key("ML-KEM-768");
    let sealed = folder.ok("seal --key k.pub m --out -").stdout;
    let base64 = Base64::encode_string(&sealed);
    let pem = format!("Grüße!\n-----BEGIN SEALED-----\n{base64}\n-----END SEALED-----\n");
    let utf16: Vec<u8> = base64.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for text in [base64.into_bytes(), pem.into_bytes(), utf16, hex::encode(&sealed).into_bytes()] {
        assert_eq!(folder.piped("open --key k.key - --out -", &text).stdout, folder.read("m"));
    }
}

#[test]
fn opening_names_its_limits() {
    let folder = Folder::with_key("ML-KEM-768");
    let raw = folder.ok("seal --key k.pub m --out -").stdout;
    for (start, mebibytes) in [(raw, 64), (vec![b'A'; 2000], 192)] {
        folder.write("large", start);
        let file = std::fs::File::options().write(true).open(folder.path("large")).unwrap();
        file.set_len((mebibytes + 1) << 20).unwrap();
        let outcome = folder.piped("open --key k.key large --out x", b"");
        outcome.assert(2, &format!("over {mebibytes} MiB"));
    }
}

/// The limit is on address space: the data twice, and 24 MiB for the program.
#[cfg(all(target_os = "linux", not(target_arch = "s390x")))]
#[test]
fn opening_fits_in_the_memory_that_sealing_needs() {
    let folder = Folder::with_key("ML-KEM-768");
    folder.write("m", vec![7; 16 << 20]);
    let line = "ulimit -v 57344; pqz seal --key k.pub m --out s && pqz open --key k.key s --out o";
    folder.shell(line).assert(0, "the opened data");
    assert!(folder.read("o") == folder.read("m"));
}

/// Text over the limit for raw data. Most of it is layout, since decoding is what takes the time.
#[test]
#[cfg_attr(target_arch = "s390x", ignore = "64 MiB of text is slow when emulated")]
fn the_limit_for_raw_data_does_not_apply_to_text() {
    let folder = Folder::with_key("ML-KEM-768");
    let sealed = folder.ok("seal --key k.pub m --out -").stdout;
    let base64 = Base64::encode_string(&sealed);
    let layout = "\n".repeat(65 << 20);
    folder.write("text", format!("-----BEGIN SEALED-----\n{base64}{layout}-----END SEALED-----"));
    assert_eq!(folder.ok("open --key k.key text --out -").stdout, folder.read("m"));
}

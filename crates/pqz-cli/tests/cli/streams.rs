//! Streams are told apart by what they are, not by their names.

use crate::common::Folder;

#[test]
fn two_inputs_cannot_share_a_stream() {
    let folder = Folder::with_key("ML-DSA-44");
    std::os::unix::fs::symlink("/dev/stdin", folder.path("link")).unwrap();
    let before = folder.contents();
    for line in [
        "cat m | pqz sign --key k.key --passphrase-file /dev/stdin - --out s",
        "cat k.key | pqz sign --key link - --out s",
        "cat k.key | pqz sign --key /dev/fd/3 /dev/fd/0 --out s 3<&0",
        "cat k.key | pqz inspect - --passphrase-file /dev/stdin",
    ] {
        folder.shell(line).assert(2, "only one input can read it");
        assert!(folder.contents() == before, "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_output_stream_cannot_change_an_input() {
    let folder = Folder::with_key("ML-DSA-44");
    let before = folder.contents();
    for (line, cause) in [
        ("pqz sign --key k.key - --out /dev/fd/0 < m", "would change standard input"),
        ("pqz sign --key k.key m --out - >> m", "would change m"),
        ("pqz sign --key k.key m --out /dev/fd/3 3>> k.key", "would change k.key"),
        ("pqz sign --key k.key m --out /dev/fd/0 < k.pub", "open only for reading"),
    ] {
        folder.shell(line).assert(2, cause);
        assert!(folder.contents() == before, "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn two_outputs_cannot_share_a_stream() {
    let folder = Folder::with_key("ML-KEM-512");
    folder.fails("encaps --key k.pub --ciphertext - --secret /dev/stdout", 2, "same place");
    folder
        .shell("pqz encaps --key k.pub --ciphertext - --secret both --force > both")
        .assert(2, "would replace standard output");
    assert_eq!(folder.read("both"), b"");
}

#[cfg(target_os = "linux")]
#[test]
fn a_descriptor_under_any_name_gets_the_result_and_nothing_else() {
    let folder = Folder::with_key("ML-DSA-44");
    std::os::unix::fs::symlink("/dev/stdout", folder.path("link")).unwrap();
    let signature = folder.ok("sign --key k.key --deterministic m --out -").stdout;
    for name in ["/dev/stdout", "link", "/dev/../dev/fd/1"] {
        folder.write("log", "before");
        let line = format!("pqz sign --key k.key --deterministic m --out {name} >> log 2>&1");
        assert_eq!(folder.shell(&line).status, 0, "{name}");
        assert!(folder.read("log") == [b"before", &signature[..]].concat(), "{name}");
    }
}

#[test]
fn harmless_sharing_is_allowed() {
    let folder = Folder::with_key("ML-DSA-44");
    folder.ok("keygen --alg ML-KEM-512 --out kem");
    for line in [
        "pqz sign --key k.key k.pub && pqz verify --key k.pub - --sig k.pub.sig < k.pub",
        "pqz sign --key <(cat k.key) <(cat m) --out m.sig && pqz verify --key k.pub m",
        "pqz sign --key k.key /dev/null --out /dev/null",
        "pqz encaps --key kem.pub --ciphertext - --secret /dev/null > /dev/null",
    ] {
        let outcome = folder.shell(line);
        assert_eq!(outcome.status, 0, "{line}: {}", outcome.stderr);
    }
}

//! keygen, sign and verify.

mod common;

use common::Folder;

#[test]
fn every_set_signs_and_verifies() {
    let sets = pqz::Algorithm::ALL
        .iter()
        .filter(|set| set.name().contains("DSA") || set.name().contains("Dil"));
    assert_eq!(sets.clone().count(), 9);
    for set in sets {
        let folder = Folder::with_key(set.name());
        #[cfg(unix)]
        assert_eq!(folder.mode("k.key"), 0o600);
        folder.ok("sign --key k.key m");
        folder.ok("verify --key k.pub m");
        folder.write("m", "a message\n");
        folder.fails("verify --key k.pub m", 1, "not valid");
    }
}

#[test]
fn signatures_are_hedged_unless_asked() {
    let folder = Folder::with_key("ML-DSA-44");
    let sign = |options: &str| folder.ok(&format!("sign --key k.key m --out - {options}")).stdout;
    assert_ne!(sign(""), sign(""));
    assert_eq!(sign("--deterministic"), sign("--deterministic"));
}

#[test]
fn a_context_must_match() {
    let folder = Folder::with_key("ML-DSA-44");
    folder.ok("sign --key k.key m --context release --out s");
    folder.ok("verify --key k.pub m --context release --sig s");
    folder.fails("verify --key k.pub m --sig s", 1, "not valid");
    folder.fails(&format!("sign --key k.key m --context {}", "x".repeat(256)), 2, "255 bytes");
    Folder::with_key("Dilithium2").fails("sign --key k.key m --context release", 2, "no context");
}

#[test]
fn a_pipe_signs_like_a_file() {
    let folder = Folder::with_key("ML-DSA-44");
    for message in [vec![], (0..700_000).map(|i| i as u8).collect()] {
        folder.write("m", &message);
        folder.ok("sign --key k.key --deterministic m");
        assert_eq!(
            folder.piped("sign --key k.key --deterministic - --out -", &message).stdout,
            folder.read("m.sig")
        );
        assert_eq!(folder.piped("verify --key k.pub - --sig m.sig", &message).status, 0);
    }
}

#[test]
fn other_failures_exit_2_and_change_nothing() {
    let folder = Folder::with_key("ML-DSA-44");
    folder.fails("keygen --alg ML-DSA-44 --out k", 2, "exists");
    folder.fails("keygen --alg ML-DSA-44 --out nowhere/k", 2, "no folder");
    folder.fails("keygen --alg RSA --out r", 2, "unknown algorithm");
    folder.fails("sign --key k.key absent", 2, "cannot read absent");
    folder.fails("sign --key k.key m --out m", 2, "would replace m");
    folder.fails("sign --key k.key m --out k.pub", 2, "exists");
    folder.fails("sign --key k.key -", 2, "needs --out");
    folder.fails("verify --key k.pub m", 2, "cannot read m.sig");
    folder.fails("verify --key k.pub m --sig m", 2, "bytes");
}

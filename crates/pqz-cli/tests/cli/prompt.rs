//! Passphrases typed at a terminal, which `script` provides.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::common::Folder;

/// The exit code, and all that the terminal showed.
fn typing(folder: &Folder, arguments: &str, lines: &str) -> (i32, String) {
    let mut script = Command::new("script")
        .args(["-qec", &format!("'{}' {arguments}", env!("CARGO_BIN_EXE_pqz-cli")), "/dev/null"])
        .current_dir(folder.path(""))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // It stays open, or `script` would type an end of file.
    let mut keyboard = script.stdin.take().unwrap();
    keyboard.write_all(lines.as_bytes()).unwrap();
    let output = script.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8_lossy(&output.stdout).into_owned())
}

#[test]
fn a_typed_passphrase_is_confirmed_and_opens_the_key() {
    let (folder, keygen) = (Folder::new(), "keygen --alg ML-DSA-44 --out k --encrypt");
    let (status, shown) = typing(&folder, keygen, "open sesame\nopen barley\n");
    assert!(status == 2 && shown.contains("the two passphrases differ"), "{shown}");
    assert_eq!(folder.contents().len(), 1);

    assert_eq!(typing(&folder, keygen, "open sesame\nopen sesame\n").0, 0);
    let (status, shown) = typing(&folder, "sign --key k.key m", "open barley\n");
    assert!(status == 2 && shown.contains("wrong passphrase"), "{shown}");
    assert_eq!(typing(&folder, "sign --key k.key m", "open sesame\n").0, 0);
    folder.ok("sign --key k.key --passphrase-env PASS m");
}

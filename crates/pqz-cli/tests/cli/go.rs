//! Exchanges with Go's `age` and `crypto/hpke`, both ways. On s390x the program is the emulated one
//! and Go's are the host's.

use std::path::PathBuf;
use std::process::Command;

use pqz_testing::emulated;

use crate::common::Folder;
use crate::encryption::{CHUNK, plaintext};

struct Both {
    folder: Folder,
    tools: PathBuf,
}

impl Both {
    fn new() -> Option<Self> {
        Some(Self { tools: pqz_testing::go_tools()?, folder: Folder::new() })
    }

    /// Runs one of the Go programs, which must succeed, and gives its standard output.
    #[track_caller]
    fn go(&self, line: &str) -> Vec<u8> {
        let mut words = line.split_whitespace();
        let mut command = Command::new(self.tools.join(words.next().unwrap()));
        let output = command.args(words).current_dir(self.folder.path("")).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }
}

#[test]
fn age_files_and_keys_go_both_ways() {
    let Some(both) = Both::new() else { return };
    let folder = &both.folder;
    folder.ok("keygen --alg X-Wing --out ours");
    folder.ok("convert --key ours.key --format age --out ours.txt");
    folder.ok("convert --key ours.pub --format age --out ours.recipient");
    assert_eq!(both.go("age-keygen -y ours.txt"), folder.read("ours.recipient"));

    both.go("age-keygen -pq -o theirs.txt");
    folder.write("theirs.recipient", both.go("age-keygen -y theirs.txt"));
    folder.ok("convert --key theirs.txt --out theirs.key");
    let recipient = folder.ok("pubkey --key theirs.key --format age").stdout;
    assert_eq!(recipient, folder.read("theirs.recipient"));

    for (length, armour) in [(0, ""), (CHUNK, "--armor"), (2 * CHUNK + 1, "")] {
        let data = plaintext(length);
        folder.write("m", &data);
        folder.ok("encrypt --key ours.pub --key theirs.recipient m --out m.age --force");
        assert!(both.go("age -d -i ours.txt m.age") == data, "{length}");
        assert!(both.go("age -d -i theirs.txt m.age") == data, "{length}");

        both.go(&format!("age {armour} -R ours.recipient -R theirs.recipient -o m.age m"));
        assert!(folder.ok("decrypt --key ours.key m.age --out -").stdout == data, "{length}");
        assert!(folder.ok("decrypt --key theirs.txt m.age --out -").stdout == data, "{length}");
    }
}

#[test]
fn tagged_stanzas_go_both_ways() {
    let Some(both) = Both::new() else { return };
    let folder = &both.folder;
    folder.ok("keygen --alg MLKEM768-P256 --out k");
    folder.ok("pubkey --key k.pub --format age --out recipient");
    both.go("age -R recipient -o theirs.age m");
    assert_eq!(folder.ok("decrypt --key k.key theirs.age --out -").stdout, folder.read("m"));

    let ours = folder.ok("encrypt --key recipient m --out -").stdout;
    let ours = String::from_utf8_lossy(&ours);
    let stanza: Vec<_> = ours.lines().nth(1).unwrap().split(' ').collect();
    let ["->", "mlkem768p256tag", tag, enc] = stanza[..] else { panic!("{stanza:?}") };
    assert_eq!(both.go(&format!("peer tag {} {enc}", folder.text("recipient"))), tag.as_bytes());
}

/// Go has no ML-KEM-512. When emulated, each KEM takes one KDF in turn.
#[test]
fn sealed_data_goes_both_ways() {
    const KEMS: [&str; 5] =
        ["ML-KEM-768", "ML-KEM-1024", "MLKEM768-X25519", "MLKEM768-P256", "MLKEM1024-P384"];
    const KDFS: [&str; 3] = ["HKDF-SHA256", "HKDF-SHA384", "HKDF-SHA512"];

    let Some(both) = Both::new() else { return };
    let folder = &both.folder;
    let mut ran = 0;
    for (i, kem) in KEMS.into_iter().enumerate() {
        folder.ok(&format!("keygen --alg {kem} --format raw --out k --force"));
        for (_, kdf) in KDFS.into_iter().enumerate().filter(|(j, _)| !emulated() || i % 3 == *j) {
            let options = format!("--alg {kem} --kdf {kdf} --info backups --aad row-17");
            folder.ok(&format!("seal --key k.pub {options} m --out ours --force"));
            let opened = both.go(&format!("peer open {kem} {kdf} k.key backups row-17 ours"));
            assert_eq!(opened, folder.read("m"), "{kem} {kdf}");

            let sealed = both.go(&format!("peer seal {kem} {kdf} k.pub backups row-17 m"));
            let opened = folder.piped(&format!("open --key k.key {options} - --out -"), &sealed);
            assert_eq!(opened.stdout, folder.read("m"), "{kem} {kdf}: {}", opened.stderr);
            ran += 1;
        }
    }
    assert_eq!(ran, if emulated() { 5 } else { 15 });
}

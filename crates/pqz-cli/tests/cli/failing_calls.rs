//! `strace` fails each of a command's file calls in turn, or kills the command there. The temporary
//! folder must be on a file system that has `O_TMPFILE`.

use std::collections::BTreeMap;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use pqz::{PrivateKey, PublicKey};

use crate::common::{Folder, Outcome};

/// The calls that make, change or sync a file. A question mark allows one that a system lacks.
const FILE_CALLS: &str = "openat,write,copy_file_range,fchmod,fsync,flock,linkat,?rename,?renameat,renameat2,?unlink,unlinkat";

struct Traced {
    folder: Folder,
    logs: Folder,
}

impl Traced {
    fn new(algorithm: &str) -> Option<Self> {
        if Command::new("strace").arg("-V").output().is_err() {
            return pqz_testing::skip("strace is not installed");
        }
        Some(Self { folder: Folder::with_key(algorithm), logs: Folder::new() })
    }

    /// Runs a command with the key on its standard input.
    fn run(&self, expression: &str, arguments: &str) -> Output {
        let log = self.logs.path("log");
        let launcher = ["strace", "-f", "-o", log.to_str().unwrap(), "-e", expression];
        let key = self.folder.read("k.key");
        let mut command = self.folder.launched_by(&launcher, arguments);
        // Cargo's library path would add many calls to the loader's search.
        command.env_remove("LD_LIBRARY_PATH").stdin(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(&key);
        child.wait_with_output().unwrap()
    }

    /// The names of the file calls that a command makes, in order.
    fn calls(&self, arguments: &str) -> Vec<String> {
        assert!(self.run(&format!("trace={FILE_CALLS}"), arguments).status.success());
        let name = |line: &str| Some(line.split_once('(')?.0.split(' ').next_back()?.to_owned());
        self.logs.text("log").lines().filter_map(name).collect()
    }

    /// Calls `judge` after each run, with the fault and the exit status, and then restores the files.
    fn at_every_call(&self, arguments: &str, judge: impl Fn(&str, Option<i32>)) {
        let before = self.folder.contents();
        let restore = || {
            self.folder.contents().keys().for_each(|path| std::fs::remove_file(path).unwrap());
            for (path, content) in &before {
                std::fs::write(path, content.as_ref().unwrap()).unwrap();
            }
        };
        let calls = self.calls(arguments);
        restore();
        for (at, _) in calls.iter().enumerate().filter(|(_, call)| *call == "linkat") {
            assert_eq!(calls[at + 1], "fsync", "a file is not synced once it has a name");
        }
        assert!(calls.iter().any(|call| call == "linkat"), "{calls:?}");

        let mut counts = BTreeMap::<_, usize>::new();
        for call in &calls {
            let nth = counts.entry(call).and_modify(|count| *count += 1).or_insert(1);
            let once = format!("error=ENOSPC:when={nth}");
            for fault in [format!("{once}+"), once, format!("signal=KILL:when={nth}")] {
                let status = self.run(&format!("inject={call}:{fault}"), arguments).status.code();
                let fault = format!("{call}:{fault}");
                assert!(call != "fsync" || status != Some(0), "{fault} is ignored");
                judge(&fault, status);
                if status.is_some_and(|status| status != 0) && !fault.ends_with('+') {
                    assert!(self.folder.contents() == before, "{fault} changed a file");
                }
                self.check_leftovers(&fault, before.len());
                restore();
            }
        }
    }

    /// What is left over is in plain sight, and only its owner can read a secret.
    fn check_leftovers(&self, fault: &str, own_files: usize) {
        let leftovers = self.leftovers();
        assert_eq!(self.folder.names().len(), own_files + leftovers.len(), "{fault}");
        for name in leftovers.iter().filter(|name| !self.folder.text(name).contains("PUBLIC KEY")) {
            assert_eq!(self.folder.mode(name), 0o600, "{fault}");
        }
    }

    fn leftovers(&self) -> Vec<String> {
        self.folder.names().into_iter().filter(|name| name.starts_with("pqz-unfinished-")).collect()
    }

    /// The public key in a file, which must be whole.
    fn key(&self, name: &str) -> PublicKey {
        PublicKey::decode(&self.folder.read(name)).unwrap()
    }
}

#[test]
fn a_key_that_is_converted_in_place_is_never_lost() {
    let Some(traced) = Traced::new("ML-DSA-44") else { return };
    traced.at_every_call("convert --key - --form both --out k.key --force", |fault, _| {
        let file = std::fs::read(traced.folder.path("k.key")).expect(fault);
        assert_eq!(*PrivateKey::decode(&file).expect(fault).public_key(), traced.key("k.pub"));
    });
}

#[test]
fn a_forced_keygen_never_leaves_a_public_key_without_its_private_key() {
    let Some(traced) = Traced::new("ML-DSA-44") else { return };
    traced.at_every_call("keygen --alg ML-DSA-44 --out k --force", |fault, status| {
        let [private, public] = ["k.key", "k.pub"].map(|name| traced.key(name));
        if private != public {
            // It ended between the two renames. The other half of a pair is under a temporary name.
            let completes_a_pair =
                |name: &String| match traced.folder.text(name).contains("PRIVATE") {
                    true => traced.key(name) == public,
                    false => traced.key(name) == private,
                };
            assert!(
                status != Some(0) && traced.leftovers().iter().any(completes_a_pair),
                "{fault}"
            );
        }
    });
}

#[test]
fn a_forced_decrypt_leaves_the_old_file_or_the_new() {
    let Some(traced) = Traced::new("X-Wing") else { return };
    let folder = &traced.folder;
    folder.ok("encrypt --key k.pub m --out m.age");
    folder.write("out", "old");
    traced.at_every_call("decrypt --key k.key m.age --out out --force", |fault, status| {
        let left = std::fs::read(folder.path("out")).expect(fault);
        assert!(left == folder.read("m") || (left == b"old" && status != Some(0)), "{fault}");
    });
}

#[test]
fn no_random_numbers_is_an_error_and_no_panic() {
    let Some(traced) = Traced::new("X-Wing") else { return };
    traced.folder.ok("keygen --alg ML-DSA-44 --out signer");
    let before = traced.folder.contents();
    let run = |arguments| Outcome::from(traced.run("inject=getrandom:error=EIO", arguments));
    for arguments in [
        "encrypt --key k.pub m --out x",
        "seal --key k.pub m --out x",
        "encaps --key k.pub --ciphertext x --secret y",
        "keygen --alg ML-DSA-44 --out x",
        "sign --key signer.key m",
    ] {
        run(arguments).assert(2, "random number");
        assert!(traced.folder.contents() == before, "{arguments}");
    }
    run("scan k.pub").assert(0, "");
}

#[test]
fn the_program_cannot_be_dumped() {
    let Some(traced) = Traced::new("ML-DSA-44") else { return };
    assert!(traced.run("trace=prctl,openat", "inspect k.key").status.success());
    let log = traced.logs.text("log");
    let (before_the_key, _) = log.split_once("k.key").unwrap();
    assert!(before_the_key.contains("prctl(PR_SET_DUMPABLE, SUID_DUMP_DISABLE) = 0"), "{log}");
}

//! Runs the program in a folder of its own.
#![allow(dead_code, reason = "each test binary uses a part")]

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

pub struct Folder(tempfile::TempDir);

pub struct Outcome {
    pub status: i32,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code().unwrap(),
            stdout: output.stdout,
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Outcome {
    /// Checks the exit status, and that standard error has `words`.
    #[track_caller]
    pub fn assert(&self, status: i32, words: &str) {
        assert!(
            self.status == status && self.stderr.contains(words),
            "exit {}: {}",
            self.status,
            self.stderr
        );
    }
}

impl Folder {
    /// A folder with a file `m`.
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("m", "a message\r\n");
        folder
    }

    /// The same, if there is an OpenSSL 3.5 or later to run in it.
    pub fn with_openssl() -> Option<Self> {
        pqz_testing::openssl().map(|_| Self::new())
    }

    /// The same with a key pair `k`.
    pub fn with_key(algorithm: &str) -> Self {
        let folder = Self::new();
        folder.ok(&format!("keygen --alg {algorithm} --out k"));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    /// Copies a file from `tests/fixtures`.
    pub fn copy_fixture(&self, name: &str) {
        self.copy_from("tests/fixtures", name);
    }

    /// Copies a file from `tests/golden`.
    pub fn copy_golden(&self, name: &str) {
        self.copy_from("tests/golden", name);
    }

    fn copy_from(&self, folder: &str, name: &str) {
        let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(folder);
        self.write(name, std::fs::read(folder.join(name)).unwrap());
    }

    /// The names of the files, in order.
    pub fn names(&self) -> Vec<String> {
        let name = |path: PathBuf| path.file_name().unwrap().to_string_lossy().into_owned();
        self.contents().into_keys().map(name).collect()
    }

    /// The name and content of each file.
    pub fn contents(&self) -> std::collections::BTreeMap<PathBuf, Option<Vec<u8>>> {
        let paths = std::fs::read_dir(self.0.path()).unwrap().map(|entry| entry.unwrap().path());
        paths
            .map(|path| (path.clone(), path.is_file().then(|| std::fs::read(path).unwrap())))
            .collect()
    }

    #[cfg(unix)]
    pub fn mode(&self, name: &str) -> u32 {
        std::os::unix::fs::MetadataExt::mode(&self.path(name).metadata().unwrap()) & 0o777
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = pqz_testing::command(env!("CARGO_BIN_EXE_pqz-cli"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env("PASS", "open sesame");
        command
    }

    /// Runs the host's OpenSSL, whatever the program runs on.
    pub fn try_openssl(&self, arguments: &str) -> Outcome {
        let mut command = Command::new(pqz_testing::openssl().unwrap());
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("PASS", "open sesame").output().unwrap().into()
    }

    /// What OpenSSL prints for a command that must succeed.
    #[track_caller]
    pub fn openssl(&self, arguments: &str) -> Vec<u8> {
        let outcome = self.try_openssl(arguments);
        assert_eq!(outcome.status, 0, "openssl {arguments}: {}", outcome.stderr);
        outcome.stdout
    }

    /// Joins files into a new one.
    pub fn join(&self, name: &str, parts: &[&str]) {
        self.write(name, Vec::from_iter(parts.iter().flat_map(|part| self.read(part))));
    }

    /// The program, started by `launcher`, which takes a command as its last arguments.
    pub fn launched_by(&self, launcher: &[&str], arguments: &str) -> Command {
        let program = self.command(arguments);
        let mut command = Command::new(launcher[0]);
        command.args(&launcher[1..]).arg(program.get_program()).args(program.get_args());
        command.current_dir(self.0.path());
        command
    }

    /// Runs a line of bash, in which `pqz` is the program.
    pub fn shell(&self, line: &str) -> Outcome {
        let script = format!(r#"program=("$@"); pqz() {{ "${{program[@]}}" "$@"; }}; {line}"#);
        self.launched_by(&["bash", "-c", &script, "bash"], "").output().unwrap().into()
    }

    pub fn piped(&self, arguments: &str, input: &[u8]) -> Outcome {
        let mut command = self.command(arguments);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // It may refuse before it reads.
        let _ = child.stdin.take().unwrap().write_all(input);
        child.wait_with_output().unwrap().into()
    }

    /// Runs a command that must succeed.
    #[track_caller]
    pub fn ok(&self, arguments: &str) -> Outcome {
        let outcome = self.piped(arguments, b"");
        assert_eq!(outcome.status, 0, "{arguments}: {}", outcome.stderr);
        outcome
    }

    /// Runs a command that must fail with `status`, say `cause`, and change no file.
    #[track_caller]
    pub fn fails(&self, arguments: &str, status: i32, cause: &str) {
        let before = self.contents();
        let Outcome { status: found, stdout, stderr } = self.piped(arguments, b"");
        assert!(found == status && stderr.contains(cause), "{arguments}: exit {found}: {stderr}");
        // Usage errors are clap's, and longer.
        assert!(
            stderr.lines().count() == 1 || stderr.starts_with("error:"),
            "{arguments}: {stderr}"
        );
        assert!(
            stdout.is_empty() && self.contents() == before,
            "{arguments} left something behind"
        );
    }
}

//! Running other programs, with errors that name them.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub const TARGET: &str = "s390x-unknown-linux-gnu";
/// Whether this is a real IBM Z machine, which needs no emulator.
pub const NATIVE: bool = cfg!(target_arch = "s390x");

pub fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().expect("xtask is inside the workspace")
}

pub fn target_dir() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// A command from a line of words that need no quoting.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().expect("a program name"));
    command.args(words);
    command
}

/// Cargo, in the workspace.
pub fn cargo(arguments: &str) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(arguments.split_whitespace()).current_dir(root());
    // `cargo run` describes xtask's own package in these, which would make build scripts rerun.
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(name);
        }
    }
    cargo
}

/// Builds a program for s390x in release mode, as a user would, and gives its path.
pub fn build_for_z(package: &str, program: &str) -> Result<PathBuf> {
    cargo(&format!("build --release --target {TARGET} --package {package} --bin {program}"))
        .run()?;
    Ok(target_dir().join(TARGET).join("release").join(program))
}

/// Whether `program` is on the search path. An absolute path names any file.
pub fn is_installed(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| folder.join(program).is_file())
}

/// Ways to run a command that must succeed.
pub trait Run {
    fn run(&mut self) -> Result<()>;
    /// Its standard output.
    fn read(&mut self) -> Result<String>;
    /// Its standard output, given this standard input.
    fn filter(&mut self, input: &str) -> Result<String>;
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", command.get_program().display())
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| cannot_start(self))?;
        ensure!(status.success(), "{} failed ({status})", self.get_program().display());
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        self.filter("")
    }

    fn filter(&mut self, input: &str) -> Result<String> {
        self.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = self.spawn().with_context(|| cannot_start(self))?;
        let mut stdin = child.stdin.take().expect("piped above");
        let output = std::thread::scope(|scope| {
            // A failed write shows in the exit status.
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output()
        })?;
        let status = output.status;
        ensure!(status.success(), "{} failed ({status})", self.get_program().display());
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}

//! Where `cargo xtask install` puts its files.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{NATIVE, Run, command};

#[derive(clap::Args)]
pub struct Options {
    /// The folder that gets `include`, `lib` and `share`
    #[arg(long, default_value = "/usr/local")]
    pub prefix: PathBuf,
    /// The libraries' folder within the prefix, such as lib64
    #[arg(long, default_value = "lib")]
    pub libdir: PathBuf,
    /// Write everything beneath this folder instead, as a package's build does
    #[arg(long, env = "DESTDIR")]
    pub destdir: Option<PathBuf>,
    /// Build for IBM Z, on another machine
    #[arg(long)]
    pub s390x: bool,
}

impl Options {
    pub fn new(prefix: &Path, s390x: bool) -> Self {
        Self { prefix: prefix.into(), libdir: "lib".into(), destdir: None, s390x }
    }

    /// A line that starts with gcc or one of the binutils, for the library's processor.
    pub fn tool(&self, line: &str) -> Command {
        let cross = if self.s390x && !NATIVE { "s390x-linux-gnu-" } else { "" };
        command(&format!("{cross}{line}"))
    }

    /// Where programs will find a file, given its path within the prefix.
    pub fn found_at(&self, within: impl AsRef<Path>) -> Result<PathBuf> {
        Ok(std::path::absolute(&self.prefix)?.join(within))
    }

    /// Where it is written.
    pub fn written_at(&self, within: impl AsRef<Path>) -> Result<PathBuf> {
        let path = self.found_at(within)?;
        match &self.destdir {
            Some(destdir) => Ok(destdir.join(path.strip_prefix("/")?)),
            None => Ok(path),
        }
    }

    pub fn copy(&self, from: &Path, within: impl AsRef<Path>, mode: &str) -> Result<()> {
        let to = self.written_at(within)?;
        // Unlike a copy, `install` does not write into a library that a running program has mapped.
        let installed = command("install -D -m").arg(mode).args([from, &to]).run();
        installed.with_context(|| format!("cannot write {}", to.display()))?;
        println!("Installed {}", to.display());
        Ok(())
    }

    pub fn write(&self, text: &str, within: impl AsRef<Path>) -> Result<()> {
        let file = tempfile::NamedTempFile::new()?;
        fs::write(&file, text)?;
        self.copy(file.path(), within, "644")
    }
}

//! One OpenSSL with one configuration, which has the provider or lacks it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::install::{MODULE, Piece, source};
use crate::emulator::launch;
use crate::emulator::machine::Machine;
use crate::setup::{self, install};
use crate::shell::{Run, command, root, target_dir};

/// What the `openssl.cnf` of Debian and of OpenSSL itself have, of all that matters here.
pub const BARE: &str = "openssl_conf = openssl_init\nconfig_diagnostics = 1\nextensions = none\n[none]\n[openssl_init]\n";

/// The blocks of the manual that are in `language`.
pub fn manual(language: &str) -> Result<Vec<String>> {
    crate::manual::examples("openssl.md", language)
}

/// A key with its certificate for localhost, and the root above that.
pub fn identity(name: &str) -> [PathBuf; 2] {
    let folder = root().join("crates/pqz-rustls/tests/identities");
    [folder.join(format!("{name}.pem")), folder.join(format!("{name}-root.pem"))]
}

/// An installation of OpenSSL.
#[derive(Clone)]
pub struct OpenSsl {
    pub name: &'static str,
    pub prefix: PathBuf,
    pub piece: Piece,
    /// What it is emulated on, if it is for s390x.
    pub machine: Option<Machine>,
}

impl OpenSsl {
    pub fn debian() -> Result<Self> {
        let needs = [("/usr/bin/openssl", "openssl"), ("/usr/include/openssl/ssl.h", "libssl-dev")];
        install::debian_packages(&needs)?;
        let version = command("/usr/bin/openssl version").read()?;
        ensure!(version.starts_with("OpenSSL 3.0."), "this needs Debian 12's 3.0, not {version}");
        Ok(Self { name: "OpenSSL 3.0", prefix: "/usr".into(), piece: Piece::Groups, machine: None })
    }

    pub fn conda() -> Result<Self> {
        Ok(Self {
            name: "OpenSSL 4.0",
            prefix: setup::openssl_4()?,
            piece: Piece::Preference,
            machine: None,
        })
    }

    pub fn conda_version(version: &'static str, piece: Piece) -> Result<Self> {
        let prefix = target_dir().join(format!("openssl-{version}"));
        if !prefix.join("bin/openssl").exists() {
            install::conda_package(&prefix, &format!("openssl={version}"))?;
        }
        Ok(Self { name: version, prefix, piece, machine: None })
    }

    pub fn debian_for_z(machine: Machine) -> Result<Self> {
        let prefix = setup::openssl_for_z()?.join("usr");
        Ok(Self {
            name: "OpenSSL 3.0 for s390x",
            prefix,
            piece: Piece::Groups,
            machine: Some(machine),
        })
    }

    /// Whether it is 3.5 or later.
    pub fn is_new(&self) -> bool {
        self.piece == Piece::Preference
    }

    /// Compiles a program in C against it.
    pub fn compile(&self, file: &Path, program: &Path) -> Result<()> {
        let mut compiler =
            command(if self.machine.is_some() { "s390x-linux-gnu-gcc" } else { "gcc" });
        compiler.args("-std=gnu11 -O1 -g -Wall -Wextra -Werror -pthread -o".split(' '));
        compiler.args([program, file]).arg("-I").arg(source("tests"));
        for folder in ["", "s390x-linux-gnu"] {
            compiler.arg("-I").arg(self.prefix.join("include").join(folder));
            compiler.arg("-L").arg(self.prefix.join("lib").join(folder));
        }
        let search = format!("-Wl,-rpath,{}/lib", self.prefix.display());
        compiler.args([&search, "-lssl", "-lcrypto", "-ldl"]).run()
    }

    pub fn alone(&self) -> Result<Site> {
        Site::new(self, BARE, None)
    }

    /// With the provider that is installed under `prefix`.
    pub fn with_provider(&self, prefix: &Path) -> Result<Site> {
        self.configured(BARE, prefix)
    }

    /// The same, with the manual's line after a system's own `openssl.cnf`.
    pub fn configured(&self, system: &str, prefix: &Path) -> Result<Site> {
        let line = manual("ini")?.pop().context("the manual has no line for openssl.cnf")?;
        let line = line.replace(Piece::Groups.file_name(), self.piece.file_name());
        let line = line.replace("/usr/local", &prefix.display().to_string());
        Site::new(self, &format!("{system}{line}"), Some(prefix.join("lib").join(MODULE)))
    }
}

pub struct Site {
    pub openssl: OpenSsl,
    pub module: Option<PathBuf>,
    configuration: tempfile::TempPath,
}

impl Site {
    fn new(openssl: &OpenSsl, configuration: &str, module: Option<PathBuf>) -> Result<Self> {
        let file = tempfile::NamedTempFile::new()?.into_temp_path();
        fs::write(&file, configuration)?;
        Ok(Self { openssl: openssl.clone(), module, configuration: file })
    }

    pub fn configuration(&self) -> &Path {
        &self.configuration
    }

    /// What the emulator must patch.
    pub fn libraries(&self) -> Vec<PathBuf> {
        let folder = self.openssl.prefix.join("lib/s390x-linux-gnu");
        let own = ["libssl.so.3", "libcrypto.so.3"].map(|name| folder.join(name));
        own.into_iter().filter(|_| !self.openssl.is_new()).chain(self.module.clone()).collect()
    }

    /// A program that uses this OpenSSL, with the provider's trace on.
    pub fn command(&self, program: impl AsRef<Path>) -> Result<Command> {
        let mut command = match self.openssl.machine {
            Some(machine) => launch::with_libraries(machine, program.as_ref(), &self.libraries())?,
            None => Command::new(program.as_ref()),
        };
        command.env("OPENSSL_CONF", self.configuration()).env("PQZ_OPENSSL_TRACE", "1");
        Ok(command)
    }

    /// The program `openssl`.
    pub fn tool(&self, arguments: &str) -> Result<Command> {
        let mut command = self.command(self.openssl.prefix.join("bin/openssl"))?;
        command.args(arguments.split_whitespace());
        Ok(command)
    }
}

/// What a command printed.
pub struct Printed {
    pub output: String,
    pub errors: String,
    pub has_succeeded: bool,
}

impl Printed {
    pub fn by(command: &mut Command) -> Result<Self> {
        let outcome = command.stdin(Stdio::null()).output().context("cannot start a program")?;
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let has_succeeded = outcome.status.success();
        Ok(Self { output: text(&outcome.stdout), errors: text(&outcome.stderr), has_succeeded })
    }

    /// The same for one that must succeed.
    pub fn by_success(command: &mut Command) -> Result<Self> {
        let printed = Self::by(command)?;
        let Self { output, errors, .. } = &printed;
        ensure!(printed.has_succeeded, "{command:?} failed:\n{output}{errors}");
        Ok(printed)
    }
}

/// Fails unless `text` has each of `pieces`.
pub fn expect(text: &str, pieces: &[impl AsRef<str>]) -> Result<()> {
    for piece in pieces.iter().map(AsRef::as_ref) {
        ensure!(text.contains(piece), "`{piece}` is not in this:\n{text}");
    }
    Ok(())
}

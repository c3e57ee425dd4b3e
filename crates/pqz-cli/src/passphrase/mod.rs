//! Passphrases come from a prompt, a file or the environment. An argument would show in `ps`.

#[cfg(any(windows, test))]
mod console;
mod file;
mod prompt;
#[cfg(unix)]
mod tty;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use pqz::ErrorKind;
use zeroize::Zeroizing;

use crate::input;
use crate::terminal::note;
use file::PassphraseFile;
pub use file::list;

pub type Passphrase = Zeroizing<Vec<u8>>;

// A passphrase may be given here by mistake. clap would quote one that starts with a hyphen.
#[derive(clap::Args)]
pub struct Source {
    /// Take the key's passphrase from the first line of this file
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    pub passphrase_file: Option<PathBuf>,
    /// Take the key's passphrase from this environment variable
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    #[arg(conflicts_with = "passphrase_file")]
    passphrase_env: Option<OsString>,
}

#[derive(clap::Args)]
pub struct NewSource {
    /// Take the new passphrase from this file, which must be one line of text
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    pub new_passphrase_file: Option<PathBuf>,
    /// Take the new passphrase from this environment variable
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    #[arg(conflicts_with = "new_passphrase_file")]
    new_passphrase_env: Option<OsString>,
}

/// An error leaves `name` out, since it may be the passphrase itself.
fn from_environment(option: &str, name: &OsStr) -> Result<Passphrase> {
    let value = std::env::var_os(name).with_context(|| {
        format!("{option} takes the name of an environment variable, and that one is not set")
    })?;
    Ok(Zeroizing::new(value.into_encoded_bytes()))
}

/// Opens a key with the first line of a file or, if that is wrong, with the line as OpenSSL reads it.
fn unlock_by_file<T>(
    file: PassphraseFile,
    open: impl Fn(&[u8]) -> Result<T, pqz::Error>,
) -> Result<(T, Passphrase)> {
    let is_wrong = |outcome: &Result<_, pqz::Error>| {
        outcome.as_ref().is_err_and(|error| error.kind() == ErrorKind::WrongPassphrase)
    };
    let mut passphrase = &file.first_line;
    let mut outcome = open(passphrase);
    if is_wrong(&outcome) && file.as_openssl_reads_it != file.first_line {
        passphrase = &file.as_openssl_reads_it;
        outcome = open(passphrase);
    }
    if let Some(caution) = file.caution().filter(|_| is_wrong(&outcome)) {
        bail!("wrong passphrase; {caution}");
    }
    Ok((outcome?, passphrase.clone()))
}

impl Source {
    pub fn is_given(&self) -> bool {
        self.passphrase_file.is_some() || self.passphrase_env.is_some()
    }

    fn file(&self) -> Result<Option<PassphraseFile>> {
        let read = |path| PassphraseFile::read("--passphrase-file", path);
        self.passphrase_file.as_deref().map(read).transpose()
    }

    fn environment(&self) -> Result<Option<Passphrase>> {
        let read = |name| from_environment("--passphrase-env", name);
        self.passphrase_env.as_deref().map(read).transpose()
    }

    /// Opens the encrypted key in the file `key` with `open`. Also gives the passphrase that did it.
    pub fn unlock<T>(
        &self,
        key: &Path,
        open: impl Fn(&[u8]) -> Result<T, pqz::Error>,
    ) -> Result<(T, Passphrase)> {
        let name = input::name(key);
        if let Some(file) = self.file()? {
            return unlock_by_file(file, open).context(name);
        }
        let passphrase = match self.environment()? {
            Some(passphrase) => passphrase,
            None => prompt::ask(&format!("Passphrase for {name}: "))
                .with_context(|| format!("{name} holds an encrypted key"))?,
        };
        Ok((open(&passphrase).context(name)?, passphrase))
    }

    /// Each reading of the passphrase that was given, if one was. This never prompts.
    pub fn readings(&self) -> Result<Vec<Passphrase>> {
        let Some(file) = self.file()? else { return Ok(Vec::from_iter(self.environment()?)) };
        if let Some(caution) = file.caution() {
            note(format_args!("warning: {caution}"));
        }
        let mut readings = vec![file.first_line, file.as_openssl_reads_it];
        readings.dedup();
        Ok(readings)
    }

    /// A passphrase to encrypt with.
    pub fn fresh(&self) -> Result<Passphrase> {
        match self.file()? {
            Some(file) => file.into_new(),
            None => self.environment()?.map_or_else(prompt::ask_for_new, Ok),
        }
    }
}

impl NewSource {
    pub fn is_given(&self) -> bool {
        self.new_passphrase_file.is_some() || self.new_passphrase_env.is_some()
    }

    /// A passphrase to encrypt with.
    pub fn fresh(&self) -> Result<Passphrase> {
        if let Some(path) = &self.new_passphrase_file {
            PassphraseFile::read("--new-passphrase-file", path)?.into_new()
        } else if let Some(name) = &self.new_passphrase_env {
            from_environment("--new-passphrase-env", name)
        } else {
            prompt::ask_for_new()
        }
    }
}

//! Passphrases come from a prompt, a file or the environment. An argument would show in `ps`.

mod file;
mod prompt;
#[cfg(unix)]
mod tty;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use pqz::{ErrorKind, KeyFile};
use zeroize::Zeroizing;

use crate::input;
use crate::terminal::note;
use file::PassphraseFile;

pub type Passphrase = Zeroizing<Vec<u8>>;

#[derive(clap::Args, Default)]
pub struct Source {
    /// Take the key's passphrase from the first line of this file
    #[arg(long, value_name = "FILE", conflicts_with = "passphrase_env")]
    pub passphrase_file: Option<PathBuf>,
    /// Take the key's passphrase from this environment variable
    #[arg(long, value_name = "NAME")]
    pub passphrase_env: Option<String>,
}

fn from_environment(name: &str) -> Result<Passphrase> {
    let value = std::env::var_os(name)
        .with_context(|| format!("the environment variable {name} is not set"))?;
    Ok(Zeroizing::new(value.into_encoded_bytes()))
}

/// Opens a key with `first` or, if that passphrase is wrong and `second` differs, with `second`.
fn try_both(
    first: &Passphrase,
    second: &Passphrase,
    open: impl Fn(&[u8]) -> Result<KeyFile, pqz::Error>,
) -> Result<(KeyFile, Passphrase), pqz::Error> {
    match open(first) {
        Err(error) if error.kind() == ErrorKind::WrongPassphrase && first != second => {
            Ok((open(second)?, second.clone()))
        }
        opened => Ok((opened?, first.clone())),
    }
}

/// Opens the key called `name` with the passphrase in the file `path`.
fn unlock_by_file(
    name: &str,
    path: &Path,
    open: impl Fn(&[u8]) -> Result<KeyFile, pqz::Error>,
) -> Result<(KeyFile, Passphrase)> {
    let file = PassphraseFile::read(path)?;
    let outcome = try_both(&file.first_line, &file.as_openssl_reads_it, open);
    if let Err(error) = &outcome
        && error.kind() == ErrorKind::WrongPassphrase
        && let Some(caution) = file.caution
    {
        bail!("{name}: {error}; {caution}");
    }
    outcome.context(name.to_owned())
}

/// Opens the key called `name` with a passphrase that the user types.
fn unlock_by_prompt(
    name: &str,
    open: impl Fn(&[u8]) -> Result<KeyFile, pqz::Error>,
) -> Result<(KeyFile, Passphrase)> {
    let typed = prompt::ask(&format!("Passphrase for {name}: "))?;
    let lossy = prompt::lossy_reading(&typed).unwrap_or_else(|| typed.clone());
    let (file, passphrase) = try_both(&typed, &lossy, open).context(name.to_owned())?;
    if passphrase != typed && str::from_utf8(&typed).is_err() {
        note(format_args!(
            "warning: {name} is encrypted under only a part of this passphrase, so others \
             open it too; `pqz-cli convert --encrypt` sets a new one"
        ));
    }
    Ok((file, passphrase))
}

/// Reads a passphrase file, and warns at once if it is not text.
fn read_and_warn(path: &Path) -> Result<PassphraseFile> {
    let file = PassphraseFile::read(path)?;
    if let Some(caution) = &file.caution {
        note(format_args!("warning: {caution}"));
    }
    Ok(file)
}

impl Source {
    pub fn is_given(&self) -> bool {
        self.passphrase_file.is_some() || self.passphrase_env.is_some()
    }

    /// Opens the encrypted key in the file `key` with `open`. Also gives the passphrase that did it.
    pub fn unlock(
        &self,
        key: &Path,
        open: impl Fn(&[u8]) -> Result<KeyFile, pqz::Error>,
    ) -> Result<(KeyFile, Passphrase)> {
        let name = input::name(key);
        if let Some(path) = &self.passphrase_file {
            unlock_by_file(&name, path, open)
        } else if let Some(variable) = &self.passphrase_env {
            let passphrase = from_environment(variable)?;
            Ok((open(&passphrase).context(name)?, passphrase))
        } else {
            unlock_by_prompt(&name, open)
        }
    }

    /// Each reading of the passphrase that was given, if one was. This never prompts.
    pub fn readings(&self) -> Result<Vec<Passphrase>> {
        let Some(path) = &self.passphrase_file else {
            return self.passphrase_env.iter().map(|variable| from_environment(variable)).collect();
        };
        let file = read_and_warn(path)?;
        let mut readings = vec![file.first_line, file.as_openssl_reads_it];
        readings.dedup();
        Ok(readings)
    }

    /// A passphrase to encrypt with.
    pub fn fresh(&self) -> Result<Passphrase> {
        if let Some(path) = &self.passphrase_file {
            Ok(read_and_warn(path)?.first_line)
        } else if let Some(variable) = &self.passphrase_env {
            from_environment(variable)
        } else {
            prompt::ask_for_new()
        }
    }
}

//! The `--key` and `--alg` arguments.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use pqz::{Algorithm, Decoder, ErrorKind, KeyFile, PrivateKey, PublicKey};

use crate::certificate::Certificate;
use crate::passphrase::{Passphrase, Source};
use crate::place::Uses;
use crate::terminal::note;
use crate::{input, suggest};

pub const BROKEN: &str = "SIKE is broken: its private keys can be computed from its public keys (Castryck and Decru, 2022)";

/// Parses an algorithm's name, suggesting the nearest for a wrong one.
pub fn algorithm(name: &str) -> Result<Algorithm, String> {
    name.parse().map_err(|error| {
        let hint = suggest::nearest(name).map(|nearest| format!("did you mean {nearest}? "));
        format!("{error}; {}`pqz-cli algorithms` lists them", hint.unwrap_or_default())
    })
}

/// Refuses a broken algorithm, unless the user has said `--insecure`.
pub fn check_secure(algorithm: Algorithm, insecure: bool) -> Result<()> {
    ensure!(!algorithm.is_broken() || insecure, "{BROKEN}; for research, add --insecure");
    Ok(())
}

pub fn warn_if_broken(algorithm: Algorithm) {
    if algorithm.is_broken() {
        note(format_args!("warning: {BROKEN}"));
    }
}

/// How to read a key file.
#[derive(clap::Args)]
pub struct Reading {
    /// The key's algorithm. Needed only for a raw key
    #[arg(long, value_parser = algorithm)]
    alg: Option<Algorithm>,
    #[command(flatten)]
    pub passphrase: Source,
}

impl Reading {
    /// The inputs of a command that reads the key in `path` and then `others`.
    pub fn uses<'a>(
        &'a self,
        path: &'a Path,
        others: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Uses> {
        let passphrase_file = self.passphrase.passphrase_file.as_deref();
        Uses::reading([path].into_iter().chain(passphrase_file).chain(others))
    }

    /// The file, and its passphrase if it needed one.
    pub fn read(&self, path: &Path, private: bool) -> Result<(KeyFile, Option<Passphrase>)> {
        let bytes = input::small(path)?;
        let decode = |decoder: Decoder<'_>| {
            let decoder = self.alg.map_or(decoder, |algorithm| decoder.algorithm(algorithm));
            if private { decoder.decode(&bytes) } else { decoder.decode_public(&bytes) }
        };
        match decode(Decoder::new()) {
            Err(error) if error.kind() == ErrorKind::PassphraseNeeded => {
                let open = |passphrase: &[u8]| decode(Decoder::new().passphrase(passphrase));
                let (file, passphrase) = self.passphrase.unlock(path, open)?;
                Ok((file, Some(passphrase)))
            }
            file => Ok((file.with_context(|| input::name(path))?, None)),
        }
    }
}

#[derive(clap::Args)]
pub struct Key {
    /// The key: PEM, DER or raw. A public key may also come from a certificate or a private key
    #[arg(long, value_name = "FILE")]
    pub key: PathBuf,
    #[command(flatten)]
    pub reading: Reading,
}

impl Key {
    /// The inputs of a command that reads this key and then `others`.
    pub fn uses<'a>(&'a self, others: impl IntoIterator<Item = &'a Path>) -> Result<Uses> {
        self.reading.uses(&self.key, others)
    }

    pub fn private(&self) -> Result<PrivateKey> {
        let (file, _) = self.reading.read(&self.key, true)?;
        file.private_key().cloned().with_context(|| input::name(&self.key))
    }

    pub fn public(&self) -> Result<PublicKey> {
        let (file, _) = self.reading.read(&self.key, false)?;
        self.warn_of_public_key(&file);
        Ok(file.public_key().clone())
    }

    /// Says what could not be checked of the public key in `file`.
    pub fn warn_of_public_key(&self, file: &KeyFile) {
        let name = input::name(&self.key);
        if let Some(certificate) = Certificate::of(file) {
            certificate.warn(&name);
        }
        if file.has_unchecked_private_key() {
            note(format_args!(
                "warning: {name} also holds an encrypted private key, which may not match this \
                 public key; `pqz-cli inspect` checks that it does"
            ));
        }
    }
}

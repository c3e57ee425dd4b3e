//! The `--key` and `--alg` arguments.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use pqz::{Algorithm, Decoder, ErrorKind, KeyFile, PrivateKey, PublicKey};

use crate::input;
use crate::passphrase::{Passphrase, Source};
use crate::place::Uses;
use crate::terminal::note;

pub const BROKEN: &str = "SIKE is broken: its private keys can be computed from its public keys (Castryck and Decru, 2022)";

/// Parses an algorithm's name, suggesting the nearest for a wrong one.
pub fn algorithm(name: &str) -> Result<Algorithm, String> {
    name.parse().map_err(|error| {
        let plain = |name: &str| name.to_lowercase().replace('-', "").replace("kyber", "mlkem");
        let likeness = |known: &&Algorithm| {
            strsim::normalized_damerau_levenshtein(&plain(name), &plain(known.name()))
        };
        let nearest =
            Algorithm::ALL.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let hint = nearest
            .filter(|nearest| likeness(nearest) > 0.5)
            .map(|nearest| format!("did you mean {nearest}? "));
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

pub fn has_expired(file: &KeyFile) -> bool {
    file.certificate_expiry()
        .is_some_and(|expiry| SystemTime::UNIX_EPOCH.elapsed().is_ok_and(|now| now > expiry))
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
        self.warn_of_certificate(&file);
        Ok(file.public_key().clone())
    }

    pub fn warn_of_certificate(&self, file: &KeyFile) {
        if file.certificate_expiry().is_some() {
            note(format_args!(
                "note: the key is from the certificate in {}, which is not validated",
                input::name(&self.key)
            ));
        }
        if has_expired(file) {
            note("warning: that certificate has expired");
        }
    }
}

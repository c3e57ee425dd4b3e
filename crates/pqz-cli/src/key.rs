//! The `--key` and `--alg` arguments.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use pqz::{Algorithm, Decoder, ErrorKind, KeyFile, PrivateKey, PublicKey};
use zeroize::Zeroizing;

use crate::age_format::keys::{AgeKeys, is_like_identity, is_like_recipient};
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

/// Whether `--key` was given an age recipient itself, and not the name of a file.
fn is_recipient(path: &Path) -> bool {
    /// The length of age's shortest recipient.
    const SHORTEST: usize = 62;
    let text = path.as_os_str().as_encoded_bytes();
    text.len() >= SHORTEST && is_like_recipient(text) && !path.exists()
}

/// What to call a key in a message.
pub fn name(path: &Path) -> String {
    let name = input::name(path);
    if is_recipient(path) { format!("{name:.20}...") } else { name }
}

/// The file that `--key` names, or the recipient that it gives.
fn content(path: &Path) -> Result<Zeroizing<Vec<u8>>> {
    let text = path.as_os_str().as_encoded_bytes();
    // The usual message for a missing file would repeat the secret.
    ensure!(
        !is_like_identity(text) || path.exists(),
        "an age identity is secret, and other users can see arguments; give --key a file that holds it"
    );
    if is_recipient(path) { Ok(text.to_vec().into()) } else { input::small(path) }
}

/// Says what could not be checked of the public key in `file`, which was read from `path`.
pub fn warn_of_public_key(path: &Path, file: &KeyFile) {
    let name = name(path);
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

/// A key that was read.
pub struct Found {
    pub file: KeyFile,
    /// The passphrase, if the key needed one.
    pub passphrase: Option<Passphrase>,
    /// Whether it was an age identity or recipient, which `file` does not know.
    pub is_age: bool,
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
    /// The inputs of a command that reads `keys` and then `others`.
    pub fn uses<'a>(
        &'a self,
        keys: impl IntoIterator<Item = &'a Path>,
        others: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Uses> {
        let passphrase_file = self.passphrase.passphrase_file.as_deref();
        Uses::reading(keys.into_iter().chain(passphrase_file).chain(others))
    }

    /// The one key in a file.
    pub fn read(&self, path: &Path, private: bool) -> Result<Found> {
        let mut all = self.read_all(path, private)?;
        ensure!(
            all.len() == 1,
            "{} holds {} age keys, and only `encrypt` and `decrypt` take more than one",
            name(path),
            all.len()
        );
        Ok(all.remove(0))
    }

    /// The keys in a file. Only one of age's can hold several.
    pub fn read_all(&self, path: &Path, private: bool) -> Result<Vec<Found>> {
        let bytes = content(path)?;
        let Some(keys) = AgeKeys::read(&bytes).with_context(|| name(path))? else {
            return Ok(vec![self.decode(path, &bytes, private)?]);
        };
        if keys.left_out > 0 {
            note(format_args!(
                "note: the identities in {} that are for X25519 alone or for a plugin are not used",
                name(path)
            ));
        }
        let found = keys.as_pem.iter().map(|pem| self.decode(path, pem, private));
        found.map(|found| Ok(Found { is_age: true, ..found? })).collect()
    }

    /// Reads `bytes`, which came from `path`, through the library.
    fn decode(&self, path: &Path, bytes: &[u8], private: bool) -> Result<Found> {
        let decode = |decoder: Decoder<'_>| {
            let decoder = self.alg.map_or(decoder, |algorithm| decoder.algorithm(algorithm));
            if private { decoder.decode(bytes) } else { decoder.decode_public(bytes) }
        };
        let (file, passphrase) = match decode(Decoder::new()) {
            Err(error) if error.kind() == ErrorKind::PassphraseNeeded => {
                let open = |passphrase: &[u8]| decode(Decoder::new().passphrase(passphrase));
                let (file, passphrase) = self.passphrase.unlock(path, open)?;
                (file, Some(passphrase))
            }
            file => (file.with_context(|| name(path))?, None),
        };
        Ok(Found { file, passphrase, is_age: false })
    }
}

#[derive(clap::Args)]
pub struct Key {
    /// The key: PEM, DER, age or raw. A public key may also come from a certificate or a private key
    #[arg(long, value_name = "FILE")]
    pub key: PathBuf,
    #[command(flatten)]
    pub reading: Reading,
}

impl Key {
    /// The inputs of a command that reads this key and then `others`.
    pub fn uses<'a>(&'a self, others: impl IntoIterator<Item = &'a Path>) -> Result<Uses> {
        self.reading.uses([self.key.as_path()], others)
    }

    pub fn private(&self) -> Result<PrivateKey> {
        let file = self.reading.read(&self.key, true)?.file;
        file.private_key().cloned().with_context(|| name(&self.key))
    }

    pub fn public(&self) -> Result<PublicKey> {
        let file = self.reading.read(&self.key, false)?.file;
        warn_of_public_key(&self.key, &file);
        Ok(file.public_key().clone())
    }
}

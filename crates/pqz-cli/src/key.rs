//! The `--key` and `--alg` arguments.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use pqz::{Algorithm, Decoder, Encoding, ErrorKind, KeyFile, PrivateKey, SecretBytes};
use pqz_pki::{Certificate, Chain, open_store};
use zeroize::Zeroizing;

use crate::age_format::keys::{AgeKeys, is_like_recipient};
use crate::passphrase::{Passphrase, Source};
use crate::place::Uses;
use crate::terminal::{escaped, note};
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

/// Whether a path that leads nowhere is too short to be a key that was given in its place. Only
/// what follows its last existing folder counts.
fn is_surely_a_name(path: &Path) -> bool {
    /// No key takes fewer characters to show.
    const SHORTEST_KEY: usize = 32;
    let folder = path.ancestors().find(|folder| folder.is_dir()).unwrap_or(Path::new(""));
    let rest = escaped(path.strip_prefix(folder).unwrap_or(path));
    // No encoding of a key has a dot.
    rest.len() < SHORTEST_KEY || rest.contains('.')
}

/// Refuses a path that leads nowhere and could be a key, without showing it.
pub fn check_name(path: &Path) -> Result<()> {
    match input::absence(path) {
        Some(error) if !is_surely_a_name(path) => Err(error
            .context("cannot read a file, whose name is not shown since it could be a key itself")),
        _ => Ok(()),
    }
}

/// The file that `--key` names, or the recipient that it gives.
fn content(path: &Path) -> Result<Zeroizing<Vec<u8>>> {
    if is_recipient(path) {
        return Ok(path.as_os_str().as_encoded_bytes().to_vec().into());
    }
    check_name(path)?;
    input::small(path)
}

/// One half of a key pair.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Half {
    Private,
    Public,
}

/// The option of the commands that take either half.
#[derive(clap::Args)]
pub struct Either {
    /// What a raw key is, since its bytes do not say
    #[arg(long, value_enum, value_name = "KIND", ignore_case = true, requires = "alg")]
    raw: Option<Half>,
}

/// A key that was read.
pub struct Found {
    pub file: KeyFile,
    /// The passphrase, if the key needed one.
    pub passphrase: Option<Passphrase>,
    /// The name of its format, if `file` does not know that.
    pub wrapping: Option<&'static str>,
    /// The certificates that came with it.
    pub certificates: Vec<Certificate>,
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

    /// The one key in a file, of which this half is needed.
    pub fn read(&self, path: &Path, half: Half) -> Result<Found> {
        only(path, self.read_all(path, half)?)
    }

    /// The keys in a file. Only one of age's can hold several.
    pub fn read_all(&self, path: &Path, half: Half) -> Result<Vec<Found>> {
        self.decode_all(path, &content(path)?, half, half == Half::Private)
    }

    /// The one key in a file: the private key, if it has that.
    pub fn read_either(&self, path: &Path, either: &Either) -> Result<Found> {
        let bytes = content(path)?;
        ensure!(
            either.raw.is_some() || !self.is_raw(&bytes),
            "{}: a raw key does not say what it is; add --raw private or --raw public",
            name(path)
        );
        let half = either.raw.unwrap_or(Half::Private);
        let found = only(path, self.decode_all(path, &bytes, half, false)?)?;
        ensure!(
            half == Half::Private || found.file.form().is_none(),
            "{} holds a private key, though --raw says that it is public",
            name(path)
        );
        Ok(found)
    }

    fn is_raw(&self, bytes: &[u8]) -> bool {
        let Some(algorithm) = self.alg else { return false };
        let decoder = Decoder::new().algorithm(algorithm);
        let file = decoder.decode_public(bytes).or_else(|_| decoder.decode(bytes));
        file.is_ok_and(|file| file.encoding() == Encoding::Raw)
    }

    /// If the keys are only to be tried on something, an age identity that pqz lacks does no harm.
    fn decode_all(
        &self,
        path: &Path,
        bytes: &[u8],
        half: Half,
        are_only_tried: bool,
    ) -> Result<Vec<Found>> {
        let Some(keys) = AgeKeys::read(bytes).with_context(|| name(path))? else {
            return Ok(vec![self.decode(path, bytes, half)?]);
        };
        if keys.left_out > 0 {
            let which = format!(
                "the identities in {} that are for X25519 alone or for a plugin",
                name(path)
            );
            ensure!(are_only_tried, "{which} cannot be used; remove them");
            note(format_args!("note: {which} are not used"));
        }
        let found = keys.as_pem.iter().map(|pem| self.decode(path, pem, half));
        found.map(|found| Ok(Found { wrapping: Some("age"), ..found? })).collect()
    }

    /// What `open` gives without a passphrase, or else with the one that is named or typed.
    fn unlocked<T>(
        &self,
        path: &Path,
        open: impl Fn(Option<&[u8]>) -> Result<T, pqz::Error>,
    ) -> Result<(T, Option<Passphrase>)> {
        match open(None) {
            Err(error) if error.kind() == ErrorKind::PassphraseNeeded => {
                let (opened, passphrase) =
                    self.passphrase.unlock(path, |passphrase| open(Some(passphrase)))?;
                Ok((opened, Some(passphrase)))
            }
            opened => Ok((opened.with_context(|| name(path))?, None)),
        }
    }

    /// The content of a PKCS#12 store, if `bytes` are one.
    fn store(
        &self,
        path: &Path,
        bytes: &[u8],
    ) -> Result<(Option<SecretBytes>, Option<Passphrase>)> {
        self.unlocked(path, |passphrase| open_store(bytes, passphrase))
    }

    /// The certificates in a file or a store.
    pub fn chain(&self, path: &Path) -> Result<Chain> {
        let bytes = content(path)?;
        let (store, _) = self.store(path, &bytes)?;
        Chain::decode(store.as_deref().unwrap_or(&bytes)).with_context(|| name(path))
    }

    /// Reads `bytes`, which came from `path`, through the library.
    pub fn decode(&self, path: &Path, bytes: &[u8], half: Half) -> Result<Found> {
        let (store, of_store) = self.store(path, bytes)?;
        let bytes = store.as_deref().unwrap_or(bytes);
        let (file, of_key) = self.unlocked(path, |passphrase| {
            let decoder =
                passphrase.map_or(Decoder::new(), |phrase| Decoder::new().passphrase(phrase));
            let decoder = self.alg.map_or(decoder, |algorithm| decoder.algorithm(algorithm));
            match half {
                Half::Private => decoder.decode(bytes),
                Half::Public => decoder.decode_public(bytes),
            }
        })?;
        Ok(Found {
            file,
            passphrase: of_store.or(of_key),
            wrapping: store.is_some().then_some("PKCS#12"),
            certificates: Certificate::decode_all(bytes).unwrap_or_default(),
        })
    }

    /// A private key, and the certificates that came with it.
    pub fn private(&self, path: &Path) -> Result<(PrivateKey, Vec<Certificate>)> {
        let Found { file, certificates, .. } = self.read(path, Half::Private)?;
        Ok((file.private_key().cloned().with_context(|| name(path))?, certificates))
    }
}

pub fn only<T>(path: &Path, mut all: Vec<T>) -> Result<T> {
    ensure!(
        all.len() == 1,
        "{} holds {} age keys, and only `encrypt` and `decrypt` take more than one",
        name(path),
        all.len()
    );
    Ok(all.remove(0))
}

#[derive(clap::Args)]
pub struct Key {
    /// The key: PEM, DER, PKCS#12, age or raw. A public key may also come from a certificate or a private key
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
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
        Ok(self.reading.private(&self.key)?.0)
    }

    pub fn either(&self, either: &Either) -> Result<Found> {
        self.reading.read_either(&self.key, either)
    }
}

//! What `sign`, `verify` and `mu` share: the context, the list of files, and mu.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use pqz::{Digest, PublicKey};

use crate::input;
use crate::place::{is_standard, with_suffix};
use crate::terminal::note;

#[derive(clap::Args)]
pub struct SigningContext {
    /// Up to 255 bytes that say what the signature is for; verifying needs the same
    #[arg(long, value_name = "TEXT")]
    context: Option<OsString>,
    /// The context in hexadecimal
    #[arg(long, value_name = "HEX", conflicts_with = "context")]
    context_hex: Option<String>,
}

impl SigningContext {
    /// The context, if `key` can sign or verify under it.
    pub fn for_key(&self, key: &PublicKey) -> Result<Vec<u8>> {
        let context = match &self.context_hex {
            Some(digits) => hex::decode(digits).map_err(|why| anyhow!("--context-hex: {why}"))?,
            None => self.context.clone().unwrap_or_default().into_encoded_bytes(),
        };
        key.hasher(&context)?;
        Ok(context)
    }
}

/// Refuses a key whose algorithm has no mu, by asking for the mu of an empty message.
pub fn check_has_mu(key: &PublicKey) -> Result<()> {
    key.hasher(&[])?.finish().mu()?;
    Ok(())
}

pub fn read_mu(file: &Path) -> Result<Digest> {
    let bytes = input::binary(file)?.bytes;
    let is_printable = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    ensure!(
        bytes.len() != 64 || !bytes.iter().all(is_printable),
        "{} holds 64 characters of text, which are no mu; `pqz-cli mu` makes one",
        input::name(file)
    );
    let Ok(mu) = bytes[..].try_into() else {
        bail!(
            "{} holds {} bytes, but mu has 64{}; `pqz-cli mu` makes one",
            input::name(file),
            bytes.len(),
            if bytes.len() == 32 {
                ": a SHA-256 hash, even as 64 hex digits, is no mu"
            } else {
                ""
            }
        );
    };
    Ok(Digest::from_mu(mu))
}

/// The path given for `option`, or else that of `file` with `suffix`.
pub fn beside(file: &Path, given: Option<&Path>, option: &str, suffix: &str) -> Result<PathBuf> {
    ensure!(given.is_some() || !is_standard(file), "a message on standard input needs {option}");
    Ok(given.map_or_else(|| with_suffix(file, suffix), Path::to_owned))
}

/// A file, and the place of its signature.
pub struct Signed<'a> {
    pub file: &'a Path,
    pub signature: PathBuf,
}

#[derive(clap::Args)]
pub struct Messages {
    /// The files, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    context: SigningContext,
    /// FILE holds the output of `pqz-cli mu`, not the message
    #[arg(long, conflicts_with_all = ["context", "context_hex"])]
    pub mu: bool,
}

impl Messages {
    pub fn are_several(&self) -> bool {
        self.files.len() > 1
    }

    /// Each file once, with its signature: the one `given` for `option`, or else `FILE.SUFFIX`.
    /// The files' own signatures are left out, so that `*` can name a signed folder.
    pub fn with_signatures(
        &self,
        given: Option<&Path>,
        option: &str,
        suffix: &str,
    ) -> Result<Vec<Signed<'_>>> {
        ensure!(
            given.is_none() || !self.are_several(),
            "{option} is for one file; with several, each signature is FILE.{suffix}"
        );
        let listed: BTreeSet<_> = self.files.iter().map(PathBuf::as_path).collect();
        let mut seen = BTreeSet::new();
        let mut signed = Vec::new();
        for file in &self.files {
            if !seen.insert(file) {
                note(format_args!("Skipped {}: it is listed twice", input::name(file)));
            } else if is_signature_of_listed(file, suffix, &listed) {
                note(format_args!(
                    "Skipped {}: it is a listed file's signature",
                    input::name(file)
                ));
            } else {
                signed.push(Signed { file, signature: beside(file, given, option, suffix)? });
            }
        }
        Ok(signed)
    }

    /// Refuses the options that CMS has no place for.
    pub fn check_suit_cms(&self) -> Result<()> {
        let has_context = self.context.context.is_some() || self.context.context_hex.is_some();
        ensure!(!has_context && !self.mu, "a CMS signature takes no context and no mu");
        Ok(())
    }

    /// The context, if these options suit `key`. It reads no message.
    pub fn context_for(&self, key: &PublicKey) -> Result<Vec<u8>> {
        if self.mu {
            check_has_mu(key)?;
        }
        self.context.for_key(key)
    }
}

/// Whether `file` is `X.sig` for a listed message `X`. Beside `a` and `a.sig`, the file `a.sig.sig`
/// is a message: were it skipped as well, `verify` would pass a file that nothing vouches for.
fn is_signature_of_listed(file: &Path, suffix: &str, listed: &BTreeSet<&Path>) -> bool {
    let message = file.with_extension("");
    file.extension().is_some_and(|extension| extension == suffix)
        && listed.contains(message.as_path())
        && !is_signature_of_listed(&message, suffix, listed)
}

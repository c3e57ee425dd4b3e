//! Signing and verifying.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use pqz::{Digest, PublicKey};

use crate::input::{self, is_standard};
use crate::key::Key;
use crate::output::{Content, Output, note, with_suffix};

#[derive(clap::Args)]
struct Message {
    /// The file, or - for standard input
    file: PathBuf,
    /// Up to 255 bytes that say what the signature is for; verifying needs the same
    #[arg(long, value_name = "TEXT")]
    context: Option<OsString>,
    /// The context in hexadecimal
    #[arg(long, value_name = "HEX", conflicts_with = "context")]
    context_hex: Option<String>,
}

impl Message {
    fn digest(&self, key: &PublicKey) -> Result<Digest> {
        let context = match &self.context_hex {
            Some(digits) => hex::decode(digits).map_err(|why| anyhow!("--context-hex: {why}"))?,
            None => self.context.clone().unwrap_or_default().into_encoded_bytes(),
        };
        let mut hasher = key.hasher(&context)?;
        input::message(&self.file, |piece| hasher.update(piece))?;
        Ok(hasher.finish())
    }

    fn digest_or_mu(&self, key: &PublicKey, is_mu: bool) -> Result<Digest> {
        if !is_mu {
            return self.digest(key);
        }
        let wrong = |bytes: Vec<u8>| {
            anyhow!("{} has {} bytes, but mu has 64", input::name(&self.file), bytes.len())
        };
        Ok(Digest::from_mu(input::binary(&self.file, 64)?.try_into().map_err(wrong)?))
    }

    /// The path given for `option`, or else the message's with `suffix`.
    fn beside(&self, given: &Option<PathBuf>, option: &str, suffix: &str) -> Result<PathBuf> {
        ensure!(
            given.is_some() || !is_standard(&self.file),
            "a message on standard input needs {option}"
        );
        Ok(given.clone().unwrap_or_else(|| with_suffix(&self.file, suffix)))
    }
}

/// Sign a file or a pipe
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pqz-cli sign --key release.key app.tar
  tar c app | pqz-cli sign --key release.key --context release-2 - --out app.sig
  pqz-cli sign --key release.key --mu app.tar.mu --out app.tar.sig")]
pub struct Sign {
    #[command(flatten)]
    key: Key,
    #[command(flatten)]
    message: Message,
    /// FILE holds the output of `pqz-cli mu`, not the message
    #[arg(long, conflicts_with_all = ["context", "context_hex"])]
    mu: bool,
    /// Where the raw signature goes [default: FILE.sig]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Use no randomness, so that one message always gets the same signature
    #[arg(long)]
    deterministic: bool,
    /// Replace an existing file even if it is no signature
    #[arg(long)]
    force: bool,
}

impl Sign {
    pub fn run(self) -> Result<()> {
        let path = self.message.beside(&self.out, "--out", "sig")?;
        let output = Output::new(
            &path,
            Content::Signature,
            self.force,
            &self.key.inputs(&[&self.message.file])?,
        )?;
        let key = self.key.private()?;
        let digest = self.message.digest_or_mu(key.public_key(), self.mu)?;
        output.write(&if self.deterministic {
            key.sign_digest_deterministic(&digest)?
        } else {
            key.sign_digest(&digest)?
        })?;
        output.report(format_args!("{} signature", key.algorithm()));
        Ok(())
    }
}

/// Check a signature
#[derive(clap::Args)]
#[command(after_help = "Exit status: 0 valid, 1 invalid, 2 any other failure.

Examples:
  pqz-cli verify --key release.pub app.tar
  pqz-cli verify --key partner.crt invoice.xml --sig invoice.b64")]
pub struct Verify {
    #[command(flatten)]
    key: Key,
    #[command(flatten)]
    message: Message,
    /// FILE holds the output of `pqz-cli mu`, not the message
    #[arg(long, conflicts_with_all = ["context", "context_hex"])]
    mu: bool,
    /// The signature: raw, base64 or hex [default: FILE.sig]
    #[arg(long, value_name = "FILE")]
    sig: Option<PathBuf>,
}

impl Verify {
    pub fn run(self) -> Result<()> {
        let path = self.message.beside(&self.sig, "--sig", "sig")?;
        self.key.inputs(&[&self.message.file, &path])?;
        let key = self.key.public()?;
        key.hasher(&[]).with_context(|| input::name(&self.key.key))?;
        let signature = input::binary(&path, key.algorithm().output_len())?;
        key.check_signature_length(&signature).with_context(|| input::name(&path))?;
        key.verify_digest(&self.message.digest_or_mu(&key, self.mu)?, &signature)
            .with_context(|| input::name(&path))?;
        note(format_args!("Valid {} signature", key.algorithm()));
        Ok(())
    }
}

/// Hash a file to the 64 bytes that can be signed or verified in its place
#[derive(clap::Args)]
#[command(after_help = "Mu is bound to the key and the context. It needs only the public key.

Example:
  pqz-cli mu --key release.pub app.tar")]
pub struct Mu {
    #[command(flatten)]
    key: Key,
    #[command(flatten)]
    message: Message,
    /// Where the 64 bytes go [default: FILE.mu]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace an existing file even if it is no mu
    #[arg(long)]
    force: bool,
}

impl Mu {
    pub fn run(self) -> Result<()> {
        let path = self.message.beside(&self.out, "--out", "mu")?;
        let output = Output::new(
            &path,
            Content::Signature,
            self.force,
            &self.key.inputs(&[&self.message.file])?,
        )?;
        let key = self.key.public()?;
        output.write(self.message.digest(&key)?.mu()?)?;
        output.report(format_args!("{} mu", key.algorithm()));
        Ok(())
    }
}

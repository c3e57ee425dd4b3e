//! Signing and verifying.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use pqz::{Digest, PrivateKey, PublicKey};

use crate::input::{self, is_standard};
use crate::output::{Content, Output, note, with_suffix};

#[derive(clap::Args)]
struct Message {
    /// The file, or - for standard input
    file: PathBuf,
    /// Up to 255 bytes that say what the signature is for; verifying needs the same
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    context: String,
}

impl Message {
    fn digest(&self, key: &PublicKey) -> Result<Digest> {
        let mut hasher = key.hasher(self.context.as_bytes())?;
        input::stream(&self.file, |piece| {
            hasher.update(piece);
            Ok(())
        })?;
        Ok(hasher.finish())
    }

    fn signature_path(&self, given: Option<PathBuf>, option: &str) -> Result<PathBuf> {
        ensure!(
            given.is_some() || !is_standard(&self.file),
            "a message on standard input needs {option}"
        );
        Ok(given.unwrap_or_else(|| with_suffix(&self.file, "sig")))
    }
}

fn one_standard_input(inputs: &[&Path]) -> Result<()> {
    ensure!(
        inputs.iter().filter(|path| is_standard(path)).count() < 2,
        "only one input can be standard input"
    );
    Ok(())
}

#[derive(clap::Args)]
pub struct Sign {
    /// The private key
    #[arg(long, value_name = "FILE")]
    key: PathBuf,
    #[command(flatten)]
    message: Message,
    /// Where the signature goes [default: FILE.sig]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Use no randomness, so that one message always gets the same signature
    #[arg(long)]
    deterministic: bool,
}

impl Sign {
    pub fn run(self) -> Result<()> {
        let (path, inputs) =
            (self.message.signature_path(self.out, "--out")?, [&*self.key, &self.message.file]);
        one_standard_input(&inputs)?;
        let output = Output::new(&path, Content::Signature, false, &inputs)?;
        let key = PrivateKey::decode(&input::small(&self.key)?)
            .with_context(|| input::name(&self.key))?;
        let digest = self.message.digest(key.public_key())?;
        output.write(&if self.deterministic {
            key.sign_digest_deterministic(&digest)?
        } else {
            key.sign_digest(&digest)?
        })?;
        if !is_standard(&path) {
            note(format_args!("{}: wrote {}", key.algorithm(), path.display()));
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Verify {
    /// The public key
    #[arg(long, value_name = "FILE")]
    key: PathBuf,
    #[command(flatten)]
    message: Message,
    /// The signature [default: FILE.sig]
    #[arg(long, value_name = "FILE")]
    sig: Option<PathBuf>,
}

impl Verify {
    pub fn run(self) -> Result<()> {
        let path = self.message.signature_path(self.sig, "--sig")?;
        one_standard_input(&[&self.key, &self.message.file, &path])?;
        let key =
            PublicKey::decode(&input::small(&self.key)?).with_context(|| input::name(&self.key))?;
        let signature = input::small(&path)?;
        key.verify_digest(&self.message.digest(&key)?, &signature)
            .with_context(|| input::name(&path))?;
        note(format_args!("{}: the signature is valid", key.algorithm()));
        Ok(())
    }
}

//! Signing.

use std::path::PathBuf;

use anyhow::Result;
use base64ct::{Base64, Encoding};
use pqz::{Digest, PrivateKey};

use super::message::Messages;
use crate::key::Key;
use crate::output::{Content, Output};
use crate::status::Failures;

/// Sign files or a pipe
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pqz-cli sign --key release.key app.tar
  pqz-cli sign --key release.key --base64 dist/*
  tar c app | pqz-cli sign --key release.key --context release-2 - --out app.sig
  pqz-cli sign --key release.key --mu app.tar.mu --out app.tar.sig")]
pub struct Sign {
    #[command(flatten)]
    key: Key,
    #[command(flatten)]
    messages: Messages,
    /// Where the signature of a single file goes [default: FILE.sig]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write one line of base64 instead of raw bytes
    #[arg(long)]
    base64: bool,
    /// Use no randomness, so that one message always gets the same signature
    #[arg(long)]
    deterministic: bool,
    /// Replace an existing file even if it is no signature
    #[arg(long)]
    force: bool,
}

impl Sign {
    pub fn run(self) -> Result<()> {
        let files = self.messages.with_signatures(self.out.as_deref(), "--out")?;
        let mut uses = self.key.uses(files.iter().map(|signed| signed.file))?;
        let mut failures = Failures::default();

        // Every output is checked before a passphrase is asked for or a file is hashed.
        let mut jobs = Vec::new();
        for signed in &files {
            let output = Output::new(&signed.signature, Content::Signature, self.force, &mut uses);
            jobs.extend(failures.check(output).map(|output| (signed.file, output)));
        }
        if jobs.is_empty() {
            return failures.finish();
        }

        let key = self.key.private()?;
        let key = if jobs.len() > 1 { key.prepare() } else { key };
        let hasher = self.messages.context.hasher(key.public_key())?;
        for (file, output) in jobs {
            let digest = self.messages.digest(file, &hasher);
            failures.check(digest.and_then(|digest| self.sign(&key, &digest, &output)));
        }
        failures.finish()
    }

    fn sign(&self, key: &PrivateKey, digest: &Digest, output: &Output) -> Result<()> {
        let signature = if self.deterministic {
            key.sign_digest_deterministic(digest)?
        } else {
            key.sign_digest(digest)?
        };
        if self.base64 {
            output.write(format!("{}\n", Base64::encode_string(&signature)).as_bytes())?;
        } else {
            output.write(&signature)?;
        }
        output.report(format_args!("{} signature", key.algorithm()));
        Ok(())
    }
}

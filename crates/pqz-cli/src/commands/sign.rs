//! Signing.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use base64ct::{Base64, Encoding};
use pqz::{ErrorKind, PrivateKey};
use pqz_pki::{Certificate, Chain, cms};

use super::message::{Messages, read_mu};
use crate::certificate::now;
use crate::input;
use crate::key::{self, Key};
use crate::output::{Content, Output};
use crate::reading::Message;
use crate::status::Failures;

/// Sign files or a pipe
#[derive(clap::Args)]
#[command(
    after_help = "SLH-DSA reads each file twice, and does not sign one that changes in between. \
It holds a pipe in memory, and refuses one of over 64 MiB.

Examples:
  pqz-cli sign --key release.key app.tar
  pqz-cli sign --key release.key --base64 dist/*
  pqz-cli sign --key release.key --cms --cert release.crt app.tar
  tar c app | pqz-cli sign --key release.key --context release-2 - --out app.sig
  pqz-cli sign --key release.key --mu app.tar.mu --out app.tar.sig"
)]
pub struct Sign {
    #[command(flatten)]
    key: Key,
    #[command(flatten)]
    messages: Messages,
    /// Where the signature of a single file goes [default: FILE.sig, or FILE.p7s]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write a detached CMS signature, which carries the key's certificate
    #[arg(long, conflicts_with = "deterministic")]
    cms: bool,
    /// That certificate, with its issuers [default: those in the key's file]
    #[arg(long, value_name = "FILE", requires = "cms")]
    cert: Option<PathBuf>,
    /// Write one line of base64 instead of raw bytes, or CMS as PEM
    #[arg(long)]
    base64: bool,
    /// Use no randomness, so that one message always gets the same signature
    #[arg(long)]
    deterministic: bool,
    /// Replace existing signature files
    #[arg(long)]
    force: bool,
}

impl Sign {
    pub fn run(self) -> Result<()> {
        let suffix = if self.cms { "p7s" } else { "sig" };
        let files = self.messages.with_signatures(self.out.as_deref(), "--out", suffix)?;
        let mut uses =
            self.key.uses(files.iter().map(|signed| signed.file).chain(self.cert.as_deref()))?;
        let mut failures = Failures::default();

        // Every output is checked before a passphrase is asked for or a file is hashed.
        let mut jobs = Vec::new();
        for signed in &files {
            let output = Output::new(&signed.signature, Content::Public, self.force, &mut uses);
            jobs.extend(failures.check(output).map(|output| (signed.file, output)));
        }
        if jobs.is_empty() {
            return failures.finish();
        }

        let (key, certificates) = self.key.reading.private(&self.key.key)?;
        let chain = self.cms.then(|| self.chain(&key, &certificates)).transpose()?;
        let key = if jobs.len() > 1 { key.prepare() } else { key };
        let context = self.messages.context_for(key.public_key())?;
        for (file, output) in jobs {
            let signature = match &chain {
                Some(chain) => cms::sign(&key, chain, now(), |take| Message::Once(file).read(take)),
                None if self.messages.mu => self.sign_mu(&key, file),
                None => self.sign_message(&key, &context, file),
            };
            failures.check(signature.and_then(|signature| self.write(&key, &signature, &output)));
        }
        failures.finish()
    }

    /// The chain for CMS, which `--cert` names or which came with the key.
    fn chain(&self, key: &PrivateKey, with_key: &[Certificate]) -> Result<Chain> {
        self.messages.check_suit_cms()?;
        let Some(path) = &self.cert else {
            ensure!(
                !with_key.is_empty(),
                "--cms needs --cert, since the key's file has no certificate"
            );
            return Chain::of_key(key.public_key(), with_key)
                .with_context(|| key::name(&self.key.key));
        };
        self.key.reading.chain(path)
    }

    fn sign_mu(&self, key: &PrivateKey, file: &Path) -> Result<Vec<u8>> {
        let mu = read_mu(file)?;
        match self.deterministic {
            true => Ok(key.sign_digest_deterministic(&mu)?),
            false => Ok(key.sign_digest(&mu)?),
        }
    }

    fn sign_message(&self, key: &PrivateKey, context: &[u8], file: &Path) -> Result<Vec<u8>> {
        let message = match key.algorithm().reads_message_twice() {
            true => Message::rereadable(file)?,
            false => Message::Once(file),
        };
        let signature = match self.deterministic {
            true => key.sign_streamed_deterministic(|take| message.read(take), context),
            false => key.sign_streamed(|take| message.read(take), context),
        };
        signature.map_err(|error| match error.downcast_ref().map(pqz::Error::kind) {
            Some(ErrorKind::MessageChanged) => anyhow!(
                "{} changed between the two readings that SLH-DSA needs, so it was not signed; \
                 sign it when nothing is writing to it",
                input::name(file)
            ),
            _ => error,
        })
    }

    fn write(&self, key: &PrivateKey, signature: &[u8], output: &Output) -> Result<()> {
        if self.base64 && self.cms {
            output.write(cms::to_pem(signature).as_bytes())?;
        } else if self.base64 {
            output.write(format!("{}\n", Base64::encode_string(signature)).as_bytes())?;
        } else {
            output.write(signature)?;
        }
        let format = if self.cms { " as CMS" } else { "" };
        output.report(format_args!("{} signature{format}", key.algorithm()));
        Ok(())
    }
}

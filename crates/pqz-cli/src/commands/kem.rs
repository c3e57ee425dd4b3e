//! Key encapsulation.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use pqz_pki::Usage;

use crate::input;
use crate::key::{self, Key};
use crate::output::{Content, Output, write_all};
use crate::trust::Trusting;

/// Make a shared secret, and a ciphertext that carries it to the key's owner
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  pqz-cli encaps --key inbox.pub --ciphertext ct.bin --secret secret.bin"
)]
pub struct Encaps {
    #[command(flatten)]
    key: Key,
    #[command(flatten)]
    trusting: Trusting,
    /// Where the raw ciphertext goes
    #[arg(long, value_name = "FILE")]
    ciphertext: PathBuf,
    /// Where the raw secret goes; only its owner can read it
    #[arg(long, value_name = "FILE")]
    secret: PathBuf,
    /// Allow SIKE, which is broken
    #[arg(long)]
    insecure: bool,
    /// Replace existing files
    #[arg(long)]
    force: bool,
}

impl Encaps {
    pub fn run(self) -> Result<()> {
        ensure!(
            self.secret != self.ciphertext,
            "the secret and the ciphertext cannot go to the same place"
        );
        let mut uses = self.key.uses(self.trusting.files())?;
        let ciphertext_file =
            Output::new(&self.ciphertext, Content::Public, self.force, &mut uses)?;
        let secret_file = Output::new(&self.secret, Content::Secret, self.force, &mut uses)?;

        let public =
            self.trusting.load()?.key(&self.key.reading, &self.key.key, Usage::Encryption)?.noted();
        key::check_secure(public.algorithm(), self.insecure)?;
        let (ciphertext, secret) =
            public.encapsulate().with_context(|| key::name(&self.key.key))?;
        write_all(&[(&ciphertext_file, &ciphertext), (&secret_file, &secret)])?;
        ciphertext_file.report(format_args!("{} ciphertext", public.algorithm()));
        secret_file.report("shared secret");
        key::warn_if_broken(public.algorithm());
        Ok(())
    }
}

/// Recover the shared secret from a ciphertext
#[derive(clap::Args)]
#[command(
    after_help = "A ciphertext that was changed, or made for another key, gives an unrelated secret and no error.

Example:
  pqz-cli decaps --key inbox.key --ciphertext ct.bin --secret secret.bin"
)]
pub struct Decaps {
    #[command(flatten)]
    key: Key,
    /// The ciphertext: raw, base64 or hex
    #[arg(long, value_name = "FILE")]
    ciphertext: PathBuf,
    /// Where the raw secret goes; only its owner can read it
    #[arg(long, value_name = "FILE")]
    secret: PathBuf,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
}

impl Decaps {
    pub fn run(self) -> Result<()> {
        let mut uses = self.key.uses([self.ciphertext.as_path()])?;
        let output = Output::new(&self.secret, Content::Secret, self.force, &mut uses)?;
        let key = self.key.private()?;
        let ciphertext = input::binary(&self.ciphertext)?;
        let secret = key.decapsulate(&ciphertext.bytes).map_err(|error| {
            match key.algorithm().diagnose_output(&ciphertext.file) {
                Some(cause) => anyhow!("{}: {cause}", input::name(&self.ciphertext)),
                None => error.into(),
            }
        })?;
        output.write(&secret)?;
        output.report(format_args!("{} shared secret", key.algorithm()));
        key::warn_if_broken(key.algorithm());
        Ok(())
    }
}

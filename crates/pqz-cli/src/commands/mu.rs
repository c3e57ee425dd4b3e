//! Hashing a file for a signer that is elsewhere.

use std::path::PathBuf;

use anyhow::Result;

use super::message::{SigningContext, beside, check_has_mu};
use crate::key::Key;
use crate::output::{Content, Output};
use crate::reading::Message;
use crate::trust::Trusting;

/// Hash a file to the 64 bytes that can be signed or verified in its place
#[derive(clap::Args)]
#[command(after_help = "Mu is bound to the key and the context. It needs only the public key.
Only ML-DSA and Dilithium have a mu.

Example:
  pqz-cli mu --key release.pub app.tar")]
pub struct Mu {
    #[command(flatten)]
    key: Key,
    #[command(flatten)]
    trusting: Trusting,
    /// The file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    context: SigningContext,
    /// Where the 64 bytes go [default: FILE.mu]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
}

impl Mu {
    pub fn run(self) -> Result<()> {
        let path = beside(&self.file, self.out.as_deref(), "--out", "mu")?;
        let mut uses = self.key.uses(self.trusting.files().chain([self.file.as_path()]))?;
        let output = Output::new(&path, Content::Public, self.force, &mut uses)?;
        let key = self.trusting.signer(&self.key)?;
        check_has_mu(&key)?;
        let mut hasher = key.hasher(&self.context.for_key(&key)?)?;
        Message::Once(&self.file).read(&mut |piece| hasher.update(piece))?;
        output.write(hasher.finish().mu()?)?;
        output.report(format_args!("{} mu", key.algorithm()));
        Ok(())
    }
}

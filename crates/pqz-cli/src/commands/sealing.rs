//! Encrypting small secrets to a key.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};
use pqz::PublicKey;

use crate::input;
use crate::key::Key;
use crate::output::{Content, Output};

#[derive(clap::Args)]
pub struct Sealing {
    #[command(flatten)]
    key: Key,
    /// The input, or - for standard input
    file: PathBuf,
    /// Where the result goes
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// What the data is for; opening needs the same
    #[arg(long, value_name = "TEXT")]
    info: Option<OsString>,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
}

impl Sealing {
    fn output(&self, content: Content) -> Result<Output> {
        Output::new(&self.out, content, self.force, &self.key.inputs(&[&self.file])?)
    }

    fn info(&self) -> &[u8] {
        self.info.as_deref().unwrap_or_default().as_encoded_bytes()
    }

    pub fn seal(self) -> Result<()> {
        let (output, key) = (self.output(Content::Kept)?, self.key.public()?);
        let why = "the most that can be sealed; seal a data key, and encrypt the file under that";
        output.write(
            &key.seal(&input::whole(&self.file, PublicKey::SEAL_LIMIT, why)?, self.info())?,
        )?;
        output.report(format_args!("sealed to an {} key", key.algorithm()));
        Ok(())
    }

    pub fn open(self) -> Result<()> {
        let (output, key) = (self.output(Content::Secret)?, self.key.private()?);
        // With room for the KEM's ciphertext and the tag.
        let sealed =
            input::whole(&self.file, PublicKey::SEAL_LIMIT + 4096, "which nothing sealed is")?;
        let text = pqz::decode_text(&sealed);
        output.write(
            &key.open(text.as_deref().unwrap_or(&sealed), self.info())
                .with_context(|| input::name(&self.file))?,
        )?;
        output.report("the opened data");
        Ok(())
    }
}

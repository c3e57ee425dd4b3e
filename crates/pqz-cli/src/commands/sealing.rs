//! Encrypting small secrets to a key.

use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use pqz::PublicKey;

use crate::input;
use crate::key::Key;
use crate::output::{Content, Output};

/// The longest sealed data: the plaintext, with room for the KEM's ciphertext and the tag.
const LONGEST_SEALED: usize = PublicKey::SEAL_LIMIT + 4096;
/// The longest sealed data as text. That leaves room for hex, and for base64 in UTF-16.
const LONGEST_TEXT: usize = 3 * PublicKey::SEAL_LIMIT;
/// How many bytes are looked at to tell text from raw sealed data. Every KEM's ciphertext is longer.
const SAMPLE: usize = 1024;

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
        let mut uses = self.key.uses([self.file.as_path()])?;
        Output::new(&self.out, content, self.force, &mut uses)
    }

    fn info(&self) -> &[u8] {
        self.info.as_deref().unwrap_or_default().as_encoded_bytes()
    }

    pub fn seal(self) -> Result<()> {
        let output = self.output(Content::Kept)?;
        let key = self.key.public()?;
        let why = "the most that can be sealed; seal a data key, and encrypt the file under that";
        let plaintext = input::whole(&self.file, PublicKey::SEAL_LIMIT, why)?;
        let sealed = key.seal(&plaintext, self.info())?;
        drop(plaintext);
        output.write(&sealed)?;
        output.report(format_args!("sealed to an {} key", key.algorithm()));
        Ok(())
    }

    pub fn open(self) -> Result<()> {
        let output = self.output(Content::Secret)?;
        let key = self.key.private()?;
        let sealed = read_sealed(&self.file)?;
        let plaintext = key.open(&sealed, self.info()).with_context(|| input::name(&self.file))?;
        drop(sealed);
        output.write(&plaintext)?;
        output.report("the opened data");
        Ok(())
    }
}

/// Whether a file that starts with `sample` may be text, in whatever encoding. Raw sealed data starts
/// with random bytes, which take about 251 of the 256 values; text takes fewer than 100.
fn may_be_text(sample: &[u8]) -> bool {
    (0..=u8::MAX).filter(|value| sample.contains(value)).count() <= 128
}

/// Sealed data: raw, or saved as base64 or hex. It is no secret, so it is not wiped.
fn read_sealed(path: &Path) -> Result<Vec<u8>> {
    let cannot = || input::cannot_read(path);
    let too_long = |limit: usize| {
        format!("{} is over {} MiB, which nothing sealed is", input::name(path), limit >> 20)
    };

    let mut source = input::open(path)?;
    let mut bytes = Vec::new();
    source.by_ref().take(SAMPLE as u64).read_to_end(&mut bytes).with_context(cannot)?;
    let is_text = may_be_text(&bytes);
    let limit = if is_text { LONGEST_TEXT } else { LONGEST_SEALED };

    let expected = input::file_length(path).unwrap_or(0);
    ensure!(expected <= limit as u64, too_long(limit));
    bytes.reserve_exact(expected as usize);
    source.take(limit as u64).read_to_end(&mut bytes).with_context(cannot)?;
    ensure!(bytes.len() <= limit, too_long(limit));

    if is_text && let Some(decoded) = pqz::decode_text(&bytes) {
        // The text is freed before the copy is made.
        drop(bytes);
        bytes = decoded.to_vec();
    }
    ensure!(bytes.len() <= LONGEST_SEALED, too_long(LONGEST_SEALED));
    Ok(bytes)
}

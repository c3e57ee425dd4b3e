//! Encrypting small secrets to a key.

use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use pqz::{PublicKey, SealOptions};
use pqz_pki::Usage;

use crate::age_format::opening::is_age_file;
use crate::input;
use crate::key::Key;
use crate::output::{Content, Output};
use crate::status::DoesNotOpen;
use crate::text::without_byte_order_mark;
use crate::trust::Trusting;

/// The longest sealed data: the plaintext, with room for the KEM's ciphertext and the tag.
const LONGEST_SEALED: usize = PublicKey::SEAL_LIMIT + 4096;
/// The longest sealed data as text. That leaves room for hex, and for base64 in UTF-16.
const LONGEST_TEXT: usize = 3 * PublicKey::SEAL_LIMIT;
/// How many bytes are looked at to tell text from raw sealed data.
const SAMPLE: usize = 1024;

#[derive(Clone, Copy, ValueEnum)]
enum Kdf {
    #[value(name = "HKDF-SHA256")]
    Sha256,
    #[value(name = "HKDF-SHA384")]
    Sha384,
    #[value(name = "HKDF-SHA512")]
    Sha512,
}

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
    /// Associated data, which is authenticated but not stored; opening needs the same
    #[arg(long, value_name = "TEXT")]
    aad: Option<OsString>,
    /// How the key is derived; opening needs the same
    #[arg(long, value_enum, default_value = "HKDF-SHA256", ignore_case = true)]
    kdf: Kdf,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
}

impl Sealing {
    fn output(&self, content: Content, trusting: Option<&Trusting>) -> Result<Output> {
        let mut uses = self
            .key
            .uses(trusting.into_iter().flat_map(Trusting::files).chain([self.file.as_path()]))?;
        Output::new(&self.out, content, self.force, &mut uses)
    }

    fn options(&self) -> SealOptions<'_> {
        let info = self.info.as_deref().unwrap_or_default();
        let aad = self.aad.as_deref().unwrap_or_default();
        let kdf = match self.kdf {
            Kdf::Sha256 => pqz::Kdf::HkdfSha256,
            Kdf::Sha384 => pqz::Kdf::HkdfSha384,
            Kdf::Sha512 => pqz::Kdf::HkdfSha512,
        };
        SealOptions::new().info(info.as_encoded_bytes()).aad(aad.as_encoded_bytes()).kdf(kdf)
    }

    pub fn seal(self, trusting: &Trusting) -> Result<()> {
        let output = self.output(Content::Public, Some(trusting))?;
        let key =
            trusting.load()?.key(&self.key.reading, &self.key.key, Usage::Encryption)?.noted();
        let why = "the most that can be sealed; `pqz-cli encrypt` takes a file of any size";
        let plaintext = input::whole(&self.file, PublicKey::SEAL_LIMIT, why)?;
        let sealed = key.seal_with(&plaintext, &self.options())?;
        drop(plaintext);
        output.write(&sealed)?;
        output.report(format_args!("sealed to an {} key", key.algorithm()));
        Ok(())
    }

    pub fn open(self) -> Result<()> {
        let output = self.output(Content::Secret, None)?;
        let key = self.key.private()?;
        let sealed = read_sealed(&self.file)?;
        let plaintext =
            key.open_with(&sealed, &self.options()).with_context(|| input::name(&self.file))?;
        drop(sealed);
        output.write(&plaintext)?;
        output.report("the opened data");
        Ok(())
    }
}

/// Whether a file that starts with `sample` may be text, in whatever encoding. Raw sealed data starts
/// with at least 784 random bytes, which take about 244 of the 256 values; text takes fewer than 100.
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
    if is_age_file(&without_byte_order_mark(&bytes)) {
        let cause = "it is an age file and not sealed data; `pqz-cli decrypt` opens it";
        return Err(DoesNotOpen(cause.to_owned())).context(input::name(path));
    }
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

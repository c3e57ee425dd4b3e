//! Encrypting files of any size, in the age format.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use age::{EncryptError, Encryptor};
use anyhow::{Context, Error, Result, ensure};

use crate::age_format::keys::check_algorithm;
use crate::age_format::opening::{self, MOST_RECIPIENTS};
use crate::age_format::stanza::{Identity, Recipient};
use crate::input::{self, Stream};
use crate::key::{self, Reading};
use crate::output::{Content, Output};

/// How much plaintext is in one of age's chunks.
const CHUNK: usize = 64 << 10;

#[derive(clap::Args)]
pub struct Encryption {
    /// An MLKEM768-X25519 or MLKEM768-P256 key, or a file of age keys; may be repeated
    #[arg(long, value_name = "FILE", required = true)]
    key: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// The input, or - for standard input
    file: PathBuf,
    /// Where the result goes
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
}

impl Encryption {
    fn output(&self, content: Content) -> Result<Output> {
        let keys = self.key.iter().map(PathBuf::as_path);
        let mut uses = self.reading.uses(keys, [self.file.as_path()])?;
        Output::new(&self.out, content, self.force, &mut uses)
    }

    fn recipients(&self) -> Result<Vec<Recipient>> {
        let mut recipients = Vec::new();
        for path in &self.key {
            for found in self.reading.read_all(path, false)? {
                let public = found.file.public_key();
                check_algorithm(public.algorithm()).with_context(|| key::name(path))?;
                key::warn_of_public_key(path, &found.file);
                recipients.push(Recipient(public.clone()));
            }
        }
        ensure!(
            recipients.len() <= MOST_RECIPIENTS,
            "a file can be encrypted to at most {MOST_RECIPIENTS} keys, not {}",
            recipients.len()
        );
        Ok(recipients)
    }

    fn identities(&self) -> Result<Vec<Identity>> {
        let mut identities = Vec::new();
        for path in &self.key {
            for found in self.reading.read_all(path, true)? {
                let private = found.file.private_key().with_context(|| key::name(path))?;
                check_algorithm(private.algorithm()).with_context(|| key::name(path))?;
                identities.push(Identity(private.clone()));
            }
        }
        Ok(identities)
    }

    pub fn encrypt(self) -> Result<()> {
        let output = self.output(Content::Kept)?;
        let encryptor = encryptor(&self.recipients()?)?;
        let plaintext = Stream::open(&self.file)?;
        let cannot_write = || output.cannot_write();
        output.stream(|sink| {
            // The buffer gathers the header's many small writes. Whole chunks go past it.
            let buffered = BufWriter::new(sink);
            let mut writer = encryptor.wrap_output(buffered).with_context(cannot_write)?;
            plaintext.for_each_piece(|piece| writer.write_all(piece).with_context(cannot_write))?;
            writer.finish().and_then(|mut buffer| buffer.flush()).with_context(cannot_write)
        })?;
        output.report("an age file");
        Ok(())
    }

    pub fn decrypt(self) -> Result<()> {
        let output = self.output(Content::Secret)?;
        let identities = self.identities()?;
        let name = || input::name(&self.file);
        let plaintext = opening::open(Stream::open(&self.file)?, &identities).with_context(name)?;
        output.stream(|sink| {
            input::pieces(
                plaintext,
                CHUNK,
                |error| opening::read_failure(error).context(name()),
                |piece| sink.write_all(piece).with_context(|| output.cannot_write()),
            )
        })?;
        output.report("the decrypted data");
        Ok(())
    }
}

/// Makes a file key, and seals it to each recipient.
fn encryptor(recipients: &[Recipient]) -> Result<Encryptor> {
    let recipients = recipients.iter().map(|recipient| recipient as &dyn age::Recipient);
    Encryptor::with_recipients(recipients).map_err(|error| match error {
        // The library's error is unwrapped, since the exit status depends on its kind.
        EncryptError::Io(error) => {
            error.downcast::<pqz::Error>().map_or_else(Error::new, Error::new)
        }
        other => other.into(),
    })
}

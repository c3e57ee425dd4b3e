//! Encrypting files of any size, in the age format.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use pqz::{PrivateKey, PublicKey};
use pqz_pki::Usage;

use crate::age_format::header::{self, MOST_RECIPIENTS};
use crate::age_format::keys::check_algorithm;
use crate::age_format::opening;
use crate::age_format::payload::Encryptor;
use crate::age_format::secrets::FileKey;
use crate::input::{self, Stream};
use crate::key::{self, Half, Reading};
use crate::output::{Content, Output};
use crate::trust::Trusting;

#[derive(clap::Args)]
pub struct Encryption {
    /// An MLKEM768-X25519 or MLKEM768-P256 key, or a file of age keys; may be repeated
    #[arg(long, value_name = "FILE", required = true, allow_hyphen_values = true)]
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
    fn output(&self, content: Content, trusting: Option<&Trusting>) -> Result<Output> {
        let keys = self.key.iter().map(PathBuf::as_path);
        let mut uses = self.reading.uses(
            keys,
            trusting.into_iter().flat_map(Trusting::files).chain([self.file.as_path()]),
        )?;
        Output::new(&self.out, content, self.force, &mut uses)
    }

    fn recipients(&self, trusting: &Trusting) -> Result<Vec<PublicKey>> {
        let judge = trusting.load()?;
        let mut recipients = Vec::new();
        for path in &self.key {
            for vouched in judge.keys(&self.reading, path, Usage::Encryption)? {
                check_algorithm(vouched.key.algorithm()).with_context(|| key::name(path))?;
                recipients.push(vouched.noted());
            }
        }
        ensure!(
            recipients.len() <= MOST_RECIPIENTS,
            "a file can be encrypted to at most {MOST_RECIPIENTS} keys, not {}",
            recipients.len()
        );
        Ok(recipients)
    }

    fn identities(&self) -> Result<Vec<PrivateKey>> {
        let mut identities = Vec::new();
        for path in &self.key {
            for found in self.reading.read_all(path, Half::Private)? {
                let private = found.file.private_key().with_context(|| key::name(path))?;
                check_algorithm(private.algorithm()).with_context(|| key::name(path))?;
                identities.push(private.clone());
            }
        }
        Ok(identities)
    }

    pub fn encrypt(self, trusting: &Trusting) -> Result<()> {
        let output = self.output(Content::Public, Some(trusting))?;
        let recipients = self.recipients(trusting)?;
        let file_key = FileKey::generate()?;
        let header = header::write(&file_key, &recipients)?;
        let (nonce, mut chunks) = Encryptor::new(&file_key, Stream::open(&self.file)?)?;
        output.stream(|sink| {
            let mut write =
                |bytes: &[u8]| sink.write_all(bytes).with_context(|| output.cannot_write());
            write(header.as_bytes())?;
            write(&nonce)?;
            while let Some(chunk) = chunks.next().with_context(|| input::cannot_read(&self.file))? {
                write(chunk)?;
            }
            Ok(())
        })?;
        output.report("an age file");
        Ok(())
    }

    pub fn decrypt(self) -> Result<()> {
        let output = self.output(Content::Secret, None)?;
        let identities = self.identities()?;
        let name = || input::name(&self.file);
        let mut chunks =
            opening::open(Stream::open(&self.file)?, &identities).with_context(name)?;
        output.stream(|sink| {
            while let Some(chunk) = chunks.next().with_context(name)? {
                sink.write_all(chunk).with_context(|| output.cannot_write())?;
            }
            Ok(())
        })?;
        output.report("the decrypted data");
        Ok(())
    }
}

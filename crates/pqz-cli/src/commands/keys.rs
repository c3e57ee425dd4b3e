//! Making keys, and writing them in other ways.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use pqz::{Algorithm, KeyForm, PrivateKey};

use super::key_writing::{Form, Writing};
use crate::key::{self, Either, Found, Key};
use crate::output::{Content, Output, write_all};
use crate::passphrase::{NewSource, Source};
use crate::place::{Uses, is_standard, with_suffix};
use crate::terminal::note;
use crate::trust::Trusting;

/// Make a key pair: NAME.key and NAME.pub
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pqz-cli keygen --alg ML-DSA-65 --out release
  pqz-cli keygen --alg SLH-DSA-SHA2-128s --out firmware
  pqz-cli keygen --alg ML-KEM-768 --out inbox --encrypt
  pqz-cli keygen --alg MLKEM768-X25519 --out backup")]
pub struct Keygen {
    /// The algorithm; `pqz-cli algorithms` lists them
    #[arg(long, value_parser = key::algorithm)]
    alg: Algorithm,
    /// Write NAME.key, which only its owner can read, and NAME.pub
    #[arg(long, value_name = "NAME")]
    out: PathBuf,
    /// What the private key's file holds [default: seed; SLH-DSA has only expanded]
    #[arg(long, value_enum, ignore_case = true)]
    form: Option<Form>,
    #[command(flatten)]
    writing: Writing,
    /// Encrypt the private key. Naming a passphrase implies this; otherwise one is asked for
    #[arg(long)]
    encrypt: bool,
    #[command(flatten)]
    passphrase: Source,
    /// Allow SIKE, which is broken
    #[arg(long)]
    insecure: bool,
}

impl Keygen {
    pub fn run(self) -> Result<()> {
        key::check_secure(self.alg, self.insecure)?;
        let names_a_file = self.out.file_name().is_some()
            && !self.out.to_string_lossy().ends_with(std::path::is_separator);
        ensure!(
            names_a_file && !is_standard(&self.out),
            "--out is a name for two files, NAME.key and NAME.pub"
        );
        let mut uses = Uses::reading(self.passphrase.passphrase_file.as_deref())?;
        let mut output = |suffix, content| {
            Output::new(&with_suffix(&self.out, suffix), content, self.writing.force, &mut uses)
        };
        let private = output("key", Content::Secret)?;
        let public = output("pub", Content::Public)?;

        let key = PrivateKey::generate(self.alg)?;
        let public_file = self.writing.public(key.public_key())?;
        let passphrase =
            (self.encrypt || self.passphrase.is_given()).then_some(|| self.passphrase.fresh());
        write_all(&[
            (&public, &public_file),
            (&private, &self.writing.private(&key, self.form, passphrase)?),
        ])?;
        private.report(format_args!("{} private key", self.alg));
        public.report(format_args!("{} public key", self.alg));
        key::warn_if_broken(self.alg);
        Ok(())
    }
}

/// Write the public key of a private key or a certificate
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pqz-cli pubkey --key release.key --out release.pub")]
pub struct Pubkey {
    #[command(flatten)]
    key: Key,
    #[command(flatten)]
    either: Either,
    #[command(flatten)]
    trusting: Trusting,
    /// Where the public key goes
    #[arg(long, value_name = "FILE", default_value = "-")]
    out: PathBuf,
    #[command(flatten)]
    writing: Writing,
}

impl Pubkey {
    pub fn run(self) -> Result<()> {
        let mut uses = self.key.uses(self.trusting.files())?;
        let output = Output::new(&self.out, Content::Public, self.writing.force, &mut uses)?;
        let file = self.trusting.either(&self.key, &self.either)?.file;
        self.trusting.note_origin(&file);
        let public = file.public_key();
        output.write(&self.writing.public(public)?)?;
        output.report(format_args!("{} public key", public.algorithm()));
        key::warn_if_broken(public.algorithm());
        Ok(())
    }
}

/// Write a key in another form or format, or under another passphrase
#[derive(clap::Args)]
#[command(
    after_help = "An encrypted key stays encrypted, under the same passphrase, unless told otherwise.

Examples:
  pqz-cli convert --key release.key --form expanded --format der --out java.der
  pqz-cli convert --key dilithium.key --format ibm --out token.pem
  pqz-cli convert --key backup.key --format age --out identity.txt
  pqz-cli convert --key hsm.bin --alg ML-DSA-65 --raw public --out hsm.pub
  pqz-cli convert --key release.key --encrypt --out locked.key"
)]
pub struct Convert {
    #[command(flatten)]
    key: Key,
    #[command(flatten)]
    either: Either,
    #[command(flatten)]
    trusting: Trusting,
    /// Where the key goes
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// What a private key's file holds [default: seed, if the key has one]
    #[arg(long, value_enum, ignore_case = true)]
    form: Option<Form>,
    #[command(flatten)]
    writing: Writing,
    /// Encrypt under a new passphrase, which is asked for unless named
    #[arg(long)]
    encrypt: bool,
    #[command(flatten)]
    new: NewSource,
    /// Write an encrypted key unencrypted
    #[arg(long, conflicts_with_all = ["encrypt", "new_passphrase_file", "new_passphrase_env"])]
    decrypt: bool,
}

impl Convert {
    pub fn run(self) -> Result<()> {
        let mut uses =
            self.key.uses(self.trusting.files().chain(self.new.new_passphrase_file.as_deref()))?;
        let Found { file, passphrase: old, .. } = self.trusting.either(&self.key, &self.either)?;
        let algorithm = file.public_key().algorithm();
        let encrypt = self.encrypt || self.new.is_given();
        let content = if file.form().is_some() { Content::Secret } else { Content::Public };
        let output = Output::new(&self.out, content, self.writing.force, &mut uses)?;

        if let Ok(key) = file.private_key() {
            // A passphrase named for a key that has none can only be meant for the output.
            let has_spare_passphrase = old.is_none() && self.key.reading.passphrase.is_given();
            ensure!(
                !has_spare_passphrase || encrypt || self.decrypt,
                "the key is not encrypted; to encrypt it, add --encrypt"
            );

            // Without --encrypt or --decrypt, an encrypted key keeps its passphrase.
            let kept_passphrase = if encrypt || self.decrypt { None } else { old };
            if let Some(what) = self.writing.never_encrypted() {
                ensure!(kept_passphrase.is_none(), "{what} cannot stay encrypted; add --decrypt");
            }
            let is_output_encrypted = encrypt || kept_passphrase.is_some();
            let get_passphrase = || match kept_passphrase {
                Some(passphrase) => Ok(passphrase),
                None if has_spare_passphrase && !self.new.is_given() => {
                    self.key.reading.passphrase.fresh()
                }
                None => self.new.fresh(),
            };
            let passphrase = is_output_encrypted.then_some(get_passphrase);
            output.write(&self.writing.private(key, self.form, passphrase)?)?;
            output.report(format_args!("{algorithm} private key"));
            if self.writing.form(key, self.form) == KeyForm::Expanded && key.seed().is_some() {
                note(
                    "note: the seed cannot be recovered from the expanded form; keep the original",
                );
            }
        } else {
            ensure!(
                self.form.is_none() && !encrypt && !self.decrypt,
                "--form and encryption are for private keys, and this one is public"
            );
            self.trusting.note_origin(&file);
            output.write(&self.writing.public(file.public_key())?)?;
            output.report(format_args!("{algorithm} public key"));
        }
        key::warn_if_broken(algorithm);
        Ok(())
    }
}

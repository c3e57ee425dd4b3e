//! Verifying.

use std::path::PathBuf;

use anyhow::{Context, Error, Result, bail};
use pqz::PublicKey;
use pqz_pki::cms::SignedData;
use pqz_pki::{Chain, Trust, Usage};

use super::message::{Messages, Signed, read_mu};
use crate::input;
use crate::key::{self, Reading};
use crate::place::with_suffix;
use crate::reading::Message;
use crate::status::{Failures, NotValid};
use crate::terminal::note;
use crate::trust::{Trusting, Vouched, origin};

/// Check the signatures of files or a pipe
#[derive(clap::Args)]
#[command(
    after_help = "Exit status: 0 valid, 1 invalid, 2 any other failure; the highest of all the files.
A certificate must be within its dates and allow signatures. Its issuer is checked only with --ca.

Examples:
  pqz-cli verify --key release.pub app.tar
  pqz-cli verify --key release.pub dist/*
  pqz-cli verify --key partner.crt --ca root.crt invoice.xml --sig invoice.b64
  pqz-cli verify --ca root.crt --sig app.tar.p7s app.tar"
)]
pub struct Verify {
    /// The public key or its certificate. A CMS signature needs only --ca
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    key: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    trusting: Trusting,
    #[command(flatten)]
    messages: Messages,
    /// The signature of a single file: raw, base64, hex or CMS [default: FILE.sig, or without --key FILE.p7s]
    #[arg(long, value_name = "FILE")]
    sig: Option<PathBuf>,
}

/// Who must have signed.
enum Signer {
    Key {
        vouched: Vouched,
        context: Vec<u8>,
    },
    /// The leaf of this chain, or else anyone, beneath these roots.
    Certified(Trust, Option<Chain>),
}

impl Verify {
    pub fn run(self) -> Result<()> {
        let suffix = if self.key.is_some() { "sig" } else { "p7s" };
        let files = self.messages.with_signatures(self.sig.as_deref(), "--sig", suffix)?;
        let others = files.iter().flat_map(|signed| [signed.file, &signed.signature]);
        self.reading.uses(self.key.as_deref(), others.chain(self.trusting.files()))?;

        let signer = self.signer(files.len())?;
        let mut failures = Failures::default();
        for signed in &files {
            failures.check(self.verify(&signer, signed));
        }
        failures.finish()
    }

    fn signer(&self, uses: usize) -> Result<Signer> {
        let judge = self.trusting.load()?;
        if let Some(trust) = judge.trust {
            // A message may have the intermediates that this chain lacks, so it is checked with each.
            let chain = self.key.as_deref().map(|path| self.reading.chain(path)).transpose()?;
            return Ok(Signer::Certified(trust, chain));
        }
        let path = self.key.as_deref().context(
            "give --key, or for CMS a root with --ca: the certificate within a signature proves nothing",
        )?;
        let mut vouched = judge.key(&self.reading, path, Usage::Signing)?;
        if uses > 1 {
            vouched.key = vouched.key.prepare();
        }
        // A key that cannot verify at all is the key file's fault, so that error names the file.
        vouched.key.hasher(&[]).with_context(|| input::name(path))?;
        Ok(Signer::Key { context: self.messages.context_for(&vouched.key)?, vouched })
    }

    fn verify(&self, signer: &Signer, signed: &Signed<'_>) -> Result<()> {
        check_is_a_message(signed)?;
        let signature_name = || input::name(&signed.signature);
        let file = input::small(&signed.signature)?;
        let outcome = match signer {
            _ if SignedData::is_in(&file) => self.verify_cms(signer, signed, &file),
            Signer::Key { vouched, context } => {
                let signature = input::Binary::of(&signed.signature, file)?;
                self.verify_bare(&vouched.key, context, signed, &signature).map(|()| {
                    self.report(signed, vouched.key.algorithm(), vouched.origin.as_deref())
                })
            }
            Signer::Certified(trust, Some(chain)) => {
                let key_name = || self.key.as_deref().map(key::name).unwrap_or_default();
                let path = trust.verify(chain, Usage::Signing).with_context(key_name)?;
                let key = chain.leaf().public_key().with_context(key_name)?;
                let context = self.messages.context_for(&key)?;
                self.verify_bare(
                    &key,
                    &context,
                    signed,
                    &input::Binary::of(&signed.signature, file)?,
                )
                .map(|()| self.report(signed, key.algorithm(), Some(&origin(trust, &path))))
            }
            Signer::Certified(_, None) => {
                bail!(
                    "{} is no CMS signature, so it needs --key with its signer's certificate",
                    signature_name()
                )
            }
        };
        // A failure to read the message already names its own file.
        outcome.map_err(|error| match error.is::<pqz::Error>() || error.is::<NotValid>() {
            true => error.context(signature_name()),
            false => error,
        })
    }

    fn verify_bare(
        &self,
        key: &PublicKey,
        context: &[u8],
        signed: &Signed<'_>,
        signature: &input::Binary,
    ) -> Result<()> {
        if let Err(error) = key.check_signature_length(&signature.bytes) {
            let cause = key.algorithm().diagnose_output(&signature.file);
            return Err(cause.map_or(error.into(), |cause| Error::new(NotValid(cause))));
        }
        if self.messages.mu {
            return Ok(key.verify_digest(&read_mu(signed.file)?, &signature.bytes)?);
        }
        key.verify_streamed(|take| Message::Once(signed.file).read(take), context, &signature.bytes)
    }

    fn verify_cms(&self, signer: &Signer, signed: &Signed<'_>, file: &[u8]) -> Result<()> {
        self.messages.check_suit_cms()?;
        let data = SignedData::decode(file)?;
        let read = |take: &mut dyn FnMut(&[u8])| Message::Once(signed.file).read(take);
        match signer {
            Signer::Key { vouched: Vouched { key, origin }, .. } => {
                data.verify_with_key(key, read)?;
                self.report(signed, format_args!("{} CMS", key.algorithm()), origin.as_deref());
            }
            Signer::Certified(trust, Some(chain)) => {
                let path = data.verify_with_chain(chain, trust, read)?;
                self.report(signed, "CMS", Some(&origin(trust, &path)));
            }
            Signer::Certified(trust, None) => {
                for path in data.verify(trust, read)? {
                    self.report(signed, "CMS", Some(&origin(trust, &path)));
                }
            }
        }
        Ok(())
    }

    fn report(&self, signed: &Signed<'_>, kind: impl std::fmt::Display, origin: Option<&str>) {
        let mut line = format!("Valid {kind} signature");
        if self.messages.are_several() {
            line += &format!(" of {}", input::name(signed.file));
        }
        if let Some(origin) = origin {
            line += &format!(", by the key {origin}");
        }
        note(line);
    }
}

/// Refuses `X.sig` as a message that has no signature, and says what has become of `X`.
fn check_is_a_message(Signed { file, signature }: &Signed<'_>) -> Result<()> {
    let is_signature = file.extension().is_some_and(|extension| extension == "sig");
    if !is_signature || *signature != with_suffix(file, "sig") || signature.exists() {
        return Ok(());
    }
    let message = file.with_extension("");
    let [signature_name, message_name] = [*file, &message].map(input::name);
    if message.exists() {
        bail!("{signature_name} has no signature; to check it as one, name {message_name}");
    }
    bail!("{message_name} is missing, though its signature {signature_name} is listed");
}

//! The way in to reading keys.

use alloc::vec::Vec;
use core::fmt;

use super::body::Reader;
use super::bundle::{self, Wanted};
use super::entry;
use super::file::KeyFile;
use super::format::Encoding;
use crate::{Algorithm, Backend, Error, PrivateKey, PublicKey, error};
use pqz_formats::asn1::{first_fields, malformed, split_first, starts_like_a_key};
use pqz_formats::catalogue::containers;
use pqz_formats::kind::{Kind, der_kind, foreign_kind};
use pqz_formats::text::pem::blocks;
use pqz_formats::text::{decode_text, stray};
use pqz_formats::with_scrubbed_stack;

/// No key file is anywhere near this long.
const LONGEST: usize = 1 << 20;

/// Reads key files: PEM, DER or raw; public, private, encrypted or a certificate.
///
/// ```
/// use pqz::{Algorithm, Decoder, KeyForm};
///
/// let file = Decoder::new().algorithm(Algorithm::MlDsa44).decode(&[7; 32])?;
/// assert_eq!(file.form(), Some(KeyForm::Seed));
/// # Ok::<(), pqz::Error>(())
/// ```
#[derive(Clone, Copy, Default)]
pub struct Decoder<'a> {
    algorithm: Option<Algorithm>,
    reader: Reader<'a>,
}

impl<'a> Decoder<'a> {
    /// A decoder for files that name their algorithm and are not encrypted.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads raw keys as `algorithm`, and refuses files of any other.
    #[must_use]
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm: Some(algorithm), ..self }
    }

    /// Opens encrypted keys with `passphrase`: PBKDF2 of up to 10,000,000 rounds, or scrypt with
    /// `N * r * p` up to 2^21 and `r * p` up to 2^14, and a salt of up to 1,024 bytes.
    #[must_use]
    pub fn passphrase(self, passphrase: &'a [u8]) -> Self {
        Self { reader: Reader { passphrase: Some(passphrase), ..self.reader }, ..self }
    }

    /// Gives keys that run on `backend`.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { reader: Reader { backend, ..self.reader }, ..self }
    }

    /// Reads the private key if the file has one, and otherwise its public key. A public key or
    /// certificate beside a private key must be its own. Raw bytes are read only as a private key.
    pub fn decode(&self, bytes: &[u8]) -> Result<KeyFile, Error> {
        with_scrubbed_stack(self.reader.backend, || self.file(bytes, Wanted::Private))
    }

    /// Reads the public key. Raw bytes are read only as a public key. If the file has an encrypted
    /// private key, this needs the passphrase too, to check that the file has one key.
    pub fn decode_public(&self, bytes: &[u8]) -> Result<KeyFile, Error> {
        with_scrubbed_stack(self.reader.backend, || self.file(bytes, Wanted::Public))
    }

    fn file(&self, bytes: &[u8], wanted: Wanted) -> Result<KeyFile, Error> {
        if bytes.is_empty() {
            return Err(error!(Malformed, "the file is empty"));
        } else if bytes.len() > LONGEST {
            return Err(error!(Malformed, "the file is over 1 MiB, which no key is"));
        }
        // A file that is one key in DER has no text to look for.
        let is_der =
            der_kind(bytes).is_some() && split_first(bytes).is_ok_and(|(_, rest)| rest.is_empty());
        let blocks = if is_der { Ok(Vec::new()) } else { blocks(bytes).collect() };
        let file = if blocks.as_ref().is_ok_and(|blocks| !blocks.is_empty()) {
            let blocks = blocks?;
            let entries = entry::of_blocks(&blocks)?;
            stray::check(blocks[0].before)?;
            blocks.iter().try_for_each(|block| stray::check(block.after))?;
            let file = bundle::read(&entries, self.reader, wanted)?;
            KeyFile { encoding: file.encoding.in_pem(), ..file }
        } else if is_der {
            self.binary(bytes, wanted)?
        } else if let Some(container) = containers::by_mark(bytes) {
            // A line of OpenSSH's can be valid base64 of a seed's length, so marks are tried first.
            return Err(container.not_a_key());
        } else if let Err(truncated) = blocks {
            return Err(truncated);
        } else if let Some(decoded) = decode_text(bytes) {
            self.binary(&decoded, wanted)?
        } else if is_printable(bytes) {
            // Text, such as a passphrase or damaged hexadecimal, is never taken for a raw seed.
            // A random seed is all printable with probability only 2^-43.
            return Err(error!(
                Malformed,
                "it is text, but not a key in PEM, base64 or hexadecimal"
            ));
        } else {
            self.binary(bytes, wanted)?
        };
        match (self.algorithm, file.public.algorithm()) {
            (Some(named), found) if named != found => {
                Err(error!(Malformed, "the key is for {found}, not {named}"))
            }
            _ => Ok(file),
        }
    }

    fn binary(&self, bytes: &[u8], wanted: Wanted) -> Result<KeyFile, Error> {
        let entries = entry::of_der(bytes)?;
        if !entries.is_empty() {
            return bundle::read(&entries, self.reader, wanted);
        }
        if let Some(algorithm) = self.algorithm
            && let Some(kind) = raw_kind(algorithm, wanted, bytes.len())
        {
            let file = self.reader.read(kind, Some(algorithm), bytes)?;
            return Ok(KeyFile { encoding: Encoding::Raw, ..file });
        }
        Err(self.not_a_key(bytes, wanted))
    }

    /// Says what `bytes` are, which hold no key in DER and have the length of no raw one.
    fn not_a_key(&self, bytes: &[u8], wanted: Wanted) -> Error {
        if let Some(container) = foreign_kind(bytes) {
            return container.not_a_key();
        }
        match (first_fields(bytes), self.algorithm) {
            (Err(why), _) if starts_like_a_key(bytes) => malformed(why),
            (Ok(_), _) if starts_like_a_key(bytes) => {
                error!(Malformed, "it is DER, but has the fields of no key or certificate")
            }
            (_, Some(algorithm)) => error!(
                Malformed,
                "it is not PEM or DER, and no raw {algorithm} {wanted} key has {} bytes",
                bytes.len()
            ),
            (_, None) => {
                error!(Malformed, "it is not a PEM or DER key; for a raw key, name its algorithm")
            }
        }
    }
}

/// The wanted kind, if a raw key of that kind can have `length` bytes. A length never chooses the
/// kind: one algorithm's private key can be as long as another's public key.
fn raw_kind(algorithm: Algorithm, wanted: Wanted, length: usize) -> Option<Kind> {
    match wanted {
        Wanted::Private => algorithm.scheme().sizes().is_private(length).then_some(Kind::Private),
        Wanted::Public => algorithm.scheme().is_public(length).then_some(Kind::Public),
    }
}

/// Whether every byte is printable ASCII or white space. The bytes may be a seed, so all are read.
fn is_printable(bytes: &[u8]) -> bool {
    bytes.iter().fold(true, |all, &byte| all & matches!(byte, b' '..=b'~' | b'\t'..=b'\r'))
}

impl fmt::Debug for Decoder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder")
            .field("algorithm", &self.algorithm)
            .field("backend", &self.reader.backend)
            .finish_non_exhaustive()
    }
}

impl PublicKey {
    /// Reads the public key from any unencrypted key file, or from a certificate, which is **not
    /// validated**. [`KeyFile::public_key_at`] checks a certificate's dates and key usage.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        Ok(Decoder::new().decode_public(bytes)?.public)
    }
}

impl PrivateKey {
    /// Reads an unencrypted private key, as PEM or DER in any form. [`Decoder`] offers more.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        Decoder::new().decode(bytes)?.private_key().cloned()
    }
}

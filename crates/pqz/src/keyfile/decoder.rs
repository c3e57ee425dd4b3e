//! The way in to reading keys.

use alloc::vec::Vec;
use core::fmt;

use super::asn1::malformed;
use super::file::KeyFile;
use super::format::Encoding;
use super::kind::{der_kind, raw_kind};
use super::pem::blocks;
use super::text::decode_text;
use super::{body, bundle};
use crate::error::error;
use crate::secret::secretly;
use crate::{Algorithm, Backend, Error, PrivateKey, PublicKey};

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
    passphrase: Option<&'a [u8]>,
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
    /// `N * r * p` up to 2^21.
    #[must_use]
    pub fn passphrase(self, passphrase: &'a [u8]) -> Self {
        Self { passphrase: Some(passphrase), ..self }
    }

    /// Reads the private key if the file has one, and otherwise its public key.
    pub fn decode(&self, bytes: &[u8]) -> Result<KeyFile, Error> {
        secretly(Backend::Auto, || self.file(bytes, true))
    }

    /// Reads the public key. It needs the passphrase only if nothing else in the file gives that.
    pub fn decode_public(&self, bytes: &[u8]) -> Result<KeyFile, Error> {
        secretly(Backend::Auto, || self.file(bytes, false))
    }

    fn file(&self, bytes: &[u8], prefer_private: bool) -> Result<KeyFile, Error> {
        if bytes.is_empty() {
            return Err(error!(Malformed, "the file is empty"));
        } else if bytes.len() > LONGEST {
            return Err(error!(Malformed, "the file is over 1 MiB, which no key is"));
        }
        let blocks = blocks(bytes).collect::<Result<Vec<_>, _>>()?;
        let file = if !blocks.is_empty() {
            let file = bundle::read(&blocks, prefer_private, self.passphrase)?;
            KeyFile { encoding: Encoding::Pem, ..file }
        } else if let Some(decoded) = decode_text(bytes) {
            self.binary(&decoded)?
        } else if is_printable(bytes) {
            // Text, such as a passphrase or damaged hexadecimal, is never taken for a raw seed.
            // A random seed is all printable with probability only 2^-43.
            return Err(error!(
                Malformed,
                "it is text, but not a key in PEM, base64 or hexadecimal"
            ));
        } else {
            self.binary(bytes)?
        };
        match (self.algorithm, file.public.algorithm()) {
            (Some(wanted), found) if wanted != found => {
                Err(error!(Malformed, "the key is for {found}, not {wanted}"))
            }
            _ => Ok(file),
        }
    }

    fn binary(&self, bytes: &[u8]) -> Result<KeyFile, Error> {
        let as_der = der_kind(bytes);
        if let Ok(Some(kind)) = as_der {
            return body::read(kind, None, bytes, self.passphrase);
        }
        if let Some(algorithm) = self.algorithm
            && let Some(kind) = raw_kind(algorithm, bytes.len())?
        {
            let file = body::read(kind, Some(algorithm), bytes, None)?;
            return Ok(KeyFile { encoding: Encoding::Raw, ..file });
        }
        Err(match (as_der, self.algorithm) {
            // The file starts as a SEQUENCE that is long enough for a key.
            (Err(why), _) if matches!(bytes, [0x30, 0x20..=0x82, ..]) => malformed(why),
            (_, Some(algorithm)) => error!(
                Malformed,
                "it is not PEM or DER, and no raw {algorithm} key has {} bytes",
                bytes.len()
            ),
            (_, None) => {
                error!(Malformed, "it is not a PEM or DER key; for a raw key, name its algorithm")
            }
        })
    }
}

/// Whether every byte is printable ASCII or white space. The bytes may be a seed, so all are read.
fn is_printable(bytes: &[u8]) -> bool {
    bytes.iter().fold(true, |all, &byte| all & matches!(byte, b' '..=b'~' | b'\t'..=b'\r'))
}

impl fmt::Debug for Decoder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder").field("algorithm", &self.algorithm).finish_non_exhaustive()
    }
}

impl PublicKey {
    /// Reads the public key from any unencrypted key file, or from a certificate, which is **not
    /// validated**. [`Decoder`] offers more.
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

//! Writing keys.

use alloc::format;
use alloc::vec::Vec;

use pkcs8::der::asn1::{BitStringRef, ContextSpecific, OctetStringRef};
use pkcs8::der::pem::{self, LineEnding};
use pkcs8::der::{Encode, TagMode, TagNumber};
use pkcs8::{AlgorithmIdentifierRef, ObjectIdentifier, PrivateKeyInfoRef, SubjectPublicKeyInfoRef};
use sha2::{Digest, Sha256};

use super::asn1::FITS;
use super::encryption;
use super::format::{Encoding, KeyForm};
use crate::algorithm::Files;
use crate::error::error;
use crate::secret::secretly;
use crate::{Algorithm, Backend, Error, PrivateKey, PublicKey, SecretBytes};

fn der(value: &impl Encode) -> SecretBytes {
    SecretBytes::new(value.to_der().expect(FITS))
}

fn octets(bytes: &[u8]) -> &OctetStringRef {
    OctetStringRef::new(bytes).expect(FITS)
}

fn identifier(oid: ObjectIdentifier) -> AlgorithmIdentifierRef<'static> {
    AlgorithmIdentifierRef { oid, parameters: None }
}

/// `body` as DER or PEM. If the body is a raw key, `unnamed` is its algorithm, for the PEM label.
fn wrap(
    encoding: Encoding,
    [prefix, kind]: [&str; 2],
    unnamed: Option<Algorithm>,
    body: &[u8],
) -> Result<Vec<u8>, Error> {
    match (encoding, unnamed) {
        (Encoding::Pem, _) => {
            // Strict readers refuse a hyphen in a label.
            let name =
                unnamed.map(|algorithm| algorithm.name().to_uppercase().replace('-', " ") + " ");
            let label = format!("{prefix}{}{kind} KEY", name.unwrap_or_default());
            Ok(pem::encode_string(&label, LineEnding::LF, body).expect(FITS).into_bytes())
        }
        (_, None) => Ok(body.into()),
        (_, Some(algorithm)) => {
            Err(error!(Unsupported, "no standard gives this {algorithm} key a DER form; use PEM"))
        }
    }
}

impl PublicKey {
    fn spki(&self) -> Option<SecretBytes> {
        let subject_public_key = BitStringRef::from_bytes(self.as_raw()).expect(FITS);
        Some(der(&SubjectPublicKeyInfoRef {
            algorithm: identifier(self.algorithm().object_identifier()?),
            subject_public_key,
        }))
    }

    /// The key as a file.
    ///
    /// # Errors
    /// For DER, if the algorithm has no OID.
    pub fn encode(&self, encoding: Encoding) -> Result<Vec<u8>, Error> {
        match self.spki() {
            _ if encoding == Encoding::Raw => Ok(self.as_raw().into()),
            Some(spki) => wrap(encoding, ["", "PUBLIC"], None, &spki),
            None => wrap(encoding, ["", "PUBLIC"], Some(self.algorithm()), self.as_raw()),
        }
    }

    /// The SHA-256 of the key's SubjectPublicKeyInfo, or of its raw bytes if the algorithm has no OID.
    pub fn fingerprint(&self) -> [u8; 32] {
        Sha256::digest(self.spki().as_deref().unwrap_or(self.as_raw())).into()
    }
}

impl PrivateKey {
    /// The seed form where the key has a seed, and otherwise the expanded one.
    pub fn default_form(&self) -> KeyForm {
        if self.seed().is_some() { KeyForm::Seed } else { KeyForm::Expanded }
    }

    fn bare(&self, form: KeyForm) -> Result<&[u8], Error> {
        let algorithm = self.algorithm();
        match form {
            KeyForm::Seed => self.seed().ok_or_else(|| {
                error!(
                    Unsupported,
                    "this {algorithm} key has no seed, and its expanded form cannot give one"
                )
            }),
            KeyForm::Expanded => self
                .expanded()
                .ok_or_else(|| error!(Unsupported, "{algorithm} keys have no expanded form")),
            KeyForm::Both => {
                Err(error!(Unsupported, "only PKCS#8 files of ML-DSA and ML-KEM hold both forms"))
            }
        }
    }

    /// PKCS#8, or the bare key with the algorithm that its label must name.
    fn body(&self, form: KeyForm) -> Result<(SecretBytes, Option<Algorithm>), Error> {
        let pkcs8 =
            |oid, key: &[u8]| (der(&PrivateKeyInfoRef::new(identifier(oid), octets(key))), None);
        let oid = match self.algorithm().files() {
            Files::Standard(oid) => oid,
            Files::Composite(oid) => return Ok(pkcs8(oid, self.bare(form)?)),
            _ => return Ok((SecretBytes::new(self.bare(form)?), Some(self.algorithm()))),
        };
        let part = |form| self.bare(form).map(octets);
        let choice = match form {
            KeyForm::Seed => der(&ContextSpecific {
                tag_number: TagNumber(0),
                tag_mode: TagMode::Implicit,
                value: part(form)?,
            }),
            KeyForm::Expanded => der(&part(form)?),
            KeyForm::Both => der(&[part(KeyForm::Seed)?, part(KeyForm::Expanded)?]),
        };
        Ok(pkcs8(oid, &choice))
    }

    /// The key as a file.
    ///
    /// # Errors
    /// If the key lacks that form, or its algorithm that encoding.
    pub fn encode(&self, encoding: Encoding, form: KeyForm) -> Result<SecretBytes, Error> {
        secretly(Backend::Auto, || {
            if encoding == Encoding::Raw {
                return self.bare(form).map(SecretBytes::new);
            }
            let (body, unnamed) = self.body(form)?;
            wrap(encoding, ["", "PRIVATE"], unnamed, &body).map(SecretBytes::new)
        })
    }

    /// The key as a file, encrypted by AES-256-CBC under 600,000 rounds of PBKDF2-SHA256.
    ///
    /// # Errors
    /// As for [`encode`](Self::encode), and for the raw encoding or an empty passphrase.
    pub fn encode_encrypted(
        &self,
        encoding: Encoding,
        form: KeyForm,
        passphrase: &[u8],
    ) -> Result<Vec<u8>, Error> {
        if encoding == Encoding::Raw {
            return Err(error!(Unsupported, "a raw key cannot be encrypted"));
        }
        secretly(Backend::Auto, || {
            let (body, unnamed) = self.body(form)?;
            wrap(
                encoding,
                ["ENCRYPTED ", "PRIVATE"],
                unnamed,
                &encryption::encrypt(&body, passphrase)?,
            )
        })
    }
}

//! Key files: SubjectPublicKeyInfo and PKCS#8, as PEM.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use pkcs8::der::asn1::{BitStringRef, ContextSpecific, OctetStringRef};
use pkcs8::der::pem::{self, LineEnding};
use pkcs8::der::{Decode, Encode, Reader, SliceReader, TagMode, TagNumber};
use pkcs8::{AlgorithmIdentifierRef, PrivateKeyInfoRef, SubjectPublicKeyInfoRef};

use crate::algorithm::Files;
use crate::error::error;
use crate::{Algorithm, Error, PrivateKey, PublicKey, SecretBytes};

const FITS: &str = "a key is far below DER's and PEM's limits";

fn malformed(why: impl core::fmt::Display) -> Error {
    error!(Malformed, "not a whole key file: {why}")
}

fn identifier(algorithm: Algorithm) -> AlgorithmIdentifierRef<'static> {
    AlgorithmIdentifierRef {
        oid: algorithm.object_identifier().expect("all have one"),
        parameters: None,
    }
}

fn block(bytes: &[u8]) -> Result<(&str, SecretBytes), Error> {
    pem::decode_vec(bytes).map(|(label, body)| (label, SecretBytes::new(body))).map_err(malformed)
}

fn armour(label: &str, body: &[u8]) -> String {
    pem::encode_string(label, LineEnding::LF, body).expect(FITS)
}

impl PublicKey {
    /// Reads a PEM public key.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        let (label, der) = block(bytes)?;
        if label != "PUBLIC KEY" {
            return Err(error!(Malformed, "it holds a {label}, not a PUBLIC KEY"));
        }
        let info = SubjectPublicKeyInfoRef::from_der(&der).map_err(malformed)?;
        Self::from_raw(
            Algorithm::from_oid(info.algorithm.oid)?,
            info.subject_public_key.raw_bytes(),
        )
    }

    /// The key as a PEM SubjectPublicKeyInfo.
    pub fn to_pem(&self) -> String {
        let subject_public_key = BitStringRef::from_bytes(self.as_raw()).expect(FITS);
        let info =
            SubjectPublicKeyInfoRef { algorithm: identifier(self.algorithm()), subject_public_key };
        armour("PUBLIC KEY", &info.to_der().expect(FITS))
    }
}

impl PrivateKey {
    /// Reads a PEM private key in seed form.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        let (label, body) = block(bytes)?;
        if let Some(name) = label.strip_suffix(" PRIVATE KEY") {
            return Self::from_raw(name.replace(' ', "-").parse()?, &body);
        } else if label != "PRIVATE KEY" {
            return Err(error!(Malformed, "it holds a {label}, not a PRIVATE KEY"));
        }
        let info = PrivateKeyInfoRef::from_der(&body).map_err(malformed)?;
        let mut reader = SliceReader::new(info.private_key.as_bytes()).map_err(malformed)?;
        let seed = reader
            .context_specific::<&OctetStringRef>(TagNumber(0), TagMode::Implicit)
            .map_err(malformed)?;
        let seed = seed.ok_or_else(|| error!(Unsupported, "the key is not in seed form"))?;
        Self::from_raw(Algorithm::from_oid(info.algorithm.oid)?, seed.as_bytes())
    }

    /// The key as PEM, in seed form.
    pub fn to_pem(&self) -> Result<SecretBytes, Error> {
        let algorithm = self.algorithm();
        let seed = self.inner.seed().ok_or_else(|| error!(Unsupported, "the key has no seed"))?;
        let Files::Standard(_) = algorithm.files() else {
            return Ok(SecretBytes::new(armour(
                &format!("{} PRIVATE KEY", algorithm.name().to_uppercase().replace('-', " ")),
                seed,
            )));
        };
        let value = OctetStringRef::new(seed).expect(FITS);
        let tagged =
            ContextSpecific { tag_number: TagNumber(0), tag_mode: TagMode::Implicit, value };
        let choice = SecretBytes::new(tagged.to_der().expect(FITS));
        let info = PrivateKeyInfoRef::new(
            identifier(algorithm),
            OctetStringRef::new(&choice).expect(FITS),
        );
        let der: Vec<u8> = info.to_der().expect(FITS);
        Ok(SecretBytes::new(armour("PRIVATE KEY", &SecretBytes::new(der))))
    }
}

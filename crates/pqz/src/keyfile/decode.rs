//! Reading keys.

use alloc::vec::Vec;
use core::fmt;

use pkcs8::der::asn1::AnyRef;
use pkcs8::der::{self, Decode, Encode, Tag, TagNumber, Tagged};
use pkcs8::{AlgorithmIdentifierRef, PrivateKeyInfoRef, SubjectPublicKeyInfoRef};
use subtle::ConstantTimeEq;
use x509_cert::certificate::{CertificateInner, Raw};

use super::text::{Block, blocks, decode_text};
use super::{Encoding, KeyFile, KeyForm, encryption};
use crate::error::error;
use crate::secret::with_scrubbed_stack;
use crate::{Algorithm, Backend, Error, ErrorKind, PrivateKey, PublicKey};

/// No key file is anywhere near this long.
const LONGEST: usize = 1 << 20;

/// What a PEM block or a DER file holds.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Private,
    Encrypted,
    Public,
    Certificate,
}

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

/// Names a truncation, and otherwise gives `other`.
pub fn damaged(why: der::Error, other: impl FnOnce() -> Error) -> Error {
    match why.kind() {
        der::ErrorKind::Incomplete { .. } => error!(Malformed, "the key is truncated"),
        _ => other(),
    }
}

fn malformed(why: der::Error) -> Error {
    damaged(why, || error!(Malformed, "the key is damaged: {why}"))
}

fn algorithm(identifier: AlgorithmIdentifierRef<'_>) -> Result<Algorithm, Error> {
    let algorithm = Algorithm::from_oid(identifier.oid)?;
    // They should be absent, but some writers always put NULL.
    match identifier.parameters.is_none_or(AnyRef::is_null) {
        true => Ok(algorithm),
        false => Err(error!(Malformed, "the key has parameters, which {algorithm} does not take")),
    }
}

fn spki(der: &[u8]) -> Result<KeyFile, Error> {
    let info = SubjectPublicKeyInfoRef::from_der(der).map_err(malformed)?;
    let bytes = info
        .subject_public_key
        .as_bytes()
        .ok_or_else(|| error!(Malformed, "the key is not whole bytes"))?;
    PublicKey::from_raw(algorithm(info.algorithm)?, bytes).map(KeyFile::public)
}

fn certificate(der: &[u8]) -> Result<KeyFile, Error> {
    let certificate = CertificateInner::<Raw>::from_der(der).map_err(malformed)?;
    let content = certificate.tbs_certificate();
    let key = spki(&content.subject_public_key_info().to_der().map_err(malformed)?)?;
    Ok(KeyFile { expiry: Some(content.validity().not_after.to_unix_duration()), ..key })
}

fn bare_private(algorithm: Algorithm, bytes: &[u8]) -> Result<KeyFile, Error> {
    let key = PrivateKey::from_raw(algorithm, bytes)?;
    let form = key.default_form();
    Ok(KeyFile::private(key, form))
}

/// The content of PKCS#8's `privateKey`.
fn choice(algorithm: Algorithm, bytes: &[u8]) -> Result<KeyFile, Error> {
    const SEED: Tag = Tag::ContextSpecific { constructed: false, number: TagNumber(0) };
    let sizes = algorithm.scheme().sizes();
    // The legacy forms have no tag and may start with any byte, so length comes first.
    if sizes.is_private(bytes.len()) {
        return bare_private(algorithm, bytes);
    }
    let no_form = || {
        error!(
            Malformed,
            "its {} bytes are in no known form of {algorithm} private key",
            bytes.len()
        )
    };
    let any = AnyRef::from_der(bytes).map_err(|_| no_form())?;
    match any.tag() {
        SEED if any.value().len() == sizes.seed => bare_private(algorithm, any.value()),
        Tag::OctetString => bare_private(algorithm, any.value()),
        Tag::Sequence => {
            let fields = Vec::<AnyRef<'_>>::from_der(bytes).unwrap_or_default();
            let strings =
                fields.iter().map(|field| (field.tag() == Tag::OctetString).then(|| field.value()));
            let [Some(seed), Some(expanded)] = strings.collect::<Vec<_>>()[..] else {
                return Err(no_form());
            };
            if seed.len() != sizes.seed {
                return Err(no_form());
            }
            let key = PrivateKey::from_raw(algorithm, seed)?;
            match key.expanded().is_some_and(|own| own.ct_eq(expanded).into()) {
                true => Ok(KeyFile::private(key, KeyForm::Both)),
                false => Err(error!(
                    InconsistentKey,
                    "the private key is inconsistent: its seed does not give its expanded key"
                )),
            }
        }
        _ => Err(no_form()),
    }
}

fn pkcs8(der: &[u8]) -> Result<KeyFile, Error> {
    let info = PrivateKeyInfoRef::from_der(der).map_err(malformed)?;
    let file = choice(algorithm(info.algorithm)?, info.private_key.as_bytes())?;
    file.private_key()?.clone().check_public(info.public_key.map(|bits| bits.raw_bytes()))?;
    Ok(file)
}

/// What a DER file holds, by the types of its fields.
fn der_kind(der: &[u8]) -> der::Result<Option<Kind>> {
    let tags: Vec<Tag> = Vec::<AnyRef<'_>>::from_der(der)?.iter().map(Tagged::tag).collect();
    Ok(match tags[..] {
        [Tag::Integer, Tag::Sequence, Tag::OctetString, ..] => Some(Kind::Private),
        [Tag::Sequence, Tag::OctetString] => Some(Kind::Encrypted),
        [Tag::Sequence, Tag::BitString] => Some(Kind::Public),
        [Tag::Sequence, Tag::Sequence, Tag::BitString] => Some(Kind::Certificate),
        _ => None,
    })
}

/// What a PEM label says a block holds, and the algorithm that it names, if any.
fn label_kind(label: &str) -> Option<(Kind, &str)> {
    let (kind, name) = match label.trim() {
        "CERTIFICATE" | "X509 CERTIFICATE" => (Kind::Certificate, ""),
        label => match label.strip_suffix("PRIVATE KEY") {
            Some(name) => name
                .strip_prefix("ENCRYPTED")
                .map_or((Kind::Private, name), |name| (Kind::Encrypted, name)),
            None => (Kind::Public, label.strip_suffix("PUBLIC KEY")?),
        },
    };
    Some((kind, name.trim()))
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
        with_scrubbed_stack(Backend::Auto, || self.file(bytes, true))
    }

    /// Reads the public key. It needs the passphrase only if nothing else in the file gives that.
    pub fn decode_public(&self, bytes: &[u8]) -> Result<KeyFile, Error> {
        with_scrubbed_stack(Backend::Auto, || self.file(bytes, false))
    }

    fn file(&self, bytes: &[u8], prefer_private: bool) -> Result<KeyFile, Error> {
        if bytes.is_empty() {
            return Err(error!(Malformed, "the file is empty"));
        } else if bytes.len() > LONGEST {
            return Err(error!(Malformed, "the file is over 1 MiB, which no key is"));
        }
        let file = match &blocks(bytes)?[..] {
            [] => match decode_text(bytes) {
                Some(decoded) => self.binary(&decoded)?,
                // A seed is text once in 2^43. A passphrase or damaged hexadecimal must not pass for one.
                None if bytes.iter().fold(true, |all, &byte| {
                    all & (matches!(byte, b' '..=b'~' | b'\t'..=b'\r'))
                }) =>
                {
                    return Err(error!(
                        Malformed,
                        "it is text, but not a key in PEM, base64 or hexadecimal"
                    ));
                }
                None => self.binary(bytes)?,
            },
            blocks => KeyFile { encoding: Encoding::Pem, ..self.pem(blocks, prefer_private)? },
        };
        match (self.algorithm, file.public.algorithm()) {
            (Some(wanted), found) if wanted != found => {
                Err(error!(Malformed, "the key is for {found}, not {wanted}"))
            }
            _ => Ok(file),
        }
    }

    fn binary(&self, bytes: &[u8]) -> Result<KeyFile, Error> {
        let raw = match (der_kind(bytes), self.algorithm) {
            (Ok(Some(kind)), _) => return self.body(kind, None, bytes),
            (_, Some(algorithm)) if bytes.len() == algorithm.public_key_len() => {
                PublicKey::from_raw(algorithm, bytes).map(KeyFile::public)
            }
            (_, Some(algorithm)) if algorithm.scheme().sizes().is_private(bytes.len()) => {
                bare_private(algorithm, bytes)
            }
            // A SEQUENCE whose length is that of a key.
            (Err(why), _) if matches!(bytes, [0x30, 0x20..=0x82, ..]) => Err(malformed(why)),
            (_, Some(algorithm)) => Err(error!(
                Malformed,
                "it is not PEM or DER, and no raw {algorithm} key has {} bytes",
                bytes.len()
            )),
            (_, None) => Err(error!(
                Malformed,
                "it is not a PEM or DER key; for a raw key, name its algorithm"
            )),
        };
        Ok(KeyFile { encoding: Encoding::Raw, ..raw? })
    }

    fn pem(&self, blocks: &[Block], prefer_private: bool) -> Result<KeyFile, Error> {
        use Kind::*;
        let mut keys: Vec<_> =
            blocks.iter().filter_map(|block| Some((label_kind(&block.label)?, block))).collect();
        // Of a chain of certificates, the first is the subject's.
        let mut certificates = 0;
        keys.retain(|((kind, _), _)| {
            *kind != Certificate || core::mem::replace(&mut certificates, 1) == 0
        });
        let preferred: &[Kind] =
            if prefer_private { &[Private, Encrypted] } else { &[Public, Certificate, Private] };
        if keys.iter().any(|((kind, _), _)| preferred.contains(kind)) {
            keys.retain(|((kind, _), _)| preferred.contains(kind));
        }
        let ambiguous =
            || error!(Malformed, "it holds more than one key; keep the one that is meant");
        // Each can cost a decryption, so a file cannot ask for many.
        if keys.len() > 3 {
            return Err(ambiguous());
        }
        let mut files = keys.into_iter().map(|((kind, name), block)| {
            let named = (!name.is_empty()).then(|| name.parse()).transpose();
            let named = named.map_err(|why| {
                error!(Unsupported, "pqz cannot read a block labelled {}: {why}", block.label)
            })?;
            self.body(kind, named, &block.body()?)
        });
        let first = files.next().unwrap_or_else(|| {
            Err(error!(Malformed, "it holds a {}, not a key", blocks[0].label))
        })?;
        for other in files {
            if other?.public != first.public {
                return Err(ambiguous());
            }
        }
        Ok(first)
    }

    /// A body is DER, unless a label has `named` its algorithm.
    fn body(&self, kind: Kind, named: Option<Algorithm>, bytes: &[u8]) -> Result<KeyFile, Error> {
        match (kind, named) {
            (Kind::Certificate, _) => certificate(bytes),
            (Kind::Public, None) => spki(bytes),
            (Kind::Public, Some(algorithm)) => {
                PublicKey::from_raw(algorithm, bytes).map(KeyFile::public)
            }
            (Kind::Private, None) => pkcs8(bytes),
            (Kind::Private, Some(algorithm)) => bare_private(algorithm, bytes),
            (Kind::Encrypted, _) => {
                match self.body(Kind::Private, named, &encryption::decrypt(bytes, self.passphrase)?)
                {
                    Ok(file) => Ok(KeyFile { encrypted: true, ..file }),
                    Err(error) if error.kind() == ErrorKind::Malformed => {
                        Err(encryption::wrong_passphrase())
                    }
                    Err(error) => Err(error),
                }
            }
        }
    }
}

impl fmt::Debug for Decoder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder").field("algorithm", &self.algorithm).finish_non_exhaustive()
    }
}

//! What a certificate says of itself. Nothing in it is validated.

use alloc::string::{String, ToString};
use core::time::Duration;

use der::asn1::{AnyRef, GeneralizedTime, UtcTime};
use der::{Tag, Tagged};
use pkcs8::AlgorithmIdentifierRef;

use super::asn1::{EXPLICIT_0, fields};
use super::name::name_as_text;
use crate::error::error;
use crate::{Algorithm, Error, catalogue};

/// What the certificate that gave a key says of itself. **None of it is validated**, and whoever
/// made the file chose the names: escape them before showing them.
#[derive(Clone, Debug)]
pub struct CertificateInfo {
    subject: String,
    issuer: String,
    signature_algorithm: String,
    valid_from: Duration,
    pub(super) valid_until: Duration,
    pub(super) index: usize,
    pub(super) count: usize,
    #[cfg(feature = "unstable-internals")]
    pub(super) der: alloc::vec::Vec<u8>,
}

impl CertificateInfo {
    /// Whose key it is, written as in RFC 4514: `CN=Alice,O=Example`.
    pub fn subject(&self) -> &str {
        &self.subject
    }

    /// Who signed it, written as the subject is.
    pub fn issuer(&self) -> &str {
        &self.issuer
    }

    /// The name of the algorithm with which the issuer signed, or its OID if pqz knows no name. It
    /// need not be the key's own, nor quantum-safe.
    pub fn signature_algorithm(&self) -> &str {
        &self.signature_algorithm
    }

    /// When it becomes valid, counted from 1970. An earlier time is given as zero.
    /// [`KeyFile::certificate_expiry`](crate::KeyFile::certificate_expiry) gives the end.
    pub fn valid_from(&self) -> Duration {
        self.valid_from
    }

    /// Its place among the file's certificates, from 0. It is the first, unless a key in the same
    /// file matches another.
    pub fn index(&self) -> usize {
        self.index
    }

    /// How many certificates the file holds.
    pub fn count(&self) -> usize {
        self.count
    }
}

/// A UTCTime or GeneralizedTime. An earlier time is given as zero.
pub fn since_1970(time: AnyRef<'_>) -> der::Result<Duration> {
    // The `der` crate refuses earlier times. UTCTime's years from 50 are those from 1950.
    match (time.tag(), time.value()) {
        (Tag::UtcTime, [b'5' | b'6', ..]) => Ok(Duration::ZERO),
        (Tag::GeneralizedTime, digits) if digits < b"1970".as_slice() => Ok(Duration::ZERO),
        (Tag::UtcTime, _) => Ok(time.decode_as::<UtcTime>()?.to_unix_duration()),
        _ => Ok(time.decode_as::<GeneralizedTime>()?.to_unix_duration()),
    }
}

fn algorithm_name(identifier: AnyRef<'_>) -> der::Result<String> {
    let oid = identifier.decode_as::<AlgorithmIdentifierRef<'_>>()?.oid;
    let own = Algorithm::from_oid(oid).ok().map(Algorithm::name);
    let name = own.or_else(|| catalogue::algorithms::name(oid));
    Ok(name.map_or_else(|| oid.to_string(), String::from))
}

/// The fields of a certificate, none of them decoded yet.
pub struct CertificateFields<'a> {
    /// The issuer's Name.
    pub issuer: AnyRef<'a>,
    /// The Time at which it starts.
    pub not_before: AnyRef<'a>,
    /// The Time at which it ends.
    pub not_after: AnyRef<'a>,
    /// The subject's Name.
    pub subject: AnyRef<'a>,
    /// The SubjectPublicKeyInfo.
    pub spki: AnyRef<'a>,
    /// The AlgorithmIdentifier that stands beside the signature.
    pub signature_algorithm: AnyRef<'a>,
    /// The unique identifiers and the extensions, where they are present.
    #[cfg(feature = "unstable-internals")]
    pub optional: alloc::vec::Vec<AnyRef<'a>>,
}

impl<'a> CertificateFields<'a> {
    /// Splits a certificate of any version.
    pub fn of(certificate: AnyRef<'a>) -> der::Result<Self> {
        let wrong_fields = || der::Error::from(Tag::Sequence.value_error());
        let [content, signature_algorithm, _signature] = fields(certificate)?[..] else {
            return Err(wrong_fields());
        };
        let content = fields(content)?;
        let after_version = match &content[..] {
            [version, rest @ ..] if version.tag() == EXPLICIT_0 => rest,
            all => all,
        };
        let &[_serial, _algorithm, issuer, validity, subject, spki, ..] = after_version else {
            return Err(wrong_fields());
        };
        let [not_before, not_after] = fields(validity)?[..] else {
            return Err(wrong_fields());
        };
        Ok(Self {
            issuer,
            not_before,
            not_after,
            subject,
            spki,
            signature_algorithm,
            #[cfg(feature = "unstable-internals")]
            optional: after_version[6..].to_vec(),
        })
    }
}

fn parse(certificate: AnyRef<'_>) -> der::Result<(CertificateInfo, AnyRef<'_>)> {
    let fields = CertificateFields::of(certificate)?;
    let info = CertificateInfo {
        subject: name_as_text(fields.subject)?,
        issuer: name_as_text(fields.issuer)?,
        signature_algorithm: algorithm_name(fields.signature_algorithm)?,
        valid_from: since_1970(fields.not_before)?,
        valid_until: since_1970(fields.not_after)?,
        index: 0,
        count: 1,
        #[cfg(feature = "unstable-internals")]
        der: der::Encode::to_der(&certificate)?,
    };
    Ok((info, fields.spki))
}

/// What a certificate says, and its SubjectPublicKeyInfo.
pub fn read(certificate: AnyRef<'_>) -> Result<(CertificateInfo, AnyRef<'_>), Error> {
    parse(certificate).map_err(|why| error!(Malformed, "the certificate is damaged: {why}"))
}

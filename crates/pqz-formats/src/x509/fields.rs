//! The fields and extensions of a certificate (RFC 5280).

use alloc::vec::Vec;
use core::time::Duration;

use const_oid::ObjectIdentifier;
use const_oid::db::rfc5280::{
    ID_CE_AUTHORITY_KEY_IDENTIFIER, ID_CE_BASIC_CONSTRAINTS, ID_CE_KEY_USAGE,
    ID_CE_SUBJECT_KEY_IDENTIFIER,
};
use der::asn1::{AnyRef, BitStringRef, GeneralizedTime, UtcTime};
use der::{Tag, Tagged};

use crate::asn1::{EXPLICIT_0, fields, first_fields, split_first, tagged};

/// A UTCTime or GeneralizedTime. An earlier time is given as zero.
pub fn since_1970(time: AnyRef<'_>) -> der::Result<Duration> {
    // The `der` crate refuses earlier times. UTCTime's years from 50 are those from 1950.
    let digits =
        time.value().strip_suffix(b"Z").filter(|digits| digits.iter().all(u8::is_ascii_digit));
    match (time.tag(), digits.unwrap_or_default()) {
        (Tag::UtcTime, digits @ [b'5' | b'6', ..]) if digits.len() == 12 => Ok(Duration::ZERO),
        (Tag::GeneralizedTime, digits) if digits.len() == 14 && digits < b"1970".as_slice() => {
            Ok(Duration::ZERO)
        }
        (Tag::UtcTime, _) => Ok(time.decode_as::<UtcTime>()?.to_unix_duration()),
        _ => Ok(time.decode_as::<GeneralizedTime>()?.to_unix_duration()),
    }
}

/// One extension, with its OID's content and its value undecoded.
pub struct Extension<'a> {
    pub id: &'a [u8],
    pub is_critical: bool,
    pub value: &'a [u8],
}

/// The extensions under the tag `[number]` among `optional` fields.
pub fn extensions<'a>(optional: &[AnyRef<'a>], number: u32) -> der::Result<Vec<Extension<'a>>> {
    let Some(list) = tagged(optional, number) else { return Ok(Vec::new()) };
    let mut all = Vec::new();
    for extension in first_fields(list.value())? {
        if let [id, ref flag @ .., value] = fields(extension)?[..] {
            let is_critical = flag.iter().any(|flag| flag.value() != [0]);
            all.push(Extension { id: id.value(), is_critical, value: value.value() });
        }
    }
    Ok(all)
}

/// The fields of a certificate, none of them decoded yet.
pub struct CertificateFields<'a> {
    /// The INTEGER that its issuer knows it by.
    pub serial: AnyRef<'a>,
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
    pub optional: Vec<AnyRef<'a>>,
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
        let &[serial, _algorithm, issuer, validity, subject, spki, ref optional @ ..] =
            after_version
        else {
            return Err(wrong_fields());
        };
        let [not_before, not_after] = fields(validity)?[..] else {
            return Err(wrong_fields());
        };
        let optional = optional.to_vec();
        Ok(Self {
            serial,
            issuer,
            not_before,
            not_after,
            subject,
            spki,
            signature_algorithm,
            optional,
        })
    }

    /// Its extensions.
    pub fn extensions(&self) -> der::Result<Vec<Extension<'a>>> {
        extensions(&self.optional, 3)
    }

    /// The value of one of them.
    pub fn extension(&self, wanted: ObjectIdentifier) -> der::Result<Option<AnyRef<'a>>> {
        let found = self.extensions()?.into_iter().find(|each| each.id == wanted.as_bytes());
        found.map(|extension| Ok(split_first(extension.value)?.0)).transpose()
    }

    /// The first eight bits of the key usage, if the certificate limits that. They are all zero if
    /// they cannot be read.
    pub fn key_usage(&self) -> Option<u8> {
        let usage = self.extension(ID_CE_KEY_USAGE).transpose()?;
        let bits = usage.and_then(|usage| usage.decode_as::<BitStringRef<'_>>());
        Some(bits.ok().and_then(|bits| bits.raw_bytes().first().copied()).unwrap_or(0))
    }

    /// Whether the basic constraints let the subject issue certificates.
    pub fn is_authority(&self) -> bool {
        let Ok(Some(constraints)) = self.extension(ID_CE_BASIC_CONSTRAINTS) else { return false };
        let first = fields(constraints).unwrap_or_default().first().copied();
        first.is_some_and(|first| first.tag() == Tag::Boolean && first.value() != [0])
    }

    /// The identifier of the subject's key, if there is one that can be read.
    pub fn subject_key_identifier(&self) -> Option<&'a [u8]> {
        Some(self.extension(ID_CE_SUBJECT_KEY_IDENTIFIER).ok()??.value())
    }

    /// The identifier of the issuer's key, if there is one that can be read.
    pub fn authority_key_identifier(&self) -> Option<&'a [u8]> {
        let authority = self.extension(ID_CE_AUTHORITY_KEY_IDENTIFIER).ok()??;
        Some(tagged(&fields(authority).ok()?, 0)?.value())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_sound_time_before_1970_is_zero() {
        let read = |tag, text: &str| since_1970(AnyRef::new(tag, text.as_bytes()).unwrap()).ok();
        assert_eq!(read(Tag::UtcTime, "600101000000Z"), Some(Duration::ZERO));
        assert_eq!(read(Tag::GeneralizedTime, "19600101000000Z"), Some(Duration::ZERO));
        assert_eq!(read(Tag::UtcTime, "5garbage"), None);
        assert_eq!(read(Tag::GeneralizedTime, ""), None);
    }
}

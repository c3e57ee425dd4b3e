//! Telling what a PEM block, a DER value or a raw key holds.

use alloc::vec::Vec;

use der::asn1::AnyRef;
use der::{Tag, Tagged};

use super::asn1::{EXPLICIT_0, fields, first_fields};
use crate::catalogue::containers::{self, Container};

/// What a PEM block or a DER value holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A private key that is not encrypted.
    Private,
    /// A private key under a passphrase.
    Encrypted,
    /// A public key.
    Public,
    /// An X.509 certificate.
    Certificate,
}

/// A format in DER that pqz lacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Foreign {
    /// A certificate request in PKCS#10.
    Request,
    /// A certificate revocation list.
    Crl,
    /// A CMS or PKCS#7 message.
    Cms,
    /// A PKCS#12 store.
    Pkcs12,
    /// A private key on a curve.
    Sec1,
    /// A public or private RSA key.
    Pkcs1,
    /// A private DSA key in OpenSSL's own form.
    Dsa,
    /// Diffie-Hellman's prime, with a usual generator.
    DhGroup,
    /// An ECDSA or DSA signature.
    EcdsaSignature,
}

impl Foreign {
    fn container(self) -> &'static Container {
        match self {
            Self::Request => &containers::CSR,
            Self::Crl => &containers::CRL,
            Self::Cms => &containers::CMS,
            Self::Pkcs12 => &containers::PKCS12,
            Self::Sec1 => &containers::SEC1,
            Self::Pkcs1 => &containers::PKCS1,
            Self::Dsa => &containers::DSA,
            Self::DhGroup => &containers::DH_GROUP,
            Self::EcdsaSignature => &containers::ECDSA_SIGNATURE,
        }
    }
}

fn tags(fields: &[AnyRef<'_>]) -> Vec<Tag> {
    fields.iter().map(Tagged::tag).collect()
}

/// The types of the fields of a SEQUENCE. Any other value has none.
fn tags_within(value: AnyRef<'_>) -> Vec<Tag> {
    tags(&fields(value).unwrap_or_default())
}

/// What the DER value at the start of `bytes` holds, by the types of its fields.
pub fn der_kind(bytes: &[u8]) -> Option<Kind> {
    use Tag::{BitString, Integer, ObjectIdentifier, OctetString, Sequence};
    let fields = first_fields(bytes).ok()?;
    let is_algorithm =
        |field| matches!(tags_within(field)[..], [ObjectIdentifier] | [ObjectIdentifier, _]);
    let is_certificate = |content| {
        let tags = tags_within(content);
        let after_version = tags.strip_prefix(&[EXPLICIT_0]).unwrap_or(&tags);
        after_version.starts_with(&[Integer, Sequence, Sequence, Sequence, Sequence, Sequence])
    };
    match tags(&fields)[..] {
        [Integer, Sequence, OctetString, ..] if is_algorithm(fields[1]) => Some(Kind::Private),
        [Sequence, OctetString] if is_algorithm(fields[0]) => Some(Kind::Encrypted),
        [Sequence, BitString] if is_algorithm(fields[0]) => Some(Kind::Public),
        [Sequence, Sequence, BitString] if is_certificate(fields[0]) => Some(Kind::Certificate),
        _ => None,
    }
}

/// The format that `bytes` are in, if it is one that pqz lacks.
pub fn foreign_kind(bytes: &[u8]) -> Option<&'static Container> {
    containers::by_mark(bytes).or_else(|| foreign_der_kind(bytes).map(Foreign::container))
}

/// What the DER value at the start of `bytes` holds, if it is in a format that pqz lacks.
pub fn foreign_der_kind(bytes: &[u8]) -> Option<Foreign> {
    use Tag::{
        BitString, GeneralizedTime, Integer, ObjectIdentifier, OctetString, Sequence, UtcTime,
    };
    let fields = first_fields(bytes).ok()?;
    let length = |field: usize| fields[field].value().len();
    match tags(&fields)[..] {
        [Sequence, Sequence, BitString] => match tags_within(fields[0])[..] {
            [Integer, Sequence, Sequence] | [Integer, Sequence, Sequence, EXPLICIT_0] => {
                Some(Foreign::Request)
            }
            [Sequence, Sequence, UtcTime | GeneralizedTime, ..]
            | [Integer, Sequence, Sequence, UtcTime | GeneralizedTime, ..] => Some(Foreign::Crl),
            _ => None,
        },
        [ObjectIdentifier, EXPLICIT_0] => Some(Foreign::Cms),
        [Integer, Sequence, ..] if tags_within(fields[1]) == [ObjectIdentifier, EXPLICIT_0] => {
            Some(Foreign::Pkcs12)
        }
        [Integer, OctetString, ..] if fields[0].value() == [1] && length(1) >= 14 => {
            Some(Foreign::Sec1)
        }
        // A prime and a generator, a modulus and a public exponent, or else r and s.
        [Integer, Integer] if length(0) >= 64 && matches!(fields[1].value(), [2 | 5]) => {
            Some(Foreign::DhGroup)
        }
        [Integer, Integer] if length(0) >= 64 && length(1) <= 8 => Some(Foreign::Pkcs1),
        [Integer, Integer] if length(0) <= 67 && length(1) <= 67 => Some(Foreign::EcdsaSignature),
        ref tags if tags == [Integer; 6] => Some(Foreign::Dsa),
        ref tags if tags.starts_with(&[Integer; 9]) => Some(Foreign::Pkcs1),
        _ => None,
    }
}

/// What a PEM label says that its block holds, and the name of the algorithm, if it gives one.
pub fn label_kind(label: &str) -> Option<(Kind, Option<&str>)> {
    let label = label.trim();
    if matches!(
        label,
        "CERTIFICATE" | "X509 CERTIFICATE" | "X.509 CERTIFICATE" | "TRUSTED CERTIFICATE"
    ) {
        return Some((Kind::Certificate, None));
    }
    let (kind, name) = match label.strip_suffix("PRIVATE KEY") {
        Some(name) => match name.strip_prefix("ENCRYPTED") {
            Some(name) => (Kind::Encrypted, name.trim()),
            None => (Kind::Private, name.trim()),
        },
        None => (Kind::Public, label.strip_suffix("PUBLIC KEY")?.trim()),
    };
    // openCryptoki's labels name only a family, and the DER within names the algorithm.
    let is_named = !name.is_empty() && !name.starts_with("IBM-");
    Some((kind, is_named.then_some(name)))
}

//! Certificates, certificate requests and revocation lists. Nothing in them is validated.

use std::net::IpAddr;
use std::sync::Arc;

use der::asn1::AnyRef;
use der::oid::db::rfc5280::ID_CE_SUBJECT_ALT_NAME;
use der::{DateTime, Tag, Tagged};
use pqz_formats::asn1::fields;
use pqz_formats::catalogue::{Family, Role};
use pqz_formats::escaped;
use pqz_formats::scan::values::{first, leading};
use pqz_formats::scan::{Fault, Result};
use pqz_formats::x509::{CertificateFields, name_as_text, since_1970};
use sha1::{Digest, Sha1};

use super::{keys, self_signature, signature};
use crate::asset::{Asset, Kind, Marks};
use crate::budget::Budget;
use crate::primitive::Primitive;

/// The bits of the key usage extension (RFC 5280, section 4.2.1.3).
const SIGNS: u8 = 0b1100_0110;
const ENCIPHERS: u8 = 0b0011_0000;
const AGREES: u8 = 0b0000_1000;

/// A name with control characters escaped. One that cannot be decoded is shown in hexadecimal,
/// since that is no reason to leave its key out.
fn name(name: AnyRef<'_>) -> String {
    match name_as_text(name) {
        Ok(text) => escaped(text.as_bytes()),
        Err(_) => format!("#{}", hex::encode(name.value())),
    }
}

fn time(value: AnyRef<'_>) -> Result<DateTime> {
    Ok(DateTime::from_unix_duration(since_1970(value)?)?)
}

/// A GeneralName, after the word that OpenSSL has for its kind (RFC 5280, section 4.2.1.6).
fn alternative_name(value: AnyRef<'_>) -> String {
    let bytes = value.value();
    let short = <[u8; 4]>::try_from(bytes).map(IpAddr::from);
    match (
        value.tag().number().value(),
        short.or(<[u8; 16]>::try_from(bytes).map(IpAddr::from)),
        first(bytes),
    ) {
        (1, ..) => format!("email:{}", escaped(bytes)),
        (2, ..) => format!("DNS:{}", escaped(bytes)),
        (4, _, Ok(directory)) => format!("DirName:{}", name(directory)),
        (6, ..) => format!("URI:{}", escaped(bytes)),
        (7, Ok(address), _) => format!("IP:{address}"),
        _ => format!("other:#{}", hex::encode(bytes)),
    }
}

fn marks(certificate: &CertificateFields<'_>, bytes: &[u8]) -> Marks {
    let names = certificate.extension(ID_CE_SUBJECT_ALT_NAME).ok().flatten();
    let names = names.and_then(|names| fields(names).ok()).unwrap_or_default();
    // A zero that only keeps the number positive is not shown.
    let serial = match certificate.serial.value() {
        [0, rest @ ..] if !rest.is_empty() => rest,
        all => all,
    };
    Marks {
        serial: hex::encode_upper(serial).into(),
        alternative_names: names.into_iter().map(alternative_name).collect(),
        sha1: Some(Sha1::digest(bytes).into()),
    }
}

/// Whether the key identifiers say that the issuer's key is not the subject's.
fn names_another_signer(certificate: &CertificateFields<'_>) -> bool {
    let keys = certificate.authority_key_identifier().zip(certificate.subject_key_identifier());
    keys.is_some_and(|(authority, subject)| authority != subject)
}

/// What a certificate allows of a key whose algorithm has more than one use.
fn role(certificate: &CertificateFields<'_>, key: &Primitive) -> Option<Role> {
    let usage = certificate.key_usage()?;
    // Many certificates allow an EC key to encipher, which it cannot do.
    let establishes = if key.family == Family::Curve { AGREES } else { AGREES | ENCIPHERS };
    match (key.role, usage & SIGNS != 0, usage & establishes != 0) {
        (Role::Signing | Role::KeyEstablishment, ..) | (_, false, false) => None,
        (_, true, true) => Some(Role::Both),
        (_, true, false) => Some(Role::Signing),
        (_, false, true) => Some(Role::KeyEstablishment),
    }
}

/// What the three formats share: an asset with its signature, and the content that is signed.
fn signed(kind: Kind, bytes: &[u8]) -> Result<(Asset, AnyRef<'_>)> {
    let [content, algorithm, signature] = leading(first(bytes)?)?;
    let signature = Some(signature::read(algorithm, signature)?.into());
    Ok((Asset { signature, ..Asset::of_bytes(kind, bytes) }, content))
}

pub fn certificate(budget: &Budget, bytes: &[u8]) -> Result<Asset> {
    let (asset, _) = signed(Kind::Certificate, bytes)?;
    let fields = CertificateFields::of(first(bytes)?)?;
    let mut key = Arc::unwrap_or_clone(keys::spki(fields.spki)?.key.ok_or(Fault::Damaged)?);
    key.role = role(&fields, &key).unwrap_or(key.role);
    let subject = name(fields.subject);
    let issuer = name(fields.issuer);
    let is_self_signed = match &asset.signature {
        Some(made) if subject != issuer || !self_signature::fits(made, &key) => false,
        // RSA is slow to check, so that is done only if the signature would lower the verdict.
        Some(made) if made.grade < key.grade && key.family.is_rsa() => {
            let is_pss = made.family == Family::RsaPss;
            self_signature::is_by_own_rsa_key(budget, bytes, fields.spki, is_pss)?
        }
        _ => !names_another_signer(&fields),
    };
    Ok(Asset {
        is_self_signed,
        subject: Some(subject),
        issuer: Some(issuer.into()),
        marks: Some(marks(&fields, bytes).into()),
        not_before: Some(time(fields.not_before)?),
        not_after: Some(time(fields.not_after)?),
        ..asset.with_key(key)
    })
}

/// The public key in a certificate.
pub fn certified_key(bytes: &[u8]) -> Result<Asset> {
    keys::spki(CertificateFields::of(first(bytes)?)?.spki)
}

pub fn request(bytes: &[u8]) -> Result<Asset> {
    let (asset, content) = signed(Kind::CertificateRequest, bytes)?;
    let [_version, subject, spki] = leading(content)?;
    Ok(Asset { key: keys::spki(spki)?.key, subject: Some(name(subject)), ..asset })
}

pub fn crl(bytes: &[u8]) -> Result<Asset> {
    let (asset, content) = signed(Kind::Crl, bytes)?;
    let content = fields(content)?;
    let after_version = match &content[..] {
        [version, rest @ ..] if version.tag() == Tag::Integer => rest,
        all => all,
    };
    let [_algorithm, issuer, this_update, rest @ ..] = after_version else {
        return Err(Fault::Damaged);
    };
    let is_time = |field: &&AnyRef<'_>| matches!(field.tag(), Tag::UtcTime | Tag::GeneralizedTime);
    Ok(Asset {
        issuer: Some(name(*issuer).into()),
        not_before: Some(time(*this_update)?),
        not_after: rest.first().filter(is_time).copied().map(time).transpose()?,
        ..asset
    })
}

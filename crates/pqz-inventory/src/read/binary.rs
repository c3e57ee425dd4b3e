//! Telling what a DER value is, and giving it to its reader.

use der::asn1::AnyRef;
use der::{Tag, Tagged};
use pqz_formats::asn1::{fields, first_fields};
use pqz_formats::kind::{Foreign, Kind as Form, der_kind, foreign_der_kind};
use pqz_formats::scan::values::{Identifier, first, leading, split_encoding};
use pqz_formats::scan::{Fault, Result, Tries, Visitor, is_pkcs8, open_key, pkcs7, pkcs12};

use super::context::Context;
use super::{keys, x509};
use crate::asset::{Asset, Kind};

/// Whether `bytes` start as one of the formats does, however damaged the rest is.
pub fn starts_like_der(bytes: &[u8]) -> bool {
    // 0x30 starts a SEQUENCE, 0x02 an INTEGER and 0x06 an OID. Text often starts with 0x30, which is
    // the digit 0, so after a length of one byte more of the content must fit.
    match bytes {
        [0x30, form @ 0x80..=0x84, rest @ ..] => {
            matches!(rest.get(usize::from(form - 0x80)), Some(0x02 | 0x06 | 0x30))
        }
        [0x30, 0x20..0x80, 0x02, 0x01, 0 | 1 | 3, ..] => true,
        [0x30, 0x20..0x80, 0x30, _, 0x02 | 0x06, ..] => true,
        [0x30, 0x20..0x80, 0x06, 0x09 | 0x0b, 0x2a, ..] => true,
        _ => false,
    }
}

/// The same, but so strictly that neither random bytes nor digits pass.
pub fn is_surely_der(bytes: &[u8]) -> bool {
    let content = match bytes {
        [0x30, form @ 0x80..=0x84, rest @ ..] => rest.get(usize::from(form - 0x80)..),
        [0x30, 0x20..0x80, rest @ ..] => Some(rest),
        _ => None,
    };
    matches!(
        content.unwrap_or_default(),
        [0x30, 0x81, _, 0x02 | 0x06 | 0x30 | 0xa0, ..]
            | [0x30, 0x82, _, _, 0x02 | 0x06 | 0x30 | 0xa0, ..]
            | [0x30, 0x83, _, _, _, 0x02 | 0x30, ..]
            | [0x30, 0..=0x80, 0x06, 0x03..=0x0d, 0x2a | 0x2b | 0x60, ..]
            | [0x02, 0x01, 0 | 1 | 3, 0x02 | 0x04 | 0x30, ..]
            | [0x02, 0x81, _, 0, ..]
            | [0x02, 0x82, _, _, 0, ..]
            | [0x06, 0x09 | 0x0b, 0x2a, 0x86, ..]
    )
}

/// A DigestInfo has the fields of an encrypted key, but its algorithm has no parameters.
fn is_a_digest(bytes: &[u8]) -> bool {
    let parameters =
        || Identifier::of(leading::<1>(first(bytes)?)?[0]).map(|found| found.parameters);
    parameters().is_ok_and(|parameters| parameters.is_none_or(AnyRef::is_null))
}

/// The lengths of the numbers with which a group starts: a prime, and two more at most.
fn group_lengths(bytes: &[u8]) -> Option<Vec<usize>> {
    let fields = first_fields(bytes).ok()?;
    let numbers = fields.iter().take_while(|field| field.tag() == Tag::Integer);
    let lengths = Vec::from_iter(numbers.map(|number| number.value().len()));
    matches!(
        lengths[..],
        [64..=usize::MAX, _] | [64..=usize::MAX, _, _] | [64..=usize::MAX, _, _, _]
    )
    .then_some(lengths)
}

/// Diffie-Hellman has p, g and then something shorter. DSA's parameters are p, a short q, and g.
fn is_dh_group(bytes: &[u8]) -> bool {
    group_lengths(bytes).is_some_and(|lengths| match lengths[..] {
        [_, g] => g > 67,
        [p, g, q, ..] => g <= 8 || q <= g.min(p),
        _ => false,
    })
}

/// Whether `bytes` start with a value that has a reader.
pub fn is_known(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x30])
        && match (der_kind(bytes), foreign_der_kind(bytes)) {
            (Some(Form::Encrypted), _) => !is_a_digest(bytes),
            (Some(_), _) => true,
            (None, Some(kind)) => kind != Foreign::EcdsaSignature,
            (None, None) => is_dh_group(bytes),
        }
}

fn encrypted_key(context: &mut Context<'_>, bytes: &[u8]) -> Result<Asset> {
    match open_key(context, bytes, is_pkcs8, Tries::Given)? {
        Ok(plaintext) => keys::pkcs8(context, &plaintext),
        Err(lock) => Ok(Asset::of_bytes(Kind::PrivateKey, bytes).with_lock(lock)),
    }
}

fn read_value(context: &mut Context<'_>, bytes: &[u8]) -> Result<()> {
    let value = first(bytes)?;
    let (thing, asset) = match (der_kind(bytes), foreign_der_kind(bytes)) {
        (Some(Form::Certificate), _) => ("certificate", x509::certificate(context.budget, bytes)),
        (Some(Form::Public), _) => ("public key", keys::spki(value)),
        (Some(Form::Private), _) => ("private key", keys::pkcs8(context, bytes)),
        (Some(Form::Encrypted), _) => ("encrypted key", encrypted_key(context, bytes)),
        (None, Some(Foreign::Request)) => ("certificate request", x509::request(bytes)),
        (None, Some(Foreign::Crl)) => ("CRL", x509::crl(bytes)),
        (None, Some(Foreign::Pkcs1)) => ("RSA key", keys::pkcs1(value)),
        (None, Some(Foreign::DhGroup)) => ("group", keys::dh_parameters(value)),
        (None, Some(Foreign::Sec1)) => ("EC key", keys::sec1(value)),
        (None, Some(Foreign::Dsa)) => ("DSA key", keys::dsa(value)),
        (None, Some(Foreign::Cms)) => {
            return pkcs7::read(context, value).map_err(|fault| fault.of("PKCS#7 message"));
        }
        (None, Some(Foreign::Pkcs12)) => {
            return pkcs12::read(context, bytes).map_err(|fault| fault.of("PKCS#12 store"));
        }
        (None, Some(Foreign::EcdsaSignature)) => return Ok(()),
        (None, None) if is_dh_group(bytes) => ("group", keys::dh_parameters(value)),
        // DSA's parameters are no key.
        (None, None) if group_lengths(bytes).is_some() => return Ok(()),
        (None, None) => {
            fields(value)?;
            return Err(Fault::other(
                "it is DER, but is damaged or is no key, certificate or store",
            ));
        }
    };
    context.add(asset.map_err(|fault| fault.of(thing))?);
    Ok(())
}

/// Whether `bytes` start with something to read, or to list as damaged. Text may have any DER in
/// its digits, so there only what is known or cut short counts.
fn is_worth_reading(context: &Context<'_>, bytes: &[u8]) -> bool {
    match context.is_guess {
        true => is_known(bytes) || (is_surely_der(bytes) && is_damaged(bytes)),
        false => is_known(bytes) || starts_like_der(bytes),
    }
}

/// Whether a SEQUENCE, or one of its fields, is not whole.
fn is_damaged(bytes: &[u8]) -> bool {
    let has_fields = |field| fields(field).is_ok() || field.tag() != Tag::Sequence;
    !first_fields(bytes).is_ok_and(|all| all.into_iter().all(has_fields))
}

/// Reads the values with which `bytes` start, and gives what follows them.
pub fn read_leading<'a>(context: &mut Context<'_>, mut bytes: &'a [u8]) -> &'a [u8] {
    while is_worth_reading(context, bytes) {
        let (value, rest) = match split_encoding(bytes) {
            Ok(split) => split,
            Err(fault) => {
                context.skip(fault.of("key, certificate or store in DER"));
                break;
            }
        };
        let outcome = read_value(context, value);
        context.check("key, certificate or store in DER", outcome);
        // Files that were joined may have a line end or padding between them.
        let padding = rest.iter().take_while(|&&byte| byte == 0 || byte.is_ascii_whitespace());
        bytes = &rest[padding.count()..];
    }
    bytes
}

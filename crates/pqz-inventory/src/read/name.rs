//! X.501 names as text.

use der::asn1::{Any, AnyRef, BmpString};
use der::{Tag, Tagged};
use pqz::internals::{escaped, fields};
use x509_cert::attr::AttributeTypeAndValue;

use super::asn1::{Identifier, members};
use crate::fault::Result;

fn attribute(pair: AnyRef<'_>) -> Result<String> {
    let pair = Identifier::of(pair)?;
    let value = pair.required()?;
    let utf8 = |text: String| Any::new(Tag::Utf8String, text.into_bytes());
    // `x509-cert` would show these older strings in hexadecimal.
    let value = match value.tag() {
        Tag::BmpString => utf8(value.decode_as::<BmpString>()?.to_string())?,
        Tag::TeletexString => utf8(value.value().iter().copied().map(char::from).collect())?,
        _ => value.into(),
    };
    Ok(AttributeTypeAndValue { oid: pair.oid, value }.to_string())
}

fn as_in_rfc_4514(name: AnyRef<'_>) -> Result<String> {
    let mut parts = Vec::new();
    for set in fields(name)?.into_iter().rev() {
        let attributes = members(set)?.into_iter().map(attribute);
        parts.push(attributes.collect::<Result<Vec<_>>>()?.join("+"));
    }
    Ok(parts.join(","))
}

/// A name with control characters escaped. One that cannot be decoded is shown in hexadecimal,
/// since that is no reason to leave its key out.
pub fn text(name: AnyRef<'_>) -> String {
    match as_in_rfc_4514(name) {
        Ok(text) => escaped(text.as_bytes()),
        Err(_) => format!("#{}", hex::encode(name.value())),
    }
}

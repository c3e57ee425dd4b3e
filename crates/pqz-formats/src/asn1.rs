//! What the readers and writers of DER share.
//!
//! Reading takes the slack that OpenSSL does: lengths in BER, and bytes after the value.

use alloc::vec::Vec;

use der::asn1::{AnyRef, BitStringRef, OctetStringRef};
use der::{Decode, Encode, EncodingRules, Header, SliceReader, Tag, TagNumber, Tagged};

use crate::SecretBytes;
use pqz_core::{Error, error};

/// Why encoding a key cannot fail.
pub const FITS: &str = "a key is far below the limits of DER and PEM";

/// A field takes twelve times as much memory as its shortest encoding, so their number is limited.
const MOST_FIELDS: usize = 100_000;

/// The tag `[0]`, around other values.
pub const EXPLICIT_0: Tag = Tag::ContextSpecific { constructed: true, number: TagNumber(0) };

pub fn to_der(value: &impl Encode) -> SecretBytes {
    SecretBytes::new(value.to_der().expect(FITS))
}

pub fn octets(bytes: &[u8]) -> &OctetStringRef {
    OctetStringRef::new(bytes).expect(FITS)
}

pub fn bits(bytes: &[u8]) -> BitStringRef<'_> {
    BitStringRef::from_bytes(bytes).expect(FITS)
}

pub fn malformed(why: der::Error) -> Error {
    match why.kind() {
        der::ErrorKind::Incomplete { .. } => error!(Malformed, "the key is truncated"),
        _ => error!(Malformed, "the key is damaged: {why}"),
    }
}

/// Whether `bytes` start as a SEQUENCE that is long enough for a key.
pub fn starts_like_a_key(bytes: &[u8]) -> bool {
    matches!(bytes, [0x30, 0x20..=0x82, ..])
}

/// The first value in `bytes`, and what follows it.
pub fn split_first(bytes: &[u8]) -> der::Result<(AnyRef<'_>, &[u8])> {
    let truncated = || der::Error::incomplete(der::Length::ZERO);
    let (tag, content, rest) = match *bytes {
        // An indefinite length. The `der` crate counts the two zeros that end the value.
        [tag, 0x80, ref rest @ ..] => {
            let mut reader = SliceReader::new_with_encoding_rules(bytes, EncodingRules::Ber)?;
            let length = usize::try_from(Header::decode(&mut reader)?.length())?;
            let (content, rest) = rest.split_at_checked(length).ok_or_else(truncated)?;
            (tag, content.strip_suffix(&[0, 0]).ok_or_else(truncated)?, rest)
        }
        // A length in the long form. The `der` crate refuses one that could be shorter.
        [tag, form @ 0x81..=0x84, ref rest @ ..] => {
            let (digits, rest) =
                rest.split_at_checked(usize::from(form - 0x80)).ok_or_else(truncated)?;
            let length = digits.iter().fold(0, |length, &digit| length << 8 | usize::from(digit));
            let (content, rest) = rest.split_at_checked(length).ok_or_else(truncated)?;
            (tag, content, rest)
        }
        _ => return AnyRef::from_der_partial(bytes),
    };
    Ok((AnyRef::new(Tag::from_der(&[tag])?, content)?, rest))
}

/// The fields of a SEQUENCE.
pub fn fields(sequence: AnyRef<'_>) -> der::Result<Vec<AnyRef<'_>>> {
    sequence.tag().assert_eq(Tag::Sequence)?;
    let mut fields = Vec::new();
    let mut rest = sequence.value();
    while !rest.is_empty() {
        if fields.len() == MOST_FIELDS {
            return Err(der::ErrorKind::Overlength.into());
        }
        let (field, after) = split_first(rest)?;
        fields.push(field);
        rest = after;
    }
    Ok(fields)
}

/// The values within a SET or a tagged value.
pub fn members(value: AnyRef<'_>) -> der::Result<Vec<AnyRef<'_>>> {
    fields(AnyRef::new(Tag::Sequence, value.value())?)
}

/// The fields of the SEQUENCE with which `bytes` start.
pub fn first_fields(bytes: &[u8]) -> der::Result<Vec<AnyRef<'_>>> {
    fields(split_first(bytes)?.0)
}

/// The one of `fields` that has the tag `[number]`.
pub fn tagged<'a>(fields: &[AnyRef<'a>], number: u32) -> Option<AnyRef<'a>> {
    let tags = [false, true]
        .map(|constructed| Tag::ContextSpecific { constructed, number: TagNumber(number) });
    fields.iter().copied().find(|field| tags.contains(&field.tag()))
}

/// The content of a BIT STRING of whole bytes, or of an OCTET STRING.
pub fn string(value: AnyRef<'_>) -> Option<&[u8]> {
    match value.tag() {
        Tag::BitString => value.decode_as::<BitStringRef<'_>>().ok()?.as_bytes(),
        Tag::OctetString => Some(value.value()),
        _ => None,
    }
}

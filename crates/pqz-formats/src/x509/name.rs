//! The names in certificates, as RFC 4514 writes them.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use const_oid::ObjectIdentifier;
use const_oid::db::DB;
use der::asn1::{AnyRef, BmpString};
use der::{Tag, Tagged};

use crate::asn1::{fields, members, split_first};

/// The text of a value, if it is a string that can be read.
fn string(value: AnyRef<'_>) -> Option<String> {
    match value.tag() {
        Tag::Utf8String | Tag::PrintableString | Tag::Ia5String => {
            str::from_utf8(value.value()).ok().map(String::from)
        }
        Tag::BmpString => value.decode_as::<BmpString>().ok().map(|text| text.to_string()),
        // In practice these hold Latin-1.
        Tag::TeletexString => Some(value.value().iter().copied().map(char::from).collect()),
        _ => None,
    }
}

/// Section 2.4: nothing in a value may pass for the syntax around it.
fn quoted(text: &str) -> String {
    let mut quoted = String::new();
    for (at, character) in text.char_indices() {
        let is_special = "\"+,;<>\\".contains(character)
            || (at == 0 && "# ".contains(character))
            || (at == text.len() - 1 && character == ' ');
        if character.is_ascii_control() {
            quoted += &format!("\\{:02x}", u32::from(character));
        } else {
            quoted.extend(is_special.then_some('\\'));
            quoted.push(character);
        }
    }
    quoted
}

fn attribute(pair: AnyRef<'_>) -> der::Result<String> {
    pair.tag().assert_eq(Tag::Sequence)?;
    let (kind, value) = split_first(pair.value())?;
    let kind: ObjectIdentifier = kind.decode_as()?;
    let short_name = DB.find_names_for_oid(kind).min_by_key(|name| name.len());
    let text = match split_first(value) {
        Ok((value, [])) => string(value),
        _ => None,
    };
    Ok(match (short_name, text) {
        (Some(name), Some(text)) => format!("{}={}", name.to_ascii_uppercase(), quoted(&text)),
        _ => format!("{kind}=#{:x}", base16ct::HexDisplay(value)),
    })
}

/// A Name, such as `CN=Alice,O=Example`. The parts come in the reverse of their stored order.
pub fn name_as_text(name: AnyRef<'_>) -> der::Result<String> {
    let mut parts = Vec::new();
    for set in fields(name)?.into_iter().rev() {
        let attributes = members(set)?.into_iter().map(attribute);
        parts.push(attributes.collect::<der::Result<Vec<_>>>()?.join("+"));
    }
    Ok(parts.join(","))
}

#[cfg(test)]
mod tests {
    use const_oid::db::rfc4519::{CN, O};
    use der::asn1::Any;
    use der::{Decode, Encode};

    use super::*;

    type Attribute<'a> = (ObjectIdentifier, Tag, &'a [u8]);

    fn around(tag: Tag, values: impl IntoIterator<Item = Vec<u8>>) -> Vec<u8> {
        Any::new(tag, Vec::from_iter(values).concat()).unwrap().to_der().unwrap()
    }

    fn encoded(sets: &[&[Attribute<'_>]]) -> Vec<u8> {
        let pair = |&(kind, tag, value): &Attribute<'_>| {
            around(Tag::Sequence, [kind.to_der().unwrap(), around(tag, [value.into()])])
        };
        around(Tag::Sequence, sets.iter().map(|set| around(Tag::Set, set.iter().map(pair))))
    }

    fn text(sets: &[&[Attribute<'_>]]) -> String {
        name_as_text(AnyRef::from_der(&encoded(sets)).unwrap()).unwrap()
    }

    #[test]
    fn every_character_is_quoted_as_x509_cert_quotes_it() {
        for character in '\0'..='\u{ff}' {
            let value = format!("{character}a{character}b{character}");
            let sets: &[&[_]] = &[&[(CN, Tag::Utf8String, value.as_bytes())]];
            let theirs = x509_cert::name::Name::from_der(&encoded(sets)).unwrap();
            assert_eq!(text(sets), theirs.to_string());
        }
    }

    #[test]
    fn parts_are_reversed_and_a_set_is_joined() {
        let part = |kind, value| (kind, Tag::PrintableString, str::as_bytes(value));
        assert_eq!(text(&[&[part(O, "a")], &[part(CN, "b"), part(O, "c")]]), "CN=b+O=c,O=a");
        assert_eq!(text(&[]), "");
    }

    #[test]
    fn older_strings_are_text_and_the_rest_is_hexadecimal() {
        assert_eq!(text(&[&[(CN, Tag::TeletexString, b"Z\xfcrich")]]), "CN=Zürich");
        assert_eq!(text(&[&[(CN, Tag::BmpString, b"\x92\x80\x88\x4c")]]), "CN=銀行");
        assert_eq!(text(&[&[(CN, Tag::Utf8String, b"\xff")]]), "2.5.4.3=#0c01ff");
        // The `der` crate lacks UniversalString.
        let mut universal = encoded(&[&[(CN, Tag::Utf8String, b"\0\0\0a")]]);
        universal[11] = 0x1c;
        let shown = name_as_text(AnyRef::from_der(&universal).unwrap());
        assert_eq!(shown.unwrap(), "2.5.4.3=#1c0400000061");
        let unknown = ObjectIdentifier::new_unwrap("1.2.3.4");
        assert_eq!(text(&[&[(unknown, Tag::Utf8String, b"a")]]), "1.2.3.4=#0c0161");
    }
}

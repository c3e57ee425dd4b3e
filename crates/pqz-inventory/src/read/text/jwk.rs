//! JSON Web Keys (RFC 7517). They stand in JSON, in strings and in programs, so only their members
//! are looked for, and nothing around them is parsed.

use std::sync::Arc;

use der::Encode;
use der::asn1::UintRef;
use der::oid::ObjectIdentifier;
use memchr::memmem;
use pqz::SecretBytes;
use pqz_formats::catalogue::Role;
use pqz_formats::escaped;
use pqz_formats::kind::Kind as Form;
use pqz_formats::scan::values::{first, oid};
use pqz_formats::scan::{Fault, Result};

use super::digits::{self, DIGITS, character, end_of, start_of};
use super::pem_body;
use super::taken::{Taken, report};
use crate::asset::{Asset, Kind};
use crate::grade::Grade;
use crate::primitive::Primitive;
use crate::read::context::Context;
use crate::read::key_algorithm::{EC, ED25519, X25519};
use crate::read::{keys, unread};

/// How far from `kty` the braces of its object, or its key's numbers, may be.
const FURTHEST: usize = 32 << 10;
/// Where the numbers are looked for first if there are no such braces, which spares the budget.
const NEARBY: usize = 2 << 10;
/// The members that hold a key, and the fewest digits that one has.
const MATERIAL: [(&str, usize); 5] = [("n", 40), ("x", 40), ("pub", 40), ("priv", 40), ("k", 20)];

const CURVES: [(&str, ObjectIdentifier); 8] = [
    ("P-256", oid("1.2.840.10045.3.1.7")),
    ("P-384", oid("1.3.132.0.34")),
    ("P-521", oid("1.3.132.0.35")),
    ("secp256k1", oid("1.3.132.0.10")),
    ("X25519", X25519),
    ("X448", oid("1.3.101.111")),
    ("Ed25519", ED25519),
    ("Ed448", oid("1.3.101.113")),
];

/// Whether a name can start after `before`: not within a word, or within an escape.
fn ends_a_word(before: &[u8]) -> bool {
    match before {
        [.., b'\\'] => false,
        [.., b'\\', b'n' | b'r' | b't'] | [.., b'\\', b'u', b'0', b'0', _, _] => true,
        [.., last] => !DIGITS.has(*last),
        [] => true,
    }
}

/// The value that follows a member's name, if it is a word or digits.
fn value(text: &[u8]) -> Option<&[u8]> {
    let colon = digits::gap(text, 0).end;
    let (b':' | b'=', length) = character(&text[colon..]) else { return None };
    let mut start = colon + length;
    while let (b' ' | b'\t' | b'\n' | b'\r' | b'"' | b'\'' | b'>', length) =
        character(&text[start..])
    {
        start += length;
    }
    let piece = digits::piece(text, start);
    (piece.digits > 0).then(|| &text[start..piece.end])
}

/// The text in which a key's members are.
#[derive(Clone, Copy)]
struct Object<'a>([&'a [u8]; 2]);

impl<'a> Object<'a> {
    fn member(self, name: &str) -> Option<&'a [u8]> {
        self.0.into_iter().find_map(|text| {
            let mut starts = memmem::find_iter(text, name).filter(|&at| ends_a_word(&text[..at]));
            starts.find_map(|at| value(&text[at + name.len()..]))
        })
    }

    fn has_key(self) -> bool {
        let has = |&(name, fewest)| self.member(name).is_some_and(|digits| digits.len() >= fewest);
        MATERIAL.iter().any(has)
    }

    fn bytes(self, name: &str) -> Result<SecretBytes> {
        self.member(name).and_then(pem_body::decode).ok_or(Fault::Damaged)
    }

    /// A key of a type, curve or algorithm that is not known. The member called `name` says which.
    fn unknown(self, kind: Kind, name: &str, public: &[u8]) -> Asset {
        let name = escaped(start_of(self.member(name).unwrap_or_default(), 24));
        Asset::of_bytes(kind, public).with_key(Primitive::new(name, Role::Unstated, Grade::Unknown))
    }

    fn on_curve(self, kind: Kind) -> Result<Asset> {
        let x = self.bytes("x")?;
        let name = self.member("crv").ok_or(Fault::Damaged)?;
        let Some((_, curve)) = CURVES.into_iter().find(|(known, _)| known.as_bytes() == name)
        else {
            return Ok(self.unknown(kind, "crv", &x));
        };
        if self.member("kty") == Some(b"OKP") {
            return keys::raw_public(kind, curve, None, &x);
        }
        let point = [&[4], &x[..], &self.bytes("y")?[..]].concat();
        keys::raw_public(kind, EC, Some(first(&curve.to_der()?)?), &point)
    }

    fn read(self, context: &mut Context<'_>) -> Result<Asset> {
        let is_private = self.member("d").or(self.member("priv")).is_some();
        let kind = if is_private { Kind::PrivateKey } else { Kind::PublicKey };
        let algorithm = self.member("alg").and_then(|name| str::from_utf8(name).ok()?.parse().ok());
        let mut asset = match (self.member("kty").unwrap_or_default(), algorithm) {
            (b"RSA" | b"RSA-HSM", _) => {
                let [modulus, exponent] = [self.bytes("n")?, self.bytes("e")?];
                let key = [UintRef::new(&modulus)?, UintRef::new(&exponent)?].to_der()?;
                keys::pkcs1(first(&key)?)?
            }
            (b"EC" | b"EC-HSM" | b"OKP", _) => self.on_curve(kind)?,
            (b"AKP", Some(own)) => keys::of_own(context, Form::Public, own, &self.bytes("pub")?)?,
            (b"AKP", None) => self.unknown(kind, "alg", &self.bytes("pub")?),
            (b"oct", _) => return Err(unread::fault("a symmetric JSON Web Key")),
            _ => return Err(unread::fault("a JSON Web Key of an unknown type")),
        };
        let key = Arc::make_mut(asset.key.as_mut().expect("each of those has a key"));
        key.role = match (key.role, self.member("use")) {
            (Role::Both | Role::Unstated, Some(b"sig")) => Role::Signing,
            (Role::Both | Role::Unstated, Some(b"enc")) => Role::KeyEstablishment,
            (role, _) => role,
        };
        Ok(Asset { kind, ..asset })
    }
}

/// The text around a mark up to the nearest braces, if those enclose it.
fn enclosing<'a>(before: &'a [u8], rest: &'a [u8]) -> Option<Object<'a>> {
    let (before, rest) = (end_of(before, FURTHEST), start_of(rest, FURTHEST));
    let start = memchr::memrchr2(b'{', b'}', before).filter(|&at| before[at] == b'{')?;
    let end = memchr::memchr2(b'{', b'}', rest).filter(|&at| rest[at] == b'}')?;
    Some(Object([&rest[..end], &before[start..]]))
}

/// It takes nothing, so that the certificates in `x5c` are found as runs of digits.
pub fn read(context: &mut Context<'_>, before: &[u8], rest: &[u8]) -> Taken {
    if !ends_a_word(before) || value(start_of(&rest["kty".len()..], 64)).is_none() {
        return Taken::NOTHING;
    }
    let enclosed = enclosing(before, rest);
    let around = |reach| Object([start_of(rest, reach), end_of(before, reach)]);
    let nearby = || Some(around(NEARBY)).filter(|object| object.has_key());
    let object = enclosed.or_else(nearby).unwrap_or(around(FURTHEST));
    // One object may have many marks, and is searched for each.
    let outcome = match context.budget.unwrapped(8 * (object.0[0].len() + object.0[1].len())) {
        Err(fault) => Err(fault),
        Ok(()) if !object.has_key() => return Taken::NOTHING,
        Ok(()) if enclosed.is_some() => object.read(context),
        Ok(()) => Err(unread::fault("a JSON Web Key in YAML or with objects in it")),
    };
    report(context, "JSON Web Key", outcome);
    Taken::NOTHING
}

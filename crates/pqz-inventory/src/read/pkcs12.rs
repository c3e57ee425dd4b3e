//! PKCS#12 stores (RFC 7292). Each part is read on its own, so what is not encrypted always shows.
//!
//! The store's MAC is not checked, since nothing in the store is trusted.

use der::asn1::AnyRef;
use der::oid::ObjectIdentifier;
use pqz::internals::{fields, split_first};

use super::asn1::{Identifier, explicit_octets, first, leading, octets, oid, split_encoding};
use super::context::Context;
use super::encryption::{Encryption, Tries};
use super::locked_key::{self, Opened, is_pkcs8};
use super::{keys, x509};
use crate::asset::{Asset, Kind, Lock};
use crate::fault::{Fault, Result};

const DATA: ObjectIdentifier = oid("1.2.840.113549.1.7.1");
const ENCRYPTED_DATA: ObjectIdentifier = oid("1.2.840.113549.1.7.6");

const KEY_BAG: ObjectIdentifier = oid("1.2.840.113549.1.12.10.1.1");
const SHROUDED_KEY_BAG: ObjectIdentifier = oid("1.2.840.113549.1.12.10.1.2");
const CERTIFICATE_BAG: ObjectIdentifier = oid("1.2.840.113549.1.12.10.1.3");
const CRL_BAG: ObjectIdentifier = oid("1.2.840.113549.1.12.10.1.4");
const SECRET_BAG: ObjectIdentifier = oid("1.2.840.113549.1.12.10.1.5");
const NESTED_BAG: ObjectIdentifier = oid("1.2.840.113549.1.12.10.1.6");

/// How the parts that did not open are locked.
#[derive(Default)]
struct Store {
    locks: Vec<Lock>,
}

fn is_one_sequence(plaintext: &[u8]) -> bool {
    split_first(plaintext).is_ok_and(|(value, rest)| rest.is_empty() && fields(value).is_ok())
}

impl Store {
    fn keep_lock(&mut self, opened: Opened) -> Option<pqz::SecretBytes> {
        opened.map_err(|lock| self.locks.push(lock)).ok()
    }

    fn read_bag(&mut self, context: &mut Context<'_>, bag: AnyRef<'_>) -> Result<()> {
        let bag = Identifier::of(bag)?;
        let content = bag.required()?.value();
        let wrapped = || explicit_octets(Identifier::of(first(content)?)?.required()?);
        let asset = match bag.oid {
            KEY_BAG => keys::pkcs8(context, content)?,
            SHROUDED_KEY_BAG => {
                let opened = locked_key::open(context, content, is_pkcs8, Tries::GivenAndEmpty)?;
                let Some(key) = self.keep_lock(opened) else { return Ok(()) };
                keys::pkcs8(context, &key)?
            }
            CERTIFICATE_BAG => x509::certificate(split_encoding(&wrapped()?)?.0)?,
            CRL_BAG => x509::crl(&wrapped()?)?,
            NESTED_BAG => return context.within("bag", |context| self.read_bags(context, content)),
            SECRET_BAG => return Err(Fault::other("it is a symmetric key or another secret")),
            other => {
                return Err(Fault::other(format!("it is an entry of the unknown type {other}")));
            }
        };
        context.add(asset);
        Ok(())
    }

    fn read_bags(&mut self, context: &mut Context<'_>, bags: &[u8]) -> Result<()> {
        for bag in fields(first(bags)?)? {
            let outcome = self.read_bag(context, bag);
            context.check("entry", outcome);
        }
        Ok(())
    }

    fn read_part(&mut self, context: &mut Context<'_>, part: AnyRef<'_>) -> Result<()> {
        let part = Identifier::of(part)?;
        let bags = match part.oid {
            DATA => Some(explicit_octets(part.required()?)?),
            ENCRYPTED_DATA => {
                let [_version, encrypted] = leading(first(part.required()?.value())?)?;
                let [_type, identifier, ciphertext] = leading(encrypted)?;
                let encryption = Encryption::of(identifier)?;
                let ciphertext = octets(ciphertext)?;
                let opened =
                    encryption.open(context, &ciphertext, is_one_sequence, Tries::GivenAndEmpty);
                self.keep_lock(opened)
            }
            _ => return Err(Fault::other("a part of the store is encrypted to a public key")),
        };
        bags.map_or(Ok(()), |bags| self.read_bags(context, &bags))
    }
}

pub fn read(context: &mut Context<'_>, bytes: &[u8]) -> Result<()> {
    let [_version, content] = leading(first(bytes)?)?;
    let content = Identifier::of(content)?;
    if content.oid != DATA {
        return Err(Fault::other("it is a PKCS#12 store that is signed with a key"));
    }
    let parts = explicit_octets(content.required()?)?;
    context.within("PKCS#12", |context| {
        let mut store = Store::default();
        for part in fields(first(&parts)?)? {
            let outcome = store.read_part(context, part);
            context.check("part of the store", outcome);
        }
        if let Some(lock) = Lock::of_all(store.locks) {
            context.add(Asset::of_bytes(Kind::KeyStore, bytes).with_lock(lock));
        }
        Ok(())
    })
}

//! The certificates and revocation lists in PKCS#7 or CMS.

use der::asn1::AnyRef;
use der::oid::ObjectIdentifier;
use pqz::internals::fields;

use super::asn1::{Identifier, first, oid, split_encoding, tagged};
use super::context::Context;
use super::x509;
use crate::asset::Asset;
use crate::fault::{Fault, Result};

const SIGNED_DATA: ObjectIdentifier = oid("1.2.840.113549.1.7.2");

fn read_set(
    context: &mut Context<'_>,
    set: Option<AnyRef<'_>>,
    thing: &str,
    read: fn(&[u8]) -> Result<Asset>,
) -> Result<()> {
    let mut rest = set.map(AnyRef::value).unwrap_or_default();
    while !rest.is_empty() {
        let (member, after) = split_encoding(rest)?;
        let outcome = match member {
            [0x30, ..] => read(member).map(|asset| context.add(asset)),
            _ => Err(Fault::other(format!("it is a {thing} in another format than X.509"))),
        };
        context.check(thing, outcome);
        rest = after;
    }
    Ok(())
}

pub fn read(context: &mut Context<'_>, message: AnyRef<'_>) -> Result<()> {
    let message = Identifier::of(message)?;
    if message.oid != SIGNED_DATA {
        return Err(Fault::other("it is a CMS or PKCS#7 message that is encrypted or not signed"));
    }
    let fields = fields(first(message.required()?.value())?)?;
    let certificates = tagged(&fields, 0).filter(|set| !set.value().is_empty());
    let lists = tagged(&fields, 1).filter(|set| !set.value().is_empty());
    if certificates.is_none() && lists.is_none() {
        return Err(Fault::other("it is a CMS or PKCS#7 signature without its certificate"));
    }
    context.within("PKCS#7", |context| {
        read_set(context, certificates, "certificate", x509::certificate)?;
        read_set(context, lists, "CRL", x509::crl)
    })
}

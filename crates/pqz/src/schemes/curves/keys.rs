//! Reading and storing the keys of a curve, with this crate's errors.

use alloc::vec::Vec;

use pqz_core::{Backend, Engine};
use pqz_curves::{Group, P256, P384, PublicKey, SecretKey};
use sec1::der::{Decode, Encode};
use sec1::{EcParameters, EcPrivateKey};

use crate::random::Random;
use crate::schemes::part::Part;
use crate::{Error, SecretBytes, error};

pub fn parts(group: &Group, backend: Backend) -> Vec<(Part, Engine)> {
    let pqz_curves::Engines { generator, points } = group.engines(backend);
    if core::ptr::eq(group, &P256) {
        [(Part::P256Generator, generator), (Part::P256Points, points)].into()
    } else if core::ptr::eq(group, &P384) {
        [(Part::P384, points)].into()
    } else {
        [(Part::X25519, points)].into()
    }
}

pub fn point(group: &'static Group, backend: Backend, bytes: &[u8]) -> Result<PublicKey, Error> {
    PublicKey::new(group, backend, bytes).ok_or_else(|| {
        error!(Malformed, "the {} point is malformed or not on the curve", group.name)
    })
}

pub fn scalar(group: &'static Group, backend: Backend, bytes: &[u8]) -> Result<SecretKey, Error> {
    SecretKey::new(group, backend, bytes)
        .ok_or_else(|| error!(Malformed, "the {} private key is out of range", group.name))
}

pub fn generate(
    group: &'static Group,
    backend: Backend,
    random: &mut Random<'_>,
) -> Result<SecretKey, Error> {
    SecretKey::generate(group, backend, |bytes| random.fill(bytes))?
        .ok_or_else(|| error!(Random, "the random number generator gives no {} key", group.name))
}

pub fn agree(key: &SecretKey, peer: &PublicKey) -> Result<SecretBytes, Error> {
    let Group { name, scalar_len, .. } = *peer.group;
    let mut secret = SecretBytes::zeroed(scalar_len);
    match key.agree(peer, &mut secret.0) {
        true => Ok(secret),
        false => Err(error!(Malformed, "the {name} point has small order, and so gives no secret")),
    }
}

/// Bytes in what [`store`] gives. The headers and version of an ECPrivateKey take 11.
pub fn stored_len(group: &Group) -> usize {
    group.scalar_len + group.oid.map_or(0, |oid| 11 + oid.as_bytes().len())
}

/// A scalar as it is stored: of a NIST curve, as an ECPrivateKey that has no public key.
pub fn store(group: &Group, scalar: &[u8]) -> SecretBytes {
    let Some(oid) = group.oid else { return SecretBytes::new(scalar) };
    let parameters = Some(EcParameters::NamedCurve(oid));
    let key = EcPrivateKey { private_key: scalar, parameters, public_key: None };
    SecretBytes::new(key.to_der().expect("a short key"))
}

/// Reads what [`store`] gives.
pub fn load(group: &'static Group, backend: Backend, stored: &[u8]) -> Result<SecretKey, Error> {
    let Group { name, scalar_len, .. } = *group;
    let scalar = match group.oid.map(|oid| (oid, EcPrivateKey::from_der(stored))) {
        None => stored,
        Some((oid, Ok(key)))
            if key.parameters == Some(oid.into()) && key.private_key.len() == scalar_len =>
        {
            key.private_key
        }
        _ => return Err(error!(Malformed, "the key's second half is not a {name} ECPrivateKey")),
    };
    self::scalar(group, backend, scalar)
}

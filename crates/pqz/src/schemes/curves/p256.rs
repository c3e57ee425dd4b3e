//! P-256.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use pqz_core::{Backend, Engine};
use pqz_p256::{Engines, PublicKey, SecretKey};
use sec1::der::oid::ObjectIdentifier;

use super::group::{Group, SigningGroup};
use crate::error::Error;
use crate::random::Random;
use crate::schemes::part::Part;
use crate::secret::SecretBytes;

pub struct P256;

impl Group for P256 {
    const NAME: &'static str = "P-256";
    const SCALAR_LEN: usize = 32;
    const POINT_LEN: usize = 65;
    const CANDIDATES: usize = 4;
    const OID: Option<ObjectIdentifier> = Some(ObjectIdentifier::new_unwrap("1.2.840.10045.3.1.7"));
    const STORED_LEN: usize = 51;

    type Secret = SecretKey;
    type Point = PublicKey;

    fn engines(backend: Backend) -> Vec<(Part, Engine)> {
        let engines = Engines::of(backend);
        [(Part::P256Generator, engines.generator), (Part::P256Points, engines.points)].into()
    }

    fn secret(backend: Backend, scalar: &[u8]) -> Result<SecretKey, Error> {
        Ok(SecretKey::from_bytes_on(backend, scalar.try_into().expect("32 bytes"))?)
    }

    fn public(secret: &SecretKey) -> PublicKey {
        *secret.public_key()
    }

    fn decode(backend: Backend, bytes: &[u8]) -> Result<PublicKey, Error> {
        Ok(PublicKey::from_sec1_on(backend, bytes)?)
    }

    fn encode(point: &PublicKey) -> Vec<u8> {
        point.to_sec1().into()
    }

    fn agree(_: Backend, secret: &SecretKey, peer: &PublicKey) -> Result<SecretBytes, Error> {
        Ok(SecretBytes::new(secret.diffie_hellman(peer).as_bytes()))
    }
}

impl SigningGroup for P256 {
    const SIGNATURE_LEN: RangeInclusive<usize> = 8..=72;

    fn sign(
        _: Backend,
        secret: &SecretKey,
        message: &[u8],
        random: Option<&mut Random<'_>>,
    ) -> Result<Vec<u8>, Error> {
        let signature = match random {
            Some(random) => secret.sign_with_rng(message, random)?,
            None => secret.sign_deterministic(message),
        };
        Ok(signature.as_der().into())
    }

    fn verify(_: Backend, key: &PublicKey, message: &[u8], signature: &[u8]) -> Result<(), Error> {
        Ok(key.verify_message(message, signature)?)
    }
}

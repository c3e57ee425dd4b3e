//! P-384.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use pqz_core::memory::Secret;
use pqz_core::{Backend, Engine};
use pqz_curves::p384::{self, Point};
use sec1::der::oid::ObjectIdentifier;

use super::group::{Group, SigningGroup};
use crate::error::{Error, error};
use crate::random::Random;
use crate::schemes::part::Part;
use crate::secret::SecretBytes;

pub struct P384;

pub struct Key {
    scalar: Secret<[u8; 48]>,
    public: Point,
}

impl Group for P384 {
    const NAME: &'static str = "P-384";
    const SCALAR_LEN: usize = 48;
    const POINT_LEN: usize = 97;
    const OID: Option<ObjectIdentifier> = Some(ObjectIdentifier::new_unwrap("1.3.132.0.34"));
    const STORED_LEN: usize = 64;

    type Secret = Key;
    type Point = Point;

    fn engines(backend: Backend) -> Vec<(Part, Engine)> {
        [(Part::P384, p384::engine(backend))].into()
    }

    fn secret(backend: Backend, bytes: &[u8]) -> Result<Key, Error> {
        let mut scalar = Secret::<[u8; 48]>::zeroed();
        scalar.copy_from_slice(bytes);
        match p384::public_key(backend, &scalar) {
            Some(public) => Ok(Key { scalar, public }),
            None => Err(error!(Malformed, "the P-384 private key is out of range")),
        }
    }

    fn public(key: &Key) -> Point {
        key.public
    }

    fn decode(_: Backend, bytes: &[u8]) -> Result<Point, Error> {
        Point::from_sec1(bytes)
            .ok_or_else(|| error!(Malformed, "the P-384 point is malformed or not on the curve"))
    }

    fn encode(point: &Point) -> Vec<u8> {
        point.to_sec1().into()
    }

    fn agree(backend: Backend, key: &Key, peer: &Point) -> Result<SecretBytes, Error> {
        let mut secret = SecretBytes::zeroed(48);
        p384::diffie_hellman(backend, &key.scalar, peer, &mut secret.0);
        Ok(secret)
    }
}

impl SigningGroup for P384 {
    const SIGNATURE_LEN: RangeInclusive<usize> = 8..=104;

    fn sign(
        backend: Backend,
        key: &Key,
        message: &[u8],
        random: Option<&mut Random<'_>>,
    ) -> Result<Vec<u8>, Error> {
        let hedge = match random {
            Some(random) => SecretBytes::drawn(48, random)?,
            None => SecretBytes::zeroed(0),
        };
        Ok(p384::sign(backend, &key.scalar, message, &hedge).as_bytes().into())
    }

    fn verify(
        backend: Backend,
        key: &Point,
        message: &[u8],
        signature: &[u8],
    ) -> Result<(), Error> {
        match p384::verify(backend, key, message, signature) {
            true => Ok(()),
            false => Err(error!(InvalidSignature, "the signature is not valid")),
        }
    }
}

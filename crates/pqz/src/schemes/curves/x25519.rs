//! X25519.

use alloc::vec::Vec;

use pqz_core::memory::Secret;
use pqz_core::{Backend, Engine};
use pqz_curves::x25519;
use sec1::der::oid::ObjectIdentifier;

use super::group::Group;
use crate::error::{Error, error};
use crate::schemes::part::Part;
use crate::secret::SecretBytes;

pub struct X25519;

pub struct Key {
    scalar: Secret<[u8; 32]>,
    public: [u8; 32],
}

impl Group for X25519 {
    const NAME: &'static str = "X25519";
    const SCALAR_LEN: usize = 32;
    const POINT_LEN: usize = 32;
    const OID: Option<ObjectIdentifier> = None;
    const STORED_LEN: usize = 32;

    type Secret = Key;
    type Point = [u8; 32];

    fn engines(backend: Backend) -> Vec<(Part, Engine)> {
        [(Part::X25519, x25519::engine(backend))].into()
    }

    fn secret(backend: Backend, bytes: &[u8]) -> Result<Key, Error> {
        let mut scalar = Secret::<[u8; 32]>::zeroed();
        scalar.copy_from_slice(bytes);
        Ok(Key { public: x25519::public_key(backend, &scalar), scalar })
    }

    fn public(key: &Key) -> [u8; 32] {
        key.public
    }

    fn decode(_: Backend, bytes: &[u8]) -> Result<[u8; 32], Error> {
        Ok(bytes.try_into().expect("32 bytes"))
    }

    fn encode(point: &[u8; 32]) -> Vec<u8> {
        point.into()
    }

    fn agree(backend: Backend, key: &Key, peer: &[u8; 32]) -> Result<SecretBytes, Error> {
        let mut secret = SecretBytes::zeroed(32);
        match x25519::diffie_hellman(backend, &key.scalar, peer, &mut secret.0) {
            true => Ok(secret),
            false => {
                Err(error!(Malformed, "the X25519 point has small order, and so gives no secret"))
            }
        }
    }
}

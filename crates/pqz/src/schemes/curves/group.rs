//! What a curve offers to Diffie-Hellman and to ECDSA.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use pqz_core::{Backend, Engine};
use sec1::der::oid::ObjectIdentifier;
use sec1::der::{Decode, Encode};
use sec1::{EcParameters, EcPrivateKey};

use crate::error::{Error, error};
use crate::random::Random;
use crate::schemes::part::Part;
use crate::secret::SecretBytes;

pub trait Group: Send + Sync + 'static {
    const NAME: &'static str;
    /// Bytes in a scalar, and in an encoded point.
    const SCALAR_LEN: usize;
    const POINT_LEN: usize;
    /// How many scalars a hybrid derives from its seed. The first that is in range is used.
    const CANDIDATES: usize = 1;
    /// With an OID, a scalar is stored as an ECPrivateKey that has no public key. Without, it is stored bare.
    const OID: Option<ObjectIdentifier>;
    /// Bytes in a stored scalar.
    const STORED_LEN: usize;

    /// A scalar that is in range, with its multiple of the generator.
    type Secret: Send + Sync;
    type Point: Send + Sync;

    fn engines(backend: Backend) -> Vec<(Part, Engine)>;
    /// `scalar` has `SCALAR_LEN` bytes.
    fn secret(backend: Backend, scalar: &[u8]) -> Result<Self::Secret, Error>;
    fn public(secret: &Self::Secret) -> Self::Point;
    /// `bytes` has `POINT_LEN` bytes.
    fn decode(backend: Backend, bytes: &[u8]) -> Result<Self::Point, Error>;
    fn encode(point: &Self::Point) -> Vec<u8>;
    fn agree(
        backend: Backend,
        secret: &Self::Secret,
        peer: &Self::Point,
    ) -> Result<SecretBytes, Error>;
}

/// ECDSA, over the SHA-2 function that is as long as a scalar.
pub trait SigningGroup: Group {
    const SIGNATURE_LEN: RangeInclusive<usize>;

    fn sign(
        backend: Backend,
        secret: &Self::Secret,
        message: &[u8],
        random: Option<&mut Random<'_>>,
    ) -> Result<Vec<u8>, Error>;
    fn verify(
        backend: Backend,
        key: &Self::Point,
        message: &[u8],
        signature: &[u8],
    ) -> Result<(), Error>;
}

/// A scalar as it is stored.
pub fn store<G: Group>(scalar: &[u8]) -> SecretBytes {
    let Some(oid) = G::OID else { return SecretBytes::new(scalar) };
    let key = EcPrivateKey {
        private_key: scalar,
        parameters: Some(EcParameters::NamedCurve(oid)),
        public_key: None,
    };
    SecretBytes::new(key.to_der().expect("a short key"))
}

/// Reads what [`store`] gives. `stored` has `STORED_LEN` bytes.
pub fn load<G: Group>(backend: Backend, stored: &[u8]) -> Result<G::Secret, Error> {
    let Some(oid) = G::OID else { return G::secret(backend, stored) };
    match EcPrivateKey::from_der(stored) {
        Ok(key) if key.parameters == Some(oid.into()) && key.private_key.len() == G::SCALAR_LEN => {
            G::secret(backend, key.private_key)
        }
        _ => Err(error!(Malformed, "the key's second half is not a {} ECPrivateKey", G::NAME)),
    }
}

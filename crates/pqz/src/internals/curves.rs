//! The classical curves alone, for `pqz-rustls`. **None is quantum-safe.**

use alloc::vec::Vec;

use crate::error::error;
use crate::random::Random;
pub use crate::schemes::{Group, P256, P384, SigningGroup, X25519};
use crate::{Backend, Error, SecretBytes};

/// A new private key from the operating system's random numbers.
pub fn generate<G: Group>() -> Result<G::Secret, Error> {
    // A P-256 scalar is out of range once in 2^32, so three failures show a broken generator.
    for _ in 0..3 {
        if let Ok(secret) = G::secret(Backend::Auto, &SecretBytes::random(G::SCALAR_LEN)?) {
            return Ok(secret);
        }
    }
    Err(error!(Random, "the random number generator gives no {} key", G::NAME))
}

/// Reads a point of any length. Only the uncompressed form is taken.
pub fn point<G: Group>(bytes: &[u8]) -> Result<G::Point, Error> {
    if bytes.len() != G::POINT_LEN {
        return Err(error!(Malformed, "a {} point has {} bytes", G::NAME, G::POINT_LEN));
    }
    G::decode(Backend::Auto, bytes)
}

/// An ECDSA signature in DER, hedged with the operating system's random numbers.
pub fn sign<G: SigningGroup>(secret: &G::Secret, message: &[u8]) -> Result<Vec<u8>, Error> {
    Random::with_system(|random| G::sign(Backend::Auto, secret, message, Some(random)))
}

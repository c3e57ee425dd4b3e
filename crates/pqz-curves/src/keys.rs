//! The keys of any [`Group`].

use pqz_core::Backend;
use pqz_core::memory::Secret;
use pqz_symmetric::Sha2Hasher;

use crate::group::{Ecdsa, Group};
use crate::nist::ecdsa::Der;

/// Those of P-384.
const LONGEST_SCALAR: usize = 48;
const LONGEST_POINT: usize = 97;

/// A point of a group. On a NIST curve it is on the curve, and is not the identity.
#[derive(Clone, Copy)]
pub struct PublicKey {
    /// Its group.
    pub group: &'static Group,
    /// What it runs on.
    pub backend: Backend,
    bytes: [u8; LONGEST_POINT],
}

impl PublicKey {
    /// Reads a point. It gives nothing for bytes of another length, or that are not on the curve.
    pub fn new(group: &'static Group, backend: Backend, point: &[u8]) -> Option<Self> {
        if point.len() != group.point_len || !group.exchange.is_point(point) {
            return None;
        }
        let mut bytes = [0; LONGEST_POINT];
        bytes[..point.len()].copy_from_slice(point);
        Some(Self { group, backend, bytes })
    }

    /// The point.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.group.point_len]
    }

    fn ecdsa(&self) -> &'static dyn Ecdsa {
        self.group.ecdsa.expect("only the NIST curves sign")
    }

    pub(crate) fn with_digest<R>(&self, message: &[u8], work: impl FnOnce(&[u8]) -> R) -> R {
        let digest = &mut [0; LONGEST_SCALAR][..self.group.scalar_len];
        let mut hasher = Sha2Hasher::new(self.backend, self.ecdsa().hash());
        hasher.update(message);
        hasher.finish(digest);
        work(digest)
    }

    /// Whether `der` is an ECDSA signature of `message`, over the SHA-2 that is as long as a scalar.
    pub fn verify(&self, message: &[u8], der: &[u8]) -> bool {
        self.with_digest(message, |digest| self.verify_digest(digest, der))
    }

    /// The same for a digest.
    pub fn verify_digest(&self, digest: &[u8], der: &[u8]) -> bool {
        self.ecdsa().verify(self.backend, self.as_bytes(), digest, der)
    }
}

/// A scalar that is in range, with its multiple of the generator. It is wiped on drop.
#[derive(Clone)]
pub struct SecretKey {
    scalar: Secret<[u8; LONGEST_SCALAR]>,
    public: PublicKey,
}

impl SecretKey {
    /// Reads a scalar. It gives nothing for bytes of another length, or that are out of range.
    pub fn new(group: &'static Group, backend: Backend, bytes: &[u8]) -> Option<Self> {
        if bytes.len() != group.scalar_len {
            return None;
        }
        let mut scalar = Secret::<[u8; LONGEST_SCALAR]>::zeroed();
        scalar[..bytes.len()].copy_from_slice(bytes);
        let mut public = PublicKey { group, backend, bytes: [0; LONGEST_POINT] };
        let point = &mut public.bytes[..group.point_len];
        group.exchange.public_key(backend, bytes, point).then_some(Self { scalar, public })
    }

    /// A new key from the random bytes that `fill` gives. A draw is out of range once in 2^32 at
    /// most, so after four of those the generator is broken, and this gives nothing.
    pub fn generate<E>(
        group: &'static Group,
        backend: Backend,
        mut fill: impl FnMut(&mut [u8]) -> Result<(), E>,
    ) -> Result<Option<Self>, E> {
        let mut bytes = Secret::<[u8; LONGEST_SCALAR]>::zeroed();
        for _ in 0..4 {
            fill(&mut bytes[..group.scalar_len])?;
            if let Some(key) = Self::new(group, backend, &bytes[..group.scalar_len]) {
                return Ok(Some(key));
            }
        }
        Ok(None)
    }

    /// The scalar.
    pub fn as_bytes(&self) -> &[u8] {
        &self.scalar[..self.public.group.scalar_len]
    }

    /// The public key.
    pub fn public_key(&self) -> &PublicKey {
        &self.public
    }

    /// Diffie-Hellman with a point of the same group. `secret` is as long as a scalar. It gives
    /// false if the point has small order, as only X25519's can.
    #[must_use]
    pub fn agree(&self, peer: &PublicKey, secret: &mut [u8]) -> bool {
        let PublicKey { group, backend, .. } = self.public;
        assert!(core::ptr::eq(group, peer.group));
        group.exchange.agree(backend, self.as_bytes(), peer.as_bytes(), secret)
    }

    /// What [`PublicKey::verify`] checks. `hedge` is fresh random bytes, or empty.
    pub fn sign(&self, message: &[u8], hedge: &[u8]) -> Der {
        self.public.with_digest(message, |digest| self.sign_digest(digest, hedge))
    }

    /// The same for a digest.
    pub fn sign_digest(&self, digest: &[u8], hedge: &[u8]) -> Der {
        self.public.ecdsa().sign(self.public.backend, self.as_bytes(), digest, hedge)
    }
}

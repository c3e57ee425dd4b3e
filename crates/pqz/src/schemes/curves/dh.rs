//! Diffie-Hellman as a KEM, whose ciphertext is an ephemeral point.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::marker::PhantomData;

use pqz_core::{Backend, Engine};

use super::group::{Group, load, store};
use crate::error::{Error, error};
use crate::random::Random;
use crate::schemes::interface::{Decapsulator, Encapsulator, Scheme, Sizes, Stored};
use crate::schemes::part::Part;
use crate::secret::SecretBytes;

/// Its seed is the candidates for the scalar, and its expanded form is the stored scalar.
pub struct Dh<G>(PhantomData<G>);

impl<G> Dh<G> {
    pub const SCHEME: Self = Self(PhantomData);
}

impl<G: Group> Scheme<dyn Decapsulator, dyn Encapsulator> for Dh<G> {
    fn sizes(&self) -> Sizes {
        Sizes {
            seed: G::CANDIDATES * G::SCALAR_LEN,
            seed_is_a_key: true,
            expanded: Some(G::STORED_LEN),
            public: G::POINT_LEN,
            shortest_output: G::POINT_LEN,
            output: G::POINT_LEN,
        }
    }

    fn engines(&self, backend: Backend) -> Vec<(Part, Engine)> {
        G::engines(backend)
    }

    fn read_seed(&self, backend: Backend, seed: &[u8]) -> Result<Arc<dyn Decapsulator>, Error> {
        for scalar in seed.chunks_exact(G::SCALAR_LEN) {
            let stored = store::<G>(scalar);
            if let Ok(secret) = G::secret(backend, scalar) {
                return Ok(Arc::new(Private::<G> { backend, stored, secret }));
            }
        }
        Err(error!(Malformed, "the seed gives no {} key", G::NAME))
    }

    fn read_expanded(
        &self,
        backend: Backend,
        bytes: &[u8],
    ) -> Result<Arc<dyn Decapsulator>, Error> {
        let stored = SecretBytes::new(bytes);
        Ok(Arc::new(Private::<G> { backend, stored, secret: load::<G>(backend, bytes)? }))
    }

    fn read_public(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Encapsulator>, Error> {
        Ok(Arc::new(Public::<G> {
            backend,
            bytes: bytes.into(),
            point: G::decode(backend, bytes)?,
        }))
    }
}

struct Private<G: Group> {
    backend: Backend,
    stored: SecretBytes,
    secret: G::Secret,
}

impl<G: Group> Stored for Private<G> {
    fn expanded(&self) -> Option<&[u8]> {
        Some(&self.stored)
    }
}

impl<G: Group> Decapsulator for Private<G> {
    fn encapsulator(&self) -> Arc<dyn Encapsulator> {
        let point = G::public(&self.secret);
        Arc::new(Public::<G> { backend: self.backend, bytes: G::encode(&point), point })
    }

    fn decapsulate(&self, ciphertext: &[u8]) -> Result<SecretBytes, Error> {
        G::agree(self.backend, &self.secret, &G::decode(self.backend, ciphertext)?)
    }
}

struct Public<G: Group> {
    backend: Backend,
    bytes: Vec<u8>,
    point: G::Point,
}

impl<G: Group> Encapsulator for Public<G> {
    fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    fn encapsulate(&self, random: &mut Random<'_>) -> Result<(Vec<u8>, SecretBytes), Error> {
        // A draw is out of range once in 2^32 at most, so four failures show a broken generator.
        for _ in 0..4 {
            let scalar = SecretBytes::drawn(G::SCALAR_LEN, random)?;
            if let Ok(ephemeral) = G::secret(self.backend, &scalar) {
                let ciphertext = G::encode(&G::public(&ephemeral));
                return Ok((ciphertext, G::agree(self.backend, &ephemeral, &self.point)?));
            }
        }
        Err(error!(Random, "the random number generator gives no {} key", G::NAME))
    }
}

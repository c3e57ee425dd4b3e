//! ECDSA as a signature scheme. It takes no context: a composite puts that in the message.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::marker::PhantomData;

use pqz_core::{Backend, Engine};

use super::group::{SigningGroup, load, store};
use crate::error::Error;
use crate::random::Random;
use crate::schemes::interface::{Scheme, Signer, Sizes, Stored, Verifier};
use crate::schemes::part::Part;
use crate::secret::SecretBytes;

/// Its seed is the stored scalar.
pub struct Ecdsa<G>(PhantomData<G>);

impl<G> Ecdsa<G> {
    pub const SCHEME: Self = Self(PhantomData);
}

impl<G: SigningGroup> Scheme<dyn Signer, dyn Verifier> for Ecdsa<G> {
    fn sizes(&self) -> Sizes {
        let (shortest_output, output) = G::SIGNATURE_LEN.into_inner();
        Sizes {
            seed: G::STORED_LEN,
            seed_is_a_key: true,
            expanded: None,
            public: G::POINT_LEN,
            shortest_output,
            output,
        }
    }

    fn engines(&self, backend: Backend) -> Vec<(Part, Engine)> {
        G::engines(backend)
    }

    fn new_seed(&self, random: &mut Random<'_>) -> Result<SecretBytes, Error> {
        Ok(store::<G>(&SecretBytes::drawn(G::SCALAR_LEN, random)?))
    }

    fn read_seed(&self, backend: Backend, seed: &[u8]) -> Result<Arc<dyn Signer>, Error> {
        Ok(Arc::new(Private::<G> { backend, secret: load::<G>(backend, seed)? }))
    }

    fn read_public(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Verifier>, Error> {
        Ok(Arc::new(Public::<G> {
            backend,
            bytes: bytes.into(),
            point: G::decode(backend, bytes)?,
        }))
    }
}

struct Private<G: SigningGroup> {
    backend: Backend,
    secret: G::Secret,
}

/// The composite keeps the seed that this half came from.
impl<G: SigningGroup> Stored for Private<G> {}

impl<G: SigningGroup> Signer for Private<G> {
    fn verifier(&self) -> Arc<dyn Verifier> {
        let point = G::public(&self.secret);
        Arc::new(Public::<G> { backend: self.backend, bytes: G::encode(&point), point })
    }

    fn sign(
        &self,
        message: &[u8],
        _context: &[u8],
        random: Option<&mut Random<'_>>,
    ) -> Result<Vec<u8>, Error> {
        G::sign(self.backend, &self.secret, message, random)
    }
}

struct Public<G: SigningGroup> {
    backend: Backend,
    bytes: Vec<u8>,
    point: G::Point,
}

impl<G: SigningGroup> Verifier for Public<G> {
    fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    fn verify(&self, message: &[u8], _context: &[u8], signature: &[u8]) -> Result<(), Error> {
        G::verify(self.backend, &self.point, message, signature)
    }
}

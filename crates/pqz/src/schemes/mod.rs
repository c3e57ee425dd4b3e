//! Each scheme's typed keys, behind one interface.

mod dilithium;

use alloc::sync::Arc;
use alloc::vec::Vec;

pub use dilithium::dilithium;

use crate::signing::{Digested, Hashing};
use crate::{Backend, Engine, Error};

/// Lengths in bytes.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub seed: usize,
    pub expanded: usize,
}

pub trait Scheme: Sync {
    fn sizes(&self) -> Sizes;
    fn engines(&self, backend: Backend) -> Vec<(&'static str, Engine)>;
    /// `seed` has the length in [`Sizes`].
    fn read_seed(&self, backend: Backend, seed: &[u8]) -> Result<Arc<dyn Private>, Error>;
    fn read_expanded(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Private>, Error>;
    fn read_public(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Public>, Error>;
}

pub trait Private: Send + Sync {
    fn seed(&self) -> Option<&[u8]>;
    fn expanded(&self) -> Option<&[u8]>;
    fn public(&self) -> Arc<dyn Public>;
    fn sign(&self, digest: &Digested, hedged: bool) -> Result<Vec<u8>, Error>;
}

pub trait Public: Send + Sync {
    fn bytes(&self) -> &[u8];
    fn hasher(&self, context: &[u8]) -> Result<Hashing, Error>;
    fn verify(&self, digest: &Digested, signature: &[u8]) -> Result<(), Error>;
}

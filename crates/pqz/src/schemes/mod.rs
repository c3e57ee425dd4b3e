//! Each scheme's typed keys, behind one interface.

/// What is the same for each KEM crate. The calling module has the crate's types, a function
/// `stored` that gives a private key's seed and expanded form, and a function `encapsulate`.
macro_rules! kem_scheme {
    ($source:ident) => {
        struct Set<P>(PhantomData<P>);

        impl From<$source::Error> for Error {
            fn from(error: $source::Error) -> Self {
                let kind = match error {
                    $source::Error::InconsistentKey { .. } => ErrorKind::InconsistentKey,
                    $source::Error::Random => ErrorKind::Random,
                    _ => ErrorKind::Malformed,
                };
                Self::new(kind, error)
            }
        }

        impl<P: ParameterSet> Private for DecapsulationKey<P> {
            fn seed(&self) -> Option<&[u8]> {
                stored(self).0
            }

            fn expanded(&self) -> Option<&[u8]> {
                Some(stored(self).1)
            }

            fn public(&self) -> Arc<dyn Public> {
                Arc::new(self.encapsulation_key().clone())
            }

            fn decapsulate(&self, ciphertext: &[u8]) -> Result<SecretBytes, Error> {
                Ok(SecretBytes::new(self.decaps(ciphertext)?.as_bytes()))
            }
        }

        impl<P: ParameterSet> Public for EncapsulationKey<P> {
            fn bytes(&self) -> &[u8] {
                self.as_bytes()
            }

            fn encapsulate(&self, random: &[u8]) -> Result<(Vec<u8>, SecretBytes), Error> {
                let (ciphertext, secret) = encapsulate(self, random)?;
                Ok((ciphertext.as_ref().into(), SecretBytes::new(secret.as_bytes())))
            }
        }
    };
}

mod composite;
mod dilithium;
mod hybrid;
mod ml_kem;
#[cfg(feature = "sike")]
mod sike;
#[cfg(test)]
mod tests;

use alloc::sync::Arc;
use alloc::vec::Vec;

pub use composite::{PreHasher, composite};
pub use dilithium::dilithium;
pub use hybrid::Hybrid;
pub use ml_kem::ml_kem;
#[cfg(feature = "sike")]
pub use sike::sike;

use crate::signing::{Digested, Hashing};
use crate::{Backend, Engine, Error, ErrorKind, Purpose, SecretBytes};

/// Lengths in bytes.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub seed: usize,
    pub expanded: Option<usize>,
    pub public: usize,
    /// The longest signature, or a ciphertext.
    pub output: usize,
}

impl Sizes {
    /// Whether a bare private key can have this length.
    pub fn is_private(self, length: usize) -> bool {
        length == self.seed
            || self
                .expanded
                .is_some_and(|expanded| [expanded, expanded + self.public].contains(&length))
    }
}

pub trait Scheme: Sync {
    fn purpose(&self) -> Purpose;
    fn sizes(&self) -> Sizes;
    fn engines(&self, backend: Backend) -> Vec<(&'static str, Engine)>;
    fn shortest_output(&self) -> usize {
        self.sizes().output
    }
    /// Puts in whatever a seed has besides random bytes.
    fn shape_seed(&self, _random: &mut [u8]) {}
    /// A well-formed ciphertext for the self-test, given a public key.
    fn test_ciphertext(&self, _public: &[u8]) -> Vec<u8> {
        alloc::vec![0; self.sizes().output]
    }
    /// `seed` has the length in [`Sizes`].
    fn read_seed(&self, backend: Backend, seed: &[u8]) -> Result<Arc<dyn Private>, Error>;
    fn read_expanded(&self, _backend: Backend, _bytes: &[u8]) -> Result<Arc<dyn Private>, Error> {
        unreachable!("callers check the sizes")
    }
    fn read_public(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Public>, Error>;
}

pub trait Private: Send + Sync {
    fn seed(&self) -> Option<&[u8]>;
    fn expanded(&self) -> Option<&[u8]> {
        None
    }
    fn public(&self) -> Arc<dyn Public>;

    fn sign(&self, _digest: &Digested, _hedged: bool) -> Result<Vec<u8>, Error> {
        unreachable!("callers check the purpose")
    }

    fn decapsulate(&self, _ciphertext: &[u8]) -> Result<SecretBytes, Error> {
        unreachable!("callers check the purpose")
    }
}

pub trait Public: Send + Sync {
    fn bytes(&self) -> &[u8];

    fn hasher(&self, _context: &[u8]) -> Result<Hashing, Error> {
        unreachable!("callers check the purpose")
    }

    fn verify(&self, _digest: &Digested, _signature: &[u8]) -> Result<(), Error> {
        unreachable!("callers check the purpose")
    }

    /// `random` has 128 bytes, which is the most that any KEM takes.
    fn encapsulate(&self, _random: &[u8]) -> Result<(Vec<u8>, SecretBytes), Error> {
        unreachable!("callers check the purpose")
    }
}

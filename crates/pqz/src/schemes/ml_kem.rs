//! ML-KEM.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::marker::PhantomData;

use pqz_core::{Backend, Engine};
use pqz_mlkem::{DecapsulationKey, EncapsulationKey, Engines, ParameterSet};

use super::interface::{Decapsulator, Encapsulator, Scheme, Sizes, Stored};
use crate::error::Error;
use crate::random::Random;
use crate::secret::SecretBytes;

pub struct MlKem<P>(PhantomData<P>);

impl<P> MlKem<P> {
    pub const SCHEME: Self = Self(PhantomData);
}

impl<P: ParameterSet> Scheme<dyn Decapsulator, dyn Encapsulator> for MlKem<P> {
    fn sizes(&self) -> Sizes {
        Sizes {
            seed: 64,
            expanded: Some(P::EXPANDED_KEY_LEN),
            public: P::PUBLIC_KEY_LEN,
            shortest_output: P::CIPHERTEXT_LEN,
            output: P::CIPHERTEXT_LEN,
        }
    }

    fn engines(&self, backend: Backend) -> Vec<(&'static str, Engine)> {
        let engines = Engines::of(backend);
        [("arithmetic", engines.arithmetic), ("hash", engines.hash)].into()
    }

    fn read_seed(&self, backend: Backend, seed: &[u8]) -> Result<Arc<dyn Decapsulator>, Error> {
        let seed = seed.try_into().expect("64 bytes");
        Ok(decapsulator(DecapsulationKey::<P>::from_seed_on(backend, seed)))
    }

    fn read_expanded(
        &self,
        backend: Backend,
        bytes: &[u8],
    ) -> Result<Arc<dyn Decapsulator>, Error> {
        Ok(decapsulator(DecapsulationKey::<P>::from_expanded_on(backend, bytes)?))
    }

    fn read_public(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Encapsulator>, Error> {
        Ok(encapsulator(EncapsulationKey::<P>::from_bytes_on(backend, bytes)?))
    }
}

struct Private<P: ParameterSet> {
    key: DecapsulationKey<P>,
}

pub fn decapsulator<P: ParameterSet>(key: DecapsulationKey<P>) -> Arc<dyn Decapsulator> {
    Arc::new(Private { key })
}

impl<P: ParameterSet> Stored for Private<P> {
    fn seed(&self) -> Option<&[u8]> {
        self.key.seed().map(|seed| &seed[..])
    }

    fn expanded(&self) -> Option<&[u8]> {
        Some(self.key.expanded())
    }
}

impl<P: ParameterSet> Decapsulator for Private<P> {
    fn encapsulator(&self) -> Arc<dyn Encapsulator> {
        encapsulator(self.key.encapsulation_key().clone())
    }

    fn decapsulate(&self, ciphertext: &[u8]) -> Result<SecretBytes, Error> {
        let secret = self.key.decaps(ciphertext)?;
        Ok(SecretBytes::new(secret.as_bytes()))
    }
}

struct Public<P: ParameterSet> {
    key: EncapsulationKey<P>,
}

pub fn encapsulator<P: ParameterSet>(key: EncapsulationKey<P>) -> Arc<dyn Encapsulator> {
    Arc::new(Public { key })
}

impl<P: ParameterSet> Encapsulator for Public<P> {
    fn bytes(&self) -> &[u8] {
        self.key.as_bytes()
    }

    fn encapsulate(&self, random: &mut Random<'_>) -> Result<(Vec<u8>, SecretBytes), Error> {
        let (ciphertext, secret) = self.key.encaps_with_rng(random)?;
        Ok((ciphertext.as_bytes().into(), SecretBytes::new(secret.as_bytes())))
    }
}

//! ML-KEM.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::marker::PhantomData;

use pqz_core::{Backend, Engine};
use pqz_mlkem::{
    DecapsulationKey, EncapsulationKey, Engines, ParameterSet, PreparedDecapsulationKey,
    PreparedEncapsulationKey,
};

use super::interface::{Decapsulator, Encapsulator, Scheme, Sizes, Stored};
use super::part::Part;
use crate::random::Random;
use crate::{Error, SecretBytes};

pub struct MlKem<P>(PhantomData<P>);

impl<P> MlKem<P> {
    pub const SCHEME: Self = Self(PhantomData);
}

impl<P: ParameterSet> Scheme<dyn Decapsulator, dyn Encapsulator> for MlKem<P> {
    fn sizes(&self) -> Sizes {
        Sizes::new(64, Some(P::EXPANDED_KEY_LEN), P::PUBLIC_KEY_LEN, P::CIPHERTEXT_LEN)
    }

    fn engines(&self, backend: Backend) -> Vec<(Part, Engine)> {
        let engines = Engines::of(backend);
        [(Part::Arithmetic, engines.arithmetic), (Part::Hash, engines.hash)].into()
    }

    fn read_seed(&self, backend: Backend, seed: &[u8]) -> Result<Arc<dyn Decapsulator>, Error> {
        let seed = seed.try_into().expect("64 bytes");
        Ok(decapsulator(DecapsulationKey::<P>::from_seed_on(backend, seed)))
    }

    #[cfg(feature = "unstable-internals")]
    fn read_seed_for_use(
        &self,
        backend: Backend,
        seed: &[u8],
    ) -> Result<Arc<dyn Decapsulator>, Error> {
        let seed = seed.try_into().expect("64 bytes");
        let (key, prepared) = DecapsulationKey::<P>::from_seed_prepared(backend, seed);
        Ok(Arc::new(Private { key, prepared: Some(prepared) }))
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
    prepared: Option<Box<PreparedDecapsulationKey<P>>>,
}

pub fn decapsulator<P: ParameterSet>(key: DecapsulationKey<P>) -> Arc<dyn Decapsulator> {
    Arc::new(Private { key, prepared: None })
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

    fn prepare(&self) -> Option<Arc<dyn Decapsulator>> {
        if self.prepared.is_some() {
            return None;
        }
        Some(Arc::new(Self { key: self.key.clone(), prepared: Some(self.key.prepare()) }))
    }

    fn decapsulate(&self, ciphertext: &[u8]) -> Result<SecretBytes, Error> {
        let secret = match &self.prepared {
            Some(prepared) => prepared.decaps(ciphertext)?,
            None => self.key.decaps(ciphertext)?,
        };
        Ok(SecretBytes::new(secret.as_bytes()))
    }
}

struct Public<P: ParameterSet> {
    key: EncapsulationKey<P>,
    prepared: Option<Box<PreparedEncapsulationKey<P>>>,
}

pub fn encapsulator<P: ParameterSet>(key: EncapsulationKey<P>) -> Arc<dyn Encapsulator> {
    Arc::new(Public { key, prepared: None })
}

impl<P: ParameterSet> Encapsulator for Public<P> {
    fn bytes(&self) -> &[u8] {
        self.key.as_bytes()
    }

    fn prepare(&self) -> Option<Arc<dyn Encapsulator>> {
        if self.prepared.is_some() {
            return None;
        }
        Some(Arc::new(Self { key: self.key.clone(), prepared: Some(self.key.prepare()) }))
    }

    fn encapsulate(&self, random: &mut Random<'_>) -> Result<(Vec<u8>, SecretBytes), Error> {
        let (ciphertext, secret) = match &self.prepared {
            Some(prepared) => prepared.encaps_with_rng(random)?,
            None => self.key.encaps_with_rng(random)?,
        };
        Ok((ciphertext.as_bytes().into(), SecretBytes::new(secret.as_bytes())))
    }
}

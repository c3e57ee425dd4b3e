//! SIKE, which is broken.

use core::marker::PhantomData;

use pqz_sike::{DecapsulationKey, EncapsulationKey, Engines, ParameterSet, SharedSecret};

use super::*;

kem_scheme!(pqz_sike);

pub const fn sike<P: ParameterSet>() -> &'static dyn Scheme {
    &Set::<P>(PhantomData)
}

impl<P: ParameterSet> Scheme for Set<P> {
    fn purpose(&self) -> Purpose {
        Purpose::Kem
    }

    fn sizes(&self) -> Sizes {
        Sizes {
            seed: P::SEED_LEN,
            expanded: Some(P::PRIVATE_KEY_LEN),
            public: P::PUBLIC_KEY_LEN,
            output: P::CIPHERTEXT_LEN,
        }
    }

    fn engines(&self, backend: Backend) -> Vec<(&'static str, Engine)> {
        let engines = Engines::of::<P>(backend);
        [("arithmetic", engines.arithmetic), ("hash", engines.hash)].into()
    }

    fn read_seed(&self, backend: Backend, seed: &[u8]) -> Result<Arc<dyn Private>, Error> {
        Ok(Arc::new(DecapsulationKey::<P>::from_seed_on(backend, seed)?))
    }

    fn read_expanded(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Private>, Error> {
        Ok(Arc::new(DecapsulationKey::<P>::from_bytes_on(backend, bytes)?))
    }

    fn read_public(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Public>, Error> {
        Ok(Arc::new(EncapsulationKey::<P>::from_bytes_on(backend, bytes)?))
    }
}

/// Keys are stored as the specification encodes them, never as a seed.
fn stored<P: ParameterSet>(key: &DecapsulationKey<P>) -> (Option<&[u8]>, &[u8]) {
    (None, key.as_bytes())
}

fn encapsulate<P: ParameterSet>(
    key: &EncapsulationKey<P>,
    random: &[u8],
) -> Result<(impl AsRef<[u8]>, SharedSecret), Error> {
    Ok(key.encaps_with_randomness(&random[..P::SHARED_SECRET_LEN])?)
}

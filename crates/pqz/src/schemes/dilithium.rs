//! ML-DSA and Dilithium 3.1.

use core::marker::PhantomData;

use pqz_dilithium::{Engines, ParameterSet, SigningKey, VerifyingKey};

use super::*;

impl From<pqz_dilithium::Error> for Error {
    fn from(error: pqz_dilithium::Error) -> Self {
        use pqz_dilithium::Error::*;
        let kind = match error {
            InvalidSignature => ErrorKind::InvalidSignature,
            ContextUnsupported | PreHashUnsupported => ErrorKind::Unsupported,
            InconsistentKey { .. } => ErrorKind::InconsistentKey,
            Random => ErrorKind::Random,
            _ => ErrorKind::Malformed,
        };
        Self::new(kind, error)
    }
}

struct Set<P>(PhantomData<P>);

pub const fn dilithium<P: ParameterSet>() -> &'static dyn Scheme {
    &Set::<P>(PhantomData)
}

impl<P: ParameterSet> Scheme for Set<P> {
    fn purpose(&self) -> Purpose {
        Purpose::Signature
    }

    fn sizes(&self) -> Sizes {
        Sizes {
            seed: 32,
            expanded: Some(P::EXPANDED_KEY_LEN),
            public: P::PUBLIC_KEY_LEN,
            output: P::SIGNATURE_LEN,
        }
    }

    fn engines(&self, backend: Backend) -> Vec<(&'static str, Engine)> {
        let Engines { arithmetic, hash, aes, .. } = Engines::of::<P>(backend);
        [("arithmetic", arithmetic), ("hash", hash)]
            .into_iter()
            .chain(aes.map(|aes| ("AES", aes)))
            .collect()
    }

    fn read_seed(&self, backend: Backend, seed: &[u8]) -> Result<Arc<dyn Private>, Error> {
        Ok(Arc::new(SigningKey::<P>::from_seed_on(backend, seed.try_into().expect("32 bytes"))))
    }

    fn read_expanded(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Private>, Error> {
        Ok(Arc::new(SigningKey::<P>::from_expanded_on(backend, bytes)?))
    }

    fn read_public(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Public>, Error> {
        Ok(Arc::new(VerifyingKey::<P>::from_bytes_on(backend, bytes)?))
    }
}

impl<P: ParameterSet> Private for SigningKey<P> {
    fn seed(&self) -> Option<&[u8]> {
        self.seed().map(|seed| &seed[..])
    }

    fn expanded(&self) -> Option<&[u8]> {
        Some(self.expanded())
    }

    fn public(&self) -> Arc<dyn Public> {
        Arc::new(self.verifying_key().clone())
    }

    fn sign(&self, digest: &Digested, hedged: bool) -> Result<Vec<u8>, Error> {
        let mu = digest.mu()?;
        let signature = if hedged { self.sign_mu(mu)? } else { self.sign_mu_deterministic(mu) };
        Ok(signature.as_bytes().into())
    }
}

impl<P: ParameterSet> Public for VerifyingKey<P> {
    fn bytes(&self) -> &[u8] {
        self.as_bytes()
    }

    fn hasher(&self, context: &[u8]) -> Result<Hashing, Error> {
        Ok(Hashing::Mu(self.hasher(context)?))
    }

    fn verify(&self, digest: &Digested, signature: &[u8]) -> Result<(), Error> {
        Ok(self.verify_mu(digest.mu()?, signature)?)
    }
}

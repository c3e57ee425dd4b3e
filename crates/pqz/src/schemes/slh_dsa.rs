//! SLH-DSA.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use pqz_core::{Backend, Engine};
use pqz_slhdsa::internals::{self, Fill, Params, PrivateKey, PublicKey};
use pqz_slhdsa::{Input, ParameterSet};

use super::digest::{Digested, Hashing};
use super::held::Held;
use super::interface::{Reader, Scheme, Signer, Sizes, Stored, Verifier};
use super::part::Part;
use crate::random::Random;
use crate::{Error, error};

pub struct SlhDsa(&'static Params);

impl SlhDsa {
    pub const fn of<P: ParameterSet>() -> Self {
        Self(internals::params::<P>())
    }
}

impl Scheme<dyn Signer, dyn Verifier> for SlhDsa {
    fn sizes(&self) -> Sizes {
        Sizes {
            seed: self.0.seed_len(),
            // No standard stores the seeds alone, and they are as long as another set's key.
            seed_is_a_key: false,
            expanded: Some(self.0.private_key_len()),
            public: self.0.public_key_len(),
            shortest_output: self.0.signature_len(),
            output: self.0.signature_len(),
        }
    }

    fn engines(&self, backend: Backend) -> Vec<(Part, Engine)> {
        let engines = internals::engines(self.0, backend);
        match engines.sha2_lanes {
            Some(lanes) => [(Part::Sha2, engines.hash), (Part::Sha2Lanes, lanes)].into(),
            None => [(Part::Hash, engines.hash)].into(),
        }
    }

    fn read_seed(&self, backend: Backend, seed: &[u8]) -> Result<Arc<dyn Signer>, Error> {
        Ok(Arc::new(PrivateKey::from_seed(self.0, backend, seed)?))
    }

    fn read_expanded(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Signer>, Error> {
        Ok(Arc::new(PrivateKey::from_bytes(self.0, backend, bytes)?))
    }

    fn read_public(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Verifier>, Error> {
        Ok(Arc::new(PublicKey::from_bytes(self.0, backend, bytes)?))
    }

    fn reads_twice(&self) -> bool {
        true
    }

    fn trial(
        &self,
        backend: Backend,
        record: &mut dyn FnMut(&[u8]),
    ) -> Option<Result<bool, Error>> {
        let room = &mut vec![0; self.0.signature_len()];
        Some(internals::trial(self.0, backend, room, record).map_err(Error::from))
    }
}

/// Keys are stored as the standard encodes them, never as a seed.
impl Stored for PrivateKey {
    fn expanded(&self) -> Option<&[u8]> {
        Some(self.as_bytes())
    }
}

/// Lends `work` the generator, if there is one, in the form that the scheme takes.
fn with_fill<R>(random: Option<&mut Random<'_>>, work: impl FnOnce(Option<Fill<'_>>) -> R) -> R {
    match random {
        Some(random) => {
            work(Some(&mut |bytes| random.fill(bytes).or(Err(pqz_slhdsa::Error::Random))))
        }
        None => work(None),
    }
}

impl Signer for PrivateKey {
    fn verifier(&self) -> Arc<dyn Verifier> {
        Arc::new(*self.public())
    }

    fn prepare(&self) -> Option<Arc<dyn Signer>> {
        Some(Arc::new(self.prepared()?))
    }

    fn sign(
        &self,
        message: &[u8],
        context: &[u8],
        random: Option<&mut Random<'_>>,
    ) -> Result<Vec<u8>, Error> {
        let input = Input::new(message, context)?;
        let mut signature = vec![0; self.public().signature_len()];
        with_fill(random, |fill| self.sign(&input, fill, &mut signature))?;
        Ok(signature)
    }

    fn sign_digest(
        &self,
        digest: &Digested,
        random: Option<&mut Random<'_>>,
    ) -> Result<Vec<u8>, Error> {
        let held = digest.held()?;
        Signer::sign(self, held.message()?, &held.context, random)
    }

    fn sign_streamed(
        &self,
        _: &dyn Verifier,
        context: &[u8],
        read: Reader<'_>,
        random: Option<&mut Random<'_>>,
    ) -> Result<Vec<u8>, Error> {
        let mut signature = vec![0; self.public().signature_len()];
        match with_fill(random, |fill| {
            internals::sign_streamed(self, context, fill, read, &mut signature)
        })? {
            true => Ok(signature),
            false => Err(error!(
                MessageChanged,
                "the message changed between the two readings that SLH-DSA needs"
            )),
        }
    }
}

impl Verifier for PublicKey {
    fn bytes(&self) -> &[u8] {
        self.as_ref()
    }

    fn verify(&self, message: &[u8], context: &[u8], signature: &[u8]) -> Result<(), Error> {
        Ok(self.verifier(&Input::new(message, context)?, signature)?.finish()?)
    }

    fn hasher(&self, context: &[u8]) -> Result<Hashing, Error> {
        // A wrong context is refused now, as the other schemes refuse it.
        Input::new(&[], context)?;
        Ok(Hashing::Held(Held::new(context)))
    }

    fn verify_digest(&self, digest: &Digested, signature: &[u8]) -> Result<(), Error> {
        let held = digest.held()?;
        self.verify(held.message()?, &held.context, signature)
    }

    fn verify_streamed(
        &self,
        context: &[u8],
        read: Reader<'_>,
        signature: &[u8],
    ) -> Result<(), Error> {
        let mut verifier = self.verifier(&Input::new(&[], context)?, signature)?;
        read(&mut |piece| verifier.update(piece))?;
        Ok(verifier.finish()?)
    }
}

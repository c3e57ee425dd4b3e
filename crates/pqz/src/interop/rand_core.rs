//! Operations that take the caller's generator. If that fails, so do they.

use alloc::vec::Vec;

use rand_core::TryCryptoRng;

use crate::random::Random;
use crate::{Algorithm, Backend, Digest, Error, PrivateKey, PublicKey, SealOptions, SecretBytes};

impl PrivateKey {
    /// [`generate`](Self::generate), from `rng`.
    pub fn generate_with_rng<R: TryCryptoRng + ?Sized>(
        algorithm: Algorithm,
        rng: &mut R,
    ) -> Result<Self, Error> {
        Random::with(rng, |random| Self::generate_from(Backend::Auto, algorithm, random))
    }

    /// [`sign`](Self::sign), hedged with `rng`.
    ///
    /// Dilithium 3.1 uses the random bytes unhashed: there, a generator that repeats itself gives
    /// away the key. The other algorithms survive that.
    pub fn sign_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        message: &[u8],
        context: &[u8],
        rng: &mut R,
    ) -> Result<Vec<u8>, Error> {
        Random::with(rng, |random| self.signer()?.sign(message, context, Some(random)))
    }

    /// [`sign_digest`](Self::sign_digest), hedged as by [`sign_with_rng`](Self::sign_with_rng).
    pub fn sign_digest_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        digest: &Digest,
        rng: &mut R,
    ) -> Result<Vec<u8>, Error> {
        Random::with(rng, |random| self.signer()?.sign_digest(&digest.0, Some(random)))
    }
}

impl PublicKey {
    /// [`encapsulate`](Self::encapsulate), from `rng`.
    pub fn encapsulate_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
    ) -> Result<(Vec<u8>, SecretBytes), Error> {
        Random::with(rng, |random| self.encapsulator()?.encapsulate(random))
    }

    /// [`seal_with`](Self::seal_with), from `rng`.
    pub fn seal_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        plaintext: &[u8],
        options: &SealOptions<'_>,
        rng: &mut R,
    ) -> Result<Vec<u8>, Error> {
        Random::with(rng, |random| self.seal_from(plaintext, options, random))
    }
}

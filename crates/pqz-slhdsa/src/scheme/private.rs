//! A private key of any set.

use pqz_core::Backend;
use pqz_core::memory::{Secret, declassified, declassify};

use super::message::{Digest, Randomizer};
use super::operations::{SCRUB_DEPTH, root_of_key, sign_digest};
use super::public::PublicKey;
use crate::error::Error;
use crate::input::Input;
use crate::params::{MAX_N, Params};

/// Fills a buffer with random bytes.
pub type Fill<'a> = &'a mut dyn FnMut(&mut [u8]) -> Result<(), Error>;

/// SK.seed, SK.prf, PK.seed and PK.root, with their parameter set.
#[derive(Clone)]
pub struct PrivateKey {
    secret: Secret<[u8; 4 * MAX_N]>,
    public: PublicKey,
    /// The leaves of the top tree, once it is prepared.
    #[cfg(feature = "alloc")]
    top_leaves: alloc::vec::Vec<u8>,
}

impl PrivateKey {
    /// slh_keygen_internal (Algorithm 18), from SK.seed, SK.prf and PK.seed.
    pub fn from_seed(
        params: &'static Params,
        backend: Backend,
        seed: &[u8],
    ) -> Result<Self, Error> {
        Error::check_length("seed", params.seed_len(), seed)?;
        let n = params.n;
        let mut secret = Secret::<[u8; 4 * MAX_N]>::zeroed();
        secret[..3 * n].copy_from_slice(seed);
        // PK.seed is half of the public key.
        declassify(&mut secret[2 * n..3 * n]);
        let root = root_of_key(params, backend, &secret[..]);
        secret[3 * n..4 * n].copy_from_slice(&root[..n]);
        let public = PublicKey::from_bytes(params, backend, &secret[2 * n..4 * n])?;
        Ok(Self {
            secret,
            public,
            #[cfg(feature = "alloc")]
            top_leaves: alloc::vec::Vec::new(),
        })
    }

    /// Reads the standard's encoding, and recomputes PK.root to check it.
    pub fn from_bytes(
        params: &'static Params,
        backend: Backend,
        bytes: &[u8],
    ) -> Result<Self, Error> {
        Error::check_length("private key", params.private_key_len(), bytes)?;
        let (seed, root) = bytes.split_at(params.seed_len());
        let key = Self::from_seed(params, backend, seed)?;
        match key.public.as_ref().ends_with(root) {
            true => Ok(key),
            false => Err(Error::InconsistentKey("its seeds do not give its root")),
        }
    }

    /// The standard's encoding.
    pub fn as_bytes(&self) -> &[u8] {
        &self.secret[..self.public.params.private_key_len()]
    }

    /// The public key.
    pub fn public(&self) -> &PublicKey {
        &self.public
    }

    /// The key with up to 12 KiB that saves a signature up to one tree, unless it has that already.
    /// The sets 128f and 192f gain nothing, since their trees are built in one step.
    #[cfg(all(feature = "alloc", feature = "unstable-internals"))]
    pub fn prepared(&self) -> Option<Self> {
        let PublicKey { params, backend, .. } = self.public;
        self.top_leaves.is_empty().then(|| {
            let mut top_leaves = alloc::vec![0; params.n << params.h_prime];
            super::operations::top_leaves(params, backend, self.as_bytes(), &mut top_leaves);
            Self { top_leaves, ..self.clone() }
        })
    }

    /// Runs `work`, which touches SK.prf, and leaves no trace of it.
    pub(crate) fn scrubbed<R>(&self, work: impl FnOnce() -> R) -> R {
        pqz_symmetric::wiper(self.public.backend).with_scrubbed_stack::<SCRUB_DEPTH, R>(work)
    }

    /// PRF_msg with `input` taken in. It is hedged by `fill`, or else deterministic (Algorithm 19,
    /// line 2). The caller scrubs the stack.
    pub(crate) fn randomizer(
        &self,
        input: &Input<'_>,
        fill: Option<Fill<'_>>,
    ) -> Result<Randomizer, Error> {
        let PublicKey { params, backend, .. } = self.public;
        let n = params.n;
        let opt_rand = &mut [0; MAX_N][..n];
        match fill {
            Some(fill) => fill(opt_rand)?,
            None => opt_rand.copy_from_slice(&self.public.as_ref()[..n]),
        }
        let mut randomizer = Randomizer::new(params, backend, &self.secret[n..2 * n], opt_rand);
        input.pieces().into_iter().for_each(|piece| randomizer.update(piece));
        Ok(randomizer)
    }

    /// Writes the signature that starts with `r`. The caller has checked its length.
    pub(crate) fn finish(&self, r: &[u8; MAX_N], digest: &Digest, signature: &mut [u8]) {
        let PublicKey { params, backend, .. } = self.public;
        let (start, rest) = signature.split_at_mut(params.n);
        start.copy_from_slice(&r[..params.n]);
        #[cfg(feature = "alloc")]
        let top_leaves = &self.top_leaves;
        #[cfg(not(feature = "alloc"))]
        let top_leaves = &[];
        sign_digest(params, backend, [self.as_bytes(), top_leaves], digest, rest);
    }

    /// slh_sign_internal (Algorithm 19).
    pub fn sign(
        &self,
        input: &Input<'_>,
        fill: Option<Fill<'_>>,
        signature: &mut [u8],
    ) -> Result<(), Error> {
        let params = self.public.params;
        Error::check_length("signature", params.signature_len(), signature)?;
        // R starts the signature.
        let r = declassified(self.scrubbed(|| Ok(self.randomizer(input, fill)?.finish(params.n)))?);
        let digest = self.public.hasher(&r, input).finish(params);
        self.finish(&r, &digest, signature);
        Ok(())
    }
}

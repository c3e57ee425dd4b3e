//! Private keys.

use core::fmt;

use pqz_core::memory::{Large, Secret, wipe};
use pqz_core::mlkem::NttPoly;
use pqz_core::plain;

use crate::scheme::{ExpandedKey, Public, Scheme};
use crate::{
    Backend, EncapsulationKey, Error, ParameterSet, PreparedEncapsulationKey, SharedSecret,
};

/// A private key with its public key. The private part is wiped on drop and never printed.
#[derive(Clone)]
pub struct DecapsulationKey<P: ParameterSet> {
    secret: Secret<Stored<P>>,
    public: Large<EncapsulationKey<P>>,
}

plain! {
    #[derive(Clone, Copy)]
    struct Stored<P: ParameterSet> {
        expanded: P::ExpandedKey,
        seed: [u8; 64],
        has_seed: bool,
    }
}

plain! {
    /// A private key with its matrix expanded. It takes up to 12 KiB, is boxed or lent, and is wiped
    /// after use.
    pub struct PreparedDecapsulationKey<P: ParameterSet> {
        public: PreparedEncapsulationKey<P>,
        s_hat: P::Vector<NttPoly>,
        z: [u8; 32],
    }
}

impl<P: ParameterSet> DecapsulationKey<P> {
    /// A new key from the operating system's random numbers.
    #[cfg(feature = "getrandom")]
    pub fn generate() -> Result<Self, Error> {
        Self::generate_by(getrandom::fill).or(Err(Error::Random))
    }

    /// A new key from `rng`. If that fails, so does this.
    #[cfg(feature = "rand-core-010")]
    pub fn generate_with_rng<R: rand_core::TryCryptoRng + ?Sized>(
        rng: &mut R,
    ) -> Result<Self, Error> {
        Self::generate_by(|seed| rng.try_fill_bytes(seed)).or(Err(Error::Random))
    }

    #[cfg(any(feature = "getrandom", feature = "rand-core-010"))]
    pub(crate) fn generate_by<E>(fill: impl FnOnce(&mut [u8]) -> Result<(), E>) -> Result<Self, E> {
        pqz_symmetric::wiper(Backend::Auto)
            .with_secret(|seed: &mut [u8; 64]| fill(seed).map(|()| Self::from_seed(seed)))
    }

    /// The key that `seed`, the standard's `d || z`, stands for. It must be secret and uniformly random.
    #[inline]
    pub fn from_seed(seed: &[u8; 64]) -> Self {
        Self::from_seed_on(Backend::Auto, seed)
    }

    /// [`from_seed`](Self::from_seed), for a key that runs on `backend`.
    pub fn from_seed_on(backend: Backend, seed: &[u8; 64]) -> Self {
        Self::from_seed_keeping(backend, seed, None)
    }

    /// [`from_seed_on`](Self::from_seed_on) and [`prepare`](Self::prepare) together, which costs little
    /// more than the first. It suits a key that is made for one decapsulation.
    #[cfg(feature = "alloc")]
    pub fn from_seed_prepared(
        backend: Backend,
        seed: &[u8; 64],
    ) -> (Self, alloc::boxed::Box<PreparedDecapsulationKey<P>>) {
        let mut prepared = pqz_core::memory::zeroed_box::<PreparedDecapsulationKey<P>>();
        let key = Self::from_seed_keeping(backend, seed, Some(&mut prepared.public.public));
        prepared.public.h = *ExpandedKey::of::<P>(&key.secret.expanded).h;
        prepared.public.backend = backend;
        key.fill_secret(&mut prepared);
        (key, prepared)
    }

    #[inline(always)]
    fn from_seed_keeping(backend: Backend, seed: &[u8; 64], kept: Option<&mut Public<P>>) -> Self {
        let mut secret = Secret::<Stored<P>>::zeroed();
        secret.seed.copy_from_slice(seed);
        secret.has_seed = true;
        P::keygen(backend, seed, &mut secret.expanded, kept);
        Self::new(backend, secret)
    }

    #[inline(always)]
    fn new(backend: Backend, secret: Secret<Stored<P>>) -> Self {
        let ExpandedKey { ek, h, .. } = ExpandedKey::of::<P>(&secret.expanded);
        Self { public: Large::new(|| EncapsulationKey::new(backend, ek, Some(*h))), secret }
    }

    /// Reads the standard's expanded encoding, with the modulus check, the hash check and a pairwise
    /// test. Nothing can show that its last 32 bytes, `z`, are the original ones.
    ///
    /// # Errors
    /// [`Error::Length`], [`Error::Modulus`] or [`Error::InconsistentKey`].
    pub fn from_expanded(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_expanded_on(Backend::Auto, bytes)
    }

    /// [`from_expanded`](Self::from_expanded), for a key that runs on `backend`.
    pub fn from_expanded_on(backend: Backend, bytes: &[u8]) -> Result<Self, Error> {
        let secret = Self::store(bytes)?;
        P::check(backend, &secret.expanded)?;
        Ok(Self::new(backend, secret))
    }

    /// Reads an expanded key with the checks of section 7.3 alone.
    #[cfg(feature = "unstable-internals")]
    pub(crate) fn read(backend: Backend, bytes: &[u8]) -> Result<Self, Error> {
        let secret = Self::store(bytes)?;
        let key = ExpandedKey::of::<P>(&secret.expanded);
        key.check_hash(&Scheme::<P>::new(backend).h(key.ek))?;
        Ok(Self::new(backend, secret))
    }

    #[inline(always)]
    fn store(bytes: &[u8]) -> Result<Secret<Stored<P>>, Error> {
        Error::check_length("expanded private key", P::EXPANDED_KEY_LEN, bytes)?;
        let mut secret = Secret::<Stored<P>>::zeroed();
        secret.expanded.as_mut().copy_from_slice(bytes);
        Ok(secret)
    }

    /// The seed, unless the key was read in expanded form.
    pub fn seed(&self) -> Option<&[u8; 64]> {
        self.secret.has_seed.then_some(&self.secret.seed)
    }

    /// The standard's expanded encoding.
    pub fn expanded(&self) -> &[u8] {
        self.secret.expanded.as_ref()
    }

    /// The public key.
    pub fn encapsulation_key(&self) -> &EncapsulationKey<P> {
        &self.public
    }

    /// The shared secret in `ciphertext`. A forged one gives an unrelated secret, not an error.
    ///
    /// # Errors
    /// [`Error::Length`].
    pub fn decaps(&self, ciphertext: &[u8]) -> Result<SharedSecret, Error> {
        Error::check_length("ciphertext", P::CIPHERTEXT_LEN, ciphertext)?;

        Ok(pqz_core::shared_secret(32, |secret| {
            P::decaps(self.public.backend, &self.secret.expanded, ciphertext, secret);
        }))
    }

    /// The key prepared for repeated use, on the heap.
    #[cfg(feature = "alloc")]
    pub fn prepare(&self) -> alloc::boxed::Box<PreparedDecapsulationKey<P>> {
        let mut prepared = pqz_core::memory::zeroed_box();
        self.fill(&mut prepared);
        prepared
    }

    /// Lends `work` the key prepared for repeated use. This needs no allocator.
    #[inline(never)]
    pub fn with_prepared<R>(&self, work: impl FnOnce(&PreparedDecapsulationKey<P>) -> R) -> R {
        pqz_symmetric::wiper(self.public.backend).with_secret(|prepared| {
            self.fill(prepared);
            work(prepared)
        })
    }

    fn fill(&self, prepared: &mut PreparedDecapsulationKey<P>) {
        self.public.fill(&mut prepared.public);
        self.fill_secret(prepared);
    }

    fn fill_secret(&self, prepared: &mut PreparedDecapsulationKey<P>) {
        let ExpandedKey { s_hat, z, .. } = ExpandedKey::of::<P>(&self.secret.expanded);
        prepared.z.copy_from_slice(z);
        Scheme::<P>::new(self.public.backend).decode_secret(prepared.s_hat.as_mut(), s_hat);
    }
}

impl<P: ParameterSet> PreparedDecapsulationKey<P> {
    /// The public key, prepared too.
    pub fn encapsulation_key(&self) -> &PreparedEncapsulationKey<P> {
        &self.public
    }

    /// As [`DecapsulationKey::decaps`].
    pub fn decaps(&self, ciphertext: &[u8]) -> Result<SharedSecret, Error> {
        Error::check_length("ciphertext", P::CIPHERTEXT_LEN, ciphertext)?;
        let PreparedEncapsulationKey { public, h, backend } = &self.public;
        Ok(pqz_core::shared_secret(32, |secret| {
            P::decaps_prepared(
                *backend,
                public,
                self.s_hat.as_ref(),
                [h, &self.z],
                ciphertext,
                secret,
            );
        }))
    }
}

impl<P: ParameterSet> Drop for PreparedDecapsulationKey<P> {
    fn drop(&mut self) {
        wipe(&mut self.s_hat);
        wipe(&mut self.z);
    }
}

impl<P: ParameterSet> fmt::Debug for DecapsulationKey<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DecapsulationKey<{}>(..)", P::NAME)
    }
}

impl<P: ParameterSet> fmt::Debug for PreparedDecapsulationKey<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PreparedDecapsulationKey<{}>(..)", P::NAME)
    }
}

//! Private keys.

use core::fmt;

use pqz_core::memory::{Large, Secret, zeroed};
use pqz_core::plain;

use crate::scheme::{ExpandedKey, SigningState};
use crate::{Backend, Engines, Error, MessageHasher, Mu, ParameterSet, Signature, VerifyingKey};

/// A private key with its public key. The private part is wiped on drop and never printed.
#[derive(Clone)]
pub struct SigningKey<P: ParameterSet> {
    secret: Secret<Stored<P>>,
    public: Large<VerifyingKey<P>>,
}

plain! {
    #[derive(Clone, Copy)]
    struct Stored<P: ParameterSet> {
        expanded: P::ExpandedKey,
        seed: [u8; 32],
        has_seed: bool,
    }
}

plain! {
    /// A private key with its matrix expanded and its vectors transformed. It takes 26, 44 or
    /// 75 KiB, so it is boxed or lent, never returned by value. It is wiped after use.
    pub struct PreparedSigningKey<P: ParameterSet> {
        state: SigningState<P>,
        tr: [u8; 64],
        backend: Backend,
    }
}

impl<P: ParameterSet> SigningKey<P> {
    /// A new key from the operating system's random numbers.
    #[cfg(feature = "getrandom")]
    pub fn generate() -> Result<Self, Error> {
        Self::generate_by(getrandom::fill)
    }

    /// A new key from `rng`. If that fails, so does this.
    #[cfg(feature = "rand-core-010")]
    pub fn generate_with_rng<R: rand_core::TryCryptoRng + ?Sized>(
        rng: &mut R,
    ) -> Result<Self, Error> {
        Self::generate_by(|seed| rng.try_fill_bytes(seed))
    }

    #[cfg(any(feature = "getrandom", feature = "rand-core-010"))]
    fn generate_by<E>(fill: impl FnOnce(&mut [u8]) -> Result<(), E>) -> Result<Self, Error> {
        pqz_symmetric::wiper(Backend::Auto).with_secret(|seed: &mut [u8; 32]| {
            fill(seed).or(Err(Error::Random))?;
            Ok(Self::from_seed(seed))
        })
    }

    /// The key that `seed` stands for. The seed must be secret and uniformly random.
    pub fn from_seed(seed: &[u8; 32]) -> Self {
        Self::from_seed_on(Backend::Auto, seed)
    }

    /// [`from_seed`](Self::from_seed), for a key that runs on `backend`.
    pub fn from_seed_on(backend: Backend, seed: &[u8; 32]) -> Self {
        let mut key = Self::empty(backend);
        let Stored { expanded, seed: kept, has_seed } = &mut *key.secret;
        kept.copy_from_slice(seed);
        *has_seed = true;
        P::keygen(backend, seed, &mut key.public.bytes, expanded);
        key.copy_tr();
        key
    }

    /// Reads the standard's expanded encoding, and recomputes the public key to check it.
    ///
    /// # Errors
    /// [`Error::Length`] or [`Error::InconsistentKey`].
    pub fn from_expanded(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_expanded_on(Backend::Auto, bytes)
    }

    /// [`from_expanded`](Self::from_expanded), for a key that runs on `backend`.
    pub fn from_expanded_on(backend: Backend, bytes: &[u8]) -> Result<Self, Error> {
        Error::check_length("expanded private key", P::EXPANDED_KEY_LEN, bytes)?;
        let mut key = Self::empty(backend);
        key.secret.expanded.as_mut().copy_from_slice(bytes);
        P::check(backend, &key.secret.expanded, &mut key.public.bytes)?;
        key.copy_tr();
        Ok(key)
    }

    #[inline(always)]
    fn empty(backend: Backend) -> Self {
        Self {
            secret: Secret::zeroed(),
            public: Large::new(|| VerifyingKey { bytes: zeroed(), tr: None, backend }),
        }
    }

    fn copy_tr(&mut self) {
        let tr = ExpandedKey::of::<P>(&self.secret.expanded).tr;
        self.public.tr.insert([0; 64])[..tr.len()].copy_from_slice(tr);
    }

    /// The seed, unless the key was read in expanded form.
    pub fn seed(&self) -> Option<&[u8; 32]> {
        self.secret.has_seed.then_some(&self.secret.seed)
    }

    /// The standard's expanded encoding.
    pub fn expanded(&self) -> &[u8] {
        self.secret.expanded.as_ref()
    }

    /// The public key.
    pub fn verifying_key(&self) -> &VerifyingKey<P> {
        &self.public
    }

    /// The key prepared for repeated use, on the heap.
    #[cfg(feature = "alloc")]
    pub fn prepare(&self) -> alloc::boxed::Box<PreparedSigningKey<P>> {
        let mut prepared = pqz_core::memory::zeroed_box();
        self.fill(&mut prepared);
        prepared
    }

    /// Lends `work` the key prepared for repeated use. This needs no allocator.
    #[inline(never)]
    pub fn with_prepared<R>(&self, work: impl FnOnce(&PreparedSigningKey<P>) -> R) -> R {
        pqz_symmetric::wiper(self.public.backend).with_secret(|prepared| {
            self.fill(prepared);
            work(prepared)
        })
    }

    fn fill(&self, prepared: &mut PreparedSigningKey<P>) {
        let PreparedSigningKey { state, tr, backend } = prepared;
        *tr = self.public.tr();
        *backend = self.public.backend;
        P::prepare_signing(*backend, state, &self.secret.expanded);
    }

    fn backend_and_tr(&self) -> (Backend, &[u8]) {
        (self.public.backend, ExpandedKey::of::<P>(&self.secret.expanded).tr)
    }

    /// Gives the number of attempts.
    pub(crate) fn sign_into(&self, sigma: &mut [u8], mu: &Mu, rnd: Option<&[u8]>) -> u32 {
        P::sign(self.public.backend, sigma, &self.secret.expanded, mu.as_bytes(), rnd)
    }
}

impl<P: ParameterSet> PreparedSigningKey<P> {
    fn backend_and_tr(&self) -> (Backend, &[u8]) {
        (self.backend, &self.tr)
    }

    fn sign_into(&self, sigma: &mut [u8], mu: &Mu, rnd: Option<&[u8]>) -> u32 {
        P::sign_prepared(self.backend, sigma, &self.state, mu.as_bytes(), rnd)
    }
}

impl<P: ParameterSet> Drop for PreparedSigningKey<P> {
    fn drop(&mut self) {
        let wiper = pqz_symmetric::wiper(self.backend);
        wiper.wipe(&mut self.state.secret);
        wiper.wipe(&mut self.state.t0_hat);
    }
}

/// Lets `sign` write into the result itself, so that the stack holds no second signature.
#[inline(always)]
fn made_in_place<P: ParameterSet>(
    sign: impl FnOnce(&mut [u8]) -> Result<(), Error>,
) -> Result<Signature<P>, Error> {
    let mut result = Ok(Signature::<P>(zeroed()));
    if let Ok(signature) = &mut result
        && let Err(error) = sign(signature.0.as_mut())
    {
        result = Err(error);
    }
    result
}

// Inlining saves a copy of the signature on the stack, for which level 5 has no room.
macro_rules! signing_methods {
    ($($key:ident),*) => {$(
        impl<P: ParameterSet> $key<P> {
            /// Signs `message` under `context`, which is usually empty. The signature is hedged
            /// with the operating system's random numbers, as FIPS 204 recommends.
            ///
            /// # Errors
            /// [`Error::Random`], or if the context is too long, or not empty for Dilithium 3.1.
            #[cfg(feature = "getrandom")]
            #[inline(always)]
            pub fn sign_message(&self, message: &[u8], context: &[u8]) -> Result<Signature<P>, Error> {
                self.sign_mu(&self.hasher(context)?.finish_with(message))
            }

            /// Signs with no randomness, so that one message always gets the same signature. That
            /// is more exposed to fault and side-channel attacks.
            ///
            /// # Errors
            /// If the context is too long, or not empty for Dilithium 3.1.
            #[inline(always)]
            pub fn sign_deterministic(&self, message: &[u8], context: &[u8]) -> Result<Signature<P>, Error> {
                let mu = self.hasher(context)?.finish_with(message);
                made_in_place(|sigma| {
                    self.sign_into(sigma, &mu, None);
                    Ok(())
                })
            }

            /// Signs a [`Mu`], hedged with the operating system's random numbers.
            #[cfg(feature = "getrandom")]
            pub fn sign_mu(&self, mu: &Mu) -> Result<Signature<P>, Error> {
                self.sign_hedged(mu, getrandom::fill)
            }

            /// Signs a [`Mu`], hedged with `rng`. If that fails, so does this.
            ///
            /// Dilithium 3.1 uses the random bytes unhashed: there, a generator that repeats itself
            /// gives away the key. ML-DSA survives that.
            #[cfg(feature = "rand-core-010")]
            pub fn sign_mu_with_rng<R>(&self, mu: &Mu, rng: &mut R) -> Result<Signature<P>, Error>
            where
                R: rand_core::TryCryptoRng + ?Sized,
            {
                self.sign_hedged(mu, |rnd| rng.try_fill_bytes(rnd))
            }

            /// Signs a [`Mu`] with no randomness.
            #[inline]
            pub fn sign_mu_deterministic(&self, mu: &Mu) -> Signature<P> {
                let mut signature = Signature::<P>(zeroed());
                self.sign_into(signature.0.as_mut(), mu, None);
                signature
            }

            #[cfg(any(feature = "getrandom", feature = "rand-core-010"))]
            #[inline]
            fn sign_hedged<E>(&self, mu: &Mu, fill: impl FnOnce(&mut [u8]) -> Result<(), E>) -> Result<Signature<P>, Error> {
                made_in_place(|sigma| self.sign_mu_into(sigma, mu, Some(fill)).or(Err(Error::Random)))
            }

            /// Internal to pqz: signs into zeros, so that no signature is on the stack.
            #[doc(hidden)]
            #[inline]
            pub fn sign_mu_into<E>(&self, sigma: &mut [u8], mu: &Mu, fill: Option<impl FnOnce(&mut [u8]) -> Result<(), E>>) -> Result<(), E> {
                pqz_symmetric::wiper(self.backend_and_tr().0).with_secret(|rnd: &mut [u8; 64]| {
                    let rnd = &mut rnd[..P::PARAMS.random_bytes];
                    let is_hedged = fill.map(|fill| fill(rnd)).transpose()?.is_some();
                    self.sign_into(sigma, mu, is_hedged.then_some(rnd));
                    Ok(())
                })
            }

            /// Starts on a message that comes in pieces. See [`VerifyingKey::hasher`].
            #[inline]
            pub fn hasher(&self, context: &[u8]) -> Result<MessageHasher, Error> {
                let (backend, tr) = self.backend_and_tr();
                MessageHasher::pure::<P>(backend, tr, context)
            }

            /// The code that this key runs on.
            pub fn engines(&self) -> Engines {
                Engines::of::<P>(self.backend_and_tr().0)
            }
        }

        impl<P: ParameterSet> fmt::Debug for $key<P> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}<{}>(..)", stringify!($key), P::NAME)
            }
        }
    )*};
}
signing_methods!(SigningKey, PreparedSigningKey);

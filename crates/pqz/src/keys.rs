//! Keys of any algorithm.

use alloc::sync::Arc;
use core::fmt;

use crate::error::error;
use crate::schemes::{Private, Public};
use crate::{Algorithm, Backend, Error, Purpose, SecretBytes};

/// A private key with its public key. Clones share one copy, which is wiped when the last is dropped.
#[derive(Clone)]
pub struct PrivateKey {
    pub(crate) inner: Arc<dyn Private>,
    public: PublicKey,
}

impl PrivateKey {
    fn new(algorithm: Algorithm, inner: Arc<dyn Private>) -> Self {
        Self { public: PublicKey { algorithm, inner: inner.public() }, inner }
    }

    /// A new key from the operating system's random numbers.
    pub fn generate(algorithm: Algorithm) -> Result<Self, Error> {
        Self::generate_on(Backend::Auto, algorithm)
    }

    /// [`generate`](Self::generate), for a key that runs on `backend`.
    pub fn generate_on(backend: Backend, algorithm: Algorithm) -> Result<Self, Error> {
        let attempt = || {
            let mut seed = SecretBytes::random(algorithm.scheme().sizes().seed)?;
            algorithm.scheme().shape_seed(&mut seed.0);
            Self::from_seed_on(backend, algorithm, &seed)
        };
        // A P-256 scalar is out of range once in 2^32.
        attempt().or_else(|_| attempt()).or_else(|_| attempt())
    }

    pub(crate) fn from_seed_on(
        backend: Backend,
        algorithm: Algorithm,
        seed: &[u8],
    ) -> Result<Self, Error> {
        Ok(Self::new(algorithm, algorithm.scheme().read_seed(backend, seed)?))
    }

    /// Reads a bare seed, an expanded key, or an expanded key followed by its public key. They are
    /// told apart by length, and the last two are checked.
    pub fn from_raw(algorithm: Algorithm, bytes: &[u8]) -> Result<Self, Error> {
        Self::from_raw_on(Backend::Auto, algorithm, bytes)
    }

    /// [`from_raw`](Self::from_raw), for a key that runs on `backend`.
    pub fn from_raw_on(
        backend: Backend,
        algorithm: Algorithm,
        bytes: &[u8],
    ) -> Result<Self, Error> {
        let (sizes, length) = (algorithm.scheme().sizes(), bytes.len());
        if length == sizes.seed {
            return Self::from_seed_on(backend, algorithm, bytes);
        } else if !sizes.is_private(length) {
            let expanded =
                sizes.expanded.map(|length| alloc::format!(" or {length}")).unwrap_or_default();
            return Err(error!(
                Malformed,
                "{algorithm} private keys have {}{expanded} bytes, not {length}", sizes.seed
            ));
        }
        let (expanded, public) = bytes.split_at(sizes.expanded.unwrap_or_default());
        let key = Self::new(algorithm, algorithm.scheme().read_expanded(backend, expanded)?);
        key.check_public((!public.is_empty()).then_some(public))
    }

    pub(crate) fn check_public(self, beside: Option<&[u8]>) -> Result<Self, Error> {
        match beside.is_none_or(|public| public == self.public.as_raw()) {
            true => Ok(self),
            false => Err(error!(
                InconsistentKey,
                "the private key is inconsistent: the public key stored with it is another's"
            )),
        }
    }

    /// The key's algorithm.
    pub fn algorithm(&self) -> Algorithm {
        self.public.algorithm
    }

    /// The seed, unless the key was read in expanded form or is kept in no other.
    pub fn seed(&self) -> Option<&[u8]> {
        self.inner.seed()
    }

    /// The expanded encoding, if the algorithm has one.
    pub fn expanded(&self) -> Option<&[u8]> {
        self.inner.expanded()
    }

    /// The public key.
    pub fn public_key(&self) -> &PublicKey {
        &self.public
    }
}

impl fmt::Debug for PrivateKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PrivateKey({})", self.algorithm())
    }
}

/// A public key.
#[derive(Clone)]
pub struct PublicKey {
    algorithm: Algorithm,
    pub(crate) inner: Arc<dyn Public>,
}

impl PublicKey {
    /// Reads the algorithm's own encoding, with nothing around it.
    pub fn from_raw(algorithm: Algorithm, bytes: &[u8]) -> Result<Self, Error> {
        Self::from_raw_on(Backend::Auto, algorithm, bytes)
    }

    /// [`from_raw`](Self::from_raw), for a key that runs on `backend`.
    pub fn from_raw_on(
        backend: Backend,
        algorithm: Algorithm,
        bytes: &[u8],
    ) -> Result<Self, Error> {
        Ok(Self { algorithm, inner: algorithm.scheme().read_public(backend, bytes)? })
    }

    /// The algorithm's own encoding.
    pub fn as_raw(&self) -> &[u8] {
        self.inner.bytes()
    }

    /// The key's algorithm.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    pub(crate) fn check_purpose(&self, wanted: Purpose) -> Result<(), Error> {
        match (self.algorithm, wanted) {
            (algorithm, _) if algorithm.purpose() == wanted => Ok(()),
            (algorithm, Purpose::Signature) => {
                Err(error!(Unsupported, "{algorithm} is a KEM key: it cannot sign or verify"))
            }
            (algorithm, Purpose::Kem) => {
                Err(error!(Unsupported, "{algorithm} is a signature key, not a KEM key"))
            }
        }
    }
}

impl PartialEq for PublicKey {
    fn eq(&self, other: &Self) -> bool {
        self.algorithm == other.algorithm && self.as_raw() == other.as_raw()
    }
}

impl Eq for PublicKey {}

impl fmt::Debug for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PublicKey({}, {:02x?}..)", self.algorithm, &self.as_raw()[..8])
    }
}

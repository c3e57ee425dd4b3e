//! Keys of any algorithm.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Deref;

use zeroize::Zeroizing;

use crate::error::error;
use crate::schemes::{Private, Public};
use crate::{Algorithm, Backend, Error};

/// Bytes that are wiped on drop and never printed.
#[derive(Clone)]
pub struct SecretBytes(pub(crate) Zeroizing<Vec<u8>>);

impl SecretBytes {
    pub(crate) fn new(bytes: impl Into<Vec<u8>>) -> Self {
        Self(Zeroizing::new(bytes.into()))
    }

    pub(crate) fn random(length: usize) -> Result<Self, Error> {
        let mut bytes = Self::new(vec![0; length]);
        getrandom::fill(&mut bytes.0).map_err(|why| error!(Random, "no random numbers: {why}"))?;
        Ok(bytes)
    }
}

impl Deref for SecretBytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl AsRef<[u8]> for SecretBytes {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl fmt::Debug for SecretBytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SecretBytes({} bytes)", self.len())
    }
}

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
        let seed = SecretBytes::random(algorithm.scheme().sizes().seed)?;
        Ok(Self::new(algorithm, algorithm.scheme().read_seed(backend, &seed)?))
    }

    /// Reads a bare seed or expanded key, told apart by length. An expanded key is checked.
    pub fn from_raw(algorithm: Algorithm, bytes: &[u8]) -> Result<Self, Error> {
        let (scheme, sizes) = (algorithm.scheme(), algorithm.scheme().sizes());
        let inner = match bytes.len() {
            length if length == sizes.seed => scheme.read_seed(Backend::Auto, bytes)?,
            length if length == sizes.expanded => scheme.read_expanded(Backend::Auto, bytes)?,
            length => {
                let (seed, expanded) = (sizes.seed, sizes.expanded);
                return Err(error!(
                    Malformed,
                    "{algorithm} private keys have {seed} or {expanded} bytes, not {length}"
                ));
            }
        };
        Ok(Self::new(algorithm, inner))
    }

    /// The key's algorithm.
    pub fn algorithm(&self) -> Algorithm {
        self.public.algorithm
    }

    /// The seed, unless the key was read in expanded form.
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
        Ok(Self { algorithm, inner: algorithm.scheme().read_public(Backend::Auto, bytes)? })
    }

    /// The algorithm's own encoding.
    pub fn as_raw(&self) -> &[u8] {
        self.inner.bytes()
    }

    /// The key's algorithm.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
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

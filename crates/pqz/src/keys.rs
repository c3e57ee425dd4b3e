//! Keys of any algorithm.

use core::fmt;
use core::hash::{Hash, Hasher};

use crate::random::Random;
use crate::schemes::{Decapsulator, Encapsulator, Private, Public, Signer, Verifier};
use crate::{Algorithm, Backend, Error, error};

/// A private key with its public key. Clones share one copy, which is wiped when the last is dropped.
#[derive(Clone)]
pub struct PrivateKey {
    inner: Private,
    public: PublicKey,
}

impl PrivateKey {
    pub(crate) fn new(backend: Backend, algorithm: Algorithm, inner: Private) -> Self {
        Self { public: PublicKey::new(backend, algorithm, inner.public()), inner }
    }

    /// A new key from the operating system's random numbers.
    pub fn generate(algorithm: Algorithm) -> Result<Self, Error> {
        Self::generate_on(Backend::Auto, algorithm)
    }

    /// [`generate`](Self::generate), for a key that runs on `backend`.
    pub fn generate_on(backend: Backend, algorithm: Algorithm) -> Result<Self, Error> {
        Random::with_system(|random| Self::generate_from(backend, algorithm, random))
    }

    pub(crate) fn generate_from(
        backend: Backend,
        algorithm: Algorithm,
        random: &mut Random<'_>,
    ) -> Result<Self, Error> {
        // A seed's P-256 scalar is out of range once in 2^32, so three failures show a broken generator.
        for _ in 0..3 {
            let seed = algorithm.scheme().new_seed(random)?;
            if let Ok(key) = algorithm.scheme().read_seed(backend, &seed) {
                return Ok(Self::new(backend, algorithm, key));
            }
        }
        Err(error!(Random, "the random number generator gives no {algorithm} key"))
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
        let scheme = algorithm.scheme();
        scheme.check_has_private_keys()?;
        let sizes = scheme.sizes();
        let length = bytes.len();
        match sizes.expanded {
            _ if sizes.is_seed(length) => {
                Ok(Self::new(backend, algorithm, scheme.read_seed(backend, bytes)?))
            }
            Some(expanded) if sizes.is_private(length) => {
                let (expanded, public) = bytes.split_at(expanded);
                let key = Self::new(backend, algorithm, scheme.read_expanded(backend, expanded)?);
                key.check_public((!public.is_empty()).then_some(public))
            }
            Some(expanded) if !sizes.seed_is_a_key => Err(error!(
                Malformed,
                "{algorithm} private keys have {expanded} bytes, not {length}"
            )),
            Some(expanded) => Err(error!(
                Malformed,
                "{algorithm} private keys have {} or {expanded} bytes, not {length}", sizes.seed
            )),
            None => Err(error!(
                Malformed,
                "{algorithm} private keys have {} bytes, not {length}", sizes.seed
            )),
        }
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
        self.inner.stored().seed()
    }

    /// The expanded encoding, if the algorithm has one.
    pub fn expanded(&self) -> Option<&[u8]> {
        self.inner.stored().expanded()
    }

    /// The public key.
    pub fn public_key(&self) -> &PublicKey {
        &self.public
    }

    /// This key, made quicker for many uses, and its public key likewise. Results are the same.
    ///
    /// Preparing costs about as much as one use of each. Clones share the prepared state, which is
    /// wiped with the last of them. A hybrid or composite has the state of its lattice half.
    ///
    /// | Set | Private state | Public state |
    /// |---|---|---|
    /// | ML-DSA-44, -65, -87, and Dilithium alike | 26, 44, 75 KiB | 20, 36, 64 KiB |
    /// | ML-KEM-512, -768, -1024 | 4, 8, 12 KiB | 3, 6, 10 KiB |
    /// | SLH-DSA | up to 12 KiB | none |
    /// | SIKE (broken) | none | none |
    ///
    /// ```
    /// let key = pqz::PrivateKey::generate(pqz::Algorithm::MlDsa65)?.prepare();
    /// for payment in [b"pay 100", b"pay 200"] {
    ///     key.public_key().verify(payment, b"", &key.sign(payment, b"")?)?;
    /// }
    /// # Ok::<(), pqz::Error>(())
    /// ```
    #[must_use]
    pub fn prepare(&self) -> Self {
        let public = self.public.prepare();
        Self { public, inner: self.inner.prepare().unwrap_or_else(|| self.inner.clone()) }
    }

    pub(crate) fn backend(&self) -> Backend {
        self.public.backend
    }

    pub(crate) fn signer(&self) -> Result<&dyn Signer, Error> {
        match &self.inner {
            Private::Signature(key) => Ok(&**key),
            Private::Kem(_) => Err(cannot_sign(self.algorithm())),
        }
    }

    pub(crate) fn decapsulator(&self) -> Result<&dyn Decapsulator, Error> {
        match &self.inner {
            Private::Kem(key) => Ok(&**key),
            Private::Signature(_) => Err(not_a_kem(self.algorithm())),
        }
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
    backend: Backend,
    inner: Public,
}

impl PublicKey {
    pub(crate) fn new(backend: Backend, algorithm: Algorithm, inner: Public) -> Self {
        Self { algorithm, backend, inner }
    }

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
        Ok(Self::new(backend, algorithm, algorithm.scheme().read_public(backend, bytes)?))
    }

    /// The algorithm's own encoding.
    pub fn as_raw(&self) -> &[u8] {
        self.inner.bytes()
    }

    /// The key's algorithm.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// This key, made quicker for many uses. [`PrivateKey::prepare`] gives the size of its state,
    /// which clones share.
    #[must_use]
    pub fn prepare(&self) -> Self {
        Self { inner: self.inner.prepare().unwrap_or_else(|| self.inner.clone()), ..*self }
    }

    pub(crate) fn backend(&self) -> Backend {
        self.backend
    }

    pub(crate) fn verifier(&self) -> Result<&dyn Verifier, Error> {
        match &self.inner {
            Public::Signature(key) => Ok(&**key),
            Public::Kem(_) => Err(cannot_sign(self.algorithm)),
        }
    }

    pub(crate) fn encapsulator(&self) -> Result<&dyn Encapsulator, Error> {
        match &self.inner {
            Public::Kem(key) => Ok(&**key),
            Public::Signature(_) => Err(not_a_kem(self.algorithm)),
        }
    }
}

fn cannot_sign(algorithm: Algorithm) -> Error {
    error!(Unsupported, "{algorithm} is a KEM key: it cannot sign or verify")
}

fn not_a_kem(algorithm: Algorithm) -> Error {
    error!(Unsupported, "{algorithm} is a signature key, not a KEM key")
}

impl PartialEq for PublicKey {
    fn eq(&self, other: &Self) -> bool {
        self.algorithm == other.algorithm && self.as_raw() == other.as_raw()
    }
}

impl Eq for PublicKey {}

impl Hash for PublicKey {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.algorithm.hash(state);
        self.as_raw().hash(state);
    }
}

impl fmt::Debug for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PublicKey({}, {:02x?}..)", self.algorithm, &self.as_raw()[..8])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(key: &PrivateKey) -> [*const (); 2] {
        let public = key.public_key().as_raw().as_ptr();
        [core::ptr::from_ref(key.inner.stored()).cast(), public.cast()]
    }

    #[test]
    fn a_key_is_prepared_once_and_its_clones_share_that() {
        let has_state =
            |algorithm: &&Algorithm| !algorithm.is_broken() && !algorithm.reads_message_twice();
        for &algorithm in Algorithm::ALL.iter().filter(has_state) {
            let key = PrivateKey::generate(algorithm).unwrap();
            let prepared = key.prepare();
            assert!(
                address(&key).iter().all(|old| !address(&prepared).contains(old)),
                "{algorithm}"
            );
            assert_eq!(address(&prepared.clone()), address(&prepared));
            assert_eq!(address(&prepared.prepare()), address(&prepared));
        }
    }
}

//! What a scheme and its keys can do. A half of a hybrid or composite is such a scheme too.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use pqz_core::{Backend, Engine};

use super::digest::{Digested, Hashing};
use super::part::Part;
use crate::random::Random;
use crate::{Error, SecretBytes, error};

/// Lengths in bytes.
#[derive(Clone, Copy)]
pub struct Sizes {
    /// The random bytes that a key is made from.
    pub seed: usize,
    /// Whether those bytes are a form of the private key.
    pub seed_is_a_key: bool,
    pub expanded: Option<usize>,
    pub public: usize,
    /// The shortest signature, or a ciphertext.
    pub shortest_output: usize,
    /// The longest signature, or a ciphertext.
    pub output: usize,
}

impl Sizes {
    /// For a scheme whose seed is a key, and whose outputs have one length.
    pub fn new(seed: usize, expanded: Option<usize>, public: usize, output: usize) -> Self {
        Self { seed, seed_is_a_key: true, expanded, public, shortest_output: output, output }
    }

    /// Whether a bare private key can have this length.
    pub fn is_private(self, length: usize) -> bool {
        let is_expanded = |expanded| length == expanded || length == expanded + self.public;
        self.is_seed(length) || self.expanded.is_some_and(is_expanded)
    }

    /// Whether a bare private key of this length is a seed.
    pub fn is_seed(self, length: usize) -> bool {
        self.seed_is_a_key && length == self.seed
    }

    pub fn check_public(self, bytes: &[u8]) -> Result<(), Error> {
        match bytes.len() {
            found if found == self.public => Ok(()),
            found => Err(error!(
                Malformed,
                "the public key has {found} bytes instead of {}", self.public
            )),
        }
    }
}

/// A parameter set, which makes keys of these two types.
pub trait Scheme<Private: ?Sized, Public: ?Sized>: Sync {
    fn sizes(&self) -> Sizes;

    /// The curve whose point ends a public key, if there is one.
    fn curve(&self) -> Option<&'static pqz_curves::Group> {
        None
    }

    /// Each part of the work, and the code that does it.
    fn engines(&self, backend: Backend) -> Vec<(Part, Engine)>;

    /// The seed of a new key.
    fn new_seed(&self, random: &mut Random<'_>) -> Result<SecretBytes, Error> {
        random.bytes(self.sizes().seed)
    }

    /// `seed` has the length in [`Sizes`].
    fn read_seed(&self, backend: Backend, seed: &[u8]) -> Result<Arc<Private>, Error>;

    /// The same for a key that is about to be used, if some of the work of making it can be kept.
    #[cfg(feature = "unstable-internals")]
    fn read_seed_for_use(&self, backend: Backend, seed: &[u8]) -> Result<Arc<Private>, Error> {
        self.read_seed(backend, seed)
    }

    fn read_expanded(&self, _backend: Backend, _bytes: &[u8]) -> Result<Arc<Private>, Error> {
        Err(error!(Unsupported, "such keys have no expanded form"))
    }

    fn read_public(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<Public>, Error>;

    /// Whether a signature takes two readings of its message.
    fn reads_twice(&self) -> bool {
        false
    }

    /// A quicker self-test, for a scheme that signs slowly. It gives its results to `record`, and
    /// tells whether a round trip held.
    fn trial(
        &self,
        _backend: Backend,
        _record: &mut dyn FnMut(&[u8]),
    ) -> Option<Result<bool, Error>> {
        None
    }
}

/// A scheme that pqz only verifies, and so has no private keys of.
pub trait VerifyingScheme: Sync {
    /// The lengths that a raw public key can have, the longest last.
    fn public_lengths(&self) -> &'static [usize];

    fn signature_lengths(&self) -> RangeInclusive<usize>;

    /// As [`Scheme::engines`].
    fn engines(&self, backend: Backend) -> Vec<(Part, Engine)>;

    fn read_public(&self, backend: Backend, bytes: &[u8]) -> Result<Arc<dyn Verifier>, Error>;

    /// Its self-test. It gives its results to `record`, and tells whether its verdicts were right.
    fn trial(&self, backend: Backend, record: &mut dyn FnMut(&[u8])) -> bool;
}

pub type SignatureScheme = dyn Scheme<dyn Signer, dyn Verifier>;
pub type KemScheme = dyn Scheme<dyn Decapsulator, dyn Encapsulator>;

/// The forms in which a private key can be stored.
pub trait Stored: Send + Sync {
    fn seed(&self) -> Option<&[u8]> {
        None
    }

    fn expanded(&self) -> Option<&[u8]> {
        None
    }
}

/// Gives all of a message, piece by piece, to the function that it is called with.
pub type Reader<'a> = pqz_slhdsa::internals::Reader<'a, Error>;

fn digest_of(
    key: &(impl Verifier + ?Sized),
    context: &[u8],
    read: Reader<'_>,
) -> Result<Digested, Error> {
    let mut hasher = key.hasher(context)?;
    read(&mut |piece| hasher.update(piece))?;
    Ok(hasher.finish())
}

fn needs_whole_message() -> Error {
    error!(Unsupported, "this key takes its message whole, and not as a digest")
}

/// A private key that signs. Without `random`, a signature is deterministic.
pub trait Signer: Stored {
    fn verifier(&self) -> Arc<dyn Verifier>;

    /// This key in a form that is quicker to use many times, unless it has none or is in it.
    fn prepare(&self) -> Option<Arc<dyn Signer>> {
        None
    }

    fn sign(
        &self,
        message: &[u8],
        context: &[u8],
        random: Option<&mut Random<'_>>,
    ) -> Result<Vec<u8>, Error>;

    /// For a scheme that can take its message in pieces.
    fn sign_digest(
        &self,
        _digest: &Digested,
        _random: Option<&mut Random<'_>>,
    ) -> Result<Vec<u8>, Error> {
        Err(needs_whole_message())
    }

    /// Signs in constant memory. `public` is this key's verifier.
    fn sign_streamed(
        &self,
        public: &dyn Verifier,
        context: &[u8],
        read: Reader<'_>,
        random: Option<&mut Random<'_>>,
    ) -> Result<Vec<u8>, Error> {
        self.sign_digest(&digest_of(public, context, read)?, random)
    }
}

/// A public key that verifies. Each signature has a length within the scheme's [`Sizes`].
pub trait Verifier: Send + Sync {
    fn bytes(&self) -> &[u8];

    /// As [`Signer::prepare`].
    fn prepare(&self) -> Option<Arc<dyn Verifier>> {
        None
    }

    fn verify(&self, message: &[u8], context: &[u8], signature: &[u8]) -> Result<(), Error>;

    /// For a scheme that can take its message in pieces.
    fn hasher(&self, _context: &[u8]) -> Result<Hashing, Error> {
        Err(needs_whole_message())
    }

    fn verify_digest(&self, _digest: &Digested, _signature: &[u8]) -> Result<(), Error> {
        Err(needs_whole_message())
    }

    /// Verifies in constant memory.
    fn verify_streamed(
        &self,
        context: &[u8],
        read: Reader<'_>,
        signature: &[u8],
    ) -> Result<(), Error> {
        self.verify_digest(&digest_of(self, context, read)?, signature)
    }
}

/// A KEM's private key.
pub trait Decapsulator: Stored {
    fn encapsulator(&self) -> Arc<dyn Encapsulator>;

    /// As [`Signer::prepare`].
    fn prepare(&self) -> Option<Arc<dyn Decapsulator>> {
        None
    }

    /// `ciphertext` has the length in the scheme's [`Sizes`].
    fn decapsulate(&self, ciphertext: &[u8]) -> Result<SecretBytes, Error>;
}

/// A KEM's public key.
pub trait Encapsulator: Send + Sync {
    fn bytes(&self) -> &[u8];

    /// As [`Signer::prepare`].
    fn prepare(&self) -> Option<Arc<dyn Encapsulator>> {
        None
    }

    /// A ciphertext, and the secret that it carries.
    fn encapsulate(&self, random: &mut Random<'_>) -> Result<(Vec<u8>, SecretBytes), Error>;
}

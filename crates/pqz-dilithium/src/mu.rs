//! From a message to the 64 bytes that are signed.

use core::fmt;

use pqz_core::Backend;
use pqz_xof::{Function, Hasher, Keccak};

use crate::Error;
use crate::params::Version;
use crate::sets::ParameterSet;

/// The message representative: a hash of the public key, the context and the message.
///
/// Anyone with the public key can compute it, so 64 bytes can travel to the signer in place of
/// the message. FIPS 204 calls that "external mu". A signer that accepts one signs blindly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mu([u8; 64]);

impl Mu {
    /// A value computed elsewhere.
    pub const fn from_bytes(bytes: [u8; 64]) -> Self {
        Self(bytes)
    }

    /// The 64 bytes.
    pub const fn as_bytes(&self) -> &[u8; 64] {
        &self.0
    }
}

/// The hash function that a HashML-DSA digest was made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PreHash {
    /// SHA-224.
    Sha224,
    /// SHA-256.
    Sha256,
    /// SHA-384.
    Sha384,
    /// SHA-512.
    Sha512,
    /// SHA-512/224.
    Sha512_224,
    /// SHA-512/256.
    Sha512_256,
    /// SHA3-224.
    Sha3_224,
    /// SHA3-256.
    Sha3_256,
    /// SHA3-384.
    Sha3_384,
    /// SHA3-512.
    Sha3_512,
    /// SHAKE128, with 32 bytes of output.
    Shake128,
    /// SHAKE256, with 64 bytes of output.
    Shake256,
}

impl PreHash {
    /// The last arc of the function's OID, under 2.16.840.1.101.3.4.2, and its digest's length.
    fn arc_and_length(self) -> (u8, usize) {
        match self {
            Self::Sha256 => (1, 32),
            Self::Sha384 => (2, 48),
            Self::Sha512 => (3, 64),
            Self::Sha224 => (4, 28),
            Self::Sha512_224 => (5, 28),
            Self::Sha512_256 => (6, 32),
            Self::Sha3_224 => (7, 28),
            Self::Sha3_256 => (8, 32),
            Self::Sha3_384 => (9, 48),
            Self::Sha3_512 => (10, 64),
            Self::Shake128 => (11, 32),
            Self::Shake256 => (12, 64),
        }
    }
}

/// Takes a message in pieces and gives its [`Mu`].
#[derive(Clone)]
pub struct MessageHasher(Hasher);

impl MessageHasher {
    /// Absorbs what comes before the message (Algorithms 2 and 4). `tr` may have padding after it.
    #[inline]
    fn start<P: ParameterSet>(
        backend: Backend,
        tr: &[u8],
        domain: u8,
        context: &[u8],
    ) -> Result<Self, Error> {
        let mut hasher = Hasher::new(Keccak::new(backend), Function::Shake256);
        hasher.update(&tr[..P::PARAMS.tr_bytes]);
        if P::PARAMS.version == Version::Fips204 {
            hasher.update(&[domain, context.len().try_into().or(Err(Error::ContextTooLong))?]);
            hasher.update(context);
        } else if !context.is_empty() {
            return Err(Error::ContextUnsupported);
        }
        Ok(Self(hasher))
    }

    #[inline]
    pub(crate) fn pure<P: ParameterSet>(
        backend: Backend,
        tr: &[u8],
        context: &[u8],
    ) -> Result<Self, Error> {
        Self::start::<P>(backend, tr, 0, context)
    }

    pub(crate) fn of_digest<P: ParameterSet>(
        backend: Backend,
        tr: &[u8],
        function: PreHash,
        digest: &[u8],
        context: &[u8],
    ) -> Result<Mu, Error> {
        if P::PARAMS.version != Version::Fips204 {
            return Err(Error::PreHashUnsupported);
        }
        let (arc, length) = function.arc_and_length();
        Error::check_length("digest", length, digest)?;
        let mut hasher = Self::start::<P>(backend, tr, 1, context)?;
        hasher.update(&[0x06, 0x09, 0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x02, arc]);
        Ok(hasher.finish_with(digest))
    }

    /// Appends a piece of the message. On IBM Z, pieces of 64 KiB or more run at full speed.
    #[inline]
    pub fn update(&mut self, piece: &[u8]) {
        self.0.update(piece);
    }

    /// Ends the message.
    #[inline]
    pub fn finish(self) -> Mu {
        let mut mu = Mu([0; 64]);
        self.0.finish(&mut mu.0);
        mu
    }

    #[inline]
    pub(crate) fn finish_with(mut self, last: &[u8]) -> Mu {
        self.update(last);
        self.finish()
    }
}

impl fmt::Debug for MessageHasher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MessageHasher").finish_non_exhaustive()
    }
}

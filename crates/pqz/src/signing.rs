//! Signing and verifying, whole or in pieces.

use alloc::vec::Vec;

use pqz_dilithium::Mu;

use crate::random::Random;
use crate::schemes::{Digested, Hashing, Verifier, held};
use crate::{Error, ErrorKind, PrivateKey, PublicKey};

/// Takes a message in pieces. [`PublicKey::hasher`] makes one.
///
/// It needs constant memory, except for SLH-DSA and LMS, where it keeps one copy of the message, of up to
/// [`HOLD_LIMIT`](Self::HOLD_LIMIT) bytes. Clones and the digest share that copy.
/// [`PrivateKey::sign_streamed`] and [`PublicKey::verify_streamed`] need constant memory always.
#[derive(Clone, Debug)]
pub struct Hasher(Hashing);

impl Hasher {
    /// The longest message that is kept for SLH-DSA and LMS: 64 MiB.
    pub const HOLD_LIMIT: usize = held::LONGEST;

    /// Appends a piece of the message. On IBM Z, pieces of 64 KiB or more run at full speed.
    ///
    /// If the piece cannot be kept, the message neither signs nor verifies, and that error says why.
    pub fn update(&mut self, piece: &[u8]) {
        self.0.update(piece);
    }

    /// [`update`](Self::update), which also says at once if this piece or an earlier one is lost.
    ///
    /// # Errors
    /// Only for SLH-DSA and LMS: above the limit, or when memory is short.
    pub fn try_update(&mut self, piece: &[u8]) -> Result<(), Error> {
        self.0.update(piece);
        self.0.check()
    }

    /// Ends the message.
    pub fn finish(self) -> Digest {
        Digest(self.0.finish())
    }
}

/// What stands for a message and its context under one key.
#[derive(Clone, Debug)]
pub struct Digest(pub(crate) Digested);

impl Digest {
    /// The 64 bytes that FIPS 204 calls mu, computed elsewhere. A signer that accepts them signs blindly.
    pub fn from_mu(mu: [u8; 64]) -> Self {
        Self(Digested::Mu(Mu::from_bytes(mu)))
    }

    /// The 64 bytes that can travel to the signer in place of the message. Only ML-DSA and
    /// Dilithium have them.
    pub fn mu(&self) -> Result<&[u8; 64], Error> {
        self.0.mu().map(Mu::as_bytes)
    }
}

impl PublicKey {
    /// Starts on a message to be signed or verified under this key and `context`.
    ///
    /// # Errors
    /// If the context is over 255 bytes or the algorithm takes none, or it does not sign.
    pub fn hasher(&self, context: &[u8]) -> Result<Hasher, Error> {
        self.verifier()?.hasher(context).map(Hasher)
    }

    /// Checks a signature on `message` under `context`, which is usually empty.
    pub fn verify(&self, message: &[u8], context: &[u8], signature: &[u8]) -> Result<(), Error> {
        self.verifier_for(context, signature)?.verify(message, context, signature)
    }

    /// The verifier, if the signature has a length that it takes.
    pub(crate) fn verifier_for(
        &self,
        context: &[u8],
        signature: &[u8],
    ) -> Result<&dyn Verifier, Error> {
        let key = self.verifier()?;
        if let Err(wrong_length) = self.check_signature_length(signature) {
            // A context that this key cannot take is the caller's mistake, and is named first.
            key.hasher(context)?;
            return Err(wrong_length);
        }
        Ok(key)
    }

    /// Checks what can be checked of a signature without its message, which may be long.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidSignature`] for a wrong length, or if the algorithm does not sign.
    pub fn check_signature_length(&self, signature: &[u8]) -> Result<(), Error> {
        self.verifier()?;
        if self.algorithm().takes_output_of(signature.len()) {
            return Ok(());
        }
        Err(Error::new(
            ErrorKind::InvalidSignature,
            self.algorithm().wrong_output_length("signature", signature.len()),
        ))
    }

    /// Checks a signature on the message that `digest` stands for.
    pub fn verify_digest(&self, digest: &Digest, signature: &[u8]) -> Result<(), Error> {
        self.check_signature_length(signature)?;
        self.verifier()?.verify_digest(&digest.0, signature)
    }
}

impl PrivateKey {
    /// Signs `message` under `context`, which is usually empty, hedged with random numbers.
    pub fn sign(&self, message: &[u8], context: &[u8]) -> Result<Vec<u8>, Error> {
        Random::with_system(|random| self.signer()?.sign(message, context, Some(random)))
    }

    /// Signs with no randomness, so that one message always gets the same signature. That is more
    /// exposed to fault and side-channel attacks.
    pub fn sign_deterministic(&self, message: &[u8], context: &[u8]) -> Result<Vec<u8>, Error> {
        self.signer()?.sign(message, context, None)
    }

    /// Signs the message that `digest` stands for, hedged with random numbers.
    pub fn sign_digest(&self, digest: &Digest) -> Result<Vec<u8>, Error> {
        Random::with_system(|random| self.signer()?.sign_digest(&digest.0, Some(random)))
    }

    /// [`sign_deterministic`](Self::sign_deterministic), for the message that `digest` stands for.
    pub fn sign_digest_deterministic(&self, digest: &Digest) -> Result<Vec<u8>, Error> {
        self.signer()?.sign_digest(&digest.0, None)
    }
}

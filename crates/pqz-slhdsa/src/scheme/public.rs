//! A public key of any set.

use core::fmt;

use pqz_core::Backend;

use super::message::MessageHasher;
use super::operations::{Root, root_of_signature};
use crate::error::Error;
use crate::input::Input;
use crate::params::{MAX_N, Params};

/// PK.seed and PK.root, with their parameter set.
#[derive(Clone, Copy)]
pub struct PublicKey {
    pub(crate) params: &'static Params,
    pub(crate) backend: Backend,
    bytes: [u8; 2 * MAX_N],
}

impl PublicKey {
    /// Any bytes of the right length are a key.
    pub fn from_bytes(
        params: &'static Params,
        backend: Backend,
        bytes: &[u8],
    ) -> Result<Self, Error> {
        Error::check_length("public key", params.public_key_len(), bytes)?;
        let mut key = Self { params, backend, bytes: [0; _] };
        key.bytes[..bytes.len()].copy_from_slice(bytes);
        Ok(key)
    }

    /// Bytes in a signature.
    #[cfg(feature = "unstable-internals")]
    pub fn signature_len(&self) -> usize {
        self.params.signature_len()
    }

    /// H_msg under this key and `r`, with `input` taken in.
    pub(crate) fn hasher(&self, r: &[u8], input: &Input<'_>) -> MessageHasher {
        let mut hasher =
            MessageHasher::new(self.params, self.backend, &r[..self.params.n], self.as_ref());
        input.pieces().into_iter().for_each(|piece| hasher.update(piece));
        hasher
    }

    /// Starts to verify `input`, and whatever follows it.
    pub fn verifier<'a>(
        &self,
        input: &Input<'_>,
        signature: &'a [u8],
    ) -> Result<MessageVerifier<'a>, Error> {
        Error::check_length("signature", self.params.signature_len(), signature)?;
        let (r, signature) = signature.split_at(self.params.n);
        Ok(MessageVerifier { key: *self, hasher: self.hasher(r, input), signature })
    }
}

impl AsRef<[u8]> for PublicKey {
    fn as_ref(&self) -> &[u8] {
        &self.bytes[..self.params.public_key_len()]
    }
}

/// Checks one signature on a message that comes in pieces, in constant memory.
#[derive(Clone)]
#[must_use = "only `finish` tells whether the signature is valid"]
pub struct MessageVerifier<'a> {
    key: PublicKey,
    hasher: MessageHasher,
    /// All that follows R.
    signature: &'a [u8],
}

impl MessageVerifier<'_> {
    /// Appends a piece of the message. On IBM Z, pieces of 64 KiB or more run at full speed.
    pub fn update(&mut self, piece: &[u8]) {
        self.hasher.update(piece);
    }

    /// The root that the signature leads to.
    pub(crate) fn root(self) -> Root {
        let PublicKey { params, backend, bytes } = self.key;
        let digest = self.hasher.finish(params);
        root_of_signature(params, backend, &bytes[..params.n], &digest, self.signature)
    }

    /// Ends the message, and checks the signature.
    ///
    /// # Errors
    /// [`Error::InvalidSignature`].
    pub fn finish(self) -> Result<(), Error> {
        let key = self.key;
        let n = key.params.n;
        match self.root()[..n] == key.bytes[n..2 * n] {
            true => Ok(()),
            false => Err(Error::InvalidSignature),
        }
    }
}

impl fmt::Debug for MessageVerifier<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MessageVerifier").finish_non_exhaustive()
    }
}

//! Public keys.

use core::marker::PhantomData;

use crate::scheme::PublicKey;
use crate::{Backend, Engines, Error, Input, MessageVerifier, ParameterSet};

/// A public key.
#[derive(Clone)]
pub struct VerifyingKey<P: ParameterSet>(pub(crate) PublicKey, pub(crate) PhantomData<P>);

impl<P: ParameterSet> VerifyingKey<P> {
    /// Reads the standard's encoding. Any bytes of the right length are a key.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_bytes_on(Backend::Auto, bytes)
    }

    /// [`from_bytes`](Self::from_bytes), for a key that runs on `backend`.
    pub fn from_bytes_on(backend: Backend, bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self(PublicKey::from_bytes(P::PARAMS, backend, bytes)?, PhantomData))
    }

    /// Checks a signature on `message` under `context`, which is usually empty.
    ///
    /// # Errors
    /// [`Error::InvalidSignature`], or an error about the signature's length or the context.
    pub fn verify_message(
        &self,
        message: &[u8],
        context: &[u8],
        signature: &[u8],
    ) -> Result<(), Error> {
        self.verify_input(&Input::new(message, context)?, signature)
    }

    /// Checks a signature on a message or a digest.
    ///
    /// # Errors
    /// [`Error::InvalidSignature`] or [`Error::Length`].
    pub fn verify_input(&self, input: &Input<'_>, signature: &[u8]) -> Result<(), Error> {
        self.0.verifier(input, signature)?.finish()
    }

    /// Starts on a message that comes in pieces. Its hash begins with a part of the signature.
    ///
    /// # Errors
    /// If the signature or the context has a wrong length.
    pub fn verifier<'a>(
        &self,
        context: &[u8],
        signature: &'a [u8],
    ) -> Result<MessageVerifier<'a>, Error> {
        self.0.verifier(&Input::new(&[], context)?, signature)
    }

    /// The code that this key runs on.
    pub fn engines(&self) -> Engines {
        Engines::of::<P>(self.0.backend)
    }
}

pqz_core::public_bytes!(VerifyingKey<P: ParameterSet>.0);

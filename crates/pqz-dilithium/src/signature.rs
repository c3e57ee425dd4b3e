//! An encoded signature.

use pqz_core::memory::zeroed;

use crate::{Error, ParameterSet};

/// A signature of the right length for set `P`. Only verification looks further.
#[derive(Clone)]
pub struct Signature<P: ParameterSet>(pub(crate) P::Signature);

impl<P: ParameterSet> Signature<P> {
    /// A copy of `bytes`, or [`Error::Length`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Error::check_length("signature", P::SIGNATURE_LEN, bytes)?;
        let mut signature = Self(zeroed());
        signature.0.as_mut().copy_from_slice(bytes);
        Ok(signature)
    }
}

pqz_core::public_bytes!(Signature<P: ParameterSet>.0);

impl<P: ParameterSet> TryFrom<&[u8]> for Signature<P> {
    type Error = Error;

    fn try_from(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_bytes(bytes)
    }
}

impl<P: ParameterSet> Signature<P> {
    /// Whether the hints that end a signature of the right length can be decoded.
    #[doc(hidden)]
    pub fn has_sound_hints(bytes: &[u8]) -> bool {
        let p = &P::PARAMS;
        crate::scheme::unpack_hints(&bytes[p.c_tilde_bytes + p.l * p.gamma1.bytes()..], p.k)
            .is_some()
    }
}

//! An encoded signature.

use core::fmt;

use pqz_zarch::memory::zeroed;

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

    /// The standard's encoding.
    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_ref()
    }
}

impl<P: ParameterSet> AsRef<[u8]> for Signature<P> {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl<P: ParameterSet> TryFrom<&[u8]> for Signature<P> {
    type Error = Error;

    fn try_from(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_bytes(bytes)
    }
}

impl<P: ParameterSet> PartialEq for Signature<P> {
    fn eq(&self, other: &Self) -> bool {
        self.as_bytes() == other.as_bytes()
    }
}

impl<P: ParameterSet> Eq for Signature<P> {}

impl<P: ParameterSet> fmt::Debug for Signature<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Signature<{}>({:02x?}..)", P::NAME, &self.as_bytes()[..8])
    }
}

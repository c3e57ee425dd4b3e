//! An encoded signature.

use alloc::boxed::Box;
use core::marker::PhantomData;

use crate::{Error, ParameterSet};

/// A signature of the right length for set `P`, on the heap. Only verification looks further.
#[derive(Clone)]
pub struct Signature<P: ParameterSet>(Box<[u8]>, PhantomData<P>);

impl<P: ParameterSet> Signature<P> {
    /// A copy of `bytes`, or [`Error::Length`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Error::check_length("signature", P::SIGNATURE_LEN, bytes)?;
        Ok(Self(bytes.into(), PhantomData))
    }

    /// The signature that `sign` writes.
    pub(crate) fn written_by(
        sign: impl FnOnce(&mut [u8]) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let mut bytes = alloc::vec![0; P::SIGNATURE_LEN].into_boxed_slice();
        sign(&mut bytes)?;
        Ok(Self(bytes, PhantomData))
    }
}

pqz_core::public_bytes!(Signature<P: ParameterSet>.0);

impl<P: ParameterSet> TryFrom<&[u8]> for Signature<P> {
    type Error = Error;

    fn try_from(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_bytes(bytes)
    }
}

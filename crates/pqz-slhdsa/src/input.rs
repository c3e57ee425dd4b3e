//! What is signed: a message or its digest, under a context.

use core::fmt;

use crate::error::Error;

pqz_core::pre_hash! {
    /// The hash function that a HashSLH-DSA digest was made with.
    pub enum PreHash;
}

/// A message or a digest, with its context. FIPS 205 calls this `M'`.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    /// The mode, and the context's length. Only the standard's internal interface has none.
    pub(crate) header: Option<[u8; 2]>,
    pub(crate) context: &'a [u8],
    pub(crate) oid: Option<[u8; 11]>,
    pub(crate) message: &'a [u8],
}

impl<'a> Input<'a> {
    /// `message` under `context`, which is usually empty (Algorithm 22).
    ///
    /// # Errors
    /// [`Error::ContextTooLong`].
    pub fn new(message: &'a [u8], context: &'a [u8]) -> Result<Self, Error> {
        Self::with_oid(None, message, context)
    }

    /// A message's digest under `context`, for HashSLH-DSA (Algorithm 23). FIPS 205 asks for a
    /// function as strong as the key, which is not checked here. It prefers the ordinary mode
    /// wherever that can be used.
    ///
    /// # Errors
    /// If the digest or the context has a wrong length.
    pub fn pre_hashed(
        function: PreHash,
        digest: &'a [u8],
        context: &'a [u8],
    ) -> Result<Self, Error> {
        let (oid, length) = function.oid_and_length();
        Error::check_length("digest", length, digest)?;
        Self::with_oid(Some(oid), digest, context)
    }

    fn with_oid(
        oid: Option<[u8; 11]>,
        message: &'a [u8],
        context: &'a [u8],
    ) -> Result<Self, Error> {
        let length = u8::try_from(context.len()).or(Err(Error::ContextTooLong))?;
        let header = Some([u8::from(oid.is_some()), length]);
        Ok(Self { header, context, oid, message })
    }

    /// The bytes of `M'`, in order.
    pub(crate) fn pieces(&self) -> [&[u8]; 4] {
        let header = self.header.as_slice().as_flattened();
        let oid = self.oid.as_slice().as_flattened();
        [header, self.context, oid, self.message]
    }
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").finish_non_exhaustive()
    }
}

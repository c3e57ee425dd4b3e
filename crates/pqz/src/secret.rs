//! Secrets that pass through this crate's own code.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Deref;

use pqz_zarch::memory::Wiper;
use zeroize::Zeroizing;

use crate::error::error;
use crate::{Backend, Error};

/// Stack for hash states, round keys and the buffers of codecs. The schemes scrub for themselves.
const SCRUB_DEPTH: usize = if cfg!(debug_assertions) { 256 << 10 } else { 32 << 10 };

/// Runs `work`, and leaves no trace of it on the stack.
pub fn secretly<R>(backend: Backend, work: impl FnOnce() -> R) -> R {
    Wiper::new(backend).scrubbed::<SCRUB_DEPTH, [u8; 0], R>(|_| work())
}

/// Bytes that are wiped on drop and never printed.
#[derive(Clone)]
pub struct SecretBytes(pub(crate) Zeroizing<Vec<u8>>);

impl SecretBytes {
    pub(crate) fn new(bytes: impl Into<Vec<u8>>) -> Self {
        Self(Zeroizing::new(bytes.into()))
    }

    pub(crate) fn random(length: usize) -> Result<Self, Error> {
        let mut bytes = Self::new(vec![0; length]);
        getrandom::fill(&mut bytes.0).map_err(|why| error!(Random, "no random numbers: {why}"))?;
        Ok(bytes)
    }
}

impl Deref for SecretBytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl AsRef<[u8]> for SecretBytes {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl fmt::Debug for SecretBytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SecretBytes({} bytes)", self.len())
    }
}

impl PartialEq for SecretBytes {
    /// In constant time.
    fn eq(&self, other: &Self) -> bool {
        subtle::ConstantTimeEq::ct_eq(&**self, other).into()
    }
}

impl Eq for SecretBytes {}

//! The result of a KEM. The schemes re-export [`SharedSecret`], so unlike the rest of this crate it
//! is public for good.

use core::fmt;

use subtle::ConstantTimeEq;

use crate::memory::Secret;

/// The secret that a KEM agrees on. It is wiped on drop, never printed, and compared in constant time.
#[derive(Clone)]
pub struct SharedSecret {
    bytes: Secret<[u8; 32]>,
    length: usize,
}

/// A secret of up to 32 bytes, which `fill` writes in place.
#[inline]
pub fn shared_secret(length: usize, fill: impl FnOnce(&mut [u8])) -> SharedSecret {
    let mut secret = SharedSecret { bytes: Secret::zeroed(), length };
    fill(&mut secret.bytes[..length]);
    secret
}

impl SharedSecret {
    /// The secret itself.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }
}

impl AsRef<[u8]> for SharedSecret {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl PartialEq for SharedSecret {
    fn eq(&self, other: &Self) -> bool {
        self.as_bytes().ct_eq(other.as_bytes()).into()
    }
}

impl Eq for SharedSecret {}

impl fmt::Debug for SharedSecret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SharedSecret(..)")
    }
}

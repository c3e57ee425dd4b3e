//! The compression functions of SHA-256 and SHA-512 by KIMD.

use super::kimd::kimd;
use crate::codes;
use crate::detect::{Facility, Proof};

/// Evidence that KIMD offers SHA-256 and SHA-512.
#[derive(Clone, Copy, Debug)]
pub struct Sha2(Proof);

impl Sha2 {
    /// The token, on any machine that Rust runs on unless it has been restricted.
    #[inline]
    pub fn detect() -> Option<Self> {
        Facility::Sha2.proof().map(Self)
    }

    /// Takes blocks into SHA-256's chaining value.
    #[inline]
    pub fn compress256(self, state: &mut [u32; 8], blocks: &[[u8; 64]]) {
        // SAFETY: this function has 32 bytes of big-endian state, and blocks of 64.
        unsafe { kimd(self.0, codes::SHA256, state.as_mut_ptr().cast(), blocks.as_flattened()) }
    }

    /// Takes blocks into SHA-512's chaining value.
    #[inline]
    pub fn compress512(self, state: &mut [u64; 8], blocks: &[[u8; 128]]) {
        // SAFETY: this function has 64 bytes of big-endian state, and blocks of 128.
        unsafe { kimd(self.0, codes::SHA512, state.as_mut_ptr().cast(), blocks.as_flattened()) }
    }
}

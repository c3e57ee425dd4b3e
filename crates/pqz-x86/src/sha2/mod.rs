//! SHA-256 of eight messages at once, and SHA-512 of four.
//!
//! The code is written once, for AVX2. Compiled for AVX-512, its pairs of shifts become rotations,
//! and its logic takes three inputs at a time.

mod rounds;
mod words;

use pqz_core::sha2::{K_256, K_512};

use crate::detect::{Avx2, Avx512};
use words::{Longs, Shorts};

/// The lanes of one extension.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "named after the extensions")]
pub enum Sha2Lanes {
    Avx2(Avx2),
    Avx512(Avx512),
}

impl Sha2Lanes {
    /// Compresses each message into a copy of `state`. The messages are whole blocks of one length.
    #[inline]
    pub fn sha256(self, digests: &mut [[u8; 32]; 8], state: &[u32; 8], messages: &[&[u8]; 8]) {
        match self {
            // SAFETY: it needs AVX2, which the token shows.
            Self::Avx2(token) => unsafe { sha256_by_avx2(token, digests, state, messages) },
            // SAFETY: it needs AVX-512F and AVX-512VL, which the token shows.
            Self::Avx512(token) => unsafe { sha256_by_avx512(token, digests, state, messages) },
        }
    }

    /// The same for SHA-512. It gives the first half of each digest.
    #[inline]
    pub fn sha512(self, digests: &mut [[u8; 32]; 4], state: &[u64; 8], messages: &[&[u8]; 4]) {
        match self {
            // SAFETY: it needs AVX2, which the token shows.
            Self::Avx2(token) => unsafe { sha512_by_avx2(token, digests, state, messages) },
            // SAFETY: it needs AVX-512F and AVX-512VL, which the token shows.
            Self::Avx512(token) => unsafe { sha512_by_avx512(token, digests, state, messages) },
        }
    }
}

#[target_feature(enable = "avx2")]
fn sha256_by_avx2(
    token: Avx2,
    digests: &mut [[u8; 32]; 8],
    state: &[u32; 8],
    messages: &[&[u8]; 8],
) {
    rounds::hash(Shorts(token.into()), digests, state, messages, &K_256);
}

#[target_feature(enable = "avx512f,avx512vl")]
fn sha256_by_avx512(
    token: Avx512,
    digests: &mut [[u8; 32]; 8],
    state: &[u32; 8],
    messages: &[&[u8]; 8],
) {
    rounds::hash(Shorts(token.into()), digests, state, messages, &K_256);
}

#[target_feature(enable = "avx2")]
fn sha512_by_avx2(
    token: Avx2,
    digests: &mut [[u8; 32]; 4],
    state: &[u64; 8],
    messages: &[&[u8]; 4],
) {
    rounds::hash(Longs(token.into()), digests, state, messages, &K_512);
}

#[target_feature(enable = "avx512f,avx512vl")]
fn sha512_by_avx512(
    token: Avx512,
    digests: &mut [[u8; 32]; 4],
    state: &[u64; 8],
    messages: &[&[u8]; 4],
) {
    rounds::hash(Longs(token.into()), digests, state, messages, &K_512);
}

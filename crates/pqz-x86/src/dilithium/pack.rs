//! Packing and unpacking.

use core::arch::x86_64::*;

use pqz_core::dilithium::{D, Poly, SmallPoly};

use crate::bits::{pack_bytes, pack_words, unpack_shorts, unpack_words};
use crate::vector::{ZERO, load, store, to_bytes};

#[inline]
#[target_feature(enable = "avx2")]
pub fn pack_eta<const ETA: usize>(bytes: &mut [u8], s: &SmallPoly) {
    for v in 0..8 {
        let codes = _mm256_sub_epi8(_mm256_set1_epi8(ETA as i8), load(&s.0, v));
        match ETA {
            2 => pack_bytes::<12>(&mut bytes[..96], v, codes),
            _ => pack_bytes::<16>(&mut bytes[..128], v, codes),
        }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn unpack_eta<const ETA: usize>(s: &mut SmallPoly, bytes: &[u8]) {
    let sixteen = |i: usize| match ETA {
        2 => unpack_shorts::<3>(&bytes[..96][6 * i..]),
        _ => unpack_shorts::<4>(&bytes[..128][8 * i..]),
    };
    for v in 0..8 {
        let codes = to_bytes(sixteen(2 * v), sixteen(2 * v + 1));
        store(&mut s.0, v, _mm256_sub_epi8(_mm256_set1_epi8(ETA as i8), codes));
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn unpack_minus_t1(t1: &mut Poly, bytes: &[u8; 320]) {
    for (v, chunk) in bytes.as_chunks::<10>().0.iter().enumerate() {
        let x = _mm256_slli_epi32::<{ D as i32 }>(unpack_words::<10>(chunk));
        store(&mut t1.0, v, _mm256_sub_epi32(ZERO, x));
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn pack_w1<const WIDTH: usize>(bytes: &mut [u8], w1: &SmallPoly) {
    let bytes = &mut bytes[..32 * WIDTH];
    for v in 0..8 {
        match WIDTH {
            4 => pack_bytes::<16>(bytes, v, load(&w1.0, v)),
            _ => pack_bytes::<24>(bytes, v, load(&w1.0, v)),
        }
    }
}

/// BitPack (Algorithm 17) for `-2^(WIDTH - 1) < z <= 2^(WIDTH - 1)`.
#[inline]
#[target_feature(enable = "avx2")]
pub fn pack_centred<const WIDTH: usize>(bytes: &mut [u8], z: &Poly) {
    let bytes = &mut bytes[..32 * WIDTH];
    for v in 0..32 {
        let codes = _mm256_sub_epi32(_mm256_set1_epi32(1 << (WIDTH - 1)), load(&z.0, v));
        pack_words::<WIDTH>(bytes, v, codes);
    }
}

/// The inverse of [`pack_centred`].
#[inline]
#[target_feature(enable = "avx2")]
pub fn unpack_centred<const WIDTH: usize>(z: &mut Poly, bytes: &[u8]) {
    for (v, chunk) in bytes.as_chunks::<WIDTH>().0[..32].iter().enumerate() {
        let codes = unpack_words::<WIDTH>(chunk);
        store(&mut z.0, v, _mm256_sub_epi32(_mm256_set1_epi32(1 << (WIDTH - 1)), codes));
    }
}

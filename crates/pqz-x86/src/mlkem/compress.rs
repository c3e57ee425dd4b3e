//! Encoding, compression and the message.

use core::arch::x86_64::*;

use bytemuck::cast;
use pqz_core::mlkem::{NttPoly, POLY_BYTES, Poly, Q, compress_multiplier};
use pqz_core::table;

use super::ntt::reduce;
use crate::bits::{pack_shorts, unpack_shorts, unpack_words};
use crate::vector::{Vector, ZERO, load, store, to_bytes, to_shorts};

#[inline]
#[target_feature(enable = "avx2")]
pub fn encode_sum(bytes: &mut [u8; POLY_BYTES], a: &NttPoly, b: &NttPoly) {
    for v in 0..16 {
        let x = reduce(_mm256_add_epi16(load(&a.0, v), load(&b.0, v)));
        // Read without its sign, a negative value is larger than that value plus q.
        let x = _mm256_min_epu16(x, _mm256_add_epi16(x, _mm256_set1_epi16(Q)));
        pack_shorts::<24>(bytes, v, x);
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn decode(f_hat: &mut NttPoly, bytes: &[u8; POLY_BYTES]) -> bool {
    let mut largest = ZERO;
    for (v, chunk) in bytes.as_chunks::<24>().0.iter().enumerate() {
        let x = unpack_shorts::<12>(chunk);
        largest = _mm256_max_epi16(largest, x);
        store(&mut f_hat.0, v, x);
    }
    _mm256_movemask_epi8(_mm256_cmpgt_epi16(largest, _mm256_set1_epi16(Q - 1))) == 0
}

/// Compress_d for `-q < x < 2q`. [`compress_multiplier`] gives the argument.
#[inline]
#[target_feature(enable = "avx2")]
fn compress<const D: usize>(x: Vector) -> Vector {
    let q = _mm256_set1_epi16(Q);
    let x = _mm256_add_epi16(x, q);
    let quotient =
        _mm256_mulhi_epu16(x, _mm256_set1_epi16(const { compress_multiplier(D) } as i16));
    let scaled = _mm256_sll_epi16(x, _mm_cvtsi32_si128(D as i32));
    let remainder = _mm256_sub_epi16(scaled, _mm256_mullo_epi16(quotient, q));
    let minus_carry = _mm256_cmpgt_epi16(remainder, _mm256_set1_epi16(Q >> 1));
    _mm256_and_si256(_mm256_sub_epi16(quotient, minus_carry), _mm256_set1_epi16((1 << D) - 1))
}

/// `CHUNK` is `2 * D`.
#[inline]
#[target_feature(enable = "avx2")]
fn compress_sum_to<const D: usize, const CHUNK: usize>(bytes: &mut [u8], a: &Poly, b: &Poly) {
    let bytes = &mut bytes[..32 * D];
    for v in 0..16 {
        pack_shorts::<CHUNK>(
            bytes,
            v,
            compress::<D>(_mm256_add_epi16(load(&a.0, v), load(&b.0, v))),
        );
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn compress_sum(bytes: &mut [u8], a: &Poly, b: &Poly) {
    match bytes.len() >> 5 {
        4 => compress_sum_to::<4, 8>(bytes, a, b),
        5 => compress_sum_to::<5, 10>(bytes, a, b),
        10 => compress_sum_to::<10, 20>(bytes, a, b),
        _ => compress_sum_to::<11, 22>(bytes, a, b),
    }
}

/// `unpack` gives sixteen values from the start of its bytes.
#[inline]
#[target_feature(enable = "avx2")]
fn decompress_from<const D: usize>(f: &mut Poly, bytes: &[u8], unpack: impl Fn(&[u8]) -> Vector) {
    let bytes = &bytes[..32 * D];
    for v in 0..16 {
        let y = _mm256_sll_epi16(unpack(&bytes[2 * D * v..]), _mm_cvtsi32_si128(15 - D as i32));
        store(&mut f.0, v, _mm256_mulhrs_epi16(y, _mm256_set1_epi16(Q)));
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn decompress(f: &mut Poly, bytes: &[u8]) {
    match bytes.len() >> 5 {
        4 => decompress_from::<4>(f, bytes, |chunk| unpack_shorts::<4>(chunk)),
        5 => decompress_from::<5>(f, bytes, |chunk| unpack_shorts::<5>(chunk)),
        10 => decompress_from::<10>(f, bytes, |chunk| unpack_shorts::<10>(chunk)),
        _ => decompress_from::<11>(f, bytes, |chunk| {
            to_shorts(unpack_words::<11>(chunk), unpack_words::<11>(&chunk[11..]))
        }),
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn add_message(f: &mut Poly, m: &[u8; 32]) {
    const BITS: [u16; 16] = table!(0, |lane| 1 << lane);
    for (v, &bytes) in m.as_chunks().0.iter().enumerate() {
        let bits = _mm256_and_si256(_mm256_set1_epi16(i16::from_le_bytes(bytes)), cast(BITS));
        let is_set = _mm256_cmpeq_epi16(bits, cast(BITS));
        let term = _mm256_and_si256(is_set, _mm256_set1_epi16((Q + 1) >> 1));
        let sum = _mm256_add_epi16(load(&f.0, v), term);
        store(&mut f.0, v, sum);
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn recover_message(m: &mut [u8; 32], v: &Poly, w: &Poly) {
    let bits = |i| compress::<1>(_mm256_sub_epi16(load(&v.0, i), load(&w.0, i)));
    for (i, bytes) in m.as_chunks_mut().0.iter_mut().enumerate() {
        let signs = _mm256_slli_epi16::<7>(to_bytes(bits(2 * i), bits(2 * i + 1)));
        *bytes = _mm256_movemask_epi8(signs).to_le_bytes();
    }
}

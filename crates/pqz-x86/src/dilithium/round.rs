//! Rounding, norms and hints.

use core::arch::x86_64::*;

use bytemuck::cast;
use pqz_core::dilithium::{D, Hints, Poly, Q, SmallPoly};

use super::small::load_wide;
use crate::bits::pack_words;
use crate::vector::{Vector, ZERO, load, store};

/// The representative in `[0, q)`, for `-q <= x < q`. Read without its sign, a negative value is
/// larger than that value plus q.
#[inline]
#[target_feature(enable = "avx2")]
fn lift(x: Vector) -> Vector {
    _mm256_min_epu32(x, _mm256_add_epi32(x, _mm256_set1_epi32(Q)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn power2round(t1: &mut [u8; 320], t0: &mut [u8; 416], a_s1: &Poly, s2: &SmallPoly) {
    for v in 0..32 {
        let t = lift(_mm256_add_epi32(load(&a_s1.0, v), load_wide(s2, v)));
        let rounded = _mm256_add_epi32(t, _mm256_set1_epi32((1 << (D - 1)) - 1));
        pack_words::<10>(t1, v, _mm256_srli_epi32::<{ D as i32 }>(rounded));
        // The low bits hold `t0 + 2^12 - 1`, so their complement is `2^12 - t0`.
        pack_words::<D>(t0, v, _mm256_andnot_si256(rounded, _mm256_set1_epi32((1 << D) - 1)));
    }
}

/// `max(u - 1, 0) / (2 * GAMMA2)`, for `0 <= u < q`.
///
/// The divisor is 2^9 times 372 or 1,023. What the shift leaves is below 2^14, and the multiplier
/// exceeds `2^24 / 372` or `2^24 / 1023` by less than 1. So the product is too large by less than
/// `2^14 / 2^24`, which is below the gap of 1 / 1,023 to the next whole number.
#[inline]
#[target_feature(enable = "avx2")]
fn high_part<const GAMMA2: usize>(u: Vector) -> Vector {
    let multiplier = const { (1_usize << 24).div_ceil(GAMMA2 >> 8) as i32 };
    let below = _mm256_max_epi32(_mm256_sub_epi32(u, _mm256_set1_epi32(1)), ZERO);
    let product = _mm256_mullo_epi32(_mm256_srli_epi32::<9>(below), _mm256_set1_epi32(multiplier));
    _mm256_srli_epi32::<24>(product)
}

/// With `u = (w + gamma2) mod q`, the standard's special case needs no test: it lands in
/// `u < gamma2`, beside the other values whose high part is 0.
#[inline]
#[target_feature(enable = "avx2")]
pub fn decompose<const GAMMA2: usize>(w1: &mut SmallPoly, w: &mut Poly) {
    let gamma2 = _mm256_set1_epi32(GAMMA2 as i32);
    let step = _mm256_set1_epi32(2 * GAMMA2 as i32);
    for part in 0..8 {
        let mut r1 = [ZERO; 4];
        for (i, r1) in r1.iter_mut().enumerate() {
            let u = lift(_mm256_add_epi32(load(&w.0, 4 * part + i), gamma2));
            *r1 = high_part::<GAMMA2>(u);
            let r0 = _mm256_sub_epi32(_mm256_sub_epi32(u, gamma2), _mm256_mullo_epi32(*r1, step));
            store(&mut w.0, 4 * part + i, r0);
        }
        // Packing works within halves, and so leaves the groups of four bytes out of order.
        let bytes =
            _mm256_packs_epi16(_mm256_packs_epi32(r1[0], r1[1]), _mm256_packs_epi32(r1[2], r1[3]));
        store(&mut w1.0, part, _mm256_permutevar8x32_epi32(bytes, cast([0, 4, 1, 5, 2, 6, 3, 7])));
    }
}

/// The sign bits of the eight lanes, the first lowest.
#[inline]
#[target_feature(enable = "avx2")]
fn signs(x: Vector) -> u8 {
    _mm256_movemask_ps(cast(x)) as u8
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn is_below(w: &Poly, bound: i32) -> bool {
    // A run of absolute values would be as quick, but Valgrind 3.19 cannot translate one.
    let mut highest = ZERO;
    let mut lowest = ZERO;
    for v in 0..32 {
        highest = _mm256_max_epi32(highest, load(&w.0, v));
        lowest = _mm256_min_epi32(lowest, load(&w.0, v));
    }
    let largest = _mm256_max_epi32(highest, _mm256_sub_epi32(ZERO, lowest));
    signs(_mm256_sub_epi32(_mm256_set1_epi32(bound - 1), largest)) == 0
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
pub fn make_hints(gamma2: i32, h: &mut Hints, r0: &Poly, ct0: &Poly, w1: &SmallPoly) -> u32 {
    let mut count = 0;
    for (part, word) in h.0.iter_mut().enumerate() {
        let mut bytes = [0; 8];
        for (i, byte) in bytes.iter_mut().enumerate() {
            let v = 8 * part + i;
            let low = _mm256_add_epi32(load(&r0.0, v), load(&ct0.0, v));
            // -gamma2 itself belongs to the step below, except where the high part is 0.
            let is_first_step = _mm256_cmpeq_epi32(load_wide(w1, v), ZERO);
            let lowest = _mm256_add_epi32(_mm256_set1_epi32(1 - gamma2), is_first_step);
            let is_above = _mm256_cmpgt_epi32(low, _mm256_set1_epi32(gamma2));
            *byte = signs(_mm256_or_si256(is_above, _mm256_cmpgt_epi32(lowest, low)));
        }
        *word = u64::from_le_bytes(bytes).reverse_bits();
        count += word.count_ones();
    }
    count
}

//! Polynomials whose coefficients fit a byte, and their product with the challenge.

use core::arch::x86_64::*;

use bytemuck::cast;
use pqz_core::dilithium::{Challenge, Poly, Rotations, SmallPoly};

use crate::vector::{Vector, ZERO, load, store, store_eight};

/// Vector `v` of `s`, as 32-bit lanes.
#[inline]
#[target_feature(enable = "avx2")]
pub fn load_wide(s: &SmallPoly, v: usize) -> Vector {
    _mm256_cvtepi8_epi32(_mm_cvtsi64_si128(cast(s.0.as_chunks::<8>().0[v])))
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn widen(w: &mut Poly, s: &SmallPoly) {
    for v in 0..32 {
        store(&mut w.0, v, load_wide(s, v));
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn rotations(Rotations([first, second, third]): &mut Rotations, s: &SmallPoly, sign: i8) {
    for v in 0..8 {
        let x = _mm256_sign_epi8(load(&s.0, v), _mm256_set1_epi8(sign));
        store(first, v, x);
        store(second, v, _mm256_sub_epi8(ZERO, x));
        store(third, v, x);
    }
}

/// Adds `c * s` to `w`. Terms are summed in bytes, as many at a time as stay within 124.
#[inline]
#[target_feature(enable = "avx2")]
pub fn add_product<const ETA: usize>(w: &mut Poly, c: &Challenge, tau: usize, s: &Rotations) {
    let most = const { 124 / ETA };
    let mut start = 0;
    while start < tau {
        let mut sums = [ZERO; 8];
        for n in start..tau.min(start + most) {
            let term = s.times(c, n);
            for (v, sum) in sums.iter_mut().enumerate() {
                *sum = _mm256_add_epi8(*sum, load(term, v));
            }
        }
        let mut part = SmallPoly([0; 256]);
        store_eight(&mut part.0, 0, 1, &sums);
        for v in 0..32 {
            let sum = _mm256_add_epi32(load(&w.0, v), load_wide(&part, v));
            store(&mut w.0, v, sum);
        }
        start += most;
    }
}

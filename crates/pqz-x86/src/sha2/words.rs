//! A vector as eight words of SHA-256, or as four of SHA-512.

use core::arch::x86_64::*;

use bytemuck::cast;
use pqz_core::table;

use crate::detect::{Avx2, Avx512};
use crate::vector::{Vector, exchange_halves, transpose_longs, zip};

/// Evidence that this process may run AVX2, whatever else it may run.
#[derive(Clone, Copy)]
pub struct HasAvx2(());

impl From<Avx2> for HasAvx2 {
    #[inline(always)]
    fn from(_: Avx2) -> Self {
        Self(())
    }
}

impl From<Avx512> for HasAvx2 {
    #[inline(always)]
    fn from(_: Avx512) -> Self {
        Self(())
    }
}

impl HasAvx2 {
    #[inline(always)]
    pub fn xor(self, a: Vector, b: Vector) -> Vector {
        // SAFETY: it needs AVX2, which `self` shows.
        unsafe { _mm256_xor_si256(a, b) }
    }

    #[inline(always)]
    pub fn and(self, a: Vector, b: Vector) -> Vector {
        // SAFETY: it needs AVX2, which `self` shows.
        unsafe { _mm256_and_si256(a, b) }
    }

    #[inline(always)]
    pub fn or(self, a: Vector, b: Vector) -> Vector {
        // SAFETY: it needs AVX2, which `self` shows.
        unsafe { _mm256_or_si256(a, b) }
    }
}

/// What one function of FIPS 180-4 does to `LANES` words.
pub trait Words<const LANES: usize>: Copy {
    type Word: Copy;
    const BITS: i32;
    /// How far the two capital sigmas rotate (sections 4.1.2 and 4.1.3).
    const SUMS: [[i32; 3]; 2];
    /// How far the two small sigmas rotate, and then shift.
    const SIGMAS: [[i32; 3]; 2];

    fn logic(self) -> HasAvx2;
    fn splat(word: Self::Word) -> Vector;
    fn add(self, a: Vector, b: Vector) -> Vector;
    fn shift_left(self, x: Vector, bits: i32) -> Vector;
    fn shift_right(self, x: Vector, bits: i32) -> Vector;
    fn swap_bytes(self, x: Vector) -> Vector;
    fn transpose(self, x: [Vector; LANES]) -> [Vector; LANES];
}

/// SHA-256's words.
#[derive(Clone, Copy)]
pub struct Shorts(pub HasAvx2);

impl Words<8> for Shorts {
    type Word = u32;
    const BITS: i32 = 32;
    const SUMS: [[i32; 3]; 2] = [[2, 13, 22], [6, 11, 25]];
    const SIGMAS: [[i32; 3]; 2] = [[7, 18, 3], [17, 19, 10]];

    #[inline(always)]
    fn logic(self) -> HasAvx2 {
        self.0
    }

    #[inline(always)]
    fn splat(word: u32) -> Vector {
        cast([word; 8])
    }

    #[inline(always)]
    fn add(self, a: Vector, b: Vector) -> Vector {
        // SAFETY: it needs AVX2, which the token shows.
        unsafe { _mm256_add_epi32(a, b) }
    }

    #[inline(always)]
    fn shift_left(self, x: Vector, bits: i32) -> Vector {
        // SAFETY: they need AVX2, which the token shows.
        unsafe { _mm256_sll_epi32(x, _mm_cvtsi32_si128(bits)) }
    }

    #[inline(always)]
    fn shift_right(self, x: Vector, bits: i32) -> Vector {
        // SAFETY: they need AVX2, which the token shows.
        unsafe { _mm256_srl_epi32(x, _mm_cvtsi32_si128(bits)) }
    }

    #[inline(always)]
    fn swap_bytes(self, x: Vector) -> Vector {
        const ORDER: [u8; 32] = table!(0, |i| i as u8 ^ 3);
        // SAFETY: it needs AVX2, which the token shows.
        unsafe { _mm256_shuffle_epi8(x, cast(ORDER)) }
    }

    #[inline(always)]
    fn transpose(self, x: [Vector; 8]) -> [Vector; 8] {
        // SAFETY: it needs AVX2, which the token shows.
        unsafe { transpose_shorts(x) }
    }
}

/// Four rows of four words, in each half.
#[inline]
#[target_feature(enable = "avx2")]
fn transpose_halves([a, b, c, d]: [Vector; 4]) -> [Vector; 4] {
    let [ac_low, ac_high] = zip([a, c]);
    let [bd_low, bd_high] = zip([b, d]);
    let [first, second] = zip([ac_low, bd_low]);
    let [third, fourth] = zip([ac_high, bd_high]);
    [first, second, third, fourth]
}

#[inline]
#[target_feature(enable = "avx2")]
fn transpose_shorts([a, b, c, d, e, f, g, h]: [Vector; 8]) -> [Vector; 8] {
    let upper = transpose_halves([a, b, c, d]);
    let lower = transpose_halves([e, f, g, h]);
    let [a, e] = exchange_halves([upper[0], lower[0]]);
    let [b, f] = exchange_halves([upper[1], lower[1]]);
    let [c, g] = exchange_halves([upper[2], lower[2]]);
    let [d, h] = exchange_halves([upper[3], lower[3]]);
    [a, b, c, d, e, f, g, h]
}

/// SHA-512's words.
#[derive(Clone, Copy)]
pub struct Longs(pub HasAvx2);

impl Words<4> for Longs {
    type Word = u64;
    const BITS: i32 = 64;
    const SUMS: [[i32; 3]; 2] = [[28, 34, 39], [14, 18, 41]];
    const SIGMAS: [[i32; 3]; 2] = [[1, 8, 7], [19, 61, 6]];

    #[inline(always)]
    fn logic(self) -> HasAvx2 {
        self.0
    }

    #[inline(always)]
    fn splat(word: u64) -> Vector {
        cast([word; 4])
    }

    #[inline(always)]
    fn add(self, a: Vector, b: Vector) -> Vector {
        // SAFETY: it needs AVX2, which the token shows.
        unsafe { _mm256_add_epi64(a, b) }
    }

    #[inline(always)]
    fn shift_left(self, x: Vector, bits: i32) -> Vector {
        // SAFETY: they need AVX2, which the token shows.
        unsafe { _mm256_sll_epi64(x, _mm_cvtsi32_si128(bits)) }
    }

    #[inline(always)]
    fn shift_right(self, x: Vector, bits: i32) -> Vector {
        // SAFETY: they need AVX2, which the token shows.
        unsafe { _mm256_srl_epi64(x, _mm_cvtsi32_si128(bits)) }
    }

    #[inline(always)]
    fn swap_bytes(self, x: Vector) -> Vector {
        const ORDER: [u8; 32] = table!(0, |i| i as u8 ^ 7);
        // SAFETY: it needs AVX2, which the token shows.
        unsafe { _mm256_shuffle_epi8(x, cast(ORDER)) }
    }

    #[inline(always)]
    fn transpose(self, x: [Vector; 4]) -> [Vector; 4] {
        // SAFETY: it needs AVX2, which the token shows.
        unsafe { transpose_longs(x) }
    }
}

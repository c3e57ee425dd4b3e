//! A lane of one state, or the same lane of four.

use core::arch::x86_64::*;

use crate::detect::{Avx2, Avx512};
use crate::vector::Vector;

/// What the permutation does to its lanes.
pub trait Lanes: Copy {
    /// Whether the registers can hold a whole state.
    const FITS_REGISTERS: bool = false;

    /// Adds the same value to the lane of each state.
    fn xor_constant(self, value: u64) -> Self;
    fn xor(self, other: Self) -> Self;
    /// `self ^ (!next & after)`.
    fn chi(self, next: Self, after: Self) -> Self;
    fn rotate_left(self, bits: u32) -> Self;

    #[inline(always)]
    fn xor_both(self, second: Self, third: Self) -> Self {
        self.xor(second.xor(third))
    }
}

impl Lanes for u64 {
    #[inline(always)]
    fn xor_constant(self, value: u64) -> Self {
        self ^ value
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self ^ other
    }

    #[inline(always)]
    fn chi(self, next: Self, after: Self) -> Self {
        self ^ (!next & after)
    }

    #[inline(always)]
    fn rotate_left(self, bits: u32) -> Self {
        self.rotate_left(bits)
    }
}

/// Four lanes, with the token for the instructions that work on them.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Four<Token>(pub Vector, pub Token);

/// Four states, lane by lane.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct FourStates(pub [[u64; 4]; 25]);

impl FourStates {
    #[inline(always)]
    pub(super) fn as_lanes<Token: Copy>(&mut self, _: Token) -> &mut [Four<Token>; 25] {
        const { assert!(size_of::<Token>() == 0 && align_of::<Token>() == 1) };
        // SAFETY: the two types need the same layout and values. A `Four` is then just its vector,
        // which has the size of four words, this type's alignment, and no invalid bits. Its token
        // has no bytes, and the caller has shown one.
        unsafe { &mut *core::ptr::from_mut(self).cast() }
    }
}

impl Lanes for Four<Avx2> {
    #[inline(always)]
    fn xor_constant(self, value: u64) -> Self {
        self.xor(Self(bytemuck::cast([value; 4]), self.1))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: it needs AVX2, which the token shows.
        Self(unsafe { _mm256_xor_si256(self.0, other.0) }, self.1)
    }

    #[inline(always)]
    fn chi(self, next: Self, after: Self) -> Self {
        // SAFETY: it needs AVX2, which the token shows.
        self.xor(Self(unsafe { _mm256_andnot_si256(next.0, after.0) }, self.1))
    }

    #[inline(always)]
    fn rotate_left(self, bits: u32) -> Self {
        // SAFETY: they need AVX2, which the token shows.
        unsafe {
            let high = _mm256_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32));
            let low = _mm256_srl_epi64(self.0, _mm_cvtsi32_si128(64 - bits as i32));
            Self(_mm256_or_si256(high, low), self.1)
        }
    }
}

impl Lanes for Four<Avx512> {
    const FITS_REGISTERS: bool = true;

    #[inline(always)]
    fn xor_constant(self, value: u64) -> Self {
        self.xor(Self(bytemuck::cast([value; 4]), self.1))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: it needs AVX2, which the token shows.
        Self(unsafe { _mm256_xor_si256(self.0, other.0) }, self.1)
    }

    #[inline(always)]
    fn xor_both(self, second: Self, third: Self) -> Self {
        // SAFETY: it needs AVX-512F and AVX-512VL, which the token shows.
        Self(unsafe { _mm256_ternarylogic_epi64::<0x96>(self.0, second.0, third.0) }, self.1)
    }

    #[inline(always)]
    fn chi(self, next: Self, after: Self) -> Self {
        // SAFETY: it needs AVX-512F and AVX-512VL, which the token shows.
        Self(unsafe { _mm256_ternarylogic_epi64::<0xd2>(self.0, next.0, after.0) }, self.1)
    }

    #[inline(always)]
    fn rotate_left(self, bits: u32) -> Self {
        // SAFETY: they need AVX-512F and AVX-512VL, which the token shows.
        Self(unsafe { _mm256_rolv_epi64(self.0, _mm256_set1_epi64x(bits.into())) }, self.1)
    }
}

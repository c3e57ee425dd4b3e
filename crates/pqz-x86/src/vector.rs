//! Vectors in memory, and the shuffles that several kernels need.

use core::arch::x86_64::*;

use bytemuck::{Pod, cast, cast_slice_mut, pod_read_unaligned};
use pqz_core::table;

pub type Vector = __m256i;

pub const ZERO: Vector = bytemuck::must_cast([0_u8; 32]);

/// Vector number `index` of an array.
#[inline(always)]
pub fn load<T: Pod>(values: &[T], index: usize) -> Vector {
    pod_read_unaligned(&bytemuck::cast_slice(values)[32 * index..][..32])
}

#[inline(always)]
pub fn store<T: Pod>(values: &mut [T], index: usize, x: Vector) {
    cast_slice_mut::<T, u8>(values).as_chunks_mut::<32>().0[index] = cast(x);
}

/// The low halves of both vectors, and the high ones. It is its own inverse.
#[inline]
#[target_feature(enable = "avx2")]
pub fn exchange_halves([a, b]: [Vector; 2]) -> [Vector; 2] {
    [_mm256_permute2x128_si256::<0x20>(a, b), _mm256_permute2x128_si256::<0x31>(a, b)]
}

/// Four rows of four 64-bit words, column by column.
#[inline]
#[target_feature(enable = "avx2")]
pub fn transpose_longs([a, b, c, d]: [Vector; 4]) -> [Vector; 4] {
    let [first, third] =
        exchange_halves([_mm256_unpacklo_epi64(a, b), _mm256_unpacklo_epi64(c, d)]);
    let [second, fourth] =
        exchange_halves([_mm256_unpackhi_epi64(a, b), _mm256_unpackhi_epi64(c, d)]);
    [first, second, third, fourth]
}

/// Within each half, the 32-bit words `a0 b0 a1 b1` and `a2 b2 a3 b3`.
#[inline]
#[target_feature(enable = "avx2")]
pub fn zip([a, b]: [Vector; 2]) -> [Vector; 2] {
    [_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b)]
}

/// The inverse of [`zip`].
#[inline]
#[target_feature(enable = "avx2")]
pub fn unzip([a, b]: [Vector; 2]) -> [Vector; 2] {
    let even = _mm256_shuffle_ps::<0x88>(cast(a), cast(b));
    let odd = _mm256_shuffle_ps::<0xdd>(cast(a), cast(b));
    [cast(even), cast(odd)]
}

/// The 16-bit lanes of both vectors as bytes, in order.
#[inline]
#[target_feature(enable = "avx2")]
pub fn to_bytes(a: Vector, b: Vector) -> Vector {
    _mm256_permute4x64_epi64::<0xd8>(_mm256_packs_epi16(a, b))
}

/// The 32-bit lanes of both vectors as 16-bit lanes, in order.
#[inline]
#[target_feature(enable = "avx2")]
pub fn to_shorts(a: Vector, b: Vector) -> Vector {
    _mm256_permute4x64_epi64::<0xd8>(_mm256_packs_epi32(a, b))
}

/// The low half and the high half.
#[inline]
#[target_feature(enable = "avx2")]
pub fn halves(x: Vector) -> [__m128i; 2] {
    [_mm256_castsi256_si128(x), _mm256_extracti128_si256::<1>(x)]
}

/// The low and then the high four bits of each of 16 bytes, each in a byte of its own.
#[inline]
#[target_feature(enable = "avx2")]
pub fn half_bytes(bytes: &[u8; 16]) -> Vector {
    let x = _mm256_cvtepu8_epi16(cast(*bytes));
    _mm256_and_si256(_mm256_or_si256(x, _mm256_slli_epi16::<4>(x)), _mm256_set1_epi8(15))
}

/// Entry `x` of `table` for each byte. No address depends on `x`.
#[inline]
#[target_feature(enable = "avx2")]
pub fn look_up(table: [i8; 16], x: Vector) -> Vector {
    _mm256_shuffle_epi8(cast([table; 2]), x)
}

/// The place of the `n`th set bit of `mask`, or 8 if it has too few.
const fn place_of_bit(mut mask: u8, mut n: usize) -> u8 {
    while n > 0 {
        mask &= mask.wrapping_sub(1);
        n -= 1;
    }
    mask.trailing_zeros() as u8
}

/// For each mask, the shuffle that moves the chosen ones of eight bytes to the front.
pub static CHOSEN_BYTES: [[u8; 8]; 256] =
    table!([0; 8], |mask| table!(0, |n| place_of_bit(mask as u8, n)));

/// The same for eight 16-bit lanes.
pub static CHOSEN_SHORTS: [[u8; 16]; 256] =
    table!([0; 16], |mask| table!(0, |n| 2 * place_of_bit(mask as u8, n >> 1) + (n & 1) as u8));

/// Eight vectors of an array, from `first` on and `step` apart.
#[inline(always)]
pub fn load_eight<T: Pod>(values: &[T], first: usize, step: usize) -> [Vector; 8] {
    let mut x = [ZERO; 8];
    for (i, x) in x.iter_mut().enumerate() {
        *x = load(values, first + step * i);
    }
    x
}

#[inline(always)]
pub fn store_eight<T: Pod>(values: &mut [T], first: usize, step: usize, x: &[Vector; 8]) {
    for (i, &x) in x.iter().enumerate() {
        store(values, first + step * i, x);
    }
}

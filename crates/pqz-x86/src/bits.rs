//! Little-endian bit strings of values with a fixed width.

use core::arch::x86_64::*;

use bytemuck::cast;
use pqz_core::table;

use crate::vector::{Vector, halves};

/// The index by which a shuffle gives a zero byte.
const NOTHING: u8 = 0x80;

/// The size of the loads that read a chunk: the largest that fits within it.
const fn window(chunk: usize) -> usize {
    match chunk {
        16.. => 16,
        8.. => 8,
        _ => 4,
    }
}

/// The start of a chunk in the low half, and its end in the high half.
#[inline]
#[target_feature(enable = "avx2")]
fn both_ends(chunk: &[u8]) -> Vector {
    let size = window(chunk.len());
    let mut low = [0; 16];
    let mut high = [0; 16];
    low[..size].copy_from_slice(&chunk[..size]);
    high[..size].copy_from_slice(&chunk[chunk.len() - size..]);
    _mm256_set_m128i(cast(high), cast(low))
}

/// The shuffle of [`both_ends`] that fills each lane of `size` bytes from the byte where its value starts.
const fn spreading(width: usize, size: usize) -> [u8; 32] {
    let chunk = 4 * width / size;
    table!(0, |byte| {
        let skipped = if byte < 16 { 0 } else { chunk - window(chunk) };
        let source = byte / size * width / 8 + byte % size - skipped;
        if source < window(chunk) { source as u8 } else { NOTHING }
    })
}

/// Eight values of `WIDTH` bits as 32-bit lanes, from `WIDTH` bytes. The width is at most 24.
#[inline]
#[target_feature(enable = "avx2")]
pub fn unpack_words<const WIDTH: usize>(chunk: &[u8]) -> Vector {
    let shifts: [u32; 8] = const { table!(0, |lane| (lane * WIDTH % 8) as u32) };
    let x = _mm256_shuffle_epi8(both_ends(&chunk[..WIDTH]), cast(const { spreading(WIDTH, 4) }));
    _mm256_and_si256(_mm256_srlv_epi32(x, cast(shifts)), _mm256_set1_epi32((1 << WIDTH) - 1))
}

/// Sixteen values as 16-bit lanes, from `2 * WIDTH` bytes. No value may touch three bytes, which
/// holds for widths up to 10, and for 12.
#[inline]
#[target_feature(enable = "avx2")]
pub fn unpack_shorts<const WIDTH: usize>(chunk: &[u8]) -> Vector {
    // These lanes have no variable shift, so a product moves each value to the top of its lane.
    let factors: [u16; 16] = const { table!(0, |lane| 1 << (16 - WIDTH - lane * WIDTH % 8)) };
    let x =
        _mm256_shuffle_epi8(both_ends(&chunk[..2 * WIDTH]), cast(const { spreading(WIDTH, 2) }));
    _mm256_srl_epi16(_mm256_mullo_epi16(x, cast(factors)), _mm_cvtsi32_si128(16 - WIDTH as i32))
}

/// The shuffle that moves the first or second 64-bit lane of each half to its place in the string.
/// Each lane holds two values. Above 16 bits, the high half gives the second half of the string.
const fn gathering(width: usize, second: bool) -> [u8; 32] {
    table!(0, |byte| {
        let pair = 2 * (byte / 16) + second as usize;
        let target = byte % 16 + if width > 16 && byte >= 16 { width / 2 } else { 0 };
        let source = target.wrapping_sub(pair * 2 * width / 8);
        if source < 8 { 8 * second as u8 + source as u8 } else { NOTHING }
    })
}

/// Writes the first `length` bytes of `x` at `start`. It may spoil later bytes.
#[inline(always)]
fn put(bytes: &mut [u8], start: usize, length: usize, x: __m128i) {
    let x: [u8; 16] = cast(x);
    match bytes[start..].first_chunk_mut() {
        Some(room) => *room = x,
        None => bytes[start..][..length].copy_from_slice(&x[..length]),
    }
}

/// Writes chunk `index` of a string, from eight 32-bit lanes that are below `2^WIDTH`. It may spoil
/// later chunks, so they are written in order. A width above 16 is even and at most 24.
#[inline]
#[target_feature(enable = "avx2")]
pub fn pack_words<const WIDTH: usize>(bytes: &mut [u8], index: usize, x: Vector) {
    let spare = 32 - WIDTH as i32;
    let raised = _mm256_sllv_epi32(x, _mm256_set1_epi64x(spare.into()));
    let pairs = _mm256_srl_epi64(raised, _mm_cvtsi32_si128(spare));

    let shifts: [u64; 4] = const { table!(0, |pair| (pair * 2 * WIDTH % 8) as u64) };
    let pairs = _mm256_sllv_epi64(pairs, cast(shifts));
    let first = _mm256_shuffle_epi8(pairs, cast(const { gathering(WIDTH, false) }));
    let second = _mm256_shuffle_epi8(pairs, cast(const { gathering(WIDTH, true) }));
    let [low, high] = halves(_mm256_or_si256(first, second));
    if WIDTH <= 16 {
        put(bytes, WIDTH * index, WIDTH, _mm_or_si128(low, high));
    } else {
        put(bytes, WIDTH * index, WIDTH >> 1, low);
        put(bytes, WIDTH * index + (WIDTH >> 1), WIDTH >> 1, high);
    }
}

/// [`pack_words`], from sixteen 16-bit lanes. `CHUNK` is twice their width.
#[inline]
#[target_feature(enable = "avx2")]
pub fn pack_shorts<const CHUNK: usize>(bytes: &mut [u8], index: usize, x: Vector) {
    let weights: [i16; 2] = [1, 1 << (CHUNK >> 1)];
    pack_words::<CHUNK>(bytes, index, _mm256_madd_epi16(x, cast([weights; 8])));
}

/// [`pack_words`], from 32 bytes. `CHUNK` is four times their width.
#[inline]
#[target_feature(enable = "avx2")]
pub fn pack_bytes<const CHUNK: usize>(bytes: &mut [u8], index: usize, x: Vector) {
    let weights: [i8; 2] = [1, 1 << (CHUNK >> 2)];
    pack_shorts::<CHUNK>(bytes, index, _mm256_maddubs_epi16(x, cast([weights; 16])));
}

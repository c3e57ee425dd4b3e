//! The samplers.

use core::arch::x86_64::*;

use bytemuck::cast;
use pqz_core::mlkem::{NttPoly, Poly, Q, UNIFORM_BYTES};
use pqz_core::table;

use crate::bits::unpack_shorts;
use crate::vector::{CHOSEN_SHORTS, half_bytes, halves, look_up, store};

/// The matrix is public, so addresses may depend on it. All of the stream is read, which is quicker
/// than a branch that no one can predict.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
pub fn uniform(a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> usize {
    let mut taken = [0_i16; UNIFORM_BYTES * 2 / 3];
    let mut count = 0;
    for chunk in stream.as_chunks::<24>().0 {
        let candidates = unpack_shorts::<12>(chunk);
        let below = _mm256_cmpgt_epi16(_mm256_set1_epi16(Q), candidates);
        let [low, _, high, _] =
            _mm256_movemask_epi8(_mm256_packs_epi16(below, below)).to_le_bytes();
        for (half, mask) in halves(candidates).into_iter().zip([low, high]) {
            let chosen: [i16; 8] =
                cast(_mm_shuffle_epi8(half, cast(CHOSEN_SHORTS[usize::from(mask)])));
            taken[count..][..8].copy_from_slice(&chosen);
            count += mask.count_ones() as usize;
        }
    }
    a.0.copy_from_slice(&taken[..256]);
    count.min(256)
}

/// With eta = 2, each half-byte gives a coefficient.
#[inline]
#[target_feature(enable = "avx2")]
fn cbd2(f: &mut Poly, stream: &[u8]) {
    const VALUES: [i8; 16] =
        table!(0, |bits| (bits & 3).count_ones() as i8 - (bits >> 2).count_ones() as i8);
    for (part, bytes) in stream.as_chunks().0[..8].iter().enumerate() {
        let [low, high] = halves(look_up(VALUES, half_bytes(bytes)));
        store(&mut f.0, 2 * part, _mm256_cvtepi8_epi16(low));
        store(&mut f.0, 2 * part + 1, _mm256_cvtepi8_epi16(high));
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn cbd3(f: &mut Poly, stream: &[u8]) {
    const ONES: [i8; 16] = table!(0, |bits| (bits & 7).count_ones() as i8);
    for (v, chunk) in stream.as_chunks::<12>().0[..16].iter().enumerate() {
        // Each lane's high byte is zero, and looks up zero.
        let bits = unpack_shorts::<6>(chunk);
        let x = look_up(ONES, bits);
        let y = look_up(ONES, _mm256_srli_epi16::<3>(bits));
        store(&mut f.0, v, _mm256_sub_epi16(x, y));
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn cbd(f: &mut Poly, stream: &[u8]) {
    match stream.len() {
        128 => cbd2(f, stream),
        _ => cbd3(f, stream),
    }
}

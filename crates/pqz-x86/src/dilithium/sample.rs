//! The samplers.

use core::arch::x86_64::*;

use bytemuck::cast;
use pqz_core::dilithium::{ETA_BYTES, NttPoly, Q, SmallPoly, UNIFORM_BYTES};
use pqz_core::memory::declassified;
use pqz_core::table;

use crate::bits::unpack_words;
use crate::vector::{CHOSEN_BYTES, half_bytes, look_up};

/// The matrix is public, so this may branch.
#[inline]
#[target_feature(enable = "avx2")]
pub fn uniform(a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> bool {
    let mut count = 0;
    for chunk in stream.as_chunks::<24>().0 {
        let x = _mm256_and_si256(unpack_words::<24>(chunk), _mm256_set1_epi32(0x7f_ffff));
        let candidates: [i32; 8] = cast(x);
        // A candidate is refused once in 1,023, so most runs of eight pass whole.
        let all_pass = _mm256_movemask_epi8(_mm256_cmpgt_epi32(x, _mm256_set1_epi32(Q - 1))) == 0;
        if all_pass && count <= 248 {
            a.0[count..][..8].copy_from_slice(&candidates);
            count += 8;
        } else {
            count = take_each(a, count, &candidates);
        }
        if count == 256 {
            return true;
        }
    }
    false
}

/// Appends the candidates below q while there is room, and gives the new count.
#[cold]
fn take_each(a: &mut NttPoly, mut count: usize, candidates: &[i32; 8]) -> usize {
    for &candidate in candidates {
        if count < 256 {
            a.0[count] = candidate;
            count += usize::from(candidate < Q);
        }
    }
    count
}

/// Its addresses depend on which half-bytes are refused, as in the standard. That says nothing
/// about the values of the others.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
pub fn eta<const ETA: usize>(s: &mut SmallPoly, stream: &[u8; ETA_BYTES]) -> bool {
    let values: [i8; 16] = const { table!(0, |b| ETA as i8 - (b % (2 * ETA + 1)) as i8) };
    let limit = _mm256_set1_epi8(if ETA == 2 { 15 } else { 9 });
    let mut taken = [0; 256 + 32];
    let mut count = 0;
    for bytes in stream.as_chunks().0 {
        let candidates = half_bytes(bytes);
        let masks = declassified(_mm256_movemask_epi8(_mm256_cmpgt_epi8(limit, candidates)));
        let groups: [i64; 4] = cast(look_up(values, candidates));
        for (group, mask) in groups.into_iter().zip(masks.to_le_bytes()) {
            let shuffle = _mm_cvtsi64_si128(cast(CHOSEN_BYTES[usize::from(mask)]));
            let chosen: [i8; 8] =
                cast(_mm_cvtsi128_si64(_mm_shuffle_epi8(_mm_cvtsi64_si128(group), shuffle)));
            taken[count..][..8].copy_from_slice(&chosen);
            count += mask.count_ones() as usize;
        }
        if count >= 256 {
            s.0.copy_from_slice(&taken[..256]);
            return true;
        }
    }
    false
}

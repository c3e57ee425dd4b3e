//! Reading four states, each into its own output.

use core::arch::x86_64::*;

use bytemuck::cast;

use crate::vector::{Vector, exchange_halves};

/// Four lanes of four states, state by state.
#[inline]
#[target_feature(enable = "avx2")]
fn transposed(lanes: &[[u64; 4]; 4]) -> [Vector; 4] {
    let [a, b, c, d]: [Vector; 4] = cast(*lanes);
    let [first, third] =
        exchange_halves([_mm256_unpacklo_epi64(a, b), _mm256_unpacklo_epi64(c, d)]);
    let [second, fourth] =
        exchange_halves([_mm256_unpackhi_epi64(a, b), _mm256_unpackhi_epi64(c, d)]);
    [first, second, third, fourth]
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn read(states: &[[u64; 4]; 25], outputs: &mut [&mut [u8]], start: usize, length: usize) {
    let mut done = 0;
    for lanes in &states.as_chunks().0[..length >> 5] {
        for (output, x) in outputs.iter_mut().zip(transposed(lanes)) {
            output[start + done..][..32].copy_from_slice(&cast::<_, [u8; 32]>(x));
        }
        done += 32;
    }
    for lanes in &states[done >> 3..length >> 3] {
        for (output, lane) in outputs.iter_mut().zip(lanes) {
            output[start + done..][..8].copy_from_slice(&lane.to_le_bytes());
        }
        done += 8;
    }
    if done < length {
        for (output, lane) in outputs.iter_mut().zip(states[done >> 3]) {
            output[start + done..start + length]
                .copy_from_slice(&lane.to_le_bytes()[..length - done]);
        }
    }
}

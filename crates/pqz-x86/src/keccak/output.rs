//! Reading four states, each into its own output.

use bytemuck::cast;

use crate::vector::transpose_longs;

#[inline]
#[target_feature(enable = "avx2")]
pub fn read(states: &[[u64; 4]; 25], outputs: &mut [&mut [u8]], start: usize, length: usize) {
    let mut done = 0;
    for lanes in &states.as_chunks::<4>().0[..length >> 5] {
        for (output, x) in outputs.iter_mut().zip(transpose_longs(cast(*lanes))) {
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

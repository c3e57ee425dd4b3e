//! SHAKE256 of four padded messages.

use bytemuck::cast;
use pqz_core::keccak::Function;

use super::lanes::FourStates;
use crate::vector::{load, store, transpose_longs};

const RATE: usize = Function::Shake256.rate();

/// Adds to each state the block of its message that begins at `start`.
#[inline]
#[target_feature(enable = "avx2")]
fn add_blocks(states: &mut FourStates, messages: &[&[u8]; 4], start: usize) {
    let block = |way: usize| -> &[u8; RATE] {
        messages[way][start..].first_chunk().expect("a whole block")
    };
    let [a, b, c, d] = [block(0), block(1), block(2), block(3)];
    let mut add = |lane: usize, words: [u64; 4]| {
        for (own, word) in states.0[lane].iter_mut().zip(words) {
            *own ^= word;
        }
    };
    for i in 0..4 {
        let columns = transpose_longs([load(a, i), load(b, i), load(c, i), load(d, i)]);
        for (j, column) in columns.into_iter().enumerate() {
            add(4 * i + j, cast(column));
        }
    }
    let last = |block: &[u8; RATE]| u64::from_le_bytes(block.as_chunks().0[16]);
    add(16, [last(a), last(b), last(c), last(d)]);
}

/// Copies out the first 32 bytes of each state.
#[inline]
#[target_feature(enable = "avx2")]
fn read_digests(states: &FourStates, digests: &mut [[u8; 32]; 4]) {
    let rows = transpose_longs(cast(states.0.as_chunks::<4>().0[0]));
    for (digest, row) in digests.iter_mut().zip(rows) {
        store(digest, 0, row);
    }
}

#[target_feature(enable = "avx2")]
pub fn hash(digests: &mut [[u8; 32]; 4], messages: &[&[u8]; 4], permute: impl Fn(&mut FourStates)) {
    let mut states = FourStates([[0; 4]; 25]);
    add_blocks(&mut states, messages, 0);
    permute(&mut states);
    let mut start = RATE;
    while start < messages[0].len() {
        add_blocks(&mut states, messages, start);
        permute(&mut states);
        start += RATE;
    }
    read_digests(&states, digests);
}

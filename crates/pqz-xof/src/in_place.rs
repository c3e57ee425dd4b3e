//! The sponge around a permutation of pqz's own, which works on the state where it lies. Input is
//! taken in words where it is aligned, since RISC-V loads any other word byte by byte.

use pqz_core::keccak::{Function, KeccakState};
use pqz_core::memory::words::{aligned, lanes};

use crate::software::add_padding;

pub trait Permutation: Copy + Fn(&mut [u64; 25]) {}
impl<F: Copy + Fn(&mut [u64; 25])> Permutation for F {}

/// Keccak-f[1600] for a core with no extension that helps.
#[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
pub fn portable(state: &mut [u64; 25]) {
    #[cfg(target_arch = "riscv32")]
    crate::narrow::permute(state);
    #[cfg(target_arch = "riscv64")]
    keccak::Keccak::new().with_f1600(|permute| permute(state));
}

/// Adds up to a block of input to the state.
#[inline]
fn add(state: &mut KeccakState, input: &[u8]) {
    let (words, rest) = input.as_chunks();
    let whole = lanes(state).iter_mut();
    match aligned(words) {
        Some(words) => whole.zip(words).for_each(|(lane, word)| *lane ^= word),
        None => whole.zip(words).for_each(|(lane, word)| *lane ^= u64::from_le_bytes(*word)),
    }
    state.0[8 * words.len()..].iter_mut().zip(rest).for_each(|(byte, input)| *byte ^= input);
}

pub fn absorb(
    permute: impl Permutation,
    function: Function,
    state: &mut KeccakState,
    blocks: &[u8],
) {
    for block in blocks.chunks_exact(function.rate()) {
        add(state, block);
        permute(lanes(state));
    }
}

pub fn finish(
    permute: impl Permutation,
    function: Function,
    state: &mut KeccakState,
    input: &[u8],
    output: &mut [u8],
) {
    let rest = input.chunks_exact(function.rate()).remainder();
    if rest.len() < input.len() {
        absorb(permute, function, state, &input[..input.len() - rest.len()]);
    }
    add(state, rest);
    add_padding(function, state, rest.len());
    match function.is_shake() {
        true => squeeze(permute, function, state, output),
        false => permute(lanes(state)),
    }
}

pub fn squeeze(
    permute: impl Permutation,
    function: Function,
    state: &mut KeccakState,
    output: &mut [u8],
) {
    for block in output.chunks_mut(function.rate()) {
        permute(lanes(state));
        block.copy_from_slice(&state.0[..block.len()]);
    }
}

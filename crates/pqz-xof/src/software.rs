//! KIMD and KLMD in software, so that one sponge serves both engines.

use pqz_zarch::cpacf::{Function, KeccakState};

type Lanes = [u64; 25];

fn with_lanes(state: &mut KeccakState, work: impl FnOnce(&mut Lanes, keccak::Fn1600)) {
    let (bytes, _) = state.0.as_chunks_mut();
    let mut lanes: Lanes = core::array::from_fn(|i| u64::from_le_bytes(bytes[i]));
    keccak::Keccak::new().with_f1600(|permute| work(&mut lanes, permute));
    bytes.iter_mut().zip(&lanes).for_each(|(bytes, lane)| *bytes = lane.to_le_bytes());
}

pub fn absorb(function: Function, state: &mut KeccakState, blocks: &[u8]) {
    with_lanes(state, |lanes, permute| {
        for block in blocks.chunks_exact(function.rate()) {
            let words = block.as_chunks().0.iter();
            lanes.iter_mut().zip(words).for_each(|(lane, word)| *lane ^= u64::from_le_bytes(*word));
            permute(lanes);
        }
    });
}

pub fn finish(function: Function, state: &mut KeccakState, input: &[u8], output: &mut [u8]) {
    let rest = input.chunks_exact(function.rate()).remainder();
    if rest.len() < input.len() {
        absorb(function, state, &input[..input.len() - rest.len()]);
    }
    state.0.iter_mut().zip(rest).for_each(|(byte, input)| *byte ^= input);
    state.0[rest.len()] ^= if function.is_shake() { 0x1f } else { 0x06 };
    state.0[function.rate() - 1] ^= 0x80;
    match function.is_shake() {
        true => squeeze(function, state, output),
        false => with_lanes(state, |lanes, permute| permute(lanes)),
    }
}

pub fn squeeze(function: Function, state: &mut KeccakState, output: &mut [u8]) {
    with_lanes(state, |lanes, permute| {
        for block in output.chunks_mut(function.rate()) {
            permute(lanes);
            let (words, rest) = block.as_chunks_mut();
            words.iter_mut().zip(&*lanes).for_each(|(word, lane)| *word = lane.to_le_bytes());
            rest.copy_from_slice(&lanes[words.len()].to_le_bytes()[..rest.len()]);
        }
    });
}

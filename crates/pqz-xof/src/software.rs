//! KIMD and KLMD in software, so that one sponge serves both engines.

use keccak::{Backend, BackendClosure, ParState1600};
use pqz_zarch::cpacf::{Function, KeccakState};

type Lanes = [u64; 25];

/// The most states that the `keccak` crate permutes at once here. None of these has CPACF.
pub const WAYS: usize = if cfg!(target_arch = "x86_64") {
    4
} else if cfg!(target_arch = "aarch64") {
    2
} else {
    1
};

#[inline]
fn load(state: &KeccakState) -> Lanes {
    core::array::from_fn(|i| u64::from_le_bytes(state.0.as_chunks().0[i]))
}

/// Fills `bytes` from the first lanes.
#[inline]
fn store(bytes: &mut [u8], lanes: &Lanes) {
    let (words, rest) = bytes.as_chunks_mut();
    words.iter_mut().zip(lanes).for_each(|(word, lane)| *word = lane.to_le_bytes());
    if !rest.is_empty() {
        rest.copy_from_slice(&lanes[words.len()].to_le_bytes()[..rest.len()]);
    }
}

fn with_lanes(state: &mut KeccakState, work: impl FnOnce(&mut Lanes, keccak::Fn1600)) {
    let mut lanes = load(state);
    keccak::Keccak::new().with_f1600(|permute| work(&mut lanes, permute));
    store(&mut state.0, &lanes);
}

/// Takes in the end of the input, which is less than a block.
#[inline]
pub fn pad(function: Function, state: &mut KeccakState, rest: &[u8]) {
    state.0.iter_mut().zip(rest).for_each(|(byte, input)| *byte ^= input);
    state.0[rest.len()] ^= if function.is_shake() { 0x1f } else { 0x06 };
    state.0[function.rate() - 1] ^= 0x80;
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
    pad(function, state, rest);
    match function.is_shake() {
        true => squeeze(function, state, output),
        false => with_lanes(state, |lanes, permute| permute(lanes)),
    }
}

pub fn squeeze(function: Function, state: &mut KeccakState, output: &mut [u8]) {
    with_lanes(state, |lanes, permute| {
        for block in output.chunks_mut(function.rate()) {
            permute(lanes);
            store(block, lanes);
        }
    });
}

/// [`squeeze`] for up to [`WAYS`] states, whose outputs have one length.
pub fn squeeze_several<'a>(function: Function, ways: &mut [(&'a mut KeccakState, &'a mut [u8])]) {
    struct Squeeze<'a, 'b>(usize, &'a mut [(&'b mut KeccakState, &'b mut [u8])]);

    impl BackendClosure for Squeeze<'_, '_> {
        fn call_once<B: Backend>(self) {
            let (Self(rate, ways), mut all) = (self, ParState1600::<B>::default());
            for ways in ways.chunks_mut(all.len()) {
                all.iter_mut().zip(&*ways).for_each(|(lanes, (state, _))| *lanes = load(state));
                let (length, mut start) = (ways[0].1.len(), 0);
                while start < length {
                    B::get_par_f1600()(&mut all);
                    for (lanes, (_, output)) in all.iter().zip(&mut *ways) {
                        store(&mut output[start..length.min(start + rate)], lanes);
                    }
                    start += rate;
                }
                all.iter().zip(ways).for_each(|(lanes, (state, _))| store(&mut state.0, lanes));
            }
        }
    }
    match ways {
        [(state, output)] => squeeze(function, state, output),
        _ => keccak::Keccak::new().with_backend(Squeeze(function.rate(), ways)),
    }
}

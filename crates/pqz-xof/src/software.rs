//! KIMD and KLMD in software, so that one sponge serves both engines.

use core::ops::Range;

use keccak::{Backend, BackendClosure, ParState1600};
use pqz_core::keccak::{Function, KeccakState};

type Lanes = [u64; 25];

/// The most states that the `keccak` crate permutes at once. It is 1 on IBM Z, so CPACF is never
/// passed over for it.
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

#[inline]
fn add_block(lanes: &mut Lanes, block: &[u8]) {
    let words = block.as_chunks().0.iter();
    lanes.iter_mut().zip(words).for_each(|(lane, word)| *lane ^= u64::from_le_bytes(*word));
}

fn with_lanes(state: &mut KeccakState, work: impl FnOnce(&mut Lanes, keccak::Fn1600)) {
    let mut lanes = load(state);
    keccak::Keccak::new().with_f1600(|permute| work(&mut lanes, permute));
    store(&mut state.0, &lanes);
}

/// Takes in the end of the input, which is less than a block.
#[inline]
fn pad(function: Function, state: &mut KeccakState, rest: &[u8]) {
    state.0.iter_mut().zip(rest).for_each(|(byte, input)| *byte ^= input);
    add_padding(function, state, rest.len());
}

/// Pads a last block that has `length` bytes of input.
#[inline]
pub fn add_padding(function: Function, state: &mut KeccakState, length: usize) {
    state.0[length] ^= if function.is_shake() { 0x1f } else { 0x06 };
    state.0[function.rate() - 1] ^= 0x80;
}

pub fn absorb(function: Function, state: &mut KeccakState, blocks: &[u8]) {
    with_lanes(state, |lanes, permute| {
        for block in blocks.chunks_exact(function.rate()) {
            add_block(lanes, block);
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

/// The lanes of a new sponge after a short input.
#[inline]
pub fn padded(function: Function, input: &[u8]) -> Lanes {
    let mut state = KeccakState([0; 200]);
    pad(function, &mut state, input);
    load(&state)
}

/// Fills outputs of one length, each from the lanes that `start` gives next.
pub fn shake_several(function: Function, outputs: &mut [&mut [u8]], start: impl FnMut() -> Lanes) {
    struct Squeeze<'a, 'b, F>(usize, &'a mut [&'b mut [u8]], F);

    impl<F: FnMut() -> Lanes> BackendClosure for Squeeze<'_, '_, F> {
        fn call_once<B: Backend>(self) {
            let Self(rate, outputs, mut start) = self;
            let mut all = ParState1600::<B>::default();
            for outputs in outputs.chunks_mut(all.len()) {
                all[..outputs.len()].fill_with(&mut start);
                let length = outputs[0].len();
                let mut done = 0;
                while done < length {
                    B::get_par_f1600()(&mut all);
                    for (lanes, output) in all.iter().zip(&mut *outputs) {
                        store(&mut output[done..length.min(done + rate)], lanes);
                    }
                    done += rate;
                }
            }
        }
    }
    keccak::Keccak::new().with_backend(Squeeze(function.rate(), outputs, start));
}

/// SHAKE256 of each row, which is padded to `length`. The result goes into the row at `digest`.
pub fn hash_rows(rows: &mut [u8], row_len: usize, length: usize, digest: Range<usize>) {
    const RATE: usize = Function::Shake256.rate();
    struct Hash<'a>(&'a mut [u8], usize, usize, Range<usize>);

    impl BackendClosure for Hash<'_> {
        fn call_once<B: Backend>(self) {
            let Self(rows, row_len, length, digest) = self;
            let mut all = ParState1600::<B>::default();
            for rows in rows.chunks_mut(all.len() * row_len) {
                all.fill([0; 25]);
                let mut done = 0;
                while done < length {
                    for (lanes, row) in all.iter_mut().zip(rows.chunks(row_len)) {
                        add_block(lanes, &row[done..][..RATE]);
                    }
                    B::get_par_f1600()(&mut all);
                    done += RATE;
                }
                for (lanes, row) in all.iter().zip(rows.chunks_mut(row_len)) {
                    store(&mut row[digest.clone()], lanes);
                }
            }
        }
    }
    keccak::Keccak::new().with_backend(Hash(rows, row_len, length, digest));
}

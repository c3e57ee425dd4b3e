//! Keccak-f\[1600\], on one state and on four.
//!
//! AVX-512 is used on 256 bits, for its 32 registers, its rotations and its logic of three inputs.
//! Then a state stays in registers, and four take no longer than one.

mod lanes;
mod output;
mod rounds;
mod shake;

use core::array::from_fn;

use bytemuck::{cast, cast_slice};

use crate::detect::{Avx2, Avx512};
use crate::vector::ZERO;
use lanes::Four;
pub use lanes::FourStates;

/// The permutations of one extension.
#[derive(Clone, Copy)]
pub enum Permutations {
    /// BMI for one state, and AVX2 for four.
    Avx2(Avx2),
    /// AVX-512 for both.
    Avx512(Avx512),
}

impl Permutations {
    /// Permutes one state.
    #[inline]
    pub fn one(self, state: &mut [u64; 25]) {
        match self {
            // SAFETY: it needs BMI1 and BMI2, which the token shows.
            Self::Avx2(_) => unsafe { one_by_bmi(state) },
            // SAFETY: it needs AVX-512F and AVX-512VL, which the token shows.
            Self::Avx512(token) => unsafe { one_by_avx512(token, state) },
        }
    }

    /// Permutes four states.
    #[inline]
    pub fn four(self, states: &mut FourStates) {
        match self {
            // SAFETY: it needs AVX2, which the token shows.
            Self::Avx2(token) => unsafe { four_by_avx2(token, states) },
            // SAFETY: it needs AVX-512F and AVX-512VL, which the token shows.
            Self::Avx512(token) => unsafe { four_by_avx512(token, states) },
        }
    }

    /// Copies the first `length` bytes of each state into its output, from `start` on.
    #[inline]
    pub fn read(self, states: &FourStates, outputs: &mut [&mut [u8]], start: usize, length: usize) {
        // SAFETY: it needs AVX2, which either token shows.
        unsafe { output::read(&states.0, outputs, start, length) }
    }

    /// The first 32 bytes of SHAKE256 of four messages, which are padded to one length.
    #[inline]
    pub fn shake256(self, digests: &mut [[u8; 32]; 4], messages: &[&[u8]; 4]) {
        // SAFETY: it needs AVX2, which either token shows.
        unsafe { shake::hash(digests, messages, |states| self.four(states)) }
    }

    /// A self-test: whether each of four padded messages is hashed as the sponge would hash it alone.
    pub fn shake256_agrees_with_one(self) -> bool {
        let messages: [[u64; 34]; 4] = from_fn(|way| from_fn(|i| (4 * i + way) as u64));
        let mut digests = [[0; 32]; 4];
        self.shake256(&mut digests, &messages.each_ref().map(|message| cast_slice(message)));
        messages.iter().zip(digests).all(|(message, digest)| {
            let mut alone = [0; 25];
            for block in message.as_chunks::<17>().0 {
                alone.iter_mut().zip(block).for_each(|(lane, word)| *lane ^= word);
                self.one(&mut alone);
            }
            digest == cast_slice::<_, u8>(&alone)[..32]
        })
    }

    /// A self-test: whether each of four states is permuted and read as one state alone is.
    pub fn four_agree_with_one(self) -> bool {
        // It ends in a whole lane and a part of one.
        const LENGTH: usize = 32 + 8 + 3;
        let before = FourStates(from_fn(|i| from_fn(|way| (4 * i + way) as u64)));
        let mut after = before;
        let mut outputs = [[0; LENGTH]; 4];
        self.four(&mut after);
        self.read(&after, &mut outputs.each_mut().map(|output| &mut output[..]), 0, LENGTH);
        (0..4).all(|way| {
            let mut alone = before.0.map(|lanes| lanes[way]);
            self.one(&mut alone);
            alone == after.0.map(|lanes| lanes[way])
                && outputs[way] == cast_slice::<_, u8>(&alone)[..LENGTH]
        })
    }
}

#[target_feature(enable = "bmi1,bmi2")]
fn one_by_bmi(state: &mut [u64; 25]) {
    rounds::permute(state);
}

#[target_feature(enable = "avx2")]
fn four_by_avx2(token: Avx2, states: &mut FourStates) {
    rounds::permute(states.as_lanes(token));
}

#[target_feature(enable = "avx512f,avx512vl")]
fn four_by_avx512(token: Avx512, states: &mut FourStates) {
    rounds::permute(states.as_lanes(token));
}

#[target_feature(enable = "avx512f,avx512vl")]
fn one_by_avx512(token: Avx512, state: &mut [u64; 25]) {
    let mut copies = [Four(ZERO, token); 25];
    for (copies, &lane) in copies.iter_mut().zip(&*state) {
        copies.0 = cast([lane; 4]);
    }
    rounds::permute(&mut copies);
    for (lane, copies) in state.iter_mut().zip(&copies) {
        *lane = cast::<_, [u64; 4]>(copies.0)[0];
    }
}

//! A hash that rides along with some streams.

use pqz_core::keccak::{Function, KeccakState};

use crate::keccak::Keccak;

/// The hash of one input, whose blocks go through a spare lane wherever
/// [`Streams`](crate::Streams) permute several states at once. The rest is hashed at the end.
pub struct Passenger {
    keccak: Keccak,
    pub(crate) function: Function,
    pub(crate) state: KeccakState,
    /// Bytes in the whole input.
    #[allow(dead_code, reason = "only some processors have spare lanes")]
    pub(crate) length: usize,
    /// Bytes absorbed. It is above `length` once the padding is in.
    pub(crate) absorbed: usize,
}

impl Passenger {
    /// For an input of `length` bytes, which need not all be known yet.
    #[inline(always)]
    pub fn new(keccak: Keccak, function: Function, length: usize) -> Self {
        Self { keccak, function, state: KeccakState([0; 200]), length, absorbed: 0 }
    }

    /// Gives the hash of the whole `input`. `output` is at most a block.
    #[inline(always)]
    pub fn finish(&mut self, input: &[u8], output: &mut [u8]) {
        debug_assert!(input.len() == self.length && output.len() <= self.function.rate());
        match input.get(self.absorbed..) {
            Some(rest) => self.keccak.finish(self.function, &mut self.state, rest, output),
            None => output.copy_from_slice(&self.state.0[..output.len()]),
        }
    }
}

/// A passenger, with as much of its input as is known so far.
pub struct Ride<'a> {
    /// The hash.
    pub passenger: &'a mut Passenger,
    /// The start of its input.
    pub known: &'a [u8],
}

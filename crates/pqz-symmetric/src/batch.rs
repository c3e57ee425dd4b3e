//! Many short hashes at a time, for hash-based signatures.
//!
//! Each message lies in a row of its own, padded once, and its digest is written back into that row.
//! So a hash costs one CPACF call and nothing else, or one lane of a vector.

use pqz_core::keccak::Function;
pub use pqz_core::sha2::Row;
use pqz_core::{Backend, Engine};

use crate::arch::{LanesUnit, SHA2_LANES};
use crate::keccak::Keccak;
use crate::sha2::lanes::Lanes;
use crate::sha2::{Sha2, State};
use crate::sponge::Sponge;

/// What hashes several short messages at once with SHA-2 on `backend`.
pub fn sha2_lanes_engine(backend: Backend) -> Engine {
    SHA2_LANES.engine(backend)
}

#[inline]
fn pad_for_shake256(row: &mut [u8], used: usize) -> usize {
    let mut end = Function::Shake256.rate();
    while end <= used {
        end += Function::Shake256.rate();
    }
    row[used] = 0x1f;
    row[end - 1] |= 0x80;
    end
}

/// A hash function, with whatever all the messages start with.
#[derive(Clone, Copy)]
pub struct Batch {
    kind: Kind,
    /// The bytes that have been hashed before each message.
    before: usize,
}

#[derive(Clone, Copy)]
enum Kind {
    Shake256(Keccak),
    Sha2(Sha2, State, LanesUnit),
}

impl Batch {
    /// SHAKE256.
    pub fn shake256(backend: Backend) -> Self {
        Self { kind: Kind::Shake256(Keccak::new(backend)), before: 0 }
    }

    /// SHA-256.
    pub fn sha256(backend: Backend) -> Self {
        let state = State::new(backend, Sha2::Sha256);
        Self { kind: Kind::Sha2(Sha2::Sha256, state, SHA2_LANES.choose(backend)), before: 0 }
    }

    /// SHA-2, of messages that each come after one block: `start` and then zeros.
    pub fn sha2(backend: Backend, function: Sha2, start: &[u8]) -> Self {
        let mut block = [0; 128];
        block[..start.len()].copy_from_slice(start);
        let mut state = State::new(backend, function);
        state.compress(&block[..function.block_len()]);
        Self {
            kind: Kind::Sha2(function, state, SHA2_LANES.choose(backend)),
            before: function.block_len(),
        }
    }

    #[inline]
    fn block_len(&self) -> usize {
        match self.kind {
            Kind::Shake256(_) => Function::Shake256.rate(),
            Kind::Sha2(function, ..) => function.block_len(),
        }
    }

    /// Pads a row of zeros for a message of `used` bytes. Gives the length of the blocks that result.
    #[inline]
    pub fn pad(&self, row: &mut [u8], used: usize) -> usize {
        match self.kind {
            Kind::Shake256(_) => pad_for_shake256(row, used),
            Kind::Sha2(function, ..) => function.pad(row, used, (self.before + used) as u64),
        }
    }

    /// Hashes one padded block from each row, and writes `N` bytes of its digest there, from `at` on.
    #[inline]
    pub fn hash_blocks<const N: usize>(&self, mut rows: &mut [Row], at: usize) {
        if let Kind::Sha2(_, state, lanes) = &self.kind {
            rows = lanes.hash_some_blocks::<N>(state, rows, at);
        }
        self.hash::<N, _>(rows, self.block_len(), at);
    }

    /// The same for messages that are padded to `length` bytes.
    pub fn hash<const N: usize, const S: usize>(
        &self,
        rows: &mut [[u8; S]],
        length: usize,
        at: usize,
    ) {
        const { assert!(N <= 32 && N.is_multiple_of(8)) };
        match &self.kind {
            Kind::Shake256(keccak) => keccak.0.hash_rows::<N, S>(rows, length, at),
            Kind::Sha2(_, start, lanes) => {
                for row in lanes.hash_some::<N, S>(start, rows, length, at) {
                    let mut state = *start;
                    state.compress(&row[..length]);
                    state.write(&mut row[at..][..N]);
                }
            }
        }
    }
}

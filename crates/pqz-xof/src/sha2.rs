//! SHA-256 and SHA-512: CPACF's compression functions or the `sha2` crate's, under one padding.

use pqz_core::{Backend, Engine, Family, Gate};
use pqz_zarch::cpacf;
use sha2::block_api::{Sha256VarCore, Sha512VarCore};
use sha2::digest::array::Array;
use sha2::digest::block_api::{Buffer, VariableOutputCore};
use sha2::digest::common::hazmat::SerializableState;

static BACKENDS: Family<Compressor, 1> = Family::new(
    [Gate::new(
        Engine::Cpacf,
        || cpacf::Sha2::detect().map(Compressor::Cpacf),
        Compressor::self_test,
    )],
    Compressor::Portable,
);

/// What hashes with SHA-2 on `backend`.
pub fn sha2_engine(backend: Backend) -> Engine {
    BACKENDS.engine(backend)
}

/// A backend for the two compression functions.
#[derive(Clone, Copy)]
enum Compressor {
    Cpacf(cpacf::Sha2),
    Portable,
}

impl Compressor {
    fn compress256(self, state: &mut [u32; 8], blocks: &[[u8; 64]]) {
        match self {
            Self::Cpacf(kimd) => kimd.compress256(state, blocks),
            Self::Portable => sha2::block_api::compress256(state, blocks),
        }
    }

    fn compress512(self, state: &mut [u64; 8], blocks: &[[u8; 128]]) {
        match self {
            Self::Cpacf(kimd) => kimd.compress512(state, blocks),
            Self::Portable => sha2::block_api::compress512(state, blocks),
        }
    }

    fn sample_states(self) -> ([u32; 8], [u64; 8]) {
        let mut short = [1; 8];
        self.compress256(&mut short, &[[2; 64], [3; 64]]);
        let mut long = [1; 8];
        self.compress512(&mut long, &[[2; 128], [3; 128]]);
        (short, long)
    }

    fn self_test(self) -> bool {
        self.sample_states() == Self::Portable.sample_states()
    }
}

/// SHA-256, of input that comes in pieces.
#[derive(Clone)]
pub struct Sha256 {
    compressor: Compressor,
    state: [u32; 8],
    buffer: Buffer<Sha256VarCore>,
    length: u64,
}

impl Sha256 {
    /// A hasher with no input yet.
    pub fn new(backend: Backend) -> Self {
        // The crate's state starts with its chaining value, in little-endian words.
        let start = Sha256VarCore::new(32).expect("the full length").serialize();
        let state = core::array::from_fn(|i| u32::from_le_bytes(start.as_chunks().0[i]));
        Self { compressor: BACKENDS.choose(backend), state, buffer: Default::default(), length: 0 }
    }

    /// Appends `input`.
    pub fn update(&mut self, input: &[u8]) {
        self.length += input.len() as u64;
        self.buffer.digest_blocks(input, |blocks| {
            self.compressor.compress256(&mut self.state, Array::cast_slice_to_core(blocks));
        });
    }

    /// The digest.
    pub fn finish(mut self) -> [u8; 32] {
        self.buffer.len64_padding_be(8 * self.length, |block| {
            self.compressor.compress256(&mut self.state, &[block.0]);
        });
        self.state.map(u32::to_be_bytes).as_flattened().try_into().expect("eight words")
    }
}

/// SHA-512, of input that comes in pieces.
#[derive(Clone)]
pub struct Sha512 {
    compressor: Compressor,
    state: [u64; 8],
    buffer: Buffer<Sha512VarCore>,
    length: u128,
}

impl Sha512 {
    /// A hasher with no input yet.
    pub fn new(backend: Backend) -> Self {
        let start = Sha512VarCore::new(64).expect("the full length").serialize();
        let state = core::array::from_fn(|i| u64::from_le_bytes(start.as_chunks().0[i]));
        Self { compressor: BACKENDS.choose(backend), state, buffer: Default::default(), length: 0 }
    }

    /// Appends `input`.
    pub fn update(&mut self, input: &[u8]) {
        self.length += input.len() as u128;
        self.buffer.digest_blocks(input, |blocks| {
            self.compressor.compress512(&mut self.state, Array::cast_slice_to_core(blocks));
        });
    }

    /// The digest.
    pub fn finish(mut self) -> [u8; 64] {
        self.buffer.len128_padding_be(8 * self.length, |block| {
            self.compressor.compress512(&mut self.state, &[block.0]);
        });
        self.state.map(u64::to_be_bytes).as_flattened().try_into().expect("eight words")
    }
}

/// The SHA-256 of `input`.
pub fn sha256(backend: Backend, input: &[u8]) -> [u8; 32] {
    let mut hasher = Sha256::new(backend);
    hasher.update(input);
    hasher.finish()
}

//! SHA-256 and SHA-512: CPACF's compression functions or the `sha2` crate's, under one padding.

use pqz_zarch::cpacf;
use pqz_zarch::self_test::Gate;
use pqz_zarch::{Backend, Engine};
use sha2::block_api::{Sha256VarCore, Sha512VarCore, compress256, compress512};
use sha2::digest::block_api::{Buffer, VariableOutputCore};
use sha2::digest::common::hazmat::SerializableState;

static GATE: Gate<cpacf::Sha2> = Gate::new(Engine::Cpacf, cpacf::Sha2::detect, |kimd| {
    let mut short = [[1; 8]; 2];
    let mut long = [[1; 8]; 2];
    kimd.compress256(&mut short[0], &[[2; 64], [3; 64]]);
    compress256(&mut short[1], &[[2; 64], [3; 64]]);
    kimd.compress512(&mut long[0], &[[2; 128], [3; 128]]);
    compress512(&mut long[1], &[[2; 128], [3; 128]]);
    short[0] == short[1] && long[0] == long[1]
});

/// What hashes with SHA-2 on `backend`.
pub fn sha2_engine(backend: Backend) -> Engine {
    GATE.engine(backend)
}

macro_rules! hashers {
    ($($name:ident $core:ident $word:ty, $size:literal, $compress:ident $pad:ident;)*) => {$(
        /// Takes input in pieces.
        #[derive(Clone)]
        pub struct $name {
            kimd: Option<cpacf::Sha2>,
            state: [$word; 8],
            buffer: Buffer<$core>,
            length: u64,
        }

        impl $name {
            /// A hasher with no input yet.
            pub fn new(backend: Backend) -> Self {
                // The crate's state starts with its chaining value, in little-endian words.
                let start = $core::new($size).expect("the full length").serialize();
                let state = core::array::from_fn(|i| <$word>::from_le_bytes(start.as_chunks().0[i]));
                Self { kimd: GATE.open(backend), state, buffer: Default::default(), length: 0 }
            }

            fn compress(kimd: Option<cpacf::Sha2>, state: &mut [$word; 8], blocks: &[[u8; 2 * $size]]) {
                match kimd {
                    Some(kimd) => kimd.$compress(state, blocks),
                    None => $compress(state, blocks),
                }
            }

            /// Appends `input`.
            pub fn update(&mut self, input: &[u8]) {
                self.length += input.len() as u64;
                self.buffer.digest_blocks(input, |blocks| {
                    Self::compress(self.kimd, &mut self.state, sha2::digest::array::Array::cast_slice_to_core(blocks));
                });
            }

            /// The digest.
            pub fn finish(mut self) -> [u8; $size] {
                self.buffer.$pad((8 * self.length).into(), |block| Self::compress(self.kimd, &mut self.state, &[block.0]));
                self.state.map(<$word>::to_be_bytes).as_flattened().try_into().expect("eight words")
            }
        }
    )*};
}

hashers! {
    Sha256 Sha256VarCore u32, 32, compress256 len64_padding_be;
    Sha512 Sha512VarCore u64, 64, compress512 len128_padding_be;
}

/// The SHA-256 of `input`.
pub fn sha256(backend: Backend, input: &[u8]) -> [u8; 32] {
    let mut hasher = Sha256::new(backend);
    hasher.update(input);
    hasher.finish()
}

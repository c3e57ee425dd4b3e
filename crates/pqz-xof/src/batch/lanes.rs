//! SHA-2 of several rows at once, one in each lane of a vector.
//!
//! Only whole groups are hashed here. The rows that are left over go through [`State`] one by one.

use core::array::from_fn;

use pqz_core::sha2::Row;
use pqz_core::{Backend, Engine, Family, Gate};
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
use pqz_x86::{Avx2, Avx512, sha2::Sha2Lanes};
use pqz_zarch::{Vx, sha256};

use crate::sha2::{Sha2, State, Words};

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
static BACKENDS: Family<Lanes, 1> = Family::new(
    [Gate::new(Engine::Vector, || Vx::detect().map(Lanes::Vector), Lanes::self_test)],
    Lanes::None,
);

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
static BACKENDS: Family<Lanes, 2> = Family::new(
    [
        Gate::new(
            Engine::Avx512,
            || Some(Lanes::X86(Sha2Lanes::Avx512(*Avx512::detect()?))),
            Lanes::self_test,
        ),
        Gate::new(
            Engine::Avx2,
            || Some(Lanes::X86(Sha2Lanes::Avx2(*Avx2::detect()?))),
            Lanes::self_test,
        ),
    ],
    Lanes::None,
);

/// What hashes several short messages at once with SHA-2 on `backend`.
pub fn sha2_lanes_engine(backend: Backend) -> Engine {
    BACKENDS.engine(backend)
}

#[derive(Clone, Copy)]
pub enum Lanes {
    /// IBM Z's four lanes, for single blocks of SHA-256. By the cycle model, CPACF wins at all else.
    #[cfg_attr(target_arch = "x86_64", allow(dead_code))]
    Vector(Vx),
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    X86(Sha2Lanes),
    None,
}

/// Gives `hash` each whole group of `L` rows, and writes its digests back. Gives the other rows.
#[inline(always)]
fn in_groups<const N: usize, const S: usize, const L: usize>(
    rows: &mut [[u8; S]],
    at: usize,
    hash: impl Fn(&mut [[u8; 32]; L], &[[u8; S]; L]),
) -> &mut [[u8; S]] {
    let (groups, rest) = rows.as_chunks_mut();
    let mut digests = [[0; 32]; L];
    for group in groups {
        hash(&mut digests, group);
        for (row, digest) in group.iter_mut().zip(&digests) {
            row[at..][..N].copy_from_slice(&digest[..N]);
        }
    }
    rest
}

impl Lanes {
    #[inline]
    pub fn new(backend: Backend) -> Self {
        BACKENDS.choose(backend)
    }

    /// On IBM Z, hashes whole groups of rows that have one block each. Gives the other rows.
    #[inline]
    pub fn hash_some_blocks<'a, const N: usize>(
        self,
        start: &State,
        rows: &'a mut [Row],
        at: usize,
    ) -> &'a mut [Row] {
        match (self, start.words()) {
            (Self::Vector(vx), Words::Short(state)) => {
                in_groups::<N, _, 4>(rows, at, |digests, rows| {
                    sha256::compress_four(vx, digests, state, rows);
                })
            }
            _ => rows,
        }
    }

    /// On x86-64, hashes whole groups of rows of any length. Gives the other rows.
    #[inline]
    #[cfg_attr(not(all(target_arch = "x86_64", target_feature = "sse2")), allow(unused_variables))]
    pub fn hash_some<'a, const N: usize, const S: usize>(
        self,
        start: &State,
        rows: &'a mut [[u8; S]],
        length: usize,
        at: usize,
    ) -> &'a mut [[u8; S]] {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Self::X86(x86) = self {
            return match start.words() {
                Words::Short(state) => in_groups::<N, S, 8>(rows, at, |digests, rows| {
                    x86.sha256(digests, state, &from_fn(|lane| &rows[lane][..length]));
                }),
                Words::Long(state) => in_groups::<N, S, 4>(rows, at, |digests, rows| {
                    x86.sha512(digests, state, &from_fn(|lane| &rows[lane][..length]));
                }),
            };
        }
        rows
    }

    /// Whether each row that these lanes hash gets the digest that portable code gives it.
    fn self_test(self) -> bool {
        let messages: [Row; 8] = from_fn(|lane| from_fn(|i| (9 * i + lane) as u8));
        [Sha2::Sha256, Sha2::Sha512].into_iter().all(|function| {
            let start = State::new(Backend::Portable, function);
            let length = function.block_len();
            let mut rows = messages;
            let rest = self.hash_some_blocks::<32>(&start, &mut rows, 0);
            let left_over = self.hash_some::<32, _>(&start, rest, length, 0).len();
            rows.iter().zip(&messages).rev().skip(left_over).all(|(row, message)| {
                let mut state = start;
                let mut digest = [0; 32];
                state.compress(&message[..length]);
                state.write(&mut digest);
                row[..32] == digest
            })
        })
    }
}

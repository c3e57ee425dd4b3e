//! The scheme, written once for all parameter sets and backends. Names and algorithm numbers are
//! those of FIPS 204, and each difference in Dilithium 3.1 is pointed out.

mod encoding;
mod expand;
mod keygen;
mod sign;
mod verify;

use core::marker::PhantomData;

use pqz_xof::{Aes, Function, Keccak, Streams};
use pqz_zarch::Backend;
use pqz_zarch::memory::{Plain, Wiper};

pub use encoding::ExpandedKey;
use encoding::Rho;
pub use sign::{SigningState, T0};
pub use verify::VerifyingMatrix;
#[cfg(test)]
pub use verify::use_hints;

use crate::arithmetic::{Arithmetic, NttPoly, Poly, UNIFORM_BYTES};
use crate::params::{ParameterSet, Version};

/// Stack that is scrubbed after each operation on a secret. Polynomials live above it, in
/// workspaces, so it only has to cover hash states, stream buffers and spilled registers.
const SCRUB_DEPTH: usize =
    if cfg!(debug_assertions) { 64 << 10 } else { (6 << 10) + size_of::<Streams<UNIFORM_BYTES>>() };
/// Software AES keeps its round keys there, which x86 spreads over wide vectors.
const AES_SCRUB_DEPTH: usize =
    SCRUB_DEPTH + if cfg!(target_arch = "s390x") { 2 << 10 } else { 5 << 10 };

/// A parameter set with the engines to run it on.
#[derive(Clone, Copy)]
pub struct Scheme<P, A> {
    arithmetic: A,
    keccak: Keccak,
    /// For the AES variants.
    aes: Option<Aes>,
    pub wiper: Wiper,
    set: PhantomData<P>,
}

impl<P: ParameterSet, A: Arithmetic> Scheme<P, A> {
    #[inline]
    pub fn new(arithmetic: A, backend: Backend) -> Self {
        let aes = (P::PARAMS.version == Version::Round3Aes).then(|| Aes::new(backend));
        Self {
            arithmetic,
            keccak: Keccak::new(backend),
            aes,
            wiper: Wiper::new(backend),
            set: PhantomData,
        }
    }

    /// The standard's H.
    #[inline]
    fn h(self, input: &[u8], output: &mut [u8]) {
        self.keccak.hash(Function::Shake256, input, output);
    }

    /// `w` = the inverse NTT of the sum of `a[i] * b[i]`.
    #[inline]
    fn multiply(self, w: &mut Poly, a: &[NttPoly], b: &[NttPoly], sum: &mut NttPoly) {
        self.arithmetic.dot(sum, a, b);
        self.arithmetic.inverse_ntt(w, sum);
    }

    /// Runs `work` on a workspace, and leaves no trace of either.
    #[inline(never)]
    fn secretly<T: Plain, R>(self, work: impl FnOnce(&mut T) -> R) -> R {
        match P::PARAMS.version {
            Version::Round3Aes => self.wiper.scrubbed::<AES_SCRUB_DEPTH, T, R>(work),
            _ => self.wiper.scrubbed::<SCRUB_DEPTH, T, R>(work),
        }
    }
}

//! The choice between hardware and software for the FIPS 202 functions.

use pqz_core::keccak::{Function, KeccakState};
use pqz_core::{Backend, Engine, Family, Fingerprint, Gate};
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
use pqz_x86::{Avx2, Avx512, keccak::Permutations};
use pqz_zarch::cpacf::Sha3;

#[cfg(any(
    target_arch = "riscv32",
    target_arch = "riscv64",
    all(target_arch = "x86_64", target_feature = "sse2")
))]
use crate::in_place;
use crate::software;

const KNOWN_ANSWER: u64 = 0x855f_f626_30f5_25e7;

#[cfg(not(any(
    target_arch = "riscv32",
    target_arch = "riscv64",
    all(target_arch = "x86_64", target_feature = "sse2")
)))]
static BACKENDS: Family<Keccak, 1> = Family::new(
    [Gate::new(Engine::Cpacf, || Sha3::detect().map(Keccak::Cpacf), Keccak::self_test)],
    Keccak::Portable,
);

#[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
static BACKENDS: Family<Keccak, 2> = Family::new(
    [
        Gate::new(
            Engine::Proposed,
            || pqz_riscv::keccak::proposed().map(Keccak::InPlace),
            Keccak::self_test,
        ),
        Gate::new(Engine::Zbb, || pqz_riscv::keccak::zbb().map(Keccak::InPlace), Keccak::self_test),
    ],
    Keccak::InPlace(in_place::portable),
);

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
static BACKENDS: Family<Keccak, 2> = Family::new(
    [
        Gate::new(
            Engine::Avx512,
            || Some(Keccak::X86(Permutations::Avx512(*Avx512::detect()?))),
            Keccak::self_test,
        ),
        Gate::new(
            Engine::Avx2,
            || Some(Keccak::X86(Permutations::Avx2(*Avx2::detect()?))),
            Keccak::self_test,
        ),
    ],
    Keccak::Portable,
);

/// A backend for SHA-3 and SHAKE.
#[derive(Clone, Copy)]
pub enum Keccak {
    /// KIMD and KLMD.
    Cpacf(Sha3),
    /// A permutation that works on the state where it lies.
    #[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
    InPlace(fn(&mut [u64; 25])),
    /// Permutations of one state and of four.
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    X86(Permutations),
    /// The `keccak` crate.
    Portable,
}

impl Keccak {
    /// The choice for `backend`, after its self-test.
    #[inline]
    pub fn new(backend: Backend) -> Self {
        BACKENDS.choose(backend)
    }

    /// What [`new`](Self::new) chooses.
    pub fn engine(backend: Backend) -> Engine {
        BACKENDS.engine(backend)
    }

    /// Whether a [`Passenger`](crate::Passenger) can ride along with this backend's streams.
    #[inline]
    pub fn takes_passengers(self) -> bool {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Self::X86(_) = self {
            return true;
        }
        false
    }

    /// Hashes in one call. For SHA-3, `output` has the digest's length.
    #[inline]
    pub fn hash(self, function: Function, input: &[u8], output: &mut [u8]) {
        self.finish(function, &mut KeccakState([0; 200]), input, output);
    }

    #[inline]
    pub(crate) fn absorb(self, function: Function, state: &mut KeccakState, blocks: &[u8]) {
        match self {
            Self::Cpacf(cpacf) => cpacf.absorb(function, state, blocks),
            #[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
            Self::InPlace(permute) => in_place::absorb(permute, function, state, blocks),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Self::X86(x86) => {
                in_place::absorb(|lanes: &mut _| x86.one(lanes), function, state, blocks)
            }
            Self::Portable => software::absorb(function, state, blocks),
        }
    }

    #[inline]
    pub(crate) fn finish(
        self,
        function: Function,
        state: &mut KeccakState,
        input: &[u8],
        output: &mut [u8],
    ) {
        match self {
            Self::Cpacf(cpacf) => cpacf.finish(function, state, input, output),
            #[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
            Self::InPlace(permute) => in_place::finish(permute, function, state, input, output),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Self::X86(x86) => {
                in_place::finish(|lanes: &mut _| x86.one(lanes), function, state, input, output)
            }
            Self::Portable => software::finish(function, state, input, output),
        }
        if !function.is_shake() {
            output.copy_from_slice(&state.0[..output.len()]);
        }
    }

    pub(crate) fn squeeze(self, function: Function, state: &mut KeccakState, output: &mut [u8]) {
        match self {
            Self::Cpacf(cpacf) => cpacf.squeeze(function, state, output),
            #[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
            Self::InPlace(permute) => in_place::squeeze(permute, function, state, output),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Self::X86(x86) => {
                in_place::squeeze(|lanes: &mut _| x86.one(lanes), function, state, output)
            }
            Self::Portable => software::squeeze(function, state, output),
        }
    }

    /// Uses every function in every way that pqz does, reading from the state included.
    fn fingerprint(self) -> u64 {
        let mut fingerprint = Fingerprint::default();
        let mut input = [0; 200];
        let mut output = [0; 200];
        fingerprint.fill(&mut input);
        for function in Function::ALL {
            let state = &mut KeccakState([0; 200]);
            let length = if function.is_shake() { 200 } else { 100 - function.rate() / 2 };
            self.absorb(function, state, &input[..function.rate()]);
            self.finish(function, state, &input, &mut output[..length]);
            fingerprint.add_bytes(&output[..length]);
            if function.is_shake() {
                fingerprint.add_bytes(&state.0[..function.rate()]);
                self.squeeze(function, state, &mut output[..8]);
                fingerprint.add_bytes(&output[..8]);
            }
        }
        fingerprint.value()
    }

    /// Whether this engine gives the known answer.
    pub fn self_test(self) -> bool {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Self::X86(permutations) = self
            && !(permutations.four_agree_with_one() && permutations.shake256_agrees_with_one())
        {
            return false;
        }
        self.fingerprint() == KNOWN_ANSWER
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_known_answer_is_the_portable_one() {
        assert_eq!(super::Keccak::Portable.fingerprint(), super::KNOWN_ANSWER);
    }
}

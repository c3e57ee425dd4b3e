//! The backends that a suite must run on, and the engine that each must choose.

use std::fmt::Debug;

use pqz_core::{Backend, Engine, FORCED, Family};
use pqz_zarch::Vx;

use crate::machine::{Unit, emulated, has, is_faulty};
use crate::riscv::Extension;

/// A kind of work that has backends of its own.
#[derive(Clone, Copy, Debug)]
pub enum Work {
    /// The lattice schemes' arithmetic.
    Arithmetic,
    /// Fields, and multiples of P-256's generator.
    Fields,
    /// Zeroing memory.
    Wiping,
    /// SHA-3 and SHAKE.
    Sha3,
    /// AES.
    Aes,
    /// SHA-2.
    Sha2,
    /// SHA-2 of several short messages at once.
    Sha2Lanes,
    /// Multiples of any P-256 point.
    Points,
    /// X25519 and P-384.
    Curves,
}

impl Work {
    const ALL: [Self; 9] = [
        Self::Arithmetic,
        Self::Fields,
        Self::Wiping,
        Self::Sha3,
        Self::Aes,
        Self::Sha2,
        Self::Sha2Lanes,
        Self::Points,
        Self::Curves,
    ];

    /// The units that can do it, the preferred one first.
    fn units(self) -> &'static [Unit] {
        match self {
            Self::Arithmetic => &[
                Unit::Vector,
                Unit::Avx2,
                Unit::Riscv(Extension::Butterflies),
                Unit::Riscv(Extension::PqValue),
                Unit::Riscv(Extension::Vmulq),
                Unit::Riscv(Extension::V),
            ],
            Self::Fields => &[Unit::Vector],
            Self::Wiping => &[Unit::Vector, Unit::Riscv(Extension::V)],
            Self::Sha3 => &[
                Unit::Sha3,
                Unit::Avx512,
                Unit::Avx2,
                Unit::Riscv(Extension::Vkeccak),
                Unit::Riscv(Extension::Zbb),
            ],
            Self::Aes => &[Unit::Aes],
            Self::Sha2 => &[Unit::Sha2],
            Self::Sha2Lanes => &[Unit::Vector, Unit::Avx512, Unit::Avx2],
            Self::Points => &[Unit::Pcc, Unit::Vector],
            Self::Curves => &[Unit::Pcc],
        }
    }
}

/// A unit's engine, and the backend that forces it.
fn engine_of(unit: Unit) -> (Engine, Backend) {
    match unit {
        Unit::Vector | Unit::Riscv(Extension::V) => (Engine::Vector, Backend::OnlyVector),
        Unit::Riscv(Extension::Zbb) => (Engine::Zbb, Backend::Auto),
        Unit::Avx2 => (Engine::Avx2, Backend::OnlyAvx2),
        Unit::Avx512 => (Engine::Avx512, Backend::Auto),
        Unit::Riscv(_) => (Engine::Proposed, Backend::Auto),
        Unit::Sha3 | Unit::Aes | Unit::Sha2 | Unit::Pcc => (Engine::Cpacf, Backend::OnlyCpacf),
    }
}

/// The engine that must do `work` for `backend` on this machine.
pub fn expected(backend: Backend, work: Work) -> Engine {
    let mut otherwise = Engine::Portable;
    for &unit in work.units().iter().filter(|&&unit| has(unit)) {
        let (engine, forcing) = engine_of(unit);
        if backend != Backend::Auto && backend != forcing {
            continue;
        }
        if !is_faulty(unit) {
            return engine;
        }
        otherwise = Engine::Fallback;
    }
    otherwise
}

/// `Portable`, and enough other backends to reach every engine that this machine has for these works.
fn covering(works: &[Work]) -> Vec<Backend> {
    let mut chosen = vec![Backend::Portable];
    for backend in [Backend::Auto].into_iter().chain(FORCED) {
        let is_new =
            |&work| chosen.iter().all(|&old| expected(old, work) != expected(backend, work));
        if works.iter().any(is_new) {
            chosen.push(backend);
        }
    }
    chosen
}

/// The backends on which a suite for `work` must run. Every suite hashes, so that counts too.
pub fn backends_for(work: Work) -> Vec<Backend> {
    match work {
        Work::Fields | Work::Points | Work::Curves | Work::Sha2 => covering(&[work, Work::Sha2]),
        _ => covering(&[work, Work::Sha3, Work::Sha2]),
    }
}

/// Whether `PQZ_LONG` asks for the cases that are too slow for each change.
pub fn is_long_run() -> bool {
    std::env::var_os("PQZ_LONG").is_some()
}

/// How many iterations of an accumulated test to run: the published 10,000, or the published 100.
pub fn iterations() -> usize {
    if is_long_run() && !emulated() { 10_000 } else { 100 }
}

/// The backends on which a suite for all of pqz must run.
pub fn backends() -> Vec<Backend> {
    covering(&Work::ALL)
}

/// A family's portable backend, and then exactly the others that this machine must have.
pub fn each_backend<T: Copy, const N: usize>(
    family: &Family<T, N>,
    work: Work,
) -> Vec<(Engine, T)> {
    let all: Vec<_> = family.untested().collect();
    let hardware = work.units().iter().filter(|&&unit| has(unit)).map(|&unit| engine_of(unit).0);
    let wanted: Vec<_> = [Engine::Portable].into_iter().chain(hardware).collect();
    assert_eq!(Vec::from_iter(all.iter().map(|&(engine, _)| engine)), wanted);
    all
}

/// What `work` gives on the first of [`each_backend`], which every other must give too.
pub fn agreed<T: Copy, R: PartialEq + Debug>(backends: &[(Engine, T)], work: impl Fn(T) -> R) -> R {
    let portable = work(backends[0].1);
    for &(engine, backend) in &backends[1..] {
        assert_eq!(work(backend), portable, "{engine} against portable");
    }
    portable
}

/// IBM Z's vector unit, on exactly the machines that must have it, and with no self-test.
pub fn vector() -> Option<Vx> {
    assert_eq!(Vx::detect().is_some(), has(Unit::Vector));
    Vx::detect()
}

//! The backends, the preferred one first.

use pqz_core::{Engine, Family, Gate};
#[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
use pqz_riscv::pqvalue::PqValue;
#[cfg(not(any(
    target_arch = "riscv32",
    target_arch = "riscv64",
    all(target_arch = "x86_64", target_feature = "sse2")
)))]
use pqz_zarch::Vx;

use super::kernels::{Kernels, Portable};
use super::self_test::self_test;

#[cfg(not(any(
    target_arch = "riscv32",
    target_arch = "riscv64",
    all(target_arch = "x86_64", target_feature = "sse2")
)))]
pub static BACKENDS: Family<&dyn Kernels, 1> = Family::new(
    [Gate::new(Engine::Vector, || Some(Vx::detect()?.as_static()), self_test)],
    &Portable,
);

#[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
pub static BACKENDS: Family<&dyn Kernels, { if cfg!(target_arch = "riscv64") { 4 } else { 2 } }> =
    Family::new(
        [
            Gate::new(Engine::Proposed, || Some(PqValue::<true>::detect()?), self_test),
            Gate::new(Engine::Proposed, || Some(PqValue::<false>::detect()?), self_test),
            #[cfg(target_arch = "riscv64")]
            Gate::new(Engine::Proposed, || Some(pqz_riscv::Vmulq::detect()?), self_test),
            #[cfg(target_arch = "riscv64")]
            Gate::new(Engine::Vector, || Some(pqz_riscv::Rvv::detect()?), self_test),
        ],
        &Portable,
    );

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub static BACKENDS: Family<&dyn Kernels, 1> =
    Family::new([Gate::new(Engine::Avx2, || Some(pqz_x86::Avx2::detect()?), self_test)], &Portable);

//! The backends, the preferred one first.

use pqz_core::{Engine, Family, Gate};
use pqz_zarch::Vx;

use super::kernels::{Kernels, Portable};
use super::self_test::self_test;

pub static BACKENDS: Family<&dyn Kernels, 1> = Family::new(
    [Gate::new(Engine::Vector, || Some(Vx::detect()?.as_static()), self_test)],
    &Portable,
);

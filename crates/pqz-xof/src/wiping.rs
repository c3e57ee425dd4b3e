//! The choice of a wiper.

use pqz_core::memory::Wiper;
use pqz_core::{Backend, Engine, Family, Gate};
#[cfg(target_arch = "riscv64")]
use pqz_riscv::{Rvv as Vector, vector::memory};
#[cfg(not(target_arch = "riscv64"))]
use pqz_zarch::{Vx as Vector, memory};

static BACKENDS: Family<Wiper, 1> = Family::new(
    [Gate::new(Engine::Vector, || Vector::detect().map(memory::vector_wiper), Wiper::self_test)],
    PORTABLE_WIPER,
);

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
const PORTABLE_WIPER: Wiper = pqz_x86::memory::WIPER;
#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
const PORTABLE_WIPER: Wiper = memory::PORTABLE_WIPER;

/// The wiper for `backend`, after its self-test.
#[inline]
pub fn wiper(backend: Backend) -> Wiper {
    BACKENDS.choose(backend)
}

#[cfg(test)]
mod tests {
    use pqz_testing::{Work, backends_for, expected};

    use super::*;

    #[test]
    fn each_backend_wipes_exactly_the_value() {
        const LENGTH: usize = 3 * 256 + 7;
        for backend in backends_for(Work::Wiping) {
            assert_eq!(BACKENDS.engine(backend), expected(backend, Work::Wiping));
            let mut values = [[0xff_u8; LENGTH]; 3];
            wiper(backend).wipe(&mut values[1]);
            assert_eq!(values, [0xff, 0, 0xff].map(|byte| [byte; LENGTH]));
        }
    }
}

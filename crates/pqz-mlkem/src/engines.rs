//! Which code runs: chosen once for each public call.

use pqz_xof::Keccak;
use pqz_zarch::{Backend, Engine};

/// The code that serves ML-KEM on this machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Engines {
    /// The NTT, products, sampling, compression and packing.
    pub arithmetic: Engine,
    /// SHA-3 and SHAKE.
    pub hash: Engine,
}

impl Engines {
    /// What keys on `backend` use. This runs any self-test that has not run yet.
    pub fn of(backend: Backend) -> Self {
        Self { arithmetic: crate::arithmetic::GATE.engine(backend), hash: Keccak::engine(backend) }
    }
}

/// Evaluates `$body` with `$scheme` bound to the [`Scheme`](crate::scheme::Scheme) for `$backend`.
macro_rules! dispatch {
    ($set:ty, $backend:expr, |$scheme:ident| $body:expr) => {
        pqz_zarch::with_gate!(
            crate::arithmetic::GATE,
            $backend,
            crate::arithmetic::Portable,
            |arithmetic| {
                let $scheme = crate::scheme::Scheme::<$set, _>::new(arithmetic, $backend);
                $body
            }
        )
    };
}

//! Which code runs: chosen once for each public call.

use pqz_xof::{Aes, Keccak};
use pqz_zarch::{Backend, Engine};

use crate::arithmetic::GATE;
use crate::params::{ParameterSet, Version};

/// The code that serves a parameter set on this machine.
///
/// ```
/// use pqz_dilithium::{Backend, Engine, Engines, MlDsa65};
///
/// assert_eq!(Engines::of::<MlDsa65>(Backend::Portable).arithmetic, Engine::Portable);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Engines {
    /// The NTT, products, sampling, rounding and packing.
    pub arithmetic: Engine,
    /// SHAKE.
    pub hash: Engine,
    /// AES-CTR, for the sets that use it.
    pub aes: Option<Engine>,
}

impl Engines {
    /// What keys of set `P` on `backend` use. This runs any self-test that has not run yet.
    pub fn of<P: ParameterSet>(backend: Backend) -> Self {
        let aes = (P::PARAMS.version == Version::Round3Aes).then(|| Aes::engine(backend));
        Self { arithmetic: GATE.engine(backend), hash: Keccak::engine(backend), aes }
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
pub(crate) use dispatch;

//! Point multiplication, by whatever this machine has.

use p256::Scalar;
use pqz_core::memory::Wiper;
use pqz_core::{Backend, Engine, Family, Fingerprint, Gate, first_in_use};
use pqz_zarch::Vx;
use pqz_zarch::cpacf::PccP256;

use crate::arithmetic::{Affine, Arithmetic, Portable, Summand, generator, is_on_curve};

/// Stack that is scrubbed after each operation on a secret. All working values live there.
const SCRUB_DEPTH: usize = 20 << 10;

/// The fingerprints of the self-tests' multiple of the generator, and of twice that.
const KNOWN_MULTIPLE: u64 = 0x3106_0ac9_6741_a15b;
const KNOWN_SUM: u64 = 0xc583_2bb6_7b3f_fe1c;

static BACKENDS: Family<&dyn Arithmetic, 1> = Family::new(
    [Gate::new(Engine::Vector, || Some(Vx::detect()?.as_static()), adds_correctly)],
    &Portable,
);

/// PCC only multiplies, and comes before [`BACKENDS`] for points other than the generator. Its
/// self-test is a whole multiplication, so its gate is opened only when it is needed.
static PCC: Gate<PccP256> = Gate::new(Engine::Cpacf, PccP256::detect, |pcc| {
    multiplies_correctly(|k, point| by_pcc(pcc, Wiper::PORTABLE, k, point))
});

/// The code that serves P-256 on this machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Engines {
    /// Multiples of the generator.
    pub generator: Engine,
    /// Multiples of other points. If CPACF's are faulty, the generator's engine stands in.
    pub points: Engine,
}

impl Engines {
    /// What keys on `backend` use. This runs any self-test that has not run yet.
    pub fn of(backend: Backend) -> Self {
        let generator = BACKENDS.engine(backend);
        Self { generator, points: first_in_use([PCC.engine(backend), generator]) }
    }
}

/// PCC's product, unless it refuses.
fn by_pcc(pcc: PccP256, wiper: Wiper, k: &Scalar, point: &Affine) -> Option<Affine> {
    pcc.multiply(wiper, &k.to_bytes().into(), point)
}

/// The backends for one operation.
#[derive(Clone, Copy)]
pub struct Curve {
    arithmetic: &'static dyn Arithmetic,
    backend: Backend,
    wiper: Wiper,
}

impl Curve {
    pub fn new(backend: Backend) -> Self {
        Self { arithmetic: BACKENDS.choose(backend), backend, wiper: pqz_xof::wiper(backend) }
    }

    /// Runs `work`, and leaves no trace of it.
    pub fn with_scrubbed_stack<R>(&self, work: impl FnOnce() -> R) -> R {
        self.wiper.with_scrubbed_stack::<SCRUB_DEPTH, R>(work)
    }

    /// `k` times the generator.
    pub fn multiply_base(&self, k: &Scalar) -> Affine {
        self.arithmetic.multiply_base(k)
    }

    fn try_pcc(&self, k: &Scalar, point: &Affine) -> Option<Affine> {
        by_pcc(PCC.open(self.backend)?, self.wiper, k, point)
    }

    /// `k * point`, for `k` other than 0 and a point other than the identity.
    pub fn multiply(&self, k: &Scalar, point: &Affine) -> Affine {
        self.try_pcc(k, point).unwrap_or_else(|| self.arithmetic.multiply(k, point))
    }

    /// `a` times the generator plus `b * point`, with the limits of [`multiply`](Self::multiply).
    /// It is for public values only.
    pub fn combine_vartime(&self, a: &Scalar, b: &Scalar, point: &Affine) -> Affine {
        let product = self.try_pcc(b, point).filter(is_on_curve);
        let summand = product.as_ref().map_or(Summand::Multiple(b, point), Summand::Point);
        self.arithmetic.combine_vartime(a, summand)
    }
}

/// Any scalar of full length would do.
fn test_scalar() -> Scalar {
    Scalar::from(0x9e37_79b9_7f4a_7c15_u64).square().square()
}

fn fingerprint(point: Affine) -> u64 {
    let mut fingerprint = Fingerprint::default();
    fingerprint.add_bytes(point.as_flattened());
    fingerprint.value()
}

/// Whether `multiply` gives the known multiple. A refusal is a failure.
fn multiplies_correctly(multiply: impl FnOnce(&Scalar, &Affine) -> Option<Affine>) -> bool {
    multiply(&test_scalar(), &generator()).map(fingerprint) == Some(KNOWN_MULTIPLE)
}

/// Whether a sum of both kinds of multiple is the known one. The two summands are equal, so every
/// kernel has a part in the result.
fn adds_correctly(arithmetic: &dyn Arithmetic) -> bool {
    let k = test_scalar();
    fingerprint(arithmetic.combine_vartime(&k, Summand::Multiple(&k, &generator()))) == KNOWN_SUM
}

/// Runs the self-tests again.
#[cfg(feature = "unstable-internals")]
pub fn self_test() -> bool {
    let curve = Curve::new(Backend::Auto);
    adds_correctly(curve.arithmetic)
        && multiplies_correctly(|k, point| Some(curve.multiply(k, point)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_known_answers_are_the_portable_ones() {
        assert!(multiplies_correctly(|k, point| Some(Portable.multiply(k, point))));
        assert!(adds_correctly(&Portable));
    }

    #[test]
    fn a_unit_that_refuses_fails_its_self_test() {
        assert!(!multiplies_correctly(|_, _| None));
    }
}

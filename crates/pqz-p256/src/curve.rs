//! Point multiplication, by whatever this machine has.

use p256::elliptic_curve::Group;
use p256::elliptic_curve::point::AffineCoordinates;
use p256::{AffinePoint, ProjectivePoint, Scalar};
use pqz_zarch::cpacf::Pcc;
use pqz_zarch::memory::Wiper;
use pqz_zarch::self_test::{Fingerprint, Gate};
use pqz_zarch::{Backend, Engine, Vx};

use crate::{portable, vector};

/// The big-endian coordinates of a point on the curve, or zeros for the identity.
pub type Affine = [[u8; 32]; 2];

/// Stack that is scrubbed after each operation on a secret. Everything here lives on it.
const SCRUB_DEPTH: usize = if cfg!(debug_assertions) { 256 << 10 } else { 20 << 10 };

/// What the self-test's two multiplications give.
const KNOWN_ANSWERS: [u64; 2] = [0x3106_0ac9_6741_a15b, 0xc583_2bb6_7b3f_fe1c];

static VECTOR: Gate<Vx> = Gate::new(Engine::Vector, Vx::detect, |vx| {
    Curve { vx: Some(vx), ..Curve::new(Backend::Portable) }.self_test()
});
static PCC: Gate<Pcc> = Gate::new(Engine::Cpacf, Pcc::detect, |pcc| {
    Curve { pcc: Some(pcc), ..Curve::new(Backend::Portable) }.multiplies_correctly()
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
        let generator = VECTOR.engine(backend);
        let pcc = PCC.engine(backend);
        Self { generator, points: if pcc == Engine::Portable { generator } else { pcc } }
    }
}

fn generator() -> Affine {
    [AffinePoint::GENERATOR.x().into(), AffinePoint::GENERATOR.y().into()]
}

pub fn to_point([x, y]: &Affine) -> Option<AffinePoint> {
    AffinePoint::from_coordinates(x.into(), y.into()).into()
}

/// For public points only: see [`portable`].
pub fn from_point(point: ProjectivePoint) -> Affine {
    let point = point.to_affine();
    [point.x().into(), point.y().into()]
}

#[derive(Clone, Copy)]
pub struct Curve {
    vx: Option<Vx>,
    /// PCC's self-test is a whole multiplication, so it waits until PCC is wanted.
    pcc: Option<Pcc>,
    backend: Backend,
    wiper: Wiper,
}

impl Curve {
    pub fn new(backend: Backend) -> Self {
        Self { vx: VECTOR.open(backend), pcc: None, backend, wiper: Wiper::new(backend) }
    }

    #[cfg(any(test, feature = "unstable-internals"))]
    pub fn without_pcc(self) -> Self {
        Self { backend: Backend::Portable, ..self }
    }

    /// Runs `work`, and leaves no trace of it.
    pub fn secretly<R>(self, work: impl FnOnce() -> R) -> R {
        self.wiper.scrubbed::<SCRUB_DEPTH, [u8; 0], R>(|_| work())
    }

    /// `k` times the generator.
    pub fn multiply_base(self, k: &Scalar) -> Affine {
        match self.vx {
            Some(vx) => vector::to_affine(vx, &vector::multiply_base(vx, &k.to_bytes().into())),
            None => portable::multiply(&k.to_bytes().into(), &generator()),
        }
    }

    /// PCC's product, if there is one and it does not refuse.
    fn by_pcc(self, k: &Scalar, point: &Affine) -> Option<Affine> {
        let pcc = self.pcc.or_else(|| PCC.open(self.backend))?;
        let mut product = [[0; 32]; 2];
        pcc.multiply(self.wiper, &mut product, point, &k.to_bytes().into()).then_some(product)
    }

    /// `k * point`, for `k` other than 0 and a point other than the identity.
    pub fn multiply(self, k: &Scalar, point: &Affine) -> Affine {
        self.by_pcc(k, point).unwrap_or_else(|| match self.vx {
            Some(vx) => vector::to_affine(vx, &vector::multiply(vx, &k.to_bytes().into(), point)),
            None => portable::multiply(&k.to_bytes().into(), point),
        })
    }

    /// For public values only: `a` times the generator plus `b * point`, with `b` and the point as for [`multiply`](Self::multiply).
    pub fn combine(self, a: &Scalar, b: &Scalar, point: &Affine) -> Affine {
        let product = self.by_pcc(b, point);
        let Some(vx) = self.vx else {
            let product = product.as_ref().and_then(to_point).map(ProjectivePoint::from);
            let product = product.unwrap_or_else(|| to_point(point).expect("on the curve") * b);
            return from_point(ProjectivePoint::mul_by_generator(a) + product);
        };
        let mut sum = match product {
            Some(product) => vector::from_affine(vx, &product),
            None => vector::multiply(vx, &b.to_bytes().into(), point),
        };
        vector::add_any(
            vx,
            &mut sum,
            &vector::multiply_base(vx, &a.to_bytes().into()),
            pqz_zarch::p256::add,
        );
        vector::to_affine(vx, &sum)
    }

    fn answers(self, both: bool) -> u64 {
        // Any scalar of full length would do.
        let k = Scalar::from(0x9e37_79b9_7f4a_7c15_u64).square().square();
        let mut fingerprint = Fingerprint::default();
        // The two summands are equal, so this runs every kernel to some purpose.
        let point =
            if both { self.combine(&k, &k, &generator()) } else { self.multiply(&k, &generator()) };
        fingerprint.add_bytes(point.as_flattened());
        fingerprint.value()
    }

    /// Whether a multiple of a point is the known one.
    pub fn multiplies_correctly(self) -> bool {
        self.answers(false) == KNOWN_ANSWERS[0]
    }

    /// Whether a sum of both kinds of multiple is the known one.
    pub fn self_test(self) -> bool {
        self.answers(true) == KNOWN_ANSWERS[1]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_known_answers_are_the_portable_ones() {
        assert_eq!(
            [false, true].map(|both| Curve::new(Backend::Portable).answers(both)),
            KNOWN_ANSWERS
        );
    }
}

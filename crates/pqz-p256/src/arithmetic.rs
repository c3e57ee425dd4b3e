//! What a backend computes.

use p256::Scalar;

use crate::affine::Affine;
use crate::portable;

/// The second summand of a verification.
#[derive(Clone, Copy)]
pub enum Summand<'a> {
    /// A point that another unit has computed.
    Point(&'a Affine),
    /// A multiple, still to be computed, with the limits of [`Arithmetic::multiply`].
    Multiple(&'a Scalar, &'a Affine),
}

/// The contract of every backend. One may be partial: each operation has a portable default.
pub trait Arithmetic: Sync {
    /// `k` times the generator.
    fn multiply_base(&self, k: &Scalar) -> Affine {
        portable::multiply(&k.to_bytes().into(), &crate::affine::generator())
    }

    /// `k * point`, for `k` other than 0 and a point other than the identity.
    fn multiply(&self, k: &Scalar, point: &Affine) -> Affine {
        portable::multiply(&k.to_bytes().into(), point)
    }

    /// `a` times the generator, plus `summand`. It is for public values only.
    fn combine_vartime(&self, a: &Scalar, summand: Summand<'_>) -> Affine {
        match summand {
            Summand::Point(point) => portable::combine_vartime(a, None, point),
            Summand::Multiple(b, point) => portable::combine_vartime(a, Some(b), point),
        }
    }
}

/// The backend that every machine has.
pub struct Portable;

impl Arithmetic for Portable {}

//! What a backend computes.

use p256::{NistP256, Scalar};
use pqz_curves::nist;

pub type Affine = nist::Affine<32>;

pub fn generator() -> Affine {
    nist::generator::<NistP256, 32>()
}

pub fn is_on_curve(point: &Affine) -> bool {
    nist::to_point::<NistP256, 32>(point).is_some()
}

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
        nist::multiply::<NistP256, 32>(&k.to_bytes().into(), &generator())
    }

    /// `k * point`, for `k` other than 0 and a point other than the identity.
    fn multiply(&self, k: &Scalar, point: &Affine) -> Affine {
        nist::multiply::<NistP256, 32>(&k.to_bytes().into(), point)
    }

    /// `a` times the generator, plus `summand`. It is for public values only.
    fn combine_vartime(&self, a: &Scalar, summand: Summand<'_>) -> Affine {
        match summand {
            Summand::Point(point) => nist::combine_vartime::<NistP256, 32>(a, None, point),
            Summand::Multiple(b, point) => nist::combine_vartime::<NistP256, 32>(a, Some(b), point),
        }
    }
}

/// The backend that every machine has.
pub struct Portable;

impl Arithmetic for Portable {}

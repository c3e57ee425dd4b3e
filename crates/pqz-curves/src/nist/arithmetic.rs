//! What a backend in software computes.

use elliptic_curve::CurveArithmetic;
use elliptic_curve::hazmat::FieldArithmetic;

use super::ecdsa::reduced;
use super::portable::{self, Affine, generator, to_bytes};

/// The second summand of a verification.
#[derive(Clone, Copy)]
pub enum Summand<'a, C: CurveArithmetic, const N: usize> {
    /// A point that another unit has computed.
    Point(&'a Affine<N>),
    /// A multiple, still to be computed, with the limits of [`Arithmetic::multiply`].
    Multiple(&'a C::Scalar, &'a Affine<N>),
}

/// The contract of every backend. One may be partial: each operation has a portable default.
pub trait Arithmetic<C: FieldArithmetic, const N: usize>: Sync {
    /// `k` times the generator.
    fn multiply_base(&self, k: &C::Scalar) -> Affine<N> {
        self.multiply(k, &generator::<C, N>())
    }

    /// `k * point`, for `k` other than 0 and a point other than the identity.
    fn multiply(&self, k: &C::Scalar, point: &Affine<N>) -> Affine<N> {
        portable::multiply::<C, N>(&to_bytes(k), point)
    }

    /// Whether `a` times the generator, plus `summand`, has an x that is `r` modulo the order. The
    /// identity has none. It is for public values only, and `r` is not 0.
    fn sum_has_x_vartime(&self, a: &C::Scalar, summand: Summand<'_, C, N>, r: &C::Scalar) -> bool {
        // The identity comes out with x = 0.
        let [x, _] = match summand {
            Summand::Point(point) => portable::combine_vartime::<C, N>(a, None, point),
            Summand::Multiple(b, point) => portable::combine_vartime::<C, N>(a, Some(b), point),
        };
        reduced::<C, N>(&x) == *r
    }
}

/// The backend that every machine has.
pub struct Portable;

impl<C: FieldArithmetic, const N: usize> Arithmetic<C, N> for Portable {}

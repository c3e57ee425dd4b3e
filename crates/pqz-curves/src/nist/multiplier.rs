//! Point multiplication, by whatever this machine has.

use elliptic_curve::Field;
use elliptic_curve::hazmat::FieldArithmetic;
use pqz_core::{Backend, Engine, Family, first_in_use};
use pqz_symmetric::Sha2;

use super::arithmetic::{Arithmetic, Summand};
use super::ecdsa::reduced;
use super::portable::{Affine, from_point_vartime, generator, to_bytes, to_point};
use crate::group::Engines;
use crate::pcc;

/// A curve with its backends, of which `B` are gated ones in software.
pub struct Curve<C: FieldArithmetic, const N: usize, const B: usize> {
    pub hash: Sha2,
    /// It comes before `software`, and only multiplies.
    pub pcc: pcc::Unit<N, 2>,
    /// Whether PCC multiplies the generator too. Tables in software can be faster.
    pub pcc_takes_generator: bool,
    pub software: Family<&'static dyn Arithmetic<C, N>, B>,
}

impl<C: FieldArithmetic, const N: usize, const B: usize> Curve<C, N, B> {
    /// If PCC is faulty, software stands in.
    pub fn engines_on(&self, backend: Backend) -> Engines {
        let software: Engine = self.software.engine(backend);
        let points = first_in_use([self.pcc.engine(backend), software]);
        Engines { generator: if self.pcc_takes_generator { points } else { software }, points }
    }

    /// `k` times the generator, for `k` other than 0.
    pub fn multiply_base(&self, backend: Backend, k: &C::Scalar) -> Affine<N> {
        match self.pcc_takes_generator {
            true => self.multiply(backend, k, &generator::<C, N>()),
            false => self.software.choose(backend).multiply_base(k),
        }
    }

    /// `k * point`, for `k` other than 0 and a point other than the identity.
    pub fn multiply(&self, backend: Backend, k: &C::Scalar, point: &Affine<N>) -> Affine<N> {
        let product = self.pcc.multiply(backend, &to_bytes(k), point);
        product.unwrap_or_else(|| self.software.choose(backend).multiply(k, point))
    }

    /// [`Arithmetic::sum_has_x_vartime`] of `b * point`, with the limits of [`multiply`](Self::multiply).
    pub fn sum_has_x_vartime(
        &self,
        backend: Backend,
        [a, b]: [&C::Scalar; 2],
        point: &Affine<N>,
        r: &C::Scalar,
    ) -> bool {
        let by_pcc = |k: &C::Scalar, point: &Affine<N>| {
            let product = self.pcc.multiply(backend, &to_bytes(k), point)?;
            Some((product, to_point::<C, N>(&product)?))
        };
        let software = self.software.choose(backend);
        let Some((product, projective)) = by_pcc(b, point) else {
            return software.sum_has_x_vartime(a, Summand::Multiple(b, point), r);
        };
        if self.pcc_takes_generator
            && !a.is_zero_vartime()
            && let Some((_, base)) = by_pcc(a, &generator::<C, N>())
        {
            return reduced::<C, N>(&from_point_vartime::<C, N>(base + projective)[0]) == *r;
        }
        software.sum_has_x_vartime(a, Summand::Point(&product), r)
    }
}

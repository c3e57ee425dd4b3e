//! What elements can do without a [`Field`] at hand.

use core::fmt;
use core::ops::{Add, Mul, Neg, Sub};

use pqz_core::Backend;
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use crate::element::{Element, Fp2, SumAndDifference, Unreduced};
use crate::field::Field;
use crate::modulus::Modulus;

impl<P: Modulus, const DEGREE: usize> Element<P, DEGREE> {
    /// `n` modulo p. The time taken depends on the length of `n`.
    pub fn from_u64(n: u64) -> Self {
        let bits = (0..u64::BITS - n.leading_zeros()).rev();
        bits.fold(Self::ZERO, |x, bit| {
            x + x
                + Self::conditional_select(
                    &Self::ZERO,
                    &Self::ONE,
                    Choice::from((n >> bit & 1) as u8),
                )
        })
    }
}

impl<P: Modulus, const DEGREE: usize> Add for Element<P, DEGREE> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Field::new(Backend::Auto).add(&self, &other)
    }
}

impl<P: Modulus, const DEGREE: usize> Sub for Element<P, DEGREE> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Field::new(Backend::Auto).sub(&self, &other)
    }
}

impl<P: Modulus, const DEGREE: usize> Mul for Element<P, DEGREE> {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Field::new(Backend::Auto).mul(&self, &other)
    }
}

impl<P: Modulus, const DEGREE: usize> Neg for Element<P, DEGREE> {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl<P: Modulus, const DEGREE: usize> ConstantTimeEq for Element<P, DEGREE> {
    fn ct_eq(&self, other: &Self) -> Choice {
        Field::new(Backend::Portable).sub(self, other).is_zero()
    }
}

impl<P: Modulus, const DEGREE: usize> PartialEq for Element<P, DEGREE> {
    fn eq(&self, other: &Self) -> bool {
        self.ct_eq(other).into()
    }
}

impl<P: Modulus, const DEGREE: usize> Eq for Element<P, DEGREE> {}

impl<P: Modulus, const DEGREE: usize> fmt::Debug for Element<P, DEGREE> {
    /// Each part in hexadecimal.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for w in 0..DEGREE {
            let plain =
                P::canonical(&Field::new(Backend::Portable).leave_montgomery(&self.part(w)).0);
            f.write_str(if w == 0 { "0x" } else { " + i*0x" })?;
            plain.as_ref().iter().rev().try_for_each(|[limb]| write!(f, "{limb:014x}"))?;
        }
        Ok(())
    }
}

impl<P: Modulus> fmt::Debug for Unreduced<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Field::new(Backend::Portable).mul(self, &Fp2::ONE).fmt(f)
    }
}

impl<P: Modulus> fmt::Debug for SumAndDifference<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map(Unreduced::<P>).fmt(f)
    }
}

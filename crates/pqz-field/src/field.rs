//! The operations, on a chosen backend.

use core::fmt;
use core::marker::PhantomData;

use pqz_core::field::LIMB_BITS;
use subtle::{Choice, ConditionallySelectable};

use crate::operations::Code;
use crate::{Backend, Element, Engine, Factor, Fp, Fp2, Modulus, SumAndDifference, Unreduced};

/// Fp and Fp2 on one backend. Every operation takes constant time, and elements pass freely
/// between backends.
#[derive(Clone, Copy)]
pub struct Field<P: Modulus> {
    pub(crate) code: Code,
    prime: PhantomData<P>,
}

impl<P: Modulus> Field<P> {
    /// The field on `backend`. This runs the prime's self-test if it has not run yet.
    #[inline]
    pub fn new(backend: Backend) -> Self {
        Self { code: P::code(backend), prime: PhantomData }
    }

    /// The code that [`new`](Self::new) chooses for `backend`.
    pub fn engine(backend: Backend) -> Engine {
        P::engine(backend)
    }

    /// `a + b`
    #[inline(always)]
    pub fn add<const D: usize>(self, a: &Element<P, D>, b: &Element<P, D>) -> Element<P, D> {
        Element(P::add(self.code, &a.0, &b.0))
    }

    /// `a - b`
    #[inline(always)]
    pub fn sub<const D: usize>(self, a: &Element<P, D>, b: &Element<P, D>) -> Element<P, D> {
        Element(P::sub(self.code, &a.0, &b.0))
    }

    /// `a * b`
    #[inline(always)]
    pub fn mul<const D: usize>(
        self,
        a: &impl Factor<P, D>,
        b: &impl Factor<P, D>,
    ) -> Element<P, D> {
        Element(P::mul(self.code, a.limbs(), b.limbs()))
    }

    /// `a * a`
    #[inline(always)]
    pub fn square<const D: usize>(self, a: &impl Factor<P, D>) -> Element<P, D> {
        Element(P::square(self.code, a.limbs(), a.limbs()))
    }

    /// `a + b`, for multiplying.
    #[inline(always)]
    pub fn sum(self, a: &Fp2<P>, b: &Fp2<P>) -> Unreduced<P> {
        Unreduced(P::sum(self.code, &a.0, &b.0))
    }

    /// `a - b`, for multiplying.
    #[inline(always)]
    pub fn difference(self, a: &Fp2<P>, b: &Fp2<P>) -> Unreduced<P> {
        Unreduced(P::difference(self.code, &a.0, &b.0))
    }

    /// `a + b` and `a - b`, for multiplying. On IBM Z that is quicker than the two apart.
    #[inline(always)]
    pub fn sum_and_difference(self, a: &Fp2<P>, b: &Fp2<P>) -> SumAndDifference<P> {
        SumAndDifference(P::sum_and_difference(self.code, &a.0, &b.0))
    }

    /// Swaps `a` and `b` if `choice` is set.
    #[inline(always)]
    pub fn swap_if(self, a: &mut Fp2<P>, b: &mut Fp2<P>, choice: Choice) {
        P::swap(self.code, &mut a.0, &mut b.0, u64::from(choice.unwrap_u8()).wrapping_neg());
    }

    /// `x^(p - 2)`, four bits at a time. Only that public exponent steers it.
    #[inline(never)]
    fn invert_fp(self, x: &Fp<P>) -> Fp<P> {
        let mut powers = [Fp::ONE; 16];
        for i in 1..16 {
            powers[i] = self.mul(&powers[i - 1], x);
        }
        let exponent = P::P_MINUS_2;
        let mut power = Fp::ONE;
        for bit in (0..P::BITS).step_by(4).rev() {
            let [limb] = exponent.as_ref()[bit / LIMB_BITS as usize];
            let shifted = self.square(&self.square(&self.square(&self.square(&power))));
            power = self.mul(&shifted, &powers[(limb >> (bit % LIMB_BITS as usize) & 15) as usize]);
        }
        power
    }

    /// `1 / a`, or 0 if `a` is.
    pub fn invert<const D: usize>(self, a: &Element<P, D>) -> Element<P, D> {
        if D == 1 {
            return Element::from_parts([self.invert_fp(&a.part(0)); D]);
        }
        // The conjugate over the norm.
        let real = a.part(0);
        let minus_imaginary = self.sub(&Fp::ZERO, &a.part(D - 1));
        let scale = self.invert_fp(&self.add(&self.square(&real), &self.square(&minus_imaginary)));
        Element::from_parts(core::array::from_fn(|w| {
            self.mul([&real, &minus_imaginary][w], &scale)
        }))
    }

    /// Inverts every value with one inversion and three multiplications each. A zero gives 0 and
    /// does not disturb the others.
    ///
    /// # Panics
    /// If the two lengths differ.
    pub fn invert_all<const D: usize>(
        self,
        values: &[Element<P, D>],
        inverses: &mut [Element<P, D>],
    ) {
        assert_eq!(values.len(), inverses.len(), "one inverse for each value");
        let nonzero =
            |x: &Element<P, D>| Element::conditional_select(x, &Element::ONE, x.is_zero());
        let mut product = Element::ONE;
        for (before, value) in inverses.iter_mut().zip(values) {
            *before = product;
            product = self.mul(&product, &nonzero(value));
        }
        let mut inverse = self.invert(&product);
        for (before, value) in inverses.iter_mut().zip(values).rev() {
            *before = Element::conditional_select(
                &self.mul(&inverse, before),
                &Element::ZERO,
                value.is_zero(),
            );
            inverse = self.mul(&inverse, &nonzero(value));
        }
    }

    pub(crate) fn leave_montgomery(self, x: &Fp<P>) -> Fp<P> {
        self.mul(x, &Fp::read(&[1]).0)
    }

    /// Reads [`Modulus::BYTES`] little-endian bytes for each part, the real one first. Gives nothing
    /// for another length, or a part of p or more; only that verdict shows in the time taken.
    pub fn decode<const D: usize>(self, bytes: &[u8]) -> Option<Element<P, D>> {
        if bytes.len() != D * P::BYTES {
            return None;
        }
        let parts: [_; D] =
            core::array::from_fn(|w| Fp::<P>::read(&bytes[w * P::BYTES..][..P::BYTES]));
        let canonical = parts.iter().fold(true, |all, part| all & part.1);
        canonical
            .then(|| Element::from_parts(parts.map(|(x, _)| self.mul(&x, &Element(P::R_SQUARED)))))
    }

    /// Writes the one encoding that [`decode`](Self::decode) reads as `a`.
    ///
    /// # Panics
    /// Unless `bytes` has [`Modulus::BYTES`] for each part.
    pub fn encode<const D: usize>(self, a: &Element<P, D>, bytes: &mut [u8]) {
        assert_eq!(bytes.len(), D * P::BYTES, "the length of an encoded element");
        for (w, bytes) in bytes.chunks_exact_mut(P::BYTES).enumerate() {
            self.leave_montgomery(&a.part(w)).write(bytes);
        }
    }
}

impl<P: Modulus> fmt::Debug for Field<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Field(2^{} * 3^{} - 1)", P::TWO_EXPONENT, P::THREE_EXPONENT)
    }
}

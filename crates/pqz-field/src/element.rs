//! Field elements.

use pqz_core::memory::zeroed;
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use crate::modulus::{Modulus, One};

/// An element of the extension of Fp with this degree: an [`Fp`] or an [`Fp2`].
///
/// Operators use [`Backend::Auto`](crate::Backend::Auto). Comparison and selection take constant time.
#[derive(Clone, Copy)]
pub struct Element<P: Modulus, const DEGREE: usize>(pub(crate) P::Limbs<DEGREE>);

/// An integer modulo p.
pub type Fp<P> = Element<P, 1>;

/// `real + imaginary * i`, where `i^2 = -1`.
pub type Fp2<P> = Element<P, 2>;

/// A sum or difference in Fp2 that is cheaper than a reduced one, and can only be multiplied.
#[derive(Clone, Copy)]
pub struct Unreduced<P: Modulus>(pub(crate) P::Limbs<2>);

/// The [`Unreduced`] sum and difference of two elements.
#[derive(Clone, Copy)]
pub struct SumAndDifference<P: Modulus>(pub(crate) [P::Limbs<2>; 2]);

/// A borrowed sum or difference. As an [`Unreduced`] it would have to be copied.
struct Part<'a, P: Modulus>(&'a P::Limbs<2>);

impl<P: Modulus> SumAndDifference<P> {
    /// `a + b`
    #[inline(always)]
    pub fn sum(&self) -> impl Factor<P, 2> {
        Part(&self.0[0])
    }

    /// `a - b`
    #[inline(always)]
    pub fn difference(&self) -> impl Factor<P, 2> {
        Part(&self.0[1])
    }
}

/// What can be multiplied: an [`Element`], or in Fp2 also an [`Unreduced`].
#[allow(private_bounds, reason = "that seals it")]
pub trait Factor<P: Modulus, const DEGREE: usize>: HasLimbs<P, DEGREE> {}

pub(crate) trait HasLimbs<P: Modulus, const W: usize> {
    fn limbs(&self) -> &P::Limbs<W>;
}

impl<P: Modulus, const DEGREE: usize> Factor<P, DEGREE> for Element<P, DEGREE> {}
impl<P: Modulus> Factor<P, 2> for Unreduced<P> {}
impl<P: Modulus> Factor<P, 2> for Part<'_, P> {}

impl<P: Modulus> HasLimbs<P, 2> for Part<'_, P> {
    #[inline(always)]
    fn limbs(&self) -> &P::Limbs<2> {
        self.0
    }
}

impl<P: Modulus, const W: usize> HasLimbs<P, W> for Element<P, W> {
    #[inline(always)]
    fn limbs(&self) -> &P::Limbs<W> {
        &self.0
    }
}

impl<P: Modulus> HasLimbs<P, 2> for Unreduced<P> {
    #[inline(always)]
    fn limbs(&self) -> &P::Limbs<2> {
        &self.0
    }
}

impl<P: Modulus, const DEGREE: usize> Element<P, DEGREE> {
    /// Refuses other degrees. Every element stems from `ZERO` or `ONE`, which both evaluate this.
    pub(crate) const CHECK: () = assert!(DEGREE == 1 || DEGREE == 2, "only Fp and Fp2 exist");
    /// 0.
    pub const ZERO: Self = {
        let () = Self::CHECK;
        Self(zeroed())
    };
    /// 1.
    pub const ONE: Self = {
        let () = Self::CHECK;
        Self(<P::Constant<DEGREE>>::ONE)
    };

    /// Whether this is 0.
    pub fn is_zero(&self) -> Choice {
        P::canonical(&self.0)
            .as_ref()
            .as_flattened()
            .iter()
            .fold(0, |any, limb| any | limb)
            .ct_eq(&0)
    }

    pub(crate) fn part(&self, w: usize) -> Fp<P> {
        let mut part = Fp::<P>::ZERO;
        part.0.as_mut().iter_mut().zip(self.0.as_ref()).for_each(|(to, from)| to[0] = from[w]);
        part
    }

    pub(crate) fn from_parts(parts: [Fp<P>; DEGREE]) -> Self {
        let mut whole = Self::ZERO;
        for (i, limbs) in whole.0.as_mut().iter_mut().enumerate() {
            *limbs = parts.each_ref().map(|part| part.0.as_ref()[i][0]);
        }
        whole
    }
}

impl<P: Modulus> Fp<P> {
    /// The integer in these little-endian bytes, not in Montgomery form, and whether it is below p.
    pub(crate) fn read(bytes: &[u8]) -> (Self, bool) {
        let mut x = Self::ZERO;
        let mut borrow = 0;
        for ([limb], bytes) in x.0.as_mut().iter_mut().zip(bytes.chunks(7)) {
            *limb = bytes.iter().rev().fold(0, |limb, &byte| limb << 8 | u64::from(byte));
        }
        for ([limb], [p]) in x.0.as_ref().iter().zip(P::P.as_ref()) {
            borrow = limb.wrapping_sub(p + borrow) >> 63;
        }
        (x, borrow == 1)
    }

    /// The reverse of [`read`](Self::read).
    pub(crate) fn write(&self, bytes: &mut [u8]) {
        for (bytes, [limb]) in bytes.chunks_mut(7).zip(P::canonical(&self.0).as_ref()) {
            bytes.iter_mut().enumerate().for_each(|(i, byte)| *byte = (limb >> (8 * i)) as u8);
        }
    }
}

impl<P: Modulus> Fp2<P> {
    /// `real + imaginary * i`.
    pub fn new(real: Fp<P>, imaginary: Fp<P>) -> Self {
        Self::from_parts([real, imaginary])
    }

    /// The real part.
    pub fn real(&self) -> Fp<P> {
        self.part(0)
    }

    /// The imaginary part.
    pub fn imaginary(&self) -> Fp<P> {
        self.part(1)
    }
}

impl<P: Modulus, const DEGREE: usize> ConditionallySelectable for Element<P, DEGREE> {
    fn conditional_select(a: &Self, b: &Self, choice: Choice) -> Self {
        let mut chosen = *a;
        let limbs = chosen.0.as_mut().as_flattened_mut().iter_mut();
        limbs.zip(b.0.as_ref().as_flattened()).for_each(|(a, b)| a.conditional_assign(b, choice));
        chosen
    }
}

//! The portable NTT for processors without SIMD.

use pqz_core::dilithium::*;
use pqz_core::scalar_ntt::{self, Butterflies, Twiddles};
use pqz_core::twiddles;

use super::ntt::{SCALE, SCALED_ZETA};

type Fraction = pqz_core::fraction::Fraction<{ Q as i64 }>;

/// Whether a word is wide enough for a [`Fraction`] to take every factor of 32 bits.
const HAS_WIDE_WORDS: bool = usize::BITS == 64;

static FRACTIONS: Twiddles<Fraction> =
    twiddles!(Fraction::new(0), |k| Fraction::new(twiddle(k) as i64));

struct ByFractions;

impl Butterflies for ByFractions {
    type Twiddle = Fraction;
    const LAYERS: usize = 8;
    const TWIDDLES: &Twiddles<Fraction> = &FRACTIONS;

    #[inline(always)]
    fn times(x: isize, zeta: Fraction) -> isize {
        zeta.times(x)
    }

    #[inline(always)]
    fn last(a: isize, b: isize) -> (isize, isize) {
        const SCALE: Fraction = Fraction::new(INVERSE_SCALE as i64);
        const ZETA: Fraction = Fraction::new(INVERSE_SCALE as i64 * twiddle(1) as i64);
        (SCALE.centred_times(a + b), ZETA.centred_times(b - a))
    }
}

/// For 32-bit words: a centred constant, and `2^32 / q` times that, rounded.
#[derive(Clone, Copy)]
struct Constant(i32, i32);

impl Constant {
    const fn new(c: i32) -> Self {
        Self(c, (((c as i64) << 32) + (Q as i64 >> 1)).div_euclid(Q as i64) as i32)
    }
}

/// The high word of a product.
#[inline(always)]
fn high(x: isize, y: i32) -> isize {
    ((x as i64 * i64::from(y)) >> 32) as isize
}

/// `x c / 2^32`, within `3q/4`. The two products' low words are equal, so nothing is borrowed.
#[inline(always)]
fn montgomery(x: isize, c: i32, q: i32) -> isize {
    let multiple = (x as i32).wrapping_mul(c.wrapping_mul(Q_INV));
    high(x, c) - high(multiple as isize, q)
}

static TWIDDLES: Twiddles<Constant> = twiddles!(Constant(0, 0), |k| Constant::new(twiddle(k)));

impl Butterflies for Constant {
    type Twiddle = Self;
    const LAYERS: usize = 8;
    const TWIDDLES: &Twiddles<Self> = &TWIDDLES;

    /// The product, in `[0, q)` but for an error of `|x| q / 2^33`. It takes one long
    /// multiplication where Montgomery's method takes two.
    #[inline(always)]
    fn times(x: isize, Self(zeta, scaled): Self) -> isize {
        let quotient = high(x, scaled);
        x.wrapping_mul(zeta as isize).wrapping_sub(quotient.wrapping_mul(Q as isize))
    }

    #[inline(always)]
    fn last(a: isize, b: isize) -> (isize, isize) {
        // Hidden, or the compiler keeps each in two registers and forms whole 64-bit products.
        let &[scale, zeta, q] = core::hint::black_box(&[SCALE, SCALED_ZETA, Q]);
        (montgomery(a + b, scale, q), montgomery(b - a, zeta, q))
    }
}

/// Each layer adds less than `1.01q`.
pub fn ntt(w_hat: &mut NttPoly, w: &Poly) {
    match HAS_WIDE_WORDS {
        true => scalar_ntt::forward::<ByFractions, _>(&mut w_hat.0, &w.0, |x| x),
        false => scalar_ntt::forward::<Constant, _>(&mut w_hat.0, &w.0, |x| x),
    }
}

/// Sums double in each layer, to less than `256q < 2^31`.
pub fn inverse_ntt(w: &mut Poly, w_hat: &NttPoly) {
    match HAS_WIDE_WORDS {
        true => scalar_ntt::inverse::<ByFractions, _>(&mut w.0, &w_hat.0, |x| x),
        false => scalar_ntt::inverse::<Constant, _>(&mut w.0, &w_hat.0, |x| x),
    }
}

#[cfg(test)]
mod tests {
    use pqz_core::memory::zeroed;
    use pqz_testing::{coefficients, seeded};
    use proptest::prelude::*;

    use super::super::ntt as layered;
    use super::*;

    /// The results of `B`'s transforms, which must keep their bounds, are those of the SIMD form.
    fn check<B: Butterflies>(w: [i32; 256]) {
        let residues = |w: [i32; 256]| w.map(|x| x.rem_euclid(Q));
        let mut found = [0; 256];
        let mut w_hat = zeroed();
        scalar_ntt::forward::<B, _>(&mut found, &w, |x| x);
        layered::ntt(&mut w_hat, &Poly(w));
        assert!(found.iter().all(|x| x.abs() < 10 * Q));
        assert_eq!(residues(found), residues(w_hat.0));

        let mut wanted = zeroed();
        scalar_ntt::inverse::<B, _>(&mut found, &w, |x| x);
        layered::inverse_ntt(&mut wanted, &NttPoly(w));
        assert!(found.iter().all(|x| x.abs() < 3 * Q / 4));
        assert_eq!(residues(found), residues(wanted.0));
    }

    proptest! {
        #![proptest_config(seeded(64))]

        /// No property test runs on a 32-bit core, so this one runs its code everywhere.
        #[test]
        fn each_form_of_the_transform_agrees(w in coefficients(1 - Q, Q - 1)) {
            check::<Constant>(w);
            if HAS_WIDE_WORDS {
                check::<ByFractions>(w);
            }
        }
    }
}

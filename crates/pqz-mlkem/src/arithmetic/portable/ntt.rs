//! The portable NTT and products for processors with SIMD, with Montgomery multiplication.
//!
//! Five layers pair whole vectors. For the last two, each four vectors are transposed as pairs of
//! coefficients.

use core::array::from_fn;

use pqz_core::mlkem::{
    Factor, INVERSE_SCALE, NttPoly, Poly, Q, Q_INV, centred, gamma, montgomery, twiddle,
};
use pqz_core::table;
use wide::{i32x4, u32x4};

use super::lanes::{cast, i16x8, load, store};

/// A factor for each lane in Montgomery form, and that times `Q_INV`.
#[derive(Clone, Copy)]
struct Constant(i16x8, i16x8);

impl Constant {
    const ZERO: Self = Self::new([0; 8]);

    const fn new(factors: [i16; 8]) -> Self {
        let factors: [i16; 8] = table!(0, |i| montgomery(factors[i]));
        Self(i16x8::new(factors), i16x8::new(table!(0, |i| factors[i].wrapping_mul(Q_INV))))
    }

    /// The product with any `x`, within `3q/4`.
    #[inline(always)]
    fn times(&self, x: i16x8) -> i16x8 {
        i16x8::mul_keep_high(x, self.0) - i16x8::mul_keep_high(x * self.1, i16x8::splat(Q))
    }
}

/// Below 32, entry `k` has the standard's twiddle `k` in every lane. Then come three entries for
/// each four transposed vectors: one for the sixth layer and two for the seventh.
///
/// The inverse takes each layer's twiddles backwards, and scales in its last.
const fn twiddles(inverse: bool) -> [Constant; 56] {
    table!(Constant::ZERO, |entry| Constant::new(table!(0, |lane| {
        let four = entry.saturating_sub(32).div_euclid(3);
        let part = entry.saturating_sub(32).rem_euclid(3);
        let k = match (entry, 32 + 4 * four + (lane >> 1)) {
            (0, _) => 1,
            (..32, _) => entry,
            (_, sixth) if part == 0 => sixth,
            (_, sixth) => 2 * sixth + part - 1,
        };
        match inverse {
            true if k == 1 => centred(twiddle(1) as i32 * INVERSE_SCALE as i32),
            true => twiddle((3 << k.ilog2()) - 1 - k),
            false => twiddle(k),
        }
    })))
}

static FORWARD: [Constant; 56] = twiddles(false);
static INVERSE: [Constant; 56] = twiddles(true);
const SCALE: Constant = Constant::new([INVERSE_SCALE; 8]);
const MONTGOMERY: Constant = Constant::new([montgomery(1); 8]);
static GAMMAS: [Constant; 32] = table!(Constant::ZERO, |v| Constant::new(table!(0, |lane| {
    montgomery(if lane & 1 == 0 { 1 } else { gamma(4 * v + (lane >> 1)) })
})));

/// A representative within `3q/4`.
#[inline(always)]
pub fn reduce(x: i16x8) -> i16x8 {
    const { Constant::new([1; 8]) }.times(x)
}

/// Butterflies between the vectors `DISTANCE` apart, with one twiddle for each block.
#[inline(always)]
fn layer<const DISTANCE: usize>(
    x: &mut [i16x8],
    zetas: &[Constant],
    butterfly: impl Fn(i16x8, i16x8, &Constant) -> (i16x8, i16x8),
) {
    for (block, [low, high]) in
        x.as_chunks_mut::<DISTANCE>().0.as_chunks_mut().0.iter_mut().enumerate()
    {
        (0..DISTANCE).for_each(|i| (low[i], high[i]) = butterfly(low[i], high[i], &zetas[block]));
    }
}

#[inline(always)]
fn transposed(x: [i16x8; 4]) -> [i16x8; 4] {
    cast(i32x4::transpose(cast(x)))
}

/// Each layer adds less than `3q/4`.
pub fn ntt(NttPoly(f_hat): &mut NttPoly, Poly(f): &Poly) {
    let butterfly = |a, b, zeta: &Constant| {
        let t = zeta.times(b);
        (a + t, a - t)
    };
    for column in 0..4 {
        let x: &mut [_; 8] = &mut from_fn(|i| load(f, 4 * i + column));
        layer::<4>(x, &FORWARD[1..], butterfly);
        layer::<2>(x, &FORWARD[2..], butterfly);
        layer::<1>(x, &FORWARD[4..], butterfly);
        (0..8).for_each(|i| store(f_hat, 4 * i + column, x[i]));
    }
    for four in 0..8 {
        let mut x = from_fn(|i| load(f_hat, 4 * four + i));
        layer::<2>(&mut x, &FORWARD[8 + four..], butterfly);
        layer::<1>(&mut x, &FORWARD[16 + 2 * four..], butterfly);
        x = transposed(x);
        layer::<2>(&mut x, &FORWARD[32 + 3 * four..], butterfly);
        layer::<1>(&mut x, &FORWARD[33 + 3 * four..], butterfly);
        x = transposed(x);
        (0..4).for_each(|i| store(f_hat, 4 * four + i, x[i]));
    }
}

/// Sums double in each layer, so they are reduced after every third, at `8.08q` at most.
pub fn inverse_ntt(Poly(f): &mut Poly, NttPoly(f_hat): &NttPoly) {
    let butterfly = |a: i16x8, b: i16x8, zeta: &Constant| (a + b, zeta.times(b - a));
    let reducing = |a: i16x8, b: i16x8, zeta: &Constant| (reduce(a + b), zeta.times(b - a));
    for four in 0..8 {
        let mut x = transposed(from_fn(|i| load(f_hat, 4 * four + i)));
        layer::<1>(&mut x, &INVERSE[33 + 3 * four..], butterfly);
        layer::<2>(&mut x, &INVERSE[32 + 3 * four..], butterfly);
        x = transposed(x);
        layer::<1>(&mut x, &INVERSE[16 + 2 * four..], reducing);
        layer::<2>(&mut x, &INVERSE[8 + four..], butterfly);
        (0..4).for_each(|i| store(f, 4 * four + i, x[i]));
    }
    for column in 0..4 {
        let x: &mut [_; 8] = &mut from_fn(|i| load(f, 4 * i + column));
        layer::<1>(x, &INVERSE[4..], butterfly);
        layer::<2>(x, &INVERSE[2..], reducing);
        layer::<4>(x, &INVERSE[1..], |a, b, zeta| (SCALE.times(a + b), zeta.times(b - a)));
        (0..8).for_each(|i| store(f, 4 * i + column, x[i]));
    }
}

pub fn factor(Factor([straight, crossed]): &mut Factor, f_hat: &NttPoly) {
    for (v, gammas) in GAMMAS.iter().enumerate() {
        let b = load(&f_hat.0, v);
        let pairs: u32x4 = cast(MONTGOMERY.times(b));
        store(straight, v, gammas.times(b));
        store(crossed, v, cast((pairs << 16_u32) | (pairs >> 16_u32)));
    }
}

pub fn dot(sum: &mut NttPoly, a: &[NttPoly], b: &[Factor]) {
    for part in 0..8 {
        let mut wide = [[i32x4::ZERO; 2]; 4];
        for (a, b) in a.iter().zip(b) {
            for (i, wide) in wide.iter_mut().enumerate() {
                let a = load(&a.0, 4 * part + i);
                *wide = from_fn(|n| wide[n] + a.dot(load(&b.0[n], 4 * part + i)));
            }
        }
        for (i, [c0, c1]) in wide.into_iter().enumerate() {
            // The low halves of both sums side by side, and the high ones.
            let c0: u32x4 = cast(c0);
            let c1: u32x4 = cast(c1);
            let (first, second) = if cfg!(target_endian = "little") { (c0, c1) } else { (c1, c0) };
            let low: i16x8 = cast((first & u32x4::splat(0xffff)) | (second << 16_u32));
            let high: i16x8 = cast((first >> 16_u32) | (second & u32x4::splat(0xffff_0000)));
            let correction = i16x8::mul_keep_high(low * i16x8::splat(Q_INV), i16x8::splat(Q));
            store(&mut sum.0, 4 * part + i, high - correction);
        }
    }
}

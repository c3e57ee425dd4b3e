//! The transforms and products, with Montgomery multiplication.

use core::arch::x86_64::*;

use bytemuck::must_cast;
use pqz_core::mlkem::{
    Factor, INVERSE_SCALE, NttPoly, Poly, Q, Q_INV, centred, gamma, montgomery, twiddle,
};
use pqz_core::table;

use crate::butterflies::{first_layers, last_layers, layer, twiddle_index};
use crate::vector::{Vector, ZERO, load, load_eight, store, store_eight};

/// A factor for each lane.
#[derive(Clone, Copy)]
struct Constant {
    montgomery: Vector,
    times_q_inverse: Vector,
}

impl Constant {
    const ZERO: Self = Self::new([0; 16]);

    const fn new(factors: [i16; 16]) -> Self {
        let factors: [i16; 16] = table!(0, |i| montgomery(factors[i]));
        let scaled: [i16; 16] = table!(0, |i| factors[i].wrapping_mul(Q_INV));
        Self { montgomery: must_cast(factors), times_q_inverse: must_cast(scaled) }
    }

    /// The product with any `x`, within `3q/4`.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn times(&self, x: Vector) -> Vector {
        let multiple = _mm256_mullo_epi16(x, self.times_q_inverse);
        let high = _mm256_mulhi_epi16(x, self.montgomery);
        _mm256_sub_epi16(high, _mm256_mulhi_epi16(multiple, _mm256_set1_epi16(Q)))
    }
}

/// The inverse's last twiddle also scales.
const fn twiddles(inverse: bool) -> [Constant; 16 + 3 * 8] {
    table!(Constant::ZERO, |entry| Constant::new(table!(0, |lane| {
        match twiddle_index(16, entry, lane >> 1, inverse) {
            1 if inverse => centred(twiddle(1) as i32 * INVERSE_SCALE as i32),
            k => twiddle(k),
        }
    })))
}

static FORWARD: [Constant; 40] = twiddles(false);
static INVERSE: [Constant; 40] = twiddles(true);
static SCALE: Constant = Constant::new([INVERSE_SCALE; 16]);
static MONTGOMERY: Constant = Constant::new([montgomery(1); 16]);
static GAMMAS: [Constant; 16] = table!(Constant::ZERO, |v| Constant::new(table!(0, |lane| {
    montgomery(if lane & 1 == 0 { 1 } else { gamma(8 * v + (lane >> 1)) })
})));

/// A representative within `2q/3`.
///
/// The quotient is `x / 3276.8`, rounded. That leaves `q/2`, and 1.6 % of `x` for the wrong divisor.
#[inline]
#[target_feature(enable = "avx2")]
pub fn reduce(x: Vector) -> Vector {
    let quotient = _mm256_mulhrs_epi16(x, _mm256_set1_epi16(10));
    _mm256_sub_epi16(x, _mm256_mullo_epi16(quotient, _mm256_set1_epi16(Q)))
}

/// Each layer adds less than `3q/4`.
#[inline]
#[target_feature(enable = "avx2")]
pub fn forward(NttPoly(f_hat): &mut NttPoly, Poly(f): &Poly) {
    let butterfly = |[a, b]: [Vector; 2], zeta: &Constant| {
        let t = zeta.times(b);
        [_mm256_add_epi16(a, t), _mm256_sub_epi16(a, t)]
    };
    for i in 0..8 {
        let [low, high] = butterfly([load(f, i), load(f, i + 8)], &FORWARD[1]);
        store(f_hat, i, low);
        store(f_hat, i + 8, high);
    }
    for half in 0..2 {
        let x = &mut load_eight(f_hat, 8 * half, 1);
        layer::<4, _>(x, &FORWARD[2 + half..], butterfly);
        layer::<2, _>(x, &FORWARD[4 + 2 * half..], butterfly);
        layer::<1, _>(x, &FORWARD[8 + 4 * half..], butterfly);
        last_layers(x, &FORWARD[16 + 12 * half..], butterfly);
        store_eight(f_hat, 8 * half, 1, x);
    }
}

/// Sums double in each layer, so they are reduced after every third, at `8.08q` at most.
#[inline]
#[target_feature(enable = "avx2")]
pub fn inverse(Poly(f): &mut Poly, NttPoly(f_hat): &NttPoly) {
    let butterfly = |[a, b]: [Vector; 2], zeta: &Constant| {
        [_mm256_add_epi16(a, b), zeta.times(_mm256_sub_epi16(b, a))]
    };
    let reducing = |pair: [Vector; 2], zeta: &Constant| {
        let [sum, difference] = butterfly(pair, zeta);
        [reduce(sum), difference]
    };
    for half in 0..2 {
        let x = &mut load_eight(f_hat, 8 * half, 1);
        first_layers(x, &INVERSE[16 + 12 * half..], butterfly, reducing);
        layer::<1, _>(x, &INVERSE[8 + 4 * half..], butterfly);
        layer::<2, _>(x, &INVERSE[4 + 2 * half..], butterfly);
        layer::<4, _>(x, &INVERSE[2 + half..], reducing);
        store_eight(f, 8 * half, 1, x);
    }
    for i in 0..8 {
        let [sum, difference] = butterfly([load(f, i), load(f, i + 8)], &INVERSE[1]);
        store(f, i, SCALE.times(sum));
        store(f, i + 8, difference);
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn factor(Factor([straight, crossed]): &mut Factor, f_hat: &NttPoly) {
    let swap_neighbours: [u8; 32] = const { table!(0, |byte| (byte as u8 & 15) ^ 2) };
    for (v, gammas) in GAMMAS.iter().enumerate() {
        let b = load(&f_hat.0, v);
        store(straight, v, gammas.times(b));
        store(crossed, v, _mm256_shuffle_epi8(MONTGOMERY.times(b), must_cast(swap_neighbours)));
    }
}

/// Montgomery's reduction of the two parts of eight products, side by side.
#[inline]
#[target_feature(enable = "avx2")]
fn reduce_parts([c0, c1]: [Vector; 2]) -> Vector {
    let low = _mm256_blend_epi16::<0xaa>(c0, _mm256_slli_epi32::<16>(c1));
    let high = _mm256_blend_epi16::<0xaa>(_mm256_srli_epi32::<16>(c0), c1);
    let multiple = _mm256_mullo_epi16(low, _mm256_set1_epi16(Q_INV));
    _mm256_sub_epi16(high, _mm256_mulhi_epi16(multiple, _mm256_set1_epi16(Q)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn dot(sum: &mut NttPoly, a: &[NttPoly], b: &[Factor]) {
    for quarter in 0..4 {
        let mut wide = [[ZERO; 2]; 4];
        for (a, Factor([straight, crossed])) in a.iter().zip(b) {
            for (i, [c0, c1]) in wide.iter_mut().enumerate() {
                let v = 4 * quarter + i;
                *c0 = _mm256_add_epi32(*c0, _mm256_madd_epi16(load(&a.0, v), load(straight, v)));
                *c1 = _mm256_add_epi32(*c1, _mm256_madd_epi16(load(&a.0, v), load(crossed, v)));
            }
        }
        for (i, &parts) in wide.iter().enumerate() {
            store(&mut sum.0, 4 * quarter + i, reduce_parts(parts));
        }
    }
}

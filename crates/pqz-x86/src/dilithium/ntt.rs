//! The transforms and products. A twiddle comes with its quotient by q, which takes four
//! multiplications for eight lanes where Montgomery's method takes six.

use core::arch::x86_64::*;

use bytemuck::{cast, must_cast};
use pqz_core::dilithium::{INVERSE_SCALE, NttPoly, Poly, Q, Q_INV, centred, twiddle};
use pqz_core::table;

use crate::butterflies::{first_layers, last_layers, layer, twiddle_index};
use crate::vector::{Vector, ZERO, load, load_eight, store, store_eight};

/// The odd lanes in the even places, which are those that a 64-bit product reads.
#[inline]
#[target_feature(enable = "avx2")]
fn odd_lanes(x: Vector) -> Vector {
    cast(_mm256_movehdup_ps(cast(x)))
}

/// The 64-bit products of the even lanes, and of the odd ones.
#[inline]
#[target_feature(enable = "avx2")]
fn products(a: Vector, b: Vector) -> [Vector; 2] {
    [_mm256_mul_epi32(a, b), _mm256_mul_epi32(odd_lanes(a), odd_lanes(b))]
}

/// The high word of each of [`products`], in its lane.
#[inline]
#[target_feature(enable = "avx2")]
fn high_words([even, odd]: [Vector; 2]) -> Vector {
    _mm256_blend_epi32::<0xaa>(odd_lanes(even), odd)
}

/// A centred factor for each lane.
#[derive(Clone, Copy)]
struct Constant {
    factor: Vector,
    /// `factor * 2^32 / q`, rounded.
    quotient: Vector,
}

impl Constant {
    const ZERO: Self = Self::new([0; 8]);

    const fn new(factors: [i32; 8]) -> Self {
        let quotients: [i32; 8] =
            table!(0, |i| (((factors[i] as i64) << 32) + Q as i64 / 2).div_euclid(Q as i64) as i32);
        Self { factor: must_cast(factors), quotient: must_cast(quotients) }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn remainder(&self, x: Vector, quotient: Vector) -> Vector {
        let multiple = _mm256_mullo_epi32(quotient, _mm256_set1_epi32(Q));
        _mm256_sub_epi32(_mm256_mullo_epi32(x, self.factor), multiple)
    }

    /// The product with any `x`. It lies between 0 and q, give or take `|x| q / 2^33`.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn times(&self, x: Vector) -> Vector {
        self.remainder(x, high_words(products(x, self.quotient)))
    }

    /// The product with any `x`, within `q/2 + |x| q / 2^33` and so within `3q/4`.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn times_centred(&self, x: Vector) -> Vector {
        let half = _mm256_set1_epi64x(1 << 31);
        let [even, odd] = products(x, self.quotient);
        self.remainder(x, high_words([_mm256_add_epi64(even, half), _mm256_add_epi64(odd, half)]))
    }
}

/// The inverse's last twiddle also scales.
const fn twiddles(inverse: bool) -> [Constant; 32 + 3 * 16] {
    table!(Constant::ZERO, |entry| Constant::new(table!(0, |lane| {
        match twiddle_index(32, entry, lane, inverse) {
            1 if inverse => centred(twiddle(1) as i64 * INVERSE_SCALE as i64),
            k => twiddle(k),
        }
    })))
}

static FORWARD: [Constant; 80] = twiddles(false);
static INVERSE: [Constant; 80] = twiddles(true);
static SCALE: Constant = Constant::new([INVERSE_SCALE; 8]);

/// Each layer adds less than `1.01q`.
#[inline]
#[target_feature(enable = "avx2")]
pub fn forward(NttPoly(w_hat): &mut NttPoly, Poly(w): &Poly) {
    let butterfly = |[a, b]: [Vector; 2], zeta: &Constant| {
        let t = zeta.times(b);
        [_mm256_add_epi32(a, t), _mm256_sub_epi32(a, t)]
    };
    for column in 0..4 {
        let x = &mut load_eight(w, column, 4);
        layer::<4, _>(x, &FORWARD[1..], butterfly);
        layer::<2, _>(x, &FORWARD[2..], butterfly);
        layer::<1, _>(x, &FORWARD[4..], butterfly);
        store_eight(w_hat, column, 4, x);
    }
    for quarter in 0..4 {
        let x = &mut load_eight(w_hat, 8 * quarter, 1);
        layer::<2, _>(x, &FORWARD[8 + 2 * quarter..], butterfly);
        layer::<1, _>(x, &FORWARD[16 + 4 * quarter..], butterfly);
        last_layers(x, &FORWARD[32 + 12 * quarter..], butterfly);
        store_eight(w_hat, 8 * quarter, 1, x);
    }
}

/// Sums double in each layer, to less than `256q < 2^31`. A product is always smaller than the sum beside it.
#[inline]
#[target_feature(enable = "avx2")]
pub fn inverse(Poly(w): &mut Poly, NttPoly(w_hat): &NttPoly) {
    let butterfly = |[a, b]: [Vector; 2], zeta: &Constant| {
        [_mm256_add_epi32(a, b), zeta.times(_mm256_sub_epi32(b, a))]
    };
    let scaling = |[a, b]: [Vector; 2], zeta: &Constant| {
        [SCALE.times_centred(_mm256_add_epi32(a, b)), zeta.times_centred(_mm256_sub_epi32(b, a))]
    };
    for quarter in 0..4 {
        let x = &mut load_eight(w_hat, 8 * quarter, 1);
        first_layers(x, &INVERSE[32 + 12 * quarter..], butterfly, butterfly);
        layer::<1, _>(x, &INVERSE[16 + 4 * quarter..], butterfly);
        layer::<2, _>(x, &INVERSE[8 + 2 * quarter..], butterfly);
        store_eight(w, 8 * quarter, 1, x);
    }
    for column in 0..4 {
        let x = &mut load_eight(w, column, 4);
        layer::<1, _>(x, &INVERSE[4..], butterfly);
        layer::<2, _>(x, &INVERSE[2..], butterfly);
        layer::<4, _>(x, &INVERSE[1..], scaling);
        store_eight(w, column, 4, x);
    }
}

/// MontgomeryReduce (Algorithm 49), into the high word of each 64-bit lane.
#[inline]
#[target_feature(enable = "avx2")]
fn reduce(wide: Vector) -> Vector {
    let multiple = _mm256_mul_epu32(wide, _mm256_set1_epi32(Q_INV));
    _mm256_sub_epi64(wide, _mm256_mul_epi32(multiple, _mm256_set1_epi32(Q)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn dot(sum: &mut NttPoly, a: &[NttPoly], b: &[NttPoly]) {
    for part in 0..8 {
        let mut wide = [[ZERO; 2]; 4];
        for (a, b) in a.iter().zip(b) {
            for (i, [even_sum, odd_sum]) in wide.iter_mut().enumerate() {
                let [even, odd] = products(load(&a.0, 4 * part + i), load(&b.0, 4 * part + i));
                *even_sum = _mm256_add_epi64(*even_sum, even);
                *odd_sum = _mm256_add_epi64(*odd_sum, odd);
            }
        }
        for (i, &[even, odd]) in wide.iter().enumerate() {
            store(&mut sum.0, 4 * part + i, high_words([reduce(even), reduce(odd)]));
        }
    }
}

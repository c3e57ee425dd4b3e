//! The NTT, its inverse, and products. [`crate::butterfly`] explains the method.
//!
//! The transform stays in the order that its last layer leaves: see `vector_position`.
//!
//! # Bounds
//! While `|b| < 10q`, a product is below `1.02q`. Eight layers take `q` to less than `10q`, and the
//! twist takes that to less than `0.52q`.

use super::shared::*;
use crate::butterfly::*;
use crate::vector::*;

const fn twiddles(w: [i32; 4]) -> Twiddle<i32x4> {
    let quotients = table!(0, |i| quotient(w[i] as i64, 32, Q as i64) as i32);
    Twiddle { w: i32x4::from_array(w), quotient: i32x4::from_array(quotients) }
}

const ZERO: Twiddle<i32x4> = twiddles([0; 4]);

/// The twiddles of the first six layers, by their index in the standard.
static WHOLE: [Twiddle<i32x4>; 64] = table!(ZERO, |k| twiddles([twiddle(k); 4]));

static TAILS: [Tail<i32x4>; 32] = table!(tail(0), |pair| tail(pair));

const fn tail(pair: usize) -> Tail<i32x4> {
    let signs = table!(0, |i| sign(4 * pair + i));
    Tail {
        first: twiddles(table!(0, |i| twiddle(64 + 2 * pair + i / 2))),
        second: twiddles(table!(0, |i| signs[i] * twiddle(128 + 4 * pair + i))),
        signs: i32x4::from_array(signs),
    }
}

static INVERSE: [Twiddle<i32x4>; 64] = table!(ZERO, |k| twiddles(table!(0, |i| {
    let (distance, j) = inverse_place(k, i);
    zeta_power(-((256 / distance * j) as i32))
})));

/// Coefficient `j` times `zeta^-j`, the scale and its sign.
static TWIST: [Twiddle<i32x4>; 64] = table!(ZERO, |v| twiddles(table!(0, |i| {
    let j = 4 * v + i;
    centred((sign(j >> 1) * zeta_power(-(j as i32))) as i64 * INVERSE_SCALE as i64)
})));

#[unsafe(no_mangle)]
pub extern "C" fn ntt(w_hat: &mut NttPoly, w: &Poly) {
    let mut block = Block::new(Q);
    for column in 0..4 {
        let whole = here(&WHOLE);
        block.load(&w.0, column, 4);
        unroll!(layer in 4 => { block.layer(8 >> layer, |a| &whole[(16 + a) >> (4 - layer)]) });
        block.store(&mut w_hat.0, column, 4);
    }
    for quarter in 0..4 {
        block.load(&w_hat.0, 16 * quarter, 1);
        block.layer(2, |a| &WHOLE[16 + 4 * quarter + a / 4]);
        block.layer(1, |a| &WHOLE[32 + 8 * quarter + a / 2]);
        block.forward_tail(&TAILS[8 * quarter..]);
        block.store(&mut w_hat.0, 16 * quarter, 1);
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn inverse_ntt(w: &mut Poly, w_hat: &NttPoly) {
    let mut block = Block::new(Q);
    for quarter in 0..4 {
        let inverse = here(&INVERSE);
        block.load(&w_hat.0, 16 * quarter, 1);
        block.inverse_head(inverse);
        block.layer(2, |a| &inverse[2 + a % 2]);
        block.store(&mut w.0, 16 * quarter, 1);
    }
    for column in 0..4 {
        block.load(&w.0, column, 4);
        block.inverse_tail(&INVERSE, &TWIST, column, 4);
        block.store(&mut w.0, column, 4);
    }
}

/// Sums whole 64-bit products, then makes one Montgomery reduction.
///
/// # Safety
/// `a` and `b` each point to `terms` polynomials, and that is at least 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dot_terms(
    sum: &mut NttPoly,
    a: *const NttPoly,
    b: *const NttPoly,
    terms: usize,
) {
    let q = words(Q);
    let q_inv = words(Q_INV);
    let high_words = word_indices([0, 4, 2, 6]);
    let low_words = word_indices([1, 5, 3, 7]);
    for part in 0..8 {
        let products = |term: usize, i: usize| {
            // SAFETY: the caller's promise.
            let (a, b) = unsafe { (&*a.add(term), &*b.add(term)) };
            let a = load(&a.0, 8 * part + i);
            let b = load(&b.0, 8 * part + i);
            (vmef(a, b), vmof(a, b))
        };
        let mut wide = [(i64x2::splat(0), i64x2::splat(0)); 8];
        unroll!(i in 8 => { wide[i] = products(0, i) });
        for term in 1..terms {
            unroll!(i in 8 => {
                let (even, odd) = products(term, i);
                wide[i] = (wide[i].0 + even, wide[i].1 + odd);
            });
        }
        unroll!(i in 8 => {
            let (even, odd) = wide[i];
            let multiple = even.permute::<i32x4>(odd, low_words) * q_inv;
            store(&mut sum.0, 8 * part + i, even.permute::<i32x4>(odd, high_words) - vmhf(multiple, q));
        });
    }
}

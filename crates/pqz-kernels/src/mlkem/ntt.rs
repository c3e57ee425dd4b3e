//! The NTT, its inverse, and products. [`crate::butterfly`] explains the method. The transform is
//! one of 128 words, each a pair of coefficients that get the same twiddles.
//!
//! # Bounds
//! A layer takes a bound `B` to `q + 1.0254 B`. Seven take `q` to `8.75q`. The inverse doubles
//! `1.01q` and then has six, which gives `8.75q` too, and its twist takes that to `0.73q`. A lane
//! holds `9.84q`. A [`Factor`] is within `1.23q`, so eight products of it and `q` reduce to `1.01q`.

use super::shared::*;
use crate::butterfly::*;
use crate::vector::*;

const fn lanes(w: [i16; 8]) -> Twiddle<i16x8> {
    let quotients = table!(0, |i| quotient(w[i] as i64, 16, Q as i64) as i16);
    Twiddle { w: i16x8::from_array(w), quotient: i16x8::from_array(quotients) }
}

const ZERO: Twiddle<i16x8> = lanes([0; 8]);

/// The twiddles of the first five layers, by their index in the standard.
static WHOLE: [Twiddle<i16x8>; 32] = table!(ZERO, |k| lanes([twiddle(k); 8]));

static TAILS: [Tail<i16x8>; 16] = table!(tail(0), |pair| tail(pair));

const fn tail(pair: usize) -> Tail<i16x8> {
    let signs = table!(0, |i| sign(4 * pair + i / 2) as i16);
    Tail {
        first: lanes(table!(0, |i| twiddle(32 + 2 * pair + i / 4))),
        second: lanes(table!(0, |i| signs[i] * twiddle(64 + 4 * pair + i / 2))),
        signs: i16x8::from_array(signs),
    }
}

static INVERSE: [Twiddle<i16x8>; 32] = table!(ZERO, |k| lanes(table!(0, |i| {
    let (distance, j) = inverse_place(k, i / 2);
    zeta_power(-((128 / distance * j) as i32))
})));

/// Word `j` times `zeta^-j`, the scale and its sign.
static TWIST: [Twiddle<i16x8>; 32] = table!(ZERO, |v| lanes(table!(0, |i| {
    let j = 4 * v + i / 2;
    centred(sign(j >> 1) * zeta_power(-(j as i32)) as i32 * INVERSE_SCALE as i32)
})));

static GAMMAS: [Twiddle<i16x8>; 32] =
    table!(ZERO, |v| lanes(table!(0, |i| montgomery(if i % 2 == 0 {
        1
    } else {
        gamma(4 * v + i / 2)
    }))));

#[unsafe(no_mangle)]
pub extern "C" fn ntt(f_hat: &mut NttPoly, f: &Poly) {
    let mut block = Block::new(Q.into());
    for column in 0..2 {
        let whole = here(&WHOLE);
        block.load(&f.0, column, 2);
        unroll!(layer in 4 => { block.layer(8 >> layer, |a| &whole[(16 + a) >> (4 - layer)]) });
        block.store(&mut f_hat.0, column, 2);
    }
    for half in 0..2 {
        block.load(&f_hat.0, 16 * half, 1);
        block.layer(1, |a| &WHOLE[16 + 8 * half + a / 2]);
        block.forward_tail(&TAILS[8 * half..]);
        // Keys and the matrix are in the standard's order, and outnumber the transforms.
        block.shuffle([0, 4, 1, 5], [2, 6, 3, 7]);
        block.store(&mut f_hat.0, 16 * half, 1);
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn inverse_ntt(f: &mut Poly, f_hat: &NttPoly) {
    let mut block = Block::new(Q.into());
    for half in 0..2 {
        block.load(&f_hat.0, 16 * half, 1);
        block.shuffle([0, 2, 4, 6], [1, 3, 5, 7]);
        block.inverse_head(&INVERSE);
        block.store(&mut f.0, 16 * half, 1);
    }
    for column in 0..2 {
        block.load(&f.0, column, 2);
        block.inverse_tail(&INVERSE, &TWIST, column, 2);
        block.store(&mut f.0, column, 2);
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn factor(factor: &mut Factor, f_hat: &NttPoly) {
    let block = Block::new(Q.into());
    let scale = const { lanes([montgomery(1); 8]) };
    for part in 0..4 {
        unroll!(i in 8 => {
            let at = 8 * part + i;
            let b: i16x8 = load(&f_hat.0, at);
            store(&mut factor.0[0], at, block.multiply(b, &GAMMAS[at]));
            let pairs = block.multiply(b, &scale).to::<u32x4>();
            store(&mut factor.0[1], at, (pairs << 16) | (pairs >> 16));
        });
    }
}

/// Sums whole 32-bit products for both parts of each pair, then makes one Montgomery reduction.
///
/// # Safety
/// `a` and `b` each point to `terms` elements, and that is at least 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dot_terms(
    sum: &mut NttPoly,
    a: *const NttPoly,
    b: *const Factor,
    terms: usize,
) {
    const fn halves(first: u8) -> [u8; 16] {
        table!(0, |i| first + (i / 4 * 4 + i % 2 + i % 4 / 2 * 16) as u8)
    }
    let q = halfwords(Q);
    let q_inv = halfwords(Q_INV);
    let high = byte_indices(const { halves(0) });
    let low = byte_indices(const { halves(2) });
    for part in 0..4 {
        let mut wide = [[i32x4::splat(0); 2]; 8];
        let mut add = #[inline(always)]
        |term: usize, first: bool| {
            // SAFETY: the caller's promise.
            let (a, b) = unsafe { (&*a.add(term), &*b.add(term)) };
            unroll!(n in 16 => {
                let at = 8 * part + n / 2;
                let sum = &mut wide[n / 2][n % 2];
                let a = load(&a.0, at);
                let b = load(&b.0[n % 2], at);
                let even = if first { vmeh(a, b) } else { *sum + vmeh(a, b) };
                *sum = even.opaque() + vmoh(a, b);
            });
        };
        add(0, true);
        (1..terms).for_each(|term| add(term, false));
        unroll!(i in 8 => {
            let [c0, c1] = wide[i];
            let multiple = c0.permute::<i16x8>(c1, low) * q_inv;
            store(&mut sum.0, 8 * part + i, c0.permute::<i16x8>(c1, high) - vmhh(multiple, q));
        });
    }
}

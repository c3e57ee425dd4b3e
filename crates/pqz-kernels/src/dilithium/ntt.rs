//! The NTT, its inverse, and products.
//!
//! # Four instructions to a butterfly
//! A twiddle `w` comes with `w' = round(w * 2^32 / q)`. Then `t = b * w - (b * w' >> 32) * q` is
//! congruent to `b * w`, and within `|b| * q / 2^33` of `[0, q)`, so its low word is all of it.
//! Two VMALF add that product to `a` as they form it. A third gives `(a + t) - 2a = -(a - t)`:
//! the second output, negated. Both inputs of every later butterfly have been negated equally
//! often, so the signs can wait for the last step, whose constants undo them.
//!
//! # Bounds
//! While `|b| < 10q`, `|t| < 1.02q`. Eight layers take `q` to less than `10q`.
//!
//! # Order
//! The last two layers work within pairs of vectors, and the result stays as they leave it:
//! ```text
//! 0 1 2 3 | 4 5 6 7   ->   0 1 4 5 | 2 3 6 7   ->   0 2 4 6 | 1 3 5 7
//! ```

use super::shared::*;
use crate::vector::*;

/// A factor for each lane, with its precomputed quotient.
#[derive(Clone, Copy)]
struct Twiddle {
    w: i32x4,
    quotient: i32x4,
}

impl Twiddle {
    const ZERO: Self = Self::new([0; 4]);

    const fn new(w: [i32; 4]) -> Self {
        let q = Q as i64;
        let quotient = table!(0, |i| (((w[i] as i64) << 32) + q / 2).div_euclid(q) as i32);
        Self { w: i32x4::from_array(w), quotient: i32x4::from_array(quotient) }
    }
}

/// -1 to the number of set bits: the sign left by that many second outputs.
const fn sign(path: usize) -> i32 {
    1 - 2 * (path.count_ones() as i32 & 1)
}

/// The twiddles of the first six layers, by their index in the standard.
static WHOLE: [Twiddle; 64] = table!(Twiddle::ZERO, |k| Twiddle::new([twiddle(k); 4]));

/// The last two layers of one pair of vectors.
#[derive(Clone, Copy)]
struct Tail {
    seventh: Twiddle,
    /// Times `signs`.
    eighth: Twiddle,
    signs: i32x4,
}

static TAILS: [Tail; 32] = table!(tail(0), |pair| tail(pair));

const fn tail(pair: usize) -> Tail {
    let signs = table!(0, |i| sign(4 * pair + i));
    Tail {
        seventh: Twiddle::new(table!(0, |i| twiddle(64 + 2 * pair + i / 2))),
        eighth: Twiddle::new(table!(0, |i| signs[i] * twiddle(128 + 4 * pair + i))),
        signs: i32x4::from_array(signs),
    }
}

/// The inverse is a cyclic transform, decimated in time so that it has the same butterfly. Entry
/// `n + v` serves vector `v` of a layer that pairs vectors `n` apart; entry 0, coefficients 2 apart.
static INVERSE: [Twiddle; 64] = table!(Twiddle::ZERO, |k| Twiddle::new(table!(0, |i| {
    let (distance, j) = match k.checked_ilog2() {
        Some(layer) => (4 << layer, 4 * (k - (1 << layer)) + i),
        None => (2, i % 2),
    };
    zeta_power(-((256 / distance * j) as i32))
})));

/// The inverse's last step: coefficient `j` times `zeta^-j`, the scale and its sign.
static TWIST: [Twiddle; 64] = table!(Twiddle::ZERO, |v| Twiddle::new(table!(0, |i| {
    let j = 4 * v + i;
    centred((sign(j >> 1) * zeta_power(-(j as i32))) as i64 * INVERSE_SCALE as i64)
})));

#[derive(Clone, Copy)]
struct Constants {
    minus_q: i32x4,
    minus_two: i32x4,
}

impl Constants {
    #[inline(always)]
    fn new() -> Self {
        Self { minus_q: words(-Q), minus_two: words(-2) }
    }

    /// Gives `a + b * w` and `-(a - b * w)`.
    #[inline(always)]
    fn butterfly(self, x: &mut [i32x4; 16], a: usize, b: usize, twiddle: &Twiddle) {
        let low = (x[b] * twiddle.w + x[a]).opaque();
        let sum = (vmhf(x[b], twiddle.quotient) * self.minus_q + low).opaque();
        (x[a], x[b]) = (sum, (x[a] * self.minus_two + sum).opaque());
    }

    /// Butterflies between all registers `distance` apart. `twiddle` gets the first one's index.
    #[inline(always)]
    fn layer<'a>(
        self,
        x: &mut [i32x4; 16],
        distance: usize,
        twiddle: impl Fn(usize) -> &'a Twiddle,
    ) {
        unroll!(n in 8 => {
            let a = n / distance * 2 * distance + n % distance;
            self.butterfly(x, a, a + distance, twiddle(a));
        });
    }
}

/// Swaps the inner doublewords of each pair of vectors. It is its own inverse.
#[inline(always)]
fn swap_doublewords(x: &mut [i32x4; 16]) {
    unroll!(n in 8 => {
        let (left, right) = x[2 * n].to::<i64x2>().interleave(x[2 * n + 1].to());
        (x[2 * n], x[2 * n + 1]) = (left.to(), right.to());
    });
}

/// Swaps the odd words of each pair's first vector with the even words of its second.
#[inline(always)]
fn swap_words(x: &mut [i32x4; 16]) {
    let (even, odd) = (word_indices([0, 4, 2, 6]), word_indices([1, 5, 3, 7]));
    unroll!(n in 8 => {
        let (a, b) = (x[2 * n], x[2 * n + 1]);
        (x[2 * n], x[2 * n + 1]) = (a.permute(b, even), a.permute(b, odd));
    });
}

#[inline(always)]
fn load_16(from: &[i32; 256], first: usize, stride: usize) -> [i32x4; 16] {
    let mut x = [i32x4::splat(0); 16];
    unroll!(i in 16 => { x[i] = load(from, first + stride * i) });
    x
}

#[inline(always)]
fn store_16(to: &mut [i32; 256], first: usize, stride: usize, x: [i32x4; 16]) {
    unroll!(i in 16 => { store(to, first + stride * i, x[i]) });
}

#[unsafe(no_mangle)]
pub extern "C" fn ntt(w_hat: &mut NttPoly, w: &Poly) {
    let c = Constants::new();
    for column in 0..4 {
        let (mut x, twiddles) = (load_16(&w.0, column, 4), here(&WHOLE));
        unroll!(layer in 4 => {
            c.layer(&mut x, 8 >> layer, |a| &twiddles[(16 + a) >> (4 - layer)]);
        });
        store_16(&mut w_hat.0, column, 4, x);
    }
    for quarter in 0..4 {
        let mut x = load_16(&w_hat.0, 16 * quarter, 1);
        let tails = &TAILS[8 * quarter..];
        c.layer(&mut x, 2, |a| &WHOLE[16 + 4 * quarter + a / 4]);
        c.layer(&mut x, 1, |a| &WHOLE[32 + 8 * quarter + a / 2]);
        swap_doublewords(&mut x);
        c.layer(&mut x, 1, |a| &tails[a / 2].seventh);
        swap_words(&mut x);
        unroll!(n in 8 => {
            let (a, b, Tail { eighth, signs, .. }) = (x[2 * n], x[2 * n + 1], tails[n]);
            let t = (vmhf(b, eighth.quotient) * c.minus_q + (b * eighth.w).opaque()).opaque();
            x[2 * n] = (a * signs + t).opaque();
            x[2 * n + 1] = t * c.minus_two + x[2 * n];
        });
        store_16(&mut w_hat.0, 16 * quarter, 1, x);
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn inverse_ntt(w: &mut Poly, w_hat: &NttPoly) {
    let c = Constants::new();
    for quarter in 0..4 {
        let (mut x, twiddles) = (load_16(&w_hat.0, 16 * quarter, 1), here(&INVERSE));
        unroll!(n in 8 => {
            (x[2 * n], x[2 * n + 1]) = (x[2 * n] + x[2 * n + 1], x[2 * n] - x[2 * n + 1]);
        });
        swap_words(&mut x);
        c.layer(&mut x, 1, |_| &twiddles[0]);
        swap_doublewords(&mut x);
        c.layer(&mut x, 1, |_| &twiddles[1]);
        c.layer(&mut x, 2, |a| &twiddles[2 + a % 2]);
        store_16(&mut w.0, 16 * quarter, 1, x);
    }
    // Adding almost a half rounds the quotient, which leaves `|result| < 0.52q`.
    let half = words(i32::MAX);
    for column in 0..4 {
        let mut x = load_16(&w.0, column, 4);
        unroll!(layer in 4 => {
            let distance = 1 << layer;
            c.layer(&mut x, distance, |a| &INVERSE[4 * (distance + a % distance) + column]);
        });
        unroll!(i in 16 => {
            let twist = &TWIST[4 * i + column];
            x[i] = vmahf(x[i], twist.quotient, half) * c.minus_q + (x[i] * twist.w).opaque();
        });
        store_16(&mut w.0, column, 4, x);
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
    let (q, q_inv) = (words(Q), words(Q_INV));
    let (high_words, low_words) = (word_indices([0, 4, 2, 6]), word_indices([1, 5, 3, 7]));
    for part in 0..8 {
        let products = |term: usize, i: usize| {
            // SAFETY: the caller's promise.
            let (a, b) = unsafe { (&*a.add(term), &*b.add(term)) };
            let (a, b) = (load(&a.0, 8 * part + i), load(&b.0, 8 * part + i));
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

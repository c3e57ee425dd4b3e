//! The portable NTT and products, in the standard's order, with Montgomery multiplication.

use pqz_core::dilithium::{INVERSE_SCALE, NttPoly, Poly, Q, Q_INV, centred, twiddle};

/// `zetas[k] * 2^32`, centred.
static ZETAS: [i32; 256] = pqz_core::table!(0, |k| centred((twiddle(k) as i64) << 32));

/// The factors of the inverse's last layer, times 2^32.
pub const SCALE: i32 = centred((INVERSE_SCALE as i64) << 32);
pub const SCALED_ZETA: i32 = centred(SCALE as i64 * twiddle(1) as i64);

/// MontgomeryReduce (Algorithm 49): `wide / 2^32` modulo q, within `|wide| / 2^32 + q/2`.
#[inline(always)]
fn reduce(wide: i64) -> i32 {
    let multiple = i64::from((wide as i32).wrapping_mul(Q_INV)) * i64::from(Q);
    ((wide - multiple) >> 32) as i32
}

/// `a * b / 2^32`. For a centred `b` and any `a`, the result is within `3q/4`.
#[inline(always)]
fn multiply(a: i32, b: i32) -> i32 {
    reduce(i64::from(a) * i64::from(b))
}

/// Calls `butterfly` with each pair of coefficients `LEN` apart, and the index of their block.
#[inline(always)]
fn layer<const LEN: usize, T>(values: &mut [T; 256], butterfly: impl Fn(&mut T, &mut T, usize)) {
    let (blocks, _) = values.as_chunks_mut::<LEN>().0.as_chunks_mut::<2>();
    for (block, [low, high]) in blocks.iter_mut().enumerate() {
        low.iter_mut().zip(high).for_each(|(a, b)| butterfly(a, b, block));
    }
}

/// Each layer adds less than `3q/4`.
pub fn ntt(w_hat: &mut NttPoly, w: &Poly) {
    fn step<const LEN: usize>(w: &mut [i32; 256]) {
        layer::<LEN, _>(w, |a, b, block| {
            let t = multiply(*b, ZETAS[(128 >> LEN.ilog2()) + block]);
            (*a, *b) = (*a + t, *a - t);
        });
    }
    w_hat.0 = w.0;
    let w = &mut w_hat.0;
    step::<128>(w);
    step::<64>(w);
    step::<32>(w);
    step::<16>(w);
    step::<8>(w);
    step::<4>(w);
    step::<2>(w);
    step::<1>(w);
}

/// Sums double in each layer, to less than `256q < 2^31`.
pub fn inverse_ntt(w: &mut Poly, w_hat: &NttPoly) {
    fn step<const LEN: usize>(w: &mut [i32; 256]) {
        layer::<LEN, _>(w, |a, b, block| {
            (*a, *b) = (*a + *b, multiply(*b - *a, ZETAS[(256 >> LEN.ilog2()) - 1 - block]));
        });
    }
    w.0 = w_hat.0;
    let w = &mut w.0;
    step::<1>(w);
    step::<2>(w);
    step::<4>(w);
    step::<8>(w);
    step::<16>(w);
    step::<32>(w);
    step::<64>(w);
    layer::<128, _>(w, |a, b, _| {
        (*a, *b) = (multiply(*a + *b, SCALE), multiply(*b - *a, SCALED_ZETA))
    });
}

pub fn dot(sum: &mut NttPoly, a: &[NttPoly], b: &[NttPoly]) {
    for (part, sum) in sum.0.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        let mut wide = [0; 8];
        for (a, b) in a.iter().zip(b) {
            for (i, wide) in wide.iter_mut().enumerate() {
                *wide += i64::from(a.0[8 * part + i]) * i64::from(b.0[8 * part + i]);
            }
        }
        *sum = wide.map(reduce);
    }
}

//! Rounding, norms and hints.

use super::shared::*;
use crate::bits::{Packer, for_parts};
use crate::vector::*;

/// Whichever of `x` and `x + q` is in `[0, q)`, for `-q <= x < q`.
#[inline(always)]
fn lift(x: i32x4, x_plus_q: i32x4) -> i32x4 {
    x.to::<u32x4>().simd_min(x_plus_q.to()).to()
}

#[unsafe(no_mangle)]
pub extern "C" fn power2round(t1: &mut [u8; 320], t0: &mut [u8; 416], a_s1: &Poly, s2: &SmallPoly) {
    let high = Packer::<16, 10>::new();
    let low = Packer::<16, D>::new();
    let q = words(Q);
    let round = words((1 << (D - 1)) - 1);
    for_parts!(part in 8, t1 = &mut [t1], t0 = &mut [t0] => {
        unroll!(sixteen in 2 => {
            let mut t = bytes_to_words(load(&s2.0, 2 * part + sixteen));
            unroll!(i in 4 => {
                let sum = t[i] + load::<i32x4, _>(&a_s1.0, 8 * part + 4 * sixteen + i);
                t[i] = lift(sum, sum + q) + round;
            });
            unroll!(i in 2 => {
                let a = t[2 * i];
                let b = t[2 * i + 1];
                high.put(t1, 2 * sixteen + i, narrow_words(a >> D as i32, b >> D as i32));
                // The low bits hold `t0 + 2^12 - 1`, so their complement is `2^12 - t0`.
                low.put(t0, 2 * sixteen + i, !narrow_words(a, b) & i16x8::splat((1 << D) - 1));
            });
        });
    });
}

/// With `u = (w + gamma2) mod q`, the standard's special case needs no test: it lands in
/// `u < gamma2`, beside the other values whose high part is 0.
#[unsafe(no_mangle)]
pub extern "C" fn decompose(w1: &mut SmallPoly, w: &mut Poly, gamma2: i32, multiplier: u32) {
    let offset = words(gamma2);
    let offset_plus_q = words(gamma2 + Q);
    let step = words(-2 * gamma2);
    let multiplier = u32x4::splat(multiplier);
    for part in 0..4 {
        unroll!(sixteen in 4 => {
            let mut high = [i32x4::splat(0); 4];
            unroll!(i in 4 => {
                let at = 16 * part + 4 * sixteen + i;
                let x: i32x4 = load(&w.0, at);
                let u = lift(x + offset, x + offset_plus_q);
                high[i] = (vmlhf(u.to(), multiplier) >> 16).to::<i32x4>().opaque();
                store(&mut w.0, at, high[i] * step + (u - offset).opaque());
            });
            store(&mut w1.0, 4 * part + sixteen, words_to_bytes(high));
        });
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn norm(w: &Poly) -> i32 {
    let mut largest = [i32x4::splat(0); 4];
    for part in 0..4 {
        unroll!(i in 16 => {
            let x = load::<i32x4, _>(&w.0, 16 * part + i);
            largest[i % 4] = largest[i % 4].simd_max(x.abs()).opaque();
        });
    }
    largest[0].simd_max(largest[1]).simd_max(largest[2].simd_max(largest[3])).reduce_max()
}

#[unsafe(no_mangle)]
pub extern "C" fn make_hints(
    h: &mut Hints,
    r0: &Poly,
    ct0: &Poly,
    w1: &SmallPoly,
    gamma2: i32,
) -> u32 {
    let most = words(gamma2);
    let least = words(-gamma2);
    let mut count = 0;
    for (part, word) in h.0.iter_mut().enumerate() {
        *word = 0;
        unroll!(sixteen in 4 => {
            // -gamma2 itself belongs to the step below, except where the high part is 0.
            let w1 = load::<u8x16, _>(&w1.0, 4 * part + sixteen);
            let mut x = bytes_to_words(w1.simd_min(u8x16::splat(1)).opaque().to());
            unroll!(i in 4 => {
                let at = 16 * part + 4 * sixteen + i;
                let low = load::<i32x4, _>(&r0.0, at) + load::<i32x4, _>(&ct0.0, at);
                x[i] = (low.simd_gt(most) | low.simd_lt(least + x[i])).to_simd().opaque();
            });
            *word = *word << 16 | u64::from(top_bits(words_to_bytes(x)));
        });
        count += word.count_ones();
    }
    count
}

//! The secret vectors, at sixteen coefficients to a vector.
//!
//! Their product with the challenge is a sum of `tau` rotations. In bytes, that takes half as long
//! as a product through the NTT.

use core::ops::Range;

use super::shared::*;
use crate::vector::*;

#[unsafe(no_mangle)]
pub extern "C" fn widen(w: &mut Poly, s: &SmallPoly) {
    for part in 0..4 {
        unroll!(i in 4 => {
            let words = bytes_to_words(load(&s.0, 4 * part + i));
            unroll!(j in 4 => { store(&mut w.0, 16 * part + 4 * i + j, words[j]) });
        });
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn rotations(table: &mut Rotations, s: &SmallPoly, sign: i32) {
    let sign = i8x16::splat(sign as i8);
    unroll!(i in 16 => {
        let x = (load::<i8x16, _>(&s.0, i) * sign).opaque();
        unroll!(part in 3 => { store(&mut table.0[part], i, if part == 1 { -x } else { x }) });
    });
}

#[inline(always)]
fn sum(c: &Challenge, terms: Range<usize>, s: &Rotations) -> [i8x16; 16] {
    let mut sums = [i8x16::splat(0); 16];
    // Each address is worked out a term ahead, or the loads would wait for it.
    let mut next = s.times(c, terms.start);
    for n in terms {
        let rotated = core::mem::replace(&mut next, here(s.times(c, n + 1)));
        unroll!(i in 16 => { sums[i] += load::<i8x16, _>(rotated, i) });
    }
    sums
}

/// Adds sixteen coefficients to each part of `w`, and gives the norm.
#[inline(always)]
fn add(w: &mut Poly, part: impl Fn(usize) -> [i16x8; 2]) -> i32 {
    let mut largest = [i32x4::splat(0); 2];
    unroll!(i in 16 => {
        let halves = part(i);
        unroll!(j in 4 => {
            let x = widen_halves(halves[j / 2])[j % 2] + load::<i32x4, _>(&w.0, 4 * i + j);
            largest[j % 2] = largest[j % 2].simd_max(x.abs()).opaque();
            store(&mut w.0, 4 * i + j, x);
        });
    });
    largest[0].simd_max(largest[1]).reduce_max()
}

/// For eta = 2 the whole sum fits a byte.
#[unsafe(no_mangle)]
pub extern "C" fn respond2(w: &mut Poly, c: &Challenge, tau: usize, s: &Rotations) -> i32 {
    let sums = sum(c, 0..tau, s);
    add(
        w,
        #[inline(always)]
        |i| widen_bytes(sums[i]),
    )
}

/// For eta = 4 each half of it does.
#[unsafe(no_mangle)]
pub extern "C" fn respond4(w: &mut Poly, c: &Challenge, tau: usize, s: &Rotations) -> i32 {
    // In memory, since the second half needs the registers.
    let first = sum(c, 0..tau / 2, s);
    let first = core::hint::black_box(&first);
    let second = sum(c, tau / 2..tau, s);
    add(
        w,
        #[inline(always)]
        |i| {
            let [a, b] = widen_bytes(first[i]);
            let [c, d] = widen_bytes(second[i]);
            [(a + c).opaque(), (b + d).opaque()]
        },
    )
}

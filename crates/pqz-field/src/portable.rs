//! Limb arithmetic in safe Rust, within the bounds that [`crate::prime`] states.

use core::array::from_fn;
use core::hint::black_box;

use pqz_core::field::{LIMB_BITS, Limbs, MASK};

use crate::prime::Prime;

/// Propagates carries through signed limbs. Gives all ones for each part that is negative.
#[inline(always)]
fn carry<const N: usize, const W: usize>(
    limb: impl Fn(usize, usize) -> u64,
) -> (Limbs<N, W>, [u64; W]) {
    let mut out = [[0; W]; N];
    let mut carries = [0_i64; W];
    for (i, out) in out.iter_mut().enumerate() {
        for (w, carry) in carries.iter_mut().enumerate() {
            *carry += limb(i, w) as i64;
            out[w] = *carry as u64 & MASK;
            *carry >>= LIMB_BITS;
        }
    }
    (out, carries.map(|carry| carry as u64))
}

/// `x`, plus `m` in each part that is negative.
#[inline(always)]
fn lift<const N: usize, const W: usize>(
    m: &[u64; N],
    x: impl Fn(usize, usize) -> u64,
) -> Limbs<N, W> {
    let (x, negative) = carry::<N, W>(x);
    // The mask is hidden from the compiler, which would otherwise see its two values and branch.
    let negative = black_box(negative);
    carry(|i, w| x[i][w] + (m[i] & negative[w])).0
}

#[inline(never)]
pub fn add<const E2: u32, const E3: u32, const N: usize, const W: usize>(
    a: &Limbs<N, W>,
    b: &Limbs<N, W>,
) -> Limbs<N, W> {
    let three_p = &Prime::<E2, E3, N>::MULTIPLES[3];
    lift(three_p, |i, w| (a[i][w] + b[i][w]).wrapping_sub(three_p[i]))
}

#[inline(never)]
pub fn sub<const E2: u32, const E3: u32, const N: usize, const W: usize>(
    a: &Limbs<N, W>,
    b: &Limbs<N, W>,
) -> Limbs<N, W> {
    lift(&Prime::<E2, E3, N>::MULTIPLES[3], |i, w| a[i][w].wrapping_sub(b[i][w]))
}

#[inline(never)]
pub fn sum<const E2: u32, const E3: u32, const N: usize, const W: usize>(
    a: &Limbs<N, W>,
    b: &Limbs<N, W>,
) -> Limbs<N, W> {
    carry(|i, w| a[i][w] + b[i][w]).0
}

#[inline(never)]
pub fn difference<const E2: u32, const E3: u32, const N: usize, const W: usize>(
    a: &Limbs<N, W>,
    b: &Limbs<N, W>,
) -> Limbs<N, W> {
    let three_p = &Prime::<E2, E3, N>::MULTIPLES[3];
    carry(|i, w| (a[i][w] + three_p[i]).wrapping_sub(b[i][w])).0
}

#[inline(never)]
pub fn sum_and_difference<const E2: u32, const E3: u32, const N: usize, const W: usize>(
    a: &Limbs<N, W>,
    b: &Limbs<N, W>,
) -> [Limbs<N, W>; 2] {
    [sum::<E2, E3, N, W>(a, b), difference::<E2, E3, N, W>(a, b)]
}

pub fn canonical<const E2: u32, const E3: u32, const N: usize, const W: usize>(
    a: &Limbs<N, W>,
) -> Limbs<N, W> {
    let p = &Prime::<E2, E3, N>::MULTIPLES[1];
    let once: Limbs<N, W> = lift(p, |i, w| a[i][w].wrapping_sub(p[i]));
    lift(p, |i, w| once[i][w].wrapping_sub(p[i]))
}

#[inline(never)]
pub fn swap<const N: usize>(a: &mut Limbs<N, 2>, b: &mut Limbs<N, 2>, mask: u64) {
    for (a, b) in a.as_flattened_mut().iter_mut().zip(b.as_flattened_mut()) {
        let change = (*a ^ *b) & mask;
        *a ^= change;
        *b ^= change;
    }
}

/// The low and the high columns of a product. Each is far below 2^126.
type Columns<const N: usize> = [[i128; N]; 2];

#[inline(always)]
fn wide(a: u64, b: u64) -> i128 {
    (u128::from(a) * u128::from(b)) as i128
}

/// Limbs may have 58 bits here.
#[inline(always)]
fn product<const N: usize>(a: &[u64; N], b: &[u64; N]) -> Columns<N> {
    let mut columns = [[0_i128; N]; 2];
    for k in 0..N {
        columns[0][k] = (0..k + 1).fold(0, |sum: i128, i| sum.wrapping_add(wide(a[i], b[k - i])));
        columns[1][k] =
            (k + 1..N).fold(0, |sum: i128, i| sum.wrapping_add(wide(a[i], b[N + k - i])));
    }
    columns
}

/// Montgomery reduction into one part of `out`. It adds `digit * p` as `digit * (p + 1) - digit`,
/// and so skips the low limbs of `p + 1`, which are zero.
#[inline(always)]
fn reduce<const E2: u32, const E3: u32, const N: usize, const W: usize>(
    out: &mut Limbs<N, W>,
    w: usize,
    column: impl Fn(usize, usize) -> i128,
) {
    let above = &Prime::<E2, E3, N>::P_PLUS_1;
    let zeros = (E2 / LIMB_BITS) as usize;
    let mut digits = [0; N];
    let mut sum = 0_i128;
    for k in 0..N {
        sum = (zeros.max(1)..k + 1)
            .fold(sum + column(0, k), |sum, j| sum.wrapping_add(wide(digits[k - j], above[j])));
        digits[k] = (sum as u64).wrapping_mul(Prime::<E2, E3, N>::MINUS_INVERSE) & MASK;
        if zeros == 0 {
            sum += wide(digits[k], above[0]) - i128::from(digits[k]);
        }
        sum >>= LIMB_BITS;
    }
    for (k, out) in out.iter_mut().enumerate() {
        sum = (zeros.max(k + 1)..N)
            .fold(sum + column(1, k), |sum, j| sum.wrapping_add(wide(digits[N + k - j], above[j])));
        out[w] = sum as u64 & MASK;
        sum >>= LIMB_BITS;
    }
}

/// In Fp2, Karatsuba's three products and two reductions.
#[inline(never)]
pub fn mul<const E2: u32, const E3: u32, const N: usize, const W: usize>(
    a: &Limbs<N, W>,
    b: &Limbs<N, W>,
) -> Limbs<N, W> {
    let mut out = [[0; W]; N];
    let p = &Prime::<E2, E3, N>::MULTIPLES;
    let part = |w: usize| product::<N>(&from_fn(|i| a[i][w]), &from_fn(|i| b[i][w]));
    let real = part(0);
    if W == 1 {
        reduce::<E2, E3, N, W>(&mut out, 0, |half, k| real[half][k]);
        return out;
    }
    let imaginary = part(W - 1);
    let both =
        product::<N>(&from_fn(|i| a[i][0] + a[i][W - 1]), &from_fn(|i| b[i][0] + b[i][W - 1]));
    reduce::<E2, E3, N, W>(&mut out, 0, |half, k| {
        real[half][k] - imaginary[half][k] + i128::from(p[half][k])
    });
    reduce::<E2, E3, N, W>(&mut out, W - 1, |half, k| {
        both[half][k] - real[half][k] - imaginary[half][k]
    });
    out
}

/// In Fp2, `(a0 + a1)(a0 - a1 + 6p)` and `2 a0 a1`. The factors of the first add up to less than
/// `18p`, so it is below `81 p^2 < 2pR`.
#[inline(never)]
pub fn square<const E2: u32, const E3: u32, const N: usize, const W: usize>(
    a: &Limbs<N, W>,
    _: &Limbs<N, W>,
) -> Limbs<N, W> {
    if W == 1 {
        return mul::<E2, E3, N, W>(a, a);
    }
    let mut out = [[0; W]; N];
    let three_p = &Prime::<E2, E3, N>::MULTIPLES[3];
    let (difference, _) =
        carry::<N, 1>(|i, _| (a[i][0] + 2 * three_p[i]).wrapping_sub(a[i][W - 1]));
    let real = product::<N>(&from_fn(|i| a[i][0] + a[i][W - 1]), &difference.map(|[limb]| limb));
    reduce::<E2, E3, N, W>(&mut out, 0, |half, k| real[half][k]);
    let imaginary = product::<N>(&from_fn(|i| 2 * a[i][0]), &from_fn(|i| a[i][W - 1]));
    reduce::<E2, E3, N, W>(&mut out, W - 1, |half, k| imaginary[half][k]);
    out
}

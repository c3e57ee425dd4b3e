//! Montgomery multiplication by product scanning on VMSL.
//!
//! # No factor reaches 2^56
//! Hardware slows down on a wider one, which would leak. Every factor here is one of these:
//! an input limb, which all kernels mask before they store it; such a limb XOR `2^56 - 1`;
//! a limb of `p + 1`; or a reduction digit, which `low_limbs` cuts to seven bytes.
//!
//! # No column overflows
//! A column sums at most `2N` products of inputs (a doubled one counts twice) and `N` of reduction
//! digits, each below 2^112, with a carry below 2^64 and corrections below 2^59. For `N <= 14`
//! that is less than 2^118. So its top byte is zero, which `low_limbs` relies on.
//!
//! # Subtracting with an unsigned instruction
//! With every limb complemented, `b1` becomes `R - 1 - b1`, so VMSL gives the real part
//! `a0 b0 - a1 b1` too large by `a1 R - a1`. The columns start from values that cancel this:
//! `a1` in the low half and `R - a1`, again a complement, in the high half, where the spare `R^2`
//! falls off the top. The high half also gets `p`, which keeps the result positive.

use core::array::from_fn;

use super::{LIMB_BITS, Limbs, MASK, Prime, SIKE_PRIMES};
use crate::vector::*;

/// Chains of VMSL in flight. Twelve fill both pipes; more make up for the short columns at the ends.
const CHAINS: usize = 16;

/// One VMSL of a column: two factors, and which lanes' products to double.
type Term = Option<(u64x2, u64x2, [bool; 2])>;

#[inline(always)]
fn swapped(x: u64x2) -> u64x2 {
    x.reverse()
}

#[inline(always)]
fn limb<const N: usize>(x: &Limbs<N, 2>, i: usize) -> u64x2 {
    load(&x[i], 0)
}

/// Each limb as the factor for the real part, `(real, complement of imaginary)`, and as that for
/// the imaginary part, `(imaginary, real)`.
#[inline(always)]
fn factors<const N: usize>(x: &Limbs<N, 2>, right: u64x2) -> [[u64x2; 2]; N] {
    from_fn(|i| [limb(x, i) ^ right, swapped(limb(x, i))])
}

/// Limbs `i` and `i + 1` of an element of Fp, with zeros beyond either end.
#[inline(always)]
fn two_limbs<const N: usize>(x: &Limbs<N, 1>, i: isize) -> u64x2 {
    match i {
        -1 => u64x2::from_array([0, x[0][0]]),
        _ if i as usize == N - 1 => u64x2::from_array([x[N - 1][0], 0]),
        _ => load(&x.as_flattened()[i as usize..], 0),
    }
}

impl<const I: usize, const N: usize> Prime<I, N> {
    const P: [u64; N] = Self::limbs(1, 0);
    /// Entry `j` has limbs `j` and `j - 1` of `p + 1`: what two neighbouring digits add to a column.
    const REDUCERS: [[u64; 2]; 16] = {
        let limbs = Self::limbs(1, 1);
        table!([0; 2], |j| [
            if j < N { limbs[j] } else { 0 },
            if 0 < j && j <= N { limbs[j - 1] } else { 0 }
        ])
    };
    /// The low limbs of `p + 1` that are zero, and are skipped.
    const ZEROS: usize = (SIKE_PRIMES[I].0 / LIMB_BITS) as usize;
    /// Its limbs up to the last that is not zero.
    const USED: usize = N - (Self::P[N - 1] == 0) as usize;

    /// Sums and reduces `W` products side by side. Column `k` of part `w` is `start(a, w, k)` plus
    /// `term(a, w, k, i)` for every `i < N`.
    ///
    /// As `p = -1` modulo 2^56, a column's low limb is itself the digit that clears it. Adding
    /// `digit * p` is then dropping that limb and adding `digit * (p + 1)` further up.
    #[inline(always)]
    fn montgomery<const W: usize>(
        out: &mut Limbs<N, W>,
        a: &Limbs<N, W>,
        start: impl Fn(&Limbs<N, W>, usize, usize) -> Option<u64x2>,
        term: impl Fn(&Limbs<N, W>, usize, usize, usize) -> Term,
    ) {
        let zero = u64x2::splat(0).opaque();
        let bytes = byte_indices([0, 9, 10, 11, 12, 13, 14, 15, 0, 25, 26, 27, 28, 29, 30, 31]);
        let low_limbs = |left: u64x2, right: u64x2| left.permute::<u64x2>(right, bytes);
        let reducers = here(&Self::REDUCERS);
        // Digits 2h and 2h + 1 of each part, and each part's previous column.
        let (mut digits, mut previous) = ([[zero; W]; N], [zero; W]);
        let reduce = |sum: u64x2, digits: u64x2, h: usize, k: usize| match k.checked_sub(2 * h) {
            Some(j) if Self::ZEROS <= j && j <= Self::USED.min(N - usize::from(2 * h + 1 == N)) => {
                vmsl(digits, reducers[j].into(), sum, [false; 2])
            }
            _ => sum,
        };

        let width = CHAINS / W;
        for block in 0..(2 * N).div_ceil(width) {
            let (first, mut sums) = (block * width, [[zero; W]; CHAINS]);
            // Read anew in each block, which is cheaper than keeping it all in registers.
            let a = here(a);
            // Every column of the block takes one step in turn, so that the chains interleave.
            macro_rules! each_column {
                (|$sum:ident, $w:ident, $k:ident| $step:expr) => {
                    for column in 0..width {
                        for $w in 0..W {
                            let ($sum, $k) = (sums[column][$w], first + column);
                            if $k < 2 * N {
                                sums[column][$w] = $step;
                            }
                        }
                    }
                };
            }
            each_column!(|_sum, w, k| start(a, w, k).unwrap_or(zero));
            for i in 0..N {
                each_column!(|sum, w, k| term(a, w, k, i)
                    .map_or(sum, |(a, b, doubled)| vmsl(a, b, sum, doubled)));
            }
            let known = |h: usize| (2 * h + 1).min(N - 1) < first;
            for h in 0..N.div_ceil(2) {
                each_column!(|sum, w, k| if known(h) {
                    reduce(sum, digits[h][w], h, k)
                } else {
                    sum
                });
            }

            each_column!(|sum, w, k| {
                let mut sum = sum;
                for h in 0..N.div_ceil(2) {
                    sum = if known(h) { sum } else { reduce(sum, digits[h][w], h, k) };
                }
                if k > 0 {
                    sum = add_128(sum, carry_out::<LIMB_BITS>(previous[w], zero));
                }
                if k < N && k % 2 == 1 {
                    digits[k / 2][w] = low_limbs(previous[w], sum);
                } else if k == N - 1 {
                    digits[k / 2][w] = low_limbs(sum, zero);
                } else if k >= N && W == 2 && w == 1 {
                    store(&mut out[k - N], 0, low_limbs(previous[0], sum));
                } else if k >= N && W == 1 && ((k - N) % 2 == 1 || k == 2 * N - 1) {
                    store(&mut out.as_flattened_mut()[k - N - 1..], 0, low_limbs(previous[0], sum));
                }
                previous[w] = sum;
                sum
            });
        }
    }

    /// `(0, limb i of p + times * (R - x))`, given `(0, limb i of x)`.
    #[inline(always)]
    fn high_correction(i: usize, x: u64x2, times: u64) -> u64x2 {
        let constant = u64x2::from_array([0, Self::P[i] + times * (MASK + u64::from(i == 0))]);
        constant - x * u64x2::splat(times)
    }

    /// Two products for each VMSL, and one reduction for each part.
    #[inline(always)]
    pub fn fp2_mul(out: &mut Limbs<N, 2>, a: &Limbs<N, 2>, b: &Limbs<N, 2>) {
        let right = u64x2::from_array([0, MASK]).opaque();
        let b = factors(b, right);
        Self::montgomery(
            out,
            a,
            |a, w, k| {
                Some(match (w, k.checked_sub(N)) {
                    (0, None) => limb(a, k) & right,
                    (0, Some(i)) => Self::high_correction(i, limb(a, i) & right, 1),
                    _ => return None,
                })
            },
            |a, w, k, i| Some((limb(a, k.checked_sub(i).filter(|&j| j < N)?), b[i][w], [false; 2])),
        );
    }

    /// `a0^2 - a1^2` and `2 a0 a1`, with VMSL doubling the terms off the diagonal. For all four primes
    /// that beats `(a0 + a1)(a0 - a1)`, which has as many VMSL and two carry chains before them.
    ///
    /// With only the later limb of each term complemented, the excess telescopes to
    /// `2 a1 R` less limb `i` of `a1` in columns `2i` and `2i + 1`.
    #[inline(always)]
    pub fn fp2_square(out: &mut Limbs<N, 2>, a: &Limbs<N, 2>) {
        let right = u64x2::from_array([0, MASK]).opaque();
        let later = factors(a, right);
        Self::montgomery(
            out,
            a,
            |a, w, k| {
                Some(match (w, k.checked_sub(N)) {
                    (0, None) => limb(a, k / 2) & right,
                    (0, Some(i)) => {
                        (limb(a, k / 2) & right) + Self::high_correction(i, limb(a, i) & right, 2)
                    }
                    _ => return None,
                })
            },
            |a, w, k, i| {
                let j = k.checked_sub(i).filter(|&j| j <= i)?;
                Some((limb(a, j), later[i][w], [j < i; 2]))
            },
        );
    }

    /// For a column `i + j` with an even `i`, limbs `j - 1, j` of `b`. They meet limbs `i + 1, i`
    /// of the other factor, which makes two terms.
    #[inline(always)]
    fn partners(b: &Limbs<N, 1>, k: usize, i: usize) -> Option<(u64x2, usize)> {
        let j = k.checked_sub(i).filter(|&j| i % 2 == 0 && j <= N - usize::from(i + 1 == N))?;
        Some((two_limbs(b, j as isize - 1), j))
    }

    #[inline(always)]
    pub fn fp_mul(out: &mut Limbs<N, 1>, a: &Limbs<N, 1>, b: &Limbs<N, 1>) {
        let a: [u64x2; N] = from_fn(|i| swapped(two_limbs(a, i as isize)));
        let term = |_: &_, _, k, i| Some((a[i], Self::partners(b, k, i)?.0, [false; 2]));
        Self::montgomery(out, b, |_, _, _| None, term);
    }

    #[inline(always)]
    pub fn fp_square(out: &mut Limbs<N, 1>, a: &Limbs<N, 1>) {
        let pairs: [u64x2; N] = from_fn(|i| swapped(two_limbs(a, i as isize)));
        let term = |_: &_, _, k, i| {
            let (y, j) = Self::partners(a, k, i).filter(|&(_, j)| i <= j)?;
            // The left term is `a[i + 1] * a[j - 1]`, left out once it crosses the diagonal.
            let x = if i + 2 > j { pairs[i] & u64x2::from_array([0, u64::MAX]) } else { pairs[i] };
            Some((x, y, [i + 2 < j, i < j]))
        };
        Self::montgomery(out, a, |_, _, _| None, term);
    }
}

//! Montgomery multiplication by product scanning on VMSL.
//!
//! # No factor reaches 2^56
//! Hardware slows down on a wider one, which would leak. Every factor here is one of these:
//! an input limb, which all kernels mask before they store it; such a limb XOR `2^56 - 1`;
//! a limb of `p + 1`, or 1; or a reduction digit, which `low_limbs` cuts to seven bytes.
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

use super::prime::Prime;
use super::schedule::{Order, Step, order};
use super::shared::{LIMB_BITS, Limbs, MASK, SIKE_PRIMES};
use crate::vector::*;

/// One VMSL of a column: two factors, and which lanes' products to double.
type Term = (u64x2, u64x2, [bool; 2]);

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

    /// The order of work for `W` parts. Limb `i` meets limb `k - i` in column `k`, but in a square
    /// only from the diagonal on. With one part, each even limb also stands for the next.
    const fn order<const W: usize>(square: bool) -> Order {
        let mut work = [[0; 2]; 32];
        let mut n = 0;
        while n < 2 * N * N {
            let k = n / N;
            let i = n % N;
            if let Some(j) = k.checked_sub(i) {
                let product = match W {
                    2 => j < N && (!square || j <= i),
                    _ => i % 2 == 0 && j <= N - (i + 1 == N) as usize && (!square || i <= j),
                };
                let digits = i % 2 == 0
                    && Self::ZEROS <= j
                    && j <= Self::USED
                    && j <= N - (i + 1 == N) as usize;
                work[k][0] |= (product as u32) << i;
                work[k][1] |= (digits as u32) << (i / 2);
            }
            n += 1;
        }
        order(work, N, W)
    }

    /// Sums and reduces `W` products side by side. Column `k` of part `w` is `start(a, w, k)` plus
    /// `term(a, w, k, i)` for each `i` that `order` names.
    ///
    /// As `p = -1` modulo 2^56, a column's low limb is itself the digit that clears it. Adding
    /// `digit * p` is then dropping that limb and adding `digit * (p + 1)` further up.
    #[inline(always)]
    fn montgomery<const W: usize>(
        out: &mut Limbs<N, W>,
        mut a: &Limbs<N, W>,
        order: &Order,
        start: impl Fn(&Limbs<N, W>, usize, usize) -> Option<u64x2>,
        term: impl Fn(&Limbs<N, W>, usize, usize, usize) -> Term,
    ) {
        let zero = u64x2::splat(0).opaque();
        let bytes = byte_indices([0, 9, 10, 11, 12, 13, 14, 15, 0, 25, 26, 27, 28, 29, 30, 31]);
        let low_limbs = |left: u64x2, right: u64x2| left.permute::<u64x2>(right, bytes);
        let reducers = here(&Self::REDUCERS);
        // Digits 2h and 2h + 1 of each part, and each part's previous column.
        let mut digits = [[zero; W]; N];
        let mut previous = [zero; W];
        let mut sums = [[zero; W]; 32];
        let mut take = #[inline(always)]
        |(k, step): (usize, Step)| {
            if matches!(step, Step::Product(_)) {
                // Read anew each time, which is cheaper than keeping it all in registers.
                a = here(a);
            }
            for w in 0..W {
                let sum = &mut sums[k][w];
                match step {
                    Step::Idle => {}
                    Step::Start => *sum = start(a, w, k).unwrap_or(zero),
                    Step::Product(i) => {
                        let (a, b, doubled) = term(a, w, k, i);
                        *sum = vmsl(a, b, *sum, doubled);
                    }
                    Step::Reduce(h) => {
                        *sum = vmsl(digits[h][w], reducers[k - 2 * h].into(), *sum, [false; 2])
                    }
                    Step::Finish => {
                        let sum = if k > 0 {
                            add_128(*sum, carry_out::<LIMB_BITS>(previous[w], zero))
                        } else {
                            *sum
                        };
                        if k < N && k % 2 == 1 {
                            digits[k / 2][w] = low_limbs(previous[w], sum);
                        } else if k == N - 1 {
                            digits[k / 2][w] = low_limbs(sum, zero);
                        } else if k >= N && W == 2 && w == 1 {
                            store(&mut out[k - N], 0, low_limbs(previous[0], sum));
                        } else if k >= N && W == 1 && ((k - N) % 2 == 1 || k == 2 * N - 1) {
                            store(
                                &mut out.as_flattened_mut()[k - N - 1..],
                                0,
                                low_limbs(previous[0], sum),
                            );
                        }
                        previous[w] = sum;
                    }
                }
            }
        };
        // A loop would do, but would take the compiler minutes to unroll.
        unroll!(x in 2 => { unroll!(y in 12 => { unroll!(z in 16 => { take(order[192 * x + 16 * y + z]) }) }) });
    }

    /// `(0, limb i of p)`, plus `times` in the lowest, which turns a complement of x into `R - x`.
    #[inline(always)]
    fn bias(i: usize, times: u64) -> u64x2 {
        u64x2::from_array([0, Self::P[i] + if i == 0 { times } else { 0 }])
    }

    /// Two products for each VMSL, and one reduction for each part.
    #[inline(always)]
    pub fn fp2_mul(out: &mut Limbs<N, 2>, a: &Limbs<N, 2>, b: &Limbs<N, 2>) {
        let right = u64x2::from_array([0, MASK]).opaque();
        let b = factors(b, right);
        Self::montgomery(
            out,
            a,
            &const { Self::order::<2>(false) },
            |a, w, k| {
                Some(match (w, k.checked_sub(N)) {
                    (0, None) => limb(a, k) & right,
                    (0, Some(i)) => {
                        Self::bias(i, 1) + u64x2::from_array([0, MASK]) - (limb(a, i) & right)
                    }
                    _ => return None,
                })
            },
            |a, w, k, i| (limb(a, k - i), b[i][w], [false; 2]),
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
        let ones = u64x2::splat(1);
        Self::montgomery(
            out,
            a,
            &const { Self::order::<2>(true) },
            |a, w, k| {
                Some(match (w, k.checked_sub(N)) {
                    (0, None) => limb(a, k / 2) & right,
                    (0, Some(i)) => {
                        let both = limb(a, k / 2).interleave(later[i][0]).1;
                        vmsl(both, ones, Self::bias(i, 2), [false, true])
                    }
                    _ => return None,
                })
            },
            |a, w, k, i| (limb(a, k - i), later[i][w], [k - i < i; 2]),
        );
    }

    /// In column `i + j`, limbs `i + 1, i` of one factor meet limbs `j - 1, j` of the other.
    #[inline(always)]
    pub fn fp_mul(out: &mut Limbs<N, 1>, a: &Limbs<N, 1>, b: &Limbs<N, 1>) {
        let a: [u64x2; N] = from_fn(|i| swapped(two_limbs(a, i as isize)));
        let term =
            |b: &_, _, k: usize, i: usize| (a[i], two_limbs(b, (k - i) as isize - 1), [false; 2]);
        Self::montgomery(out, b, &const { Self::order::<1>(false) }, |_, _, _| None, term);
    }

    #[inline(always)]
    pub fn fp_square(out: &mut Limbs<N, 1>, a: &Limbs<N, 1>) {
        let pairs: [u64x2; N] = from_fn(|i| swapped(two_limbs(a, i as isize)));
        let term = |a: &_, _, k: usize, i: usize| {
            let j = k - i;
            // The left term is `a[i + 1] * a[j - 1]`, left out once it crosses the diagonal.
            let x = if i + 2 > j { pairs[i] & u64x2::from_array([0, u64::MAX]) } else { pairs[i] };
            (x, two_limbs(a, j as isize - 1), [i + 2 < j, i < j])
        };
        Self::montgomery(out, a, &const { Self::order::<1>(true) }, |_, _, _| None, term);
    }
}

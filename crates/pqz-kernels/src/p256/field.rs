//! The field in registers: three vectors of two limbs.

use core::array::from_fn;
use core::ops::{Add, Neg, Sub};

use super::shared::*;
use crate::vector::*;

/// An element with a bound on it. At weight `w`, five limbs are below `w * 2^48` and the top one
/// below `w * 2^18`.
///
/// Weights are constants, so the assertions on them cost nothing while they hold. One that does not
/// leaves a call to `panic` in the kernel, and `cargo xtask kernels` refuses that.
#[derive(Clone, Copy)]
pub struct Fe {
    pub limbs: [i64x2; 3],
    weight: usize,
}

/// Entry `w` is `(8w - 1) p`, with borrows spread so that no limb is below the bound for weight `w`.
/// Its own weight is `2w`, or 3 for `w = 1`.
const BIASES: [Element; 64] = table!([0; 6], |w| {
    let mut limbs = carried(&[0; 6], 8 * w as i64 - (w > 0) as i64, &P).0;
    let borrow = w as u64 + (w > 0) as u64;
    let mut i = 0;
    while i < 5 {
        limbs[i] = limbs[i].wrapping_add(borrow << 48);
        limbs[i + 1] = limbs[i + 1].wrapping_sub(borrow);
        assert!(
            limbs[i] >= (w as u64) << 48 && (w == 0 || limbs[i] < (bias_weight(w) as u64) << 48)
        );
        i += 1;
    }
    assert!(limbs[5] >= (w as u64) << 18 && limbs[5] <= (bias_weight(w) as u64) << 18);
    limbs
});

const fn bias_weight(w: usize) -> usize {
    if w == 1 { 3 } else { 2 * w }
}

impl Fe {
    #[inline(always)]
    pub fn weighing(limbs: [i64x2; 3], weight: usize) -> Self {
        Self { limbs, weight }
    }

    #[inline(always)]
    pub fn load(from: &Element, weight: usize) -> Self {
        Self { limbs: from_fn(|i| load(from, i)), weight }
    }

    #[inline(always)]
    pub fn within(self, weight: usize) -> Self {
        assert!(self.weight <= weight);
        self
    }

    #[inline(always)]
    pub fn store(self, to: &mut Element, weight: usize) {
        (0..3).for_each(|i| store(to, i, self.within(weight).limbs[i]));
    }

    /// Times `2^bits`.
    #[inline(always)]
    pub fn shifted(self, bits: usize) -> Self {
        Self { limbs: self.limbs.map(|limbs| limbs << bits as i64), weight: self.weight << bits }
    }

    /// `other` if `mask` is all ones, and `self` if it is zero.
    #[inline(always)]
    pub fn or(self, mask: i64x2, other: Self) -> Self {
        let limbs = from_fn(|i| vsel(other.limbs[i], self.limbs[i], mask));
        Self { limbs, weight: self.weight.max(other.weight) }
    }

    /// All ones if a product is a multiple of p. It is carried and below 2p, so it is 0 or p then.
    #[inline(always)]
    pub fn is_zero(self) -> i64x2 {
        let equals = |other: &Element| {
            let differences = (0..3).fold(i64x2::splat(0), |any, i| {
                any | (self.within(1).limbs[i] ^ load::<i64x2, _>(other, i))
            });
            (differences | differences.reverse())
                .opaque()
                .simd_eq(i64x2::splat(0))
                .to_simd()
                .opaque()
        };
        equals(&[0; 6]) | equals(&P)
    }
}

impl Add for Fe {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self {
            limbs: from_fn(|i| self.limbs[i] + other.limbs[i]),
            weight: self.weight + other.weight,
        }
    }
}

impl Neg for Fe {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        let bias = Self::load(&BIASES[self.weight], bias_weight(self.weight));
        Self { limbs: from_fn(|i| bias.limbs[i] - self.limbs[i]), ..bias }
    }
}

impl Sub for Fe {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

#[derive(Clone, Copy)]
pub enum Factors {
    Product(Fe, Fe),
    Square(Fe),
}

/// Entry `j` has limbs `j` and `j - 1` of `p + 1`: what two neighbouring digits add to a column.
const REDUCERS: [[u64; 2]; 7] =
    [[0, 0], [0, 0], [1, 0], [0, 1], [P[4], 0], [P[5], P[4]], [0, P[5]]];

/// Montgomery products by product scanning, side by side. The reduction is that of
/// [`crate::field`]: as `p = -1` modulo 2^96, a column's low limb is the digit that clears it.
///
/// A factor of weight 256 or less has limbs below 2^56, as VMSL needs, and is below 2^266. So a
/// column of six products stays below 2^116, and a result is below `2^532 / R + p < 2p`.
#[inline(always)]
pub fn products<const W: usize>(factors: [Factors; W]) -> [Fe; W] {
    let zero = u64x2::splat(0).opaque();
    let bytes = byte_indices([0, 0, 10, 11, 12, 13, 14, 15, 0, 0, 26, 27, 28, 29, 30, 31]);
    let reducers = here(&REDUCERS);
    let low_48 = |left: u64x2, right: u64x2| left.permute::<u64x2>(right, bytes);
    let operands = factors.map(
        #[inline(always)]
        |factors| {
            let (a, b) = match factors {
                Factors::Product(a, b) => (a, b),
                Factors::Square(a) => (a, a),
            };
            let [a, b] =
                [a, b].map(|factor| factor.within(256).limbs.map(|limbs| limbs.to::<u64x2>()));
            let pair = |h: usize| b.get(h).copied().unwrap_or(zero);
            // Limbs `2h + 1, 2h` of one factor meet limbs `j - 1, j` of the other in column `2h + j`.
            let partners: [u64x2; 7] = from_fn(|j| match j % 2 {
                1 => b[j / 2],
                _ => simd_swizzle!(pair((j / 2).wrapping_sub(1)), pair(j / 2), [1, 2]),
            });
            (a.map(|limbs| limbs.reverse()), partners)
        },
    );

    let mut previous = [zero; W];
    let mut limbs = [[zero; 6]; W];
    for k in 0..12_usize {
        let mut sums = [zero; W];
        for step in 0..6 {
            for w in 0..W {
                let h = step % 3;
                let (pairs, partners) = &operands[w];
                let Some(j) = k.checked_sub(2 * h).filter(|&j| j <= 6) else { continue };
                sums[w] = match factors[w] {
                    _ if step >= 3 && j < 2 => sums[w],
                    _ if step >= 3 => vmsl(limbs[w][h], reducers[j].into(), sums[w], [false; 2]),
                    Factors::Product(..) => vmsl(pairs[h], partners[j], sums[w], [false; 2]),
                    Factors::Square(_) if j < 2 * h => sums[w],
                    // Terms off the diagonal are doubled, and those past it left out.
                    Factors::Square(_) => {
                        let left = if 2 * h + 2 > j {
                            pairs[h] & u64x2::from_array([0, u64::MAX])
                        } else {
                            pairs[h]
                        };
                        vmsl(left, partners[j], sums[w], [2 * h + 2 < j, 2 * h < j])
                    }
                };
            }
        }
        for w in 0..W {
            let sum = match k {
                0 => sums[w],
                11 => carry_out::<48>(previous[w], zero),
                _ => add_128(sums[w], carry_out::<48>(previous[w], zero)),
            };
            if k % 2 == 1 {
                limbs[w][k / 2] = low_48(previous[w], sum);
            }
            previous[w] = sum;
        }
    }
    limbs.map(|limbs| Fe { limbs: from_fn(|i| limbs[3 + i].to()), weight: 1 })
}

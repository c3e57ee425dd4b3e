//! Isogenies of degree 2, 3 and 4, and long chains of them.
//!
//! Isomorphic curves give different bytes, so these formulas are part of SIKE's format.

use pqz_field::{Field, Fp2, Modulus, SumAndDifference, Unreduced};

use crate::curve::{Curve, Point};
use crate::params::Costs;

/// The longest chain, and the most points that any strategy keeps.
const LONGEST: usize = 239;
const DEPTH: usize = 14;

/// An isogeny of small degree.
pub trait Isogeny<M: Modulus>: Sized {
    /// Multiplications, squarings and additions in [`multiply`](Self::multiply) and in
    /// [`evaluate`](Self::evaluate).
    const WORK: [[u32; 3]; 2];
    /// Multiplies a point by the degree.
    fn multiply(f: Field<M>, curve: &Curve<M>, p: &mut Point<M>);
    /// The isogeny with this kernel, which takes `curve` to its image.
    fn new(f: Field<M>, kernel: &Point<M>, curve: &mut Curve<M>) -> Self;
    fn evaluate(&self, f: Field<M>, p: &mut Point<M>);
}

/// `x * ((x t - 1) / (x - t))^(degree - 1)` for degree 2 or 3, given `[X + Z, X - Z]` of the kernel.
#[inline(always)]
fn evaluate_prime<M: Modulus>(
    f: Field<M>,
    kernel: &SumAndDifference<M>,
    p: &mut Point<M>,
    squared: bool,
) {
    let own = f.sum_and_difference(&p.x, &p.z);
    let roots = f.sum_and_difference(
        &f.mul(&kernel.sum(), &own.difference()),
        &f.mul(&kernel.difference(), &own.sum()),
    );
    if squared {
        p.x = f.mul(&p.x, &f.square(&roots.sum()));
        p.z = f.mul(&p.z, &f.square(&roots.difference()));
    } else {
        p.x = f.mul(&p.x, &roots.sum());
        p.z = f.mul(&p.z, &roots.difference());
    }
}

/// The one step of degree 2 with which an odd power of 2 begins.
pub fn halve_order<M: Modulus>(
    f: Field<M>,
    curve: &mut Curve<M>,
    kernel: &mut Point<M>,
    exponent: u32,
    points: &mut [Point<M>],
) {
    let mut t = *kernel;
    (1..exponent).for_each(|_| curve.double(f, &mut t));
    let zz = f.square(&t.z);
    let constants = f.sum_and_difference(&t.x, &t.z);
    *curve = Curve::new(f, f.sub(&zz, &f.square(&t.x)), zz);
    points.iter_mut().chain([kernel]).for_each(|p| evaluate_prime(f, &constants, p, false));
}

pub struct Three<M: Modulus>(SumAndDifference<M>);

impl<M: Modulus> Isogeny<M> for Three<M> {
    const WORK: [[u32; 3]; 2] = [[7, 5, 12], [4, 2, 4]];

    fn multiply(f: Field<M>, curve: &Curve<M>, p: &mut Point<M>) {
        curve.triple(f, p);
    }

    #[inline(never)]
    fn new(f: Field<M>, kernel: &Point<M>, curve: &mut Curve<M>) -> Self {
        let constants = f.sum_and_difference(&kernel.x, &kernel.z);
        let ss = f.square(&constants.sum());
        let dd = f.square(&constants.difference());
        let xx = f.square(&f.sum(&kernel.x, &kernel.x));
        // `(4X^2 - a) * (2 (4X^2 - b) + 2a + b)`, for the two squares in either order.
        let less_ss = f.sub(&xx, &ss);
        let less_dd = f.sub(&xx, &dd);
        let half = |less_a: &Fp2<M>, less_b: &Fp2<M>, a: &Fp2<M>| {
            f.mul(less_a, &f.sum(&f.add(less_b, a), &f.add(&xx, a)))
        };
        curve.plus = half(&less_ss, &less_dd, &ss);
        curve.minus = half(&less_dd, &less_ss, &dd);
        curve.four_c = f.sub(&curve.plus, &curve.minus);
        Self(constants)
    }

    #[inline(never)]
    fn evaluate(&self, f: Field<M>, p: &mut Point<M>) {
        evaluate_prime(f, &self.0, p, true);
    }
}

/// `[X + Z, X - Z]` and `4 Z^2` of the kernel.
pub struct Four<M: Modulus>(SumAndDifference<M>, Unreduced<M>);

impl<M: Modulus> Isogeny<M> for Four<M> {
    const WORK: [[u32; 3]; 2] = [[8, 4, 8], [6, 2, 6]];

    fn multiply(f: Field<M>, curve: &Curve<M>, p: &mut Point<M>) {
        curve.double(f, p);
        curve.double(f, p);
    }

    #[inline(never)]
    fn new(f: Field<M>, kernel: &Point<M>, curve: &mut Curve<M>) -> Self {
        let xx = f.square(&kernel.x);
        let zz = f.square(&kernel.z);
        let two_zz = f.add(&zz, &zz);
        *curve = Curve::new(f, f.square(&f.sum(&xx, &xx)), f.square(&two_zz));
        Self(f.sum_and_difference(&kernel.x, &kernel.z), f.sum(&two_zz, &two_zz))
    }

    #[inline(never)]
    fn evaluate(&self, f: Field<M>, p: &mut Point<M>) {
        let own = f.sum_and_difference(&p.x, &p.z);
        let roots = f.sum_and_difference(
            &f.mul(&self.0.difference(), &own.sum()),
            &f.mul(&self.0.sum(), &own.difference()),
        );
        let cross = f.mul(&self.1, &f.mul(&own.sum(), &own.difference()));
        let a = f.square(&roots.sum());
        let b = f.square(&roots.difference());
        let a_plus = f.sum(&a, &cross);
        let b_minus = f.difference(&b, &cross);
        p.x = f.mul(&a_plus, &a);
        p.z = f.mul(&b_minus, &b);
    }
}

/// The cheapest way through a chain (De Feo, Jao and Plût). Entry n says how often to multiply a
/// point of order `degree^n` before it is set aside, to be pushed through what the multiple yields.
pub struct Strategy([u8; LONGEST + 1]);

impl Strategy {
    /// By dynamic programming over the cost of one multiplication and of one evaluation. The cost
    /// is convex in n, so each best split is the one before or one more. That saves seconds in
    /// every build that uses a set.
    pub const fn optimal(work: [[u32; 3]; 2], Costs(m, s, a): Costs) -> Self {
        let multiply = work[0][0] * m + work[0][1] * s + work[0][2] * a;
        let evaluate = work[1][0] * m + work[1][1] * s + work[1][2] * a;
        let mut split = [0; LONGEST + 1];
        let mut cost = [0; LONGEST + 1];
        let mut depth = [1; LONGEST + 1];
        let mut n = 2;
        while n <= LONGEST {
            let first = if n == 2 { 1 } else { split[n - 1] as usize };
            let mut b = first;
            while b < n && b <= first + 1 {
                let total = cost[n - b] + cost[b] + b as u32 * multiply + (n - b) as u32 * evaluate;
                if b == first || total < cost[n] {
                    cost[n] = total;
                    split[n] = b as u8;
                    depth[n] = if depth[n - b] >= depth[b] { depth[n - b] + 1 } else { depth[b] };
                }
                b += 1;
            }
            assert!(depth[n] <= DEPTH);
            n += 1;
        }
        Self(split)
    }

    /// Takes `curve` and `points` along the isogeny whose kernel has order `degree^steps`. The
    /// order of operations depends on `steps` alone.
    #[inline(never)]
    pub fn walk<M: Modulus, I: Isogeny<M>>(
        &self,
        f: Field<M>,
        curve: &mut Curve<M>,
        kernel: &Point<M>,
        steps: u32,
        points: &mut [Point<M>],
    ) {
        // Multiples of the kernel, each with the exponent of its order.
        let mut kept = [*kernel; DEPTH];
        let mut orders = [steps as u8; DEPTH];
        let mut count = 1;
        while count > 0 {
            let top = count - 1;
            let order = orders[count - 1];
            if order > 1 {
                let times = self.0[usize::from(order)];
                kept[count] = kept[top];
                orders[count] = order - times;
                (0..times).for_each(|_| I::multiply(f, curve, &mut kept[count]));
                count += 1;
            } else {
                let isogeny = I::new(f, &kept[top], curve);
                count = top;
                kept[..count].iter_mut().chain(&mut *points).for_each(|p| isogeny.evaluate(f, p));
                orders[..count].iter_mut().for_each(|order| *order -= 1);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strategies_are_the_cheapest() {
        let work = [[7, 5, 13], [4, 2, 4]];
        for (costs, multiply, evaluate) in [(Costs(10, 7, 1), 118, 58), (Costs(1, 0, 0), 7, 4)] {
            let strategy = Strategy::optimal(work, costs);
            let mut cheapest = [0_usize; LONGEST + 1];
            for n in 2..=LONGEST {
                let cost =
                    |b: usize| cheapest[n - b] + cheapest[b] + b * multiply + (n - b) * evaluate;
                let best = (1..n).min_by_key(|&b| cost(b)).unwrap();
                assert_eq!(usize::from(strategy.0[n]), best, "{n} steps");
                cheapest[n] = cost(best);
            }
        }
    }
}

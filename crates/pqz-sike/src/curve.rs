//! x-only arithmetic on Montgomery curves `y^2 = x^3 + (A / C) x^2 + x`.
//!
//! No formula has a special case. A degenerate curve or point gives a meaningless result in the
//! usual time, since inversion takes 0 to 0.
//!
//! In the hot formulas each value has a `let` of its own. A tuple would be copied.

use pqz_field::{Field, Fp2, Modulus};
use subtle::Choice;

/// `(X : Z)`
#[derive(Clone, Copy)]
pub struct Point<M: Modulus> {
    pub x: Fp2<M>,
    pub z: Fp2<M>,
}

impl<M: Modulus> Point<M> {
    pub fn affine(x: &Fp2<M>) -> Self {
        Self { x: *x, z: Fp2::ONE }
    }
}

/// `(A + 2C : A - 2C : 4C)`. Doubling wants the first and last, tripling the first two.
pub struct Curve<M: Modulus> {
    pub plus: Fp2<M>,
    pub minus: Fp2<M>,
    pub four_c: Fp2<M>,
}

impl<M: Modulus> Curve<M> {
    #[inline(always)]
    pub fn new(f: Field<M>, plus: Fp2<M>, four_c: Fp2<M>) -> Self {
        Self { minus: f.sub(&plus, &four_c), plus, four_c }
    }

    /// `(A + 2) / 4` for the curve on which these are x(P), x(Q) and x(P - Q).
    pub fn a24_through(f: Field<M>, [p, q, r]: &[Fp2<M>; 3]) -> Fp2<M> {
        // A = (1 - pq - pr - qr)^2 / 4pqr - p - q - r
        let pq = f.mul(p, q);
        let four = Fp2::from_u64(4);
        let above = f.square(&f.difference(&f.sub(&Fp2::ONE, &pq), &f.mul(&f.sum(p, q), r)));
        let below = f.mul(&f.mul(&pq, r), &four);
        let rest = f.difference(&f.sub(&Fp2::from_u64(2), p), &f.add(q, r));
        f.mul(&f.sum(&above, &f.mul(&rest, &below)), &f.invert(&f.mul(&below, &four)))
    }

    /// `256 (A^2 - 3C^2)^3 / (C^4 (A^2 - 4C^2))`
    pub fn j_invariant(&self, f: Field<M>) -> Fp2<M> {
        // With 4A and 4C for A and C, `A^2 - 4C^2` is `16 * plus * minus`.
        let c2 = f.square(&self.four_c);
        let less_four = f.mul(&f.mul(&self.plus, &self.minus), &Fp2::from_u64(16));
        let less_three = f.sum(&less_four, &c2);
        let above = f.mul(&f.mul(&f.square(&less_three), &less_three), &Fp2::from_u64(256));
        f.mul(&above, &f.invert(&f.mul(&f.square(&c2), &less_four)))
    }

    /// Doubles, in 4 multiplications and 2 squarings.
    #[inline(never)]
    pub fn double(&self, f: Field<M>, p: &mut Point<M>) {
        let own = f.sum_and_difference(&p.x, &p.z);
        let ss = f.square(&own.sum());
        let dd = f.square(&own.difference());
        let four_xz = f.difference(&ss, &dd);
        let scaled = f.mul(&self.four_c, &dd);
        let factor = f.sum(&scaled, &f.mul(&self.plus, &four_xz));
        p.x = f.mul(&scaled, &ss);
        p.z = f.mul(&factor, &four_xz);
    }

    /// Triples, in 7 multiplications and 5 squarings.
    #[inline(never)]
    pub fn triple(&self, f: Field<M>, p: &mut Point<M>) {
        let own = f.sum_and_difference(&p.x, &p.z);
        let ss = f.square(&own.sum());
        let two_x = f.sum(&p.x, &p.x);
        let dd = f.square(&own.difference());
        let two_z = f.sum(&p.z, &p.z);
        let both = f.add(&ss, &dd);
        let u = f.mul(&self.plus, &ss);
        let v = f.mul(&self.minus, &dd);
        // The first factor is `2 (X^2 - Z^2)`.
        let cross = f.mul(&f.difference(&f.square(&two_x), &both), &f.difference(&u, &v));
        let roots = f.sum_and_difference(&f.sub(&f.mul(&v, &dd), &f.mul(&u, &ss)), &cross);
        p.x = f.mul(&two_x, &f.square(&roots.sum()));
        p.z = f.mul(&two_z, &f.square(&roots.difference()));
    }
}

/// `P + [k]Q` from x(P), x(Q) and x(P - Q), for the low `bits` of the little-endian `k`.
#[inline(never)]
pub fn ladder<M: Modulus>(
    f: Field<M>,
    a24: &Fp2<M>,
    basis: &[Fp2<M>; 3],
    k: &[u8],
    bits: usize,
) -> Point<M> {
    // After i bits, `step` is [2^i]Q, `sum` is P + [k mod 2^i]Q and `lag` is their difference. A set
    // bit adds `step` to `sum`, and a clear one takes it from `lag`. The other is the third point
    // that an x-only addition needs, so the two cases differ by a swap.
    let [mut sum, mut step, mut lag] = basis.each_ref().map(Point::affine);
    let swap_if = |a: &mut Point<M>, b: &mut Point<M>, bit: u8| {
        let choice = Choice::from(bit);
        f.swap_if(&mut a.x, &mut b.x, choice);
        f.swap_if(&mut a.z, &mut b.z, choice);
    };
    let mut swapped = 0;
    for i in 0..bits {
        let bit = k[i / 8] >> (i % 8) & 1;
        swap_if(&mut sum, &mut lag, bit ^ swapped);
        swapped = bit;

        let of_step = f.sum_and_difference(&step.x, &step.z);
        let ss = f.square(&of_step.sum());
        let of_lag = f.sum_and_difference(&lag.x, &lag.z);
        let dd = f.square(&of_step.difference());
        let u = f.mul(&of_step.difference(), &of_lag.sum());
        let four_xz = f.difference(&ss, &dd);
        let v = f.mul(&of_step.sum(), &of_lag.difference());
        let roots = f.sum_and_difference(&u, &v);
        lag.x = f.mul(&sum.z, &f.square(&roots.sum()));
        lag.z = f.mul(&sum.x, &f.square(&roots.difference()));
        let factor = f.sum(&dd, &f.mul(a24, &four_xz));
        step.x = f.mul(&ss, &dd);
        step.z = f.mul(&factor, &four_xz);
    }
    swap_if(&mut sum, &mut lag, swapped);
    sum
}

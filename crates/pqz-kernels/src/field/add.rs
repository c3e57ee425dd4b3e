//! Addition and subtraction. Each 64-bit lane carries for itself, with room to spare and a sign.

use super::prime::Prime;
use super::shared::{LIMB_BITS, Limbs, MASK};
use crate::vector::*;

/// Limb `i` of each part. An element of Fp leaves the right lane idle.
#[inline(always)]
fn limb<const N: usize, const W: usize>(x: &Limbs<N, W>, i: usize) -> i64x2 {
    if W == 2 { load(&x[i], 0) } else { i64x2::from_array([x[i][0] as i64, 0]).opaque() }
}

#[inline(always)]
fn put<const N: usize, const W: usize>(x: &mut Limbs<N, W>, i: usize, value: i64x2) {
    let value = (value & i64x2::splat(MASK as i64)).opaque();
    if W == 2 { store(&mut x[i], 0, value) } else { x[i][0] = value[0] as u64 }
}

/// A carry chain.
struct Carry(Option<i64x2>);

impl Carry {
    /// The next limb, with the carry out still above it.
    #[inline(always)]
    fn next(&mut self, x: i64x2) -> i64x2 {
        let sum = self.0.map_or(x, |carry| x.opaque() + carry);
        self.0 = Some(sum >> i64::from(LIMB_BITS));
        sum
    }
}

impl<const I: usize, const N: usize> Prime<I, N> {
    const THREE_P: [u64; N] = Self::limbs(3, 0);

    #[inline(always)]
    fn three_p(i: usize) -> i64x2 {
        i64x2::splat(Self::THREE_P[i] as i64)
    }

    /// `x`, plus 3p if it is negative. Both results are made, in two chains.
    #[inline(always)]
    fn lift<const W: usize>(out: &mut Limbs<N, W>, limbs: impl Fn(usize) -> [i64x2; 2]) {
        let mut chains = [Carry(None), Carry(None)];
        let mut results = [[i64x2::splat(0); 2]; N];
        for i in 0..N {
            let [x, x_plus_three_p] = limbs(i);
            results[i] = [chains[0].next(x), chains[1].next(x_plus_three_p)];
        }
        let negative = (results[N - 1][0] >> 63).opaque();
        for i in 0..N {
            put(out, i, vsel(results[i][1], results[i][0], negative));
        }
    }

    #[inline(always)]
    pub fn add<const W: usize>(out: &mut Limbs<N, W>, a: &Limbs<N, W>, b: &Limbs<N, W>) {
        Self::lift(out, |i| {
            let sum = (limb(a, i) + limb(b, i)).opaque();
            [sum - Self::three_p(i), sum]
        });
    }

    #[inline(always)]
    pub fn sub<const W: usize>(out: &mut Limbs<N, W>, a: &Limbs<N, W>, b: &Limbs<N, W>) {
        Self::lift(out, |i| {
            let difference = (limb(a, i) - limb(b, i)).opaque();
            [difference, difference + Self::three_p(i)]
        });
    }

    #[inline(always)]
    pub fn sum(out: &mut Limbs<N, 2>, a: &Limbs<N, 2>, b: &Limbs<N, 2>) {
        let mut carry = Carry(None);
        (0..N).for_each(|i| put(out, i, carry.next(limb(a, i) + limb(b, i))));
    }

    #[inline(always)]
    pub fn difference(out: &mut Limbs<N, 2>, a: &Limbs<N, 2>, b: &Limbs<N, 2>) {
        let mut carry = Carry(None);
        (0..N).for_each(|i| put(out, i, carry.next(limb(a, i) - limb(b, i) + Self::three_p(i))));
    }

    /// One chain alone waits on its carries, so two cost little more.
    #[inline(always)]
    pub fn sum_and_difference(
        [sum, difference]: &mut [Limbs<N, 2>; 2],
        a: &Limbs<N, 2>,
        b: &Limbs<N, 2>,
    ) {
        let mut chains = [Carry(None), Carry(None)];
        for i in 0..N {
            put(sum, i, chains[0].next(limb(a, i) + limb(b, i)));
            put(difference, i, chains[1].next(limb(a, i) - limb(b, i) + Self::three_p(i)));
        }
    }

    #[inline(always)]
    pub fn swap(a: &mut Limbs<N, 2>, b: &mut Limbs<N, 2>, mask: &u64) {
        let mask = i64x2::splat(*mask as i64).opaque();
        for i in 0..N {
            let x = limb(a, i);
            let y = limb(b, i);
            store(&mut a[i], 0, vsel(y, x, mask));
            store(&mut b[i], 0, vsel(x, y, mask));
        }
    }
}

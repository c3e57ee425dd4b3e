//! P-256 in Jacobian coordinates. `pqz-zarch` states what each kernel computes.
//!
//! One multiplication alone waits on its carries, so the formulas are set out in stages of two or
//! three independent ones, and a whole point operation stays in registers.

mod field;
#[path = "../../../pqz-zarch/src/p256/shared.rs"]
mod shared;
mod table;

use field::{Factors::*, Fe, products};
use shared::*;

use crate::vector::*;

#[derive(Clone, Copy)]
struct Jacobian([Fe; 3]);

impl Jacobian {
    #[inline(always)]
    fn load(p: &Point) -> Self {
        Self([Fe::load(&p.x, STORED), Fe::load(&p.y, 2 * STORED), Fe::load(&p.z, STORED)])
    }

    #[inline(always)]
    fn store(self, p: &mut Point) {
        self.0[0].store(&mut p.x, STORED);
        self.0[1].store(&mut p.y, 2 * STORED);
        self.0[2].store(&mut p.z, STORED);
    }

    /// A new point, which may go into a table and be negated from there.
    #[inline(always)]
    fn new(x: Fe, y: Fe, z: Fe) -> Self {
        Self([x, y.within(STORED), z])
    }

    #[inline(always)]
    fn or(self, mask: i64x2, other: Self) -> Self {
        Self(core::array::from_fn(|i| self.0[i].or(mask, other.0[i])))
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn square_and_multiply(
    out: &mut Element,
    a: &Element,
    squarings: usize,
    b: &Element,
) {
    let mut a = Fe::load(a, 2 * STORED).limbs;
    for _ in 0..squarings {
        a = products([Square(Fe::weighing(a, 2 * STORED))])[0].limbs;
    }
    products([Product(Fe::weighing(a, 2 * STORED), Fe::load(b, 2 * STORED))])[0].store(out, 1);
}

#[unsafe(no_mangle)]
pub extern "C" fn double(p: &mut Point, times: usize) {
    let mut limbs = Jacobian::load(p).0.map(|coordinate| coordinate.limbs);
    for _ in 0..times {
        let [x, y, z] =
            core::array::from_fn(|i| Fe::weighing(limbs[i], [STORED, 2 * STORED, STORED][i]));
        let [delta, gamma] = products([Square(z), Square(y)]);
        let [third, beta] = products([Product(x - delta, x + delta), Product(x, gamma)]);
        let alpha = third + third.shifted(1);
        let [alpha2, yz] = products([Square(alpha), Product(y, z)]);
        // The second factor is `4 beta - x3`.
        let [y3, gamma2] =
            products([Product(alpha, beta.shifted(3) + beta.shifted(2) - alpha2), Square(gamma)]);
        limbs = [alpha2 - beta.shifted(3), y3 - gamma2.shifted(3), yz.shifted(1)]
            .map(|c| c.within(STORED).limbs);
    }
    [&mut p.x, &mut p.y, &mut p.z]
        .into_iter()
        .zip(limbs)
        .for_each(|(to, from)| Fe::weighing(from, STORED).store(to, STORED));
}

/// Ends an addition, given both points' x and y over the common denominator `z`, and which are the identity.
#[inline(always)]
fn finish_addition(
    p: &mut Point,
    q: &Point,
    [u1, u2, s1, s2, z]: [Fe; 5],
    [p_is_identity, q_is_identity]: [i64x2; 2],
) -> u64 {
    let h = u2 - u1;
    let r = s2 - s1;
    let [hh, rr] = products([Square(h), Square(r)]);
    let same = hh.is_zero() & rr.is_zero() & !(p_is_identity | q_is_identity);
    let [hhh, v] = products([Product(h, hh), Product(u1, hh)]);
    // The second factor is `v - x3`.
    let [y3, shhh, z3] =
        products([Product(r, v + v.shifted(1) + hhh - rr), Product(s1, hhh), Product(z, h)]);
    let sum = Jacobian::new(rr - (hhh + v.shifted(1)), y3 - shhh, z3);
    sum.or(p_is_identity, Jacobian::load(here(q)))
        .or(q_is_identity, Jacobian::load(here(p)))
        .store(p);
    same[0] as u64
}

#[unsafe(no_mangle)]
pub extern "C" fn add(p: &mut Point, q: &Point) -> u64 {
    let [x1, y1, z1] = Jacobian::load(p).0;
    let [x2, y2, z2] = Jacobian::load(q).0;
    let [zz1, zz2, z] = products([Square(z1), Square(z2), Product(z1, z2)]);
    let [yz2, yz1] = products([Product(y1, z2), Product(y2, z1)]);
    let [u1, u2] = products([Product(x1, zz2), Product(x2, zz1)]);
    let [s1, s2] = products([Product(yz2, zz2), Product(yz1, zz1)]);
    finish_addition(p, q, [u1, u2, s1, s2, z], [zz1.is_zero(), zz2.is_zero()])
}

#[unsafe(no_mangle)]
pub extern "C" fn add_affine(p: &mut Point, q: &Point) -> u64 {
    let [x1, y1, z1] = Jacobian::load(p).0;
    let [x2, y2, _] = Jacobian::load(q).0;
    let [zz1, yz1] = products([Square(z1), Product(y2, z1)]);
    let [u2, s2] = products([Product(x2, zz1), Product(yz1, zz1)]);
    finish_addition(p, q, [x1, u2, y1, s2, z1], [zz1.is_zero(), Fe::load(&q.z, 1).is_zero()])
}

#[unsafe(no_mangle)]
pub extern "C" fn replace_if(p: &mut Point, q: &Point, mask: u64) {
    Jacobian::load(p).or(i64x2::splat(mask as i64).opaque(), Jacobian::load(q)).store(p);
}

/// Reads all 16 entries and keeps one, or none for the digit 0.
#[inline(always)]
fn scan(out: &mut Point, digit: i64, entry: impl Fn(usize) -> Jacobian) {
    let digit = i64x2::splat(digit).opaque();
    let size = digit.abs().opaque();
    let mut found = Jacobian([Fe::load(&[0; 6], 1); 3]);
    for i in 0..16 {
        found = found.or(size.simd_eq(i64x2::splat(i as i64 + 1)).to_simd().opaque(), entry(i));
    }
    found.0[1] = found.0[1].or((digit >> 63).opaque(), -found.0[1]);
    found.store(out);
}

#[unsafe(no_mangle)]
pub extern "C" fn look_up(out: &mut Point, multiples: &[Point; 16], digit: i64) {
    scan(out, digit, |i| {
        Jacobian([&multiples[i].x, &multiples[i].y, &multiples[i].z].map(|c| Fe::load(c, STORED)))
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn look_up_base(out: &mut Point, table: usize, digit: i64) {
    let multiples = here(&table::BASE[table.min(table::BASE.len() - 1)]);
    scan(out, digit, |i| {
        Jacobian([&multiples[i][0], &multiples[i][1], &ONE].map(|c| Fe::load(c, 1)))
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn look_up_base_vartime(out: &mut Point, table: usize, digit: i64) {
    let multiples = here(&table::BASE[table.min(table::BASE.len() - 1)]);
    let [x, y] = &multiples[digit.unsigned_abs().wrapping_sub(1) as usize % 16];
    let [x, y, z] = [x, y, if digit == 0 { &[0; 6] } else { &ONE }].map(|c| Fe::load(c, 1));
    Jacobian([x, y.or(i64x2::splat(digit >> 63).opaque(), -y), z]).store(out);
}

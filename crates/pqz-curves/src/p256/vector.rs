//! Scalar multiplication from the vector kernels, by signed digits of five bits.
//!
//! # When two summands can be equal
//! The kernels' addition handles the identity and opposite points, and reports equal ones. Each
//! sum here is `a P + b P` where `a - b` is a sum of digits `|d| <= 16` times distinct powers of 32.
//! That is zero only if all those digits are, and then both points are the identity. Before the
//! last five doublings it is also far too small to be another multiple of the order. So only
//! additions after them need [`add_any`].

use p256::{NistP256, Scalar};
use pqz_zarch::Vx;
use pqz_zarch::p256::{self as kernel, DIGITS, Element, ONE, P, PASSES, Point, R_SQUARED, carried};

use crate::nist::arithmetic::{Arithmetic, Summand};
use crate::nist::portable::{self, digit, digits};

type Affine = portable::Affine<32>;

const _: () = assert!(DIGITS == digits(32), "the generator's tables are made for these digits");

impl Arithmetic<NistP256, 32> for Vx {
    fn multiply_base(&self, k: &Scalar) -> Affine {
        to_affine(*self, &multiply_base(*self, &k.to_bytes().into()))
    }

    fn multiply(&self, k: &Scalar, point: &Affine) -> Affine {
        to_affine(*self, &multiply(*self, &k.to_bytes().into(), point))
    }

    fn sum_has_x_vartime(
        &self,
        a: &Scalar,
        summand: Summand<'_, NistP256, 32>,
        r: &Scalar,
    ) -> bool {
        let mut sum = match summand {
            Summand::Point(point) => from_affine(*self, point),
            Summand::Multiple(b, point) => multiply(*self, &b.to_bytes().into(), point),
        };
        let base = combine_vartime(*self, &a.to_bytes().into(), None);
        // With this addition, the self-test reaches the kernel that only rare secret scalars need.
        add_any(*self, &mut sum, &base, kernel::add);
        has_x_vartime(*self, &sum, r)
    }
}

/// The order of the group.
const ORDER: Element = [
    0xcac2_fc63_2551,
    0xa717_9e84_f3b9,
    0xffff_bce6_faad,
    0xffff_ffff_ffff,
    0xffff_0000_0000,
    0xffff,
];

type Addition = fn(Vx, &mut Point, &Point) -> u64;

/// 1 to 16 times a point.
pub type Multiples = [Point; 16];

const IDENTITY: Point = Point { x: [0; 6], y: [0; 6], z: [0; 6] };

/// `a^(2^squarings) * b`
fn power(vx: Vx, a: &Element, squarings: usize, b: &Element) -> Element {
    let mut out = [0; 6];
    kernel::square_and_multiply(vx, &mut out, a, squarings, b);
    out
}

fn limbs(bytes: &[u8; 32]) -> Element {
    let mut limbs = [0; 6];
    for (limb, bytes) in limbs.iter_mut().zip(bytes.rchunks(6)) {
        *limb = bytes.iter().fold(0, |limb, &byte| limb << 8 | u64::from(byte));
    }
    limbs
}

pub fn element(vx: Vx, bytes: &[u8; 32]) -> Element {
    power(vx, &limbs(bytes), 0, &R_SQUARED)
}

/// `a * b` as big-endian bytes, out of Montgomery form.
pub fn product_bytes(vx: Vx, a: &Element, b: &Element) -> [u8; 32] {
    let below_2p = power(vx, &power(vx, a, 0, b), 0, &[1, 0, 0, 0, 0, 0]);
    let (less, negative) = carried(&below_2p, -1, &P);
    // The mask is hidden from the compiler, which would otherwise see its two values and branch.
    let negative = core::hint::black_box(negative);
    let mut bytes = [0; 32];
    for (i, bytes) in bytes.rchunks_mut(6).enumerate() {
        let limb = less[i] ^ ((less[i] ^ below_2p[i]) & negative);
        bytes.copy_from_slice(&limb.to_be_bytes()[8 - bytes.len()..]);
    }
    bytes
}

pub fn from_affine(vx: Vx, [x, y]: &Affine) -> Point {
    Point { x: element(vx, x), y: element(vx, y), z: ONE }
}

/// The identity gives `(0, 0)`.
fn to_affine(vx: Vx, p: &Point) -> Affine {
    // `z^(p - 3)` is `1 / z^2`. In binary, p - 3 is 32 ones, 31 zeros, a one, 96 zeros, 94 ones and
    // two zeros. Each `x` here is z to the power of so many ones.
    let x2 = power(vx, &p.z, 1, &p.z);
    let x3 = power(vx, &x2, 1, &p.z);
    let x6 = power(vx, &x3, 3, &x3);
    let x15 = power(vx, &power(vx, &x6, 6, &x6), 3, &x3);
    let x30 = power(vx, &x15, 15, &x15);
    let x32 = power(vx, &x30, 2, &x2);
    let steps = [(32, &p.z), (128, &x32), (32, &x32), (30, &x30), (2, &ONE)];
    let over_z2 =
        steps.into_iter().fold(x32, |x, (squarings, factor)| power(vx, &x, squarings, factor));
    [product_bytes(vx, &p.x, &over_z2), product_bytes(vx, &p.y, &power(vx, &over_z2, 1, &p.z))]
}

/// Adds any two points, with one of the kernels' additions.
fn add_any(vx: Vx, p: &mut Point, q: &Point, add: Addition) {
    let mut twice = *q;
    let same = add(vx, p, q);
    kernel::double(vx, &mut twice, 1);
    kernel::replace_if(vx, p, &twice, same);
}

/// The same for public points, which need doubling only if they are equal.
fn add_any_vartime(vx: Vx, p: &mut Point, q: &Point, add: Addition) {
    if add(vx, p, q) != 0 {
        *p = *q;
        kernel::double(vx, p, 1);
    }
}

/// Whether `x / z^2` is `r`, or `r` plus the order if that is below p. This needs no inversion.
pub fn has_x_vartime(vx: Vx, p: &Point, r: &Scalar) -> bool {
    let r = &limbs(&r.to_bytes().into());
    let zz = power(vx, &p.z, 1, &ONE);
    let x = product_bytes(vx, &p.x, &ONE);
    let is_x =
        |candidate: &Element| product_bytes(vx, &power(vx, candidate, 0, &R_SQUARED), &zz) == x;
    let (beyond, _) = carried(r, 1, &ORDER);
    let is_below_p = carried(&beyond, -1, &P).1 != 0;
    product_bytes(vx, &zz, &ONE) != [0; 32] && (is_x(r) || (is_below_p && is_x(&beyond)))
}

/// `k` times the generator.
fn multiply_base(vx: Vx, k: &[u8; 32]) -> Point {
    let mut sum = IDENTITY;
    let mut term = IDENTITY;
    for pass in (0..PASSES).rev() {
        for (table, i) in (pass..DIGITS).step_by(PASSES).enumerate() {
            kernel::look_up_base(vx, &mut term, table, digit(k, i));
            if pass == 0 {
                add_any(vx, &mut sum, &term, kernel::add_affine);
            } else {
                kernel::add_affine(vx, &mut sum, &term);
            }
        }
        kernel::double(vx, &mut sum, if pass == 0 { 0 } else { 5 });
    }
    sum
}

/// `a` times the generator, plus a multiple of the point that has these tables, like the generator's.
pub fn combine_vartime(vx: Vx, a: &[u8; 32], other: Option<(&[u8; 32], &[Multiples])>) -> Point {
    let mut sum = IDENTITY;
    let mut term = IDENTITY;
    for pass in (0..PASSES).rev() {
        for (table, i) in (pass..DIGITS).step_by(PASSES).enumerate() {
            kernel::look_up_base_vartime(vx, &mut term, table, digit(a, i));
            add_any_vartime(vx, &mut sum, &term, kernel::add_affine);
            if let Some((b, tables)) = other {
                kernel::look_up(vx, &mut term, &tables[table], digit(b, i));
                add_any_vartime(vx, &mut sum, &term, kernel::add);
            }
        }
        kernel::double(vx, &mut sum, if pass == 0 { 0 } else { 5 });
    }
    sum
}

/// The multiples of a point other than the identity, by the addition that suits it.
#[inline(always)]
pub fn multiples(vx: Vx, point: &Point, add: Addition) -> Multiples {
    let mut multiples = [*point; 16];
    for n in 2..=16 {
        multiples[n - 1] = multiples[if n % 2 == 0 { n / 2 - 1 } else { n - 2 }];
        if n % 2 == 0 {
            kernel::double(vx, &mut multiples[n - 1], 1);
        } else {
            add(vx, &mut multiples[n - 1], point);
        }
    }
    multiples
}

/// `k` times a point on the curve.
fn multiply(vx: Vx, k: &[u8; 32], point: &Affine) -> Point {
    let multiples = multiples(vx, &from_affine(vx, point), kernel::add_affine);
    let mut sum = IDENTITY;
    let mut term = IDENTITY;
    kernel::look_up(vx, &mut sum, &multiples, digit(k, DIGITS - 1));
    for i in (0..DIGITS - 1).rev() {
        kernel::double(vx, &mut sum, 5);
        kernel::look_up(vx, &mut term, &multiples, digit(k, i));
        if i == 0 {
            add_any(vx, &mut sum, &term, kernel::add);
        } else {
            kernel::add(vx, &mut sum, &term);
        }
    }
    sum
}

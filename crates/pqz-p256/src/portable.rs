//! Multiples by secret scalars in portable code, on the `p256` crate's field.
//!
//! That crate's own points would do, but for their last step: its inversion compiles to branches on
//! s390x, where the default target has no conditional move. So secrets are inverted by [`invert`].

use p256::elliptic_curve::hazmat::FieldArithmetic;
use p256::elliptic_curve::subtle::{ConditionallySelectable, ConstantTimeEq};
use p256::elliptic_curve::{Group, PrimeField};
use p256::{NistP256, ProjectivePoint, Scalar};

use crate::affine::{Affine, from_point, to_point};
use crate::digits::{DIGITS, digit};

type Fe = <NistP256 as FieldArithmetic>::FieldElement;
/// `(x / z, y / z)`
type Point = [Fe; 3];

const IDENTITY: Point = [Fe::ZERO, Fe::ONE, Fe::ZERO];

/// `1 / x` by Fermat's theorem, or 0 for 0, in a field whose elements are big-endian bytes.
pub fn invert<F: PrimeField>(x: F) -> F {
    let mut powers = [F::ONE; 16];
    for i in 1..16 {
        powers[i] = powers[i - 1] * x;
    }
    let exponent = (-F::ONE.double()).to_repr();
    let digits = exponent.as_ref().iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.fold(F::ONE, |power, digit| {
        power.square().square().square().square() * powers[usize::from(digit)]
    })
}

/// Renes, Costello and Batina's complete addition for `a = -3`: right for any two points.
fn add(b: &Fe, [x1, y1, z1]: &Point, [x2, y2, z2]: &Point) -> Point {
    let thrice = |x: Fe| x.double() + x;
    let xx = x1 * x2;
    let yy = y1 * y2;
    let zz = z1 * z2;
    let xy = (x1 + y1) * (x2 + y2) - xx - yy;
    let yz = (y1 + z1) * (y2 + z2) - yy - zz;
    let xz = (x1 + z1) * (x2 + z2) - xx - zz;
    let u = thrice(xz - zz * b);
    let v = thrice(xz * b - thrice(zz) - xx);
    let w = thrice(xx - zz);
    let plus = yy + u;
    let minus = yy - u;
    [plus * xy - yz * v, plus * minus + w * v, minus * yz + xy * w]
}

/// `k` times a point on the curve. The identity gives `(0, 0)`.
pub fn multiply(k: &[u8; 32], point: &Affine) -> Affine {
    let [x, y] = point.map(|bytes| Fe::from_repr(bytes.into()).expect("on the curve"));
    let b = &(y.square() - x.square() * x + x.double() + x);
    let mut multiples = [[x, y, Fe::ONE]; 16];
    for i in 1..16 {
        multiples[i] = add(b, &multiples[i - 1], &multiples[0]);
    }
    let mut sum = IDENTITY;
    for digit in (0..DIGITS).rev().map(|i| digit(k, i)) {
        (0..5).for_each(|_| sum = add(b, &sum, &sum));
        let sign = core::hint::black_box(digit >> 63);
        let mut term = IDENTITY;
        for (n, multiple) in (1..).zip(&multiples) {
            let chosen = ((digit ^ sign) - sign).ct_eq(&n);
            term.iter_mut()
                .zip(multiple)
                .for_each(|(to, from)| to.conditional_assign(from, chosen));
        }
        term[1] = Fe::conditional_select(&term[1], &-term[1], (sign as u8 & 1).into());
        sum = add(b, &sum, &term);
    }
    let scale = invert(sum[2]);
    [sum[0], sum[1]].map(|coordinate| (coordinate * scale).to_repr().into())
}

/// `a` times the generator, plus `point` or `b` times it. It is for public values only.
pub fn combine_vartime(a: &Scalar, b: Option<&Scalar>, point: &Affine) -> Affine {
    let point = ProjectivePoint::from(to_point(point).expect("on the curve"));
    from_point(ProjectivePoint::mul_by_generator(a) + b.map_or(point, |b| point * b))
}

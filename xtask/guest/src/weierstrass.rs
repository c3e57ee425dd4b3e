//! Multiplication and ECDSA on a NIST curve. Each function works on five big-endian fields.

use p256::elliptic_curve::ops::Reduce;
use p256::elliptic_curve::point::AffineCoordinates;
use p256::elliptic_curve::{CurveArithmetic, CurveGroup, Field, FieldBytes, Group, PrimeField};

use crate::cpu::require;

fn field<C: CurveArithmetic>(fields: &[u8], index: usize) -> FieldBytes<C> {
    let size = fields.len() / 5;
    fields[size * index..][..size].try_into().expect("the curve's size")
}

/// Writes the first two fields.
fn put(fields: &mut [u8], first: &[u8], second: &[u8]) {
    fields[..first.len()].copy_from_slice(first);
    fields[first.len()..][..second.len()].copy_from_slice(second);
}

/// A field as a scalar in `1..n`.
fn scalar<C: CurveArithmetic>(fields: &[u8], index: usize) -> Option<C::Scalar> {
    let below_n = C::Scalar::from_repr(field::<C>(fields, index)).into_option();
    below_n.filter(|k| *k != C::Scalar::ZERO)
}

/// Two fields as a point of the curve.
fn point<C: CurveArithmetic>(fields: &[u8], index: usize) -> Option<C::ProjectivePoint> {
    let x = field::<C>(fields, index);
    let y = field::<C>(fields, index + 1);
    C::AffinePoint::from_coordinates(&x, &y).into_option().map(Into::into)
}

fn reduced<C: CurveArithmetic>(bytes: &FieldBytes<C>) -> C::Scalar {
    <C::Scalar as Reduce<FieldBytes<C>>>::reduce(bytes)
}

/// The fields are the result's x and y, the point's x and y, and the scalar.
pub fn multiply<C: CurveArithmetic>(fields: &mut [u8]) -> Option<()> {
    let point = point::<C>(fields, 2);
    let scalar = scalar::<C>(fields, 4);
    // The hardware's answer to bad operands is not known, so no program may depend on it.
    require(
        point.is_some() && scalar.is_some(),
        "PCC got a point off the curve or a scalar out of range",
    );
    let product = (point? * scalar?).to_affine();
    put(fields, &product.x(), &product.y());
    Some(())
}

/// The fields are r, s, the hash, and the key's x and y.
pub fn verify<C: CurveArithmetic>(fields: &mut [u8]) -> Option<()> {
    let r = scalar::<C>(fields, 0)?;
    let inverse = Field::invert(&scalar::<C>(fields, 1)?).into_option()?;
    let hash = reduced::<C>(&field::<C>(fields, 2));
    let key = point::<C>(fields, 3)?;
    let sum = C::ProjectivePoint::generator() * (hash * inverse) + key * (r * inverse);
    (reduced::<C>(&sum.to_affine().x()) == r).then_some(())
}

/// The fields are r, s, the hash, the key and the nonce. The machine mixes in no randomness.
pub fn sign<C: CurveArithmetic>(fields: &mut [u8]) -> Option<()> {
    let hash = reduced::<C>(&field::<C>(fields, 2));
    let key = scalar::<C>(fields, 3)?;
    let k = scalar::<C>(fields, 4)?;
    let r = reduced::<C>(&(C::ProjectivePoint::generator() * k).to_affine().x());
    let s = Field::invert(&k).into_option()? * (hash + r * key);
    put(fields, &r.to_repr(), &s.to_repr());
    Some(())
}

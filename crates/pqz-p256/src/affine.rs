//! Points as bytes, the form in which they pass between backends.

use p256::elliptic_curve::point::AffineCoordinates;
use p256::{AffinePoint, ProjectivePoint};

/// The big-endian coordinates of a point on the curve, or zeros for the identity.
pub type Affine = [[u8; 32]; 2];

pub fn generator() -> Affine {
    [AffinePoint::GENERATOR.x().into(), AffinePoint::GENERATOR.y().into()]
}

/// The `p256` crate's point, if these coordinates are on the curve.
pub fn to_point([x, y]: &Affine) -> Option<AffinePoint> {
    AffinePoint::from_coordinates(x.into(), y.into()).into()
}

/// For public points only: the `p256` crate's inversion branches on s390x.
pub fn from_point(point: ProjectivePoint) -> Affine {
    let point = point.to_affine();
    [point.x().into(), point.y().into()]
}

//! Multiplication on Curve25519, as PCC does it.

use curve25519_dalek::MontgomeryPoint;
use curve25519_dalek::scalar::clamp_integer;

use crate::cpu::require;
use crate::settings::settings;

/// 2^255 - 19, big-endian, so that arrays compare as numbers.
const P: [u8; 32] = {
    let mut p = [0xff; 32];
    p[0] = 0x7f;
    p[31] = 0xed;
    p
};

/// PCC's numbers are big-endian, and those of RFC 7748 are little-endian.
fn reversed(mut bytes: [u8; 32]) -> [u8; 32] {
    bytes.reverse();
    bytes
}

/// The fields are the result, u and the scalar.
pub fn multiply(fields: &mut [u8]) -> Option<()> {
    let [result, u, scalar] = fields.as_chunks_mut().0 else { unreachable!("three fields") };
    let scalar = reversed(*scalar);
    // The hardware's answer to other operands is not known, so no program may depend on it.
    require(*u < P, "PCC got an X25519 u that is not below p");
    require(clamp_integer(scalar) == scalar, "PCC got an X25519 scalar that is not clamped");

    let product = MontgomeryPoint(reversed(*u)).mul_clamped(scalar).to_bytes();
    // For a point of small order, hardware may give zeros or an error. Each mode gives one.
    if settings().strict && product == [0; 32] {
        return None;
    }
    *result = reversed(product);
    Some(())
}

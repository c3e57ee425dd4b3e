//! PCC and KDSA, for P-256 only.

use p256::elliptic_curve::ops::Reduce;
use p256::elliptic_curve::point::AffineCoordinates;
use p256::elliptic_curve::{Field, PrimeField};
use p256::{AffinePoint, FieldBytes, ProjectivePoint, Scalar};

use crate::cpu::{memory, require};
use crate::instruction::INTERRUPTED;
use crate::plugin::count;
use crate::protocol::Work;
use crate::settings::settings;

pub const MULTIPLY: u8 = 64;
pub const VERIFY: u8 = 1;
pub const SIGN: u8 = 9;

/// The parameter block: five big-endian fields, then the state of an interrupted operation.
struct Block(&'static mut [u8]);

impl Block {
    fn field(&self, index: usize) -> FieldBytes {
        self.0[32 * index..][..32].try_into().expect("32 bytes")
    }

    fn put(&mut self, first: FieldBytes, second: FieldBytes) {
        self.0[..32].copy_from_slice(&first);
        self.0[32..64].copy_from_slice(&second);
        self.0[31] ^= u8::from(settings().fault == "pcc");
    }

    fn scalar(&self, index: usize) -> Option<Scalar> {
        Scalar::from_repr(self.field(index)).into_option().filter(|k| *k != Scalar::ZERO)
    }

    fn point(&self, index: usize) -> Option<AffinePoint> {
        AffinePoint::from_coordinates(&self.field(index), &self.field(index + 1)).into()
    }

    fn multiply(&mut self) -> u8 {
        let point = self.point(2);
        let scalar = self.scalar(4);
        // The hardware's answer to bad operands is not known, so no program may depend on it.
        require(
            point.is_some() && scalar.is_some(),
            "PCC got a point off the curve or a scalar out of range",
        );
        let product = (point.unwrap_or_default() * scalar.unwrap_or_default()).to_affine();
        self.put(product.x(), product.y());
        count(Work::PointMultiply, 1);
        0
    }

    fn verify(&self) -> Option<u8> {
        let r = self.scalar(0)?;
        let inverse = Field::invert(&self.scalar(1)?).into_option()?;
        let sum = ProjectivePoint::GENERATOR * (Scalar::reduce(&self.field(2)) * inverse)
            + self.point(3)? * (r * inverse);
        (Scalar::reduce(&sum.to_affine().x()) == r).then_some(0)
    }

    /// The random field is the nonce, with none of the machine's own mixed in.
    fn sign(&mut self) -> Option<u8> {
        let k = self.scalar(4)?;
        let r = Scalar::reduce(&(ProjectivePoint::GENERATOR * k).to_affine().x());
        let s = Field::invert(&k).into_option()?
            * (Scalar::reduce(&self.field(2)) + r * self.scalar(3)?);
        self.put(r.to_bytes(), s.to_bytes());
        Some(0)
    }
}

/// Returns the condition code.
pub fn execute(code: u8, address: u64) -> u8 {
    const RESUMED: [u8; 8] = *b"resuming";
    let mut block = Block(memory(address, 4096));
    let mark: [u8; 8] = block.0[160..168].try_into().expect("8 bytes");
    require(mark == [0; 8] || mark == RESUMED, "the parameter block does not start as zeros");
    // As hardware may, leave the operands in the far end of the block.
    block.0.copy_within(..160, 4096 - 160);
    if settings().strict && mark != RESUMED {
        block.0[160..168].copy_from_slice(&RESUMED);
        return INTERRUPTED;
    }
    block.0[160..168].fill(0);
    match code {
        MULTIPLY => block.multiply(),
        VERIFY => block.verify().unwrap_or(2),
        _ => block.sign().unwrap_or(2),
    }
}

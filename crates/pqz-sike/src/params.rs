//! The parameters of a set.

use pqz_core::memory::Array;
use pqz_field::Modulus;

/// Estimated z15 cycles of an Fp2 multiplication, a squaring and an addition.
#[derive(Clone, Copy)]
pub struct Costs(pub u32, pub u32, pub u32);

/// A set's parameters, and the arrays whose lengths they fix.
pub(crate) trait Shape: Copy {
    type Prime: Modulus;
    type PublicKey: Array<u8>;
    type PrivateKey: Array<u8>;
    type Ciphertext: Array<u8>;
    /// Bytes in s, m and the shared secret.
    const MESSAGE: usize;
    /// Bits in the long-term scalar, which works in the 3-torsion.
    const SCALAR_BITS: usize;
    /// Bytes in s and the scalar together.
    const SEED: usize = Self::MESSAGE + Self::SCALAR_BITS.div_ceil(8);
    /// Bytes in three elements of Fp2.
    const TRIPLE: usize = 6 * <Self::Prime as Modulus>::BYTES;
    /// x(P), x(Q) and x(P - Q) for each torsion on `y^2 = x^3 + 6x^2 + x`, encoded like a public key.
    const TWO_BASIS: &'static [u8];
    const THREE_BASIS: &'static [u8];
    const COSTS: Costs;
}

//! The functions of FIPS 202, and their state.

/// A FIPS 202 function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "named as in the standard")]
pub enum Function {
    Sha3_224,
    Sha3_256,
    Sha3_384,
    Sha3_512,
    Shake128,
    Shake256,
}

impl Function {
    /// All six.
    pub const ALL: [Self; 6] = [
        Self::Sha3_224,
        Self::Sha3_256,
        Self::Sha3_384,
        Self::Sha3_512,
        Self::Shake128,
        Self::Shake256,
    ];

    /// Bytes in a block.
    #[inline]
    pub const fn rate(self) -> usize {
        [144, 136, 104, 72, 168, 136][self as usize]
    }

    /// Whether the output has any length.
    #[inline]
    pub const fn is_shake(self) -> bool {
        matches!(self, Self::Shake128 | Self::Shake256)
    }
}

/// The sponge's state in FIPS 202 byte order: little-endian lanes.
#[derive(Clone)]
#[repr(C, align(8))]
pub struct KeccakState(pub [u8; 200]);

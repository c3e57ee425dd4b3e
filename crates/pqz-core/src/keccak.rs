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

/// How far rho rotates each lane (Algorithm 2).
pub const OFFSETS: [u32; 25] = {
    let mut offsets = [0; 25];
    let mut x = 1;
    let mut y = 0;
    let mut t = 0;
    while t < 24 {
        offsets[5 * y + x] = (t + 1) * (t + 2) / 2 % 64;
        let next_y = (2 * x + 3 * y) % 5;
        x = y;
        y = next_y;
        t += 1;
    }
    offsets
};

/// What iota adds in each round (Algorithms 5 and 6).
pub const ROUND_CONSTANTS: [u64; 24] = {
    let mut constants = [0; 24];
    let mut register = 1_u8;
    let mut t = 0;
    while t < 7 * 24 {
        constants[t / 7] |= (register as u64 & 1) << ((1 << (t % 7)) - 1);
        register = (register << 1) ^ ((register >> 7) * 0x71);
        t += 1;
    }
    constants
};

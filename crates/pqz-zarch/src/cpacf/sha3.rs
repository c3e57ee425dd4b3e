//! SHA-3 and SHAKE by KIMD and KLMD.

use crate::detect::{Facility, Proof};

/// A FIPS 202 function. The discriminant is its CPACF function code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "named as in the standard")]
pub enum Function {
    Sha3_224 = 32,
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
        [144, 136, 104, 72, 168, 136][self as usize - Self::Sha3_224 as usize]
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

/// KLMD's flag for "already padded".
const PADDED: u64 = 0x100;

/// Evidence that KIMD and KLMD offer every [`Function`].
#[derive(Clone, Copy, Debug)]
pub struct Sha3(Proof);

impl Sha3 {
    /// The token, from z14 on.
    #[inline]
    pub fn detect() -> Option<Self> {
        Facility::Sha3.proof().map(Self)
    }

    /// Absorbs whole blocks.
    ///
    /// # Panics
    /// If `blocks` ends in part of a block.
    #[inline]
    pub fn absorb(self, function: Function, state: &mut KeccakState, blocks: &[u8]) {
        assert!(blocks.len().is_multiple_of(function.rate()));
        // SAFETY: the token shows that the function exists, its state is 200 bytes, and the length is legal.
        unsafe { super::kimd(self.0, function as u64, state.0.as_mut_ptr(), blocks) }
    }

    /// Absorbs the rest of the input and pads it. SHAKE then fills `output`, permuting before each
    /// block. SHA-3 ignores `output` and leaves the digest at the start of the state.
    #[inline]
    pub fn finish(
        self,
        function: Function,
        state: &mut KeccakState,
        input: &[u8],
        output: &mut [u8],
    ) {
        self.klmd(function as u64, state, input, output);
    }

    /// Continues SHAKE output with a new block, skipping whatever was left of the last.
    ///
    /// # Panics
    /// If `function` is not SHAKE.
    #[inline]
    pub fn squeeze(self, function: Function, state: &mut KeccakState, output: &mut [u8]) {
        assert!(function.is_shake());
        self.klmd(function as u64 | PADDED, state, &[], output);
    }

    #[inline]
    #[cfg_attr(not(target_arch = "s390x"), allow(unused_variables))]
    fn klmd(self, code: u64, state: &mut KeccakState, input: &[u8], output: &mut [u8]) {
        #[cfg(not(target_arch = "s390x"))]
        match self.0 {}
        // SAFETY: the token shows that the function exists, and `PADDED` comes with no input.
        // KLMD reads `input`, writes `output` and the 200 bytes at r1, advances both pairs, and
        // sets `PADDED` in r0 so that a repeat does not pad again.
        #[cfg(target_arch = "s390x")]
        unsafe {
            core::arch::asm!("2: klmd %r2, %r4", "brc 1, 2b",
                inout("r0") code => _, in("r1") state,
                inout("r2") output.as_mut_ptr() => _, inout("r3") output.len() => _,
                inout("r4") input.as_ptr() => _, inout("r5") input.len() => _, options(nostack));
        }
    }
}

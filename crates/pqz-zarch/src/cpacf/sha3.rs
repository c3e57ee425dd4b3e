//! SHA-3 and SHAKE by KIMD and KLMD.

use pqz_core::keccak::{Function, KeccakState};

use super::kimd::kimd;
use crate::codes;
use crate::detect::{Facility, Proof};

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
        unsafe { kimd(self.0, codes::keccak(function), state.0.as_mut_ptr(), blocks) }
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
        self.klmd(codes::keccak(function), state, input, output);
    }

    /// Continues SHAKE output with a new block, skipping whatever was left of the last.
    ///
    /// # Panics
    /// If `function` is not SHAKE.
    #[inline]
    pub fn squeeze(self, function: Function, state: &mut KeccakState, output: &mut [u8]) {
        assert!(function.is_shake());
        self.klmd(codes::keccak(function) | PADDED, state, &[], output);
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

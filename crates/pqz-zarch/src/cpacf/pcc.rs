//! P-256 scalar multiplication by PCC.

use pqz_core::memory::Wiper;

use crate::detect::{Facility, Proof};

/// Evidence that PCC multiplies P-256 points.
#[derive(Clone, Copy, Debug)]
pub struct Pcc(Proof);

pqz_core::plain! {
    #[repr(C, align(8))]
    struct Parameters {
        result: [[u8; 32]; 2],
        point: [[u8; 32]; 2],
        scalar: [u8; 32],
        /// Where an interrupted operation keeps its state. It must start as zeros.
        state: [u8; 4096 - 160],
    }
}

impl Pcc {
    /// The token, from z15 on.
    #[inline]
    pub fn detect() -> Option<Self> {
        Facility::Pcc.proof().map(Self)
    }

    /// Sets `result` to `scalar * point`, all big-endian. False if the machine refuses.
    ///
    /// The caller must have checked that the point is on the curve and the scalar in `1..n`:
    /// it is not known that the machine does.
    #[must_use]
    pub fn multiply(
        self,
        wiper: Wiper,
        result: &mut [[u8; 32]; 2],
        point: &[[u8; 32]; 2],
        scalar: &[u8; 32],
    ) -> bool {
        wiper.with_secret(|parameters: &mut Parameters| {
            parameters.point = *point;
            parameters.scalar.copy_from_slice(scalar);
            let done = self.execute(parameters);
            result.copy_from_slice(&parameters.result);
            done
        })
    }

    #[cfg_attr(not(target_arch = "s390x"), allow(unused_variables))]
    fn execute(self, parameters: &mut Parameters) -> bool {
        #[cfg(not(target_arch = "s390x"))]
        match self.0 {}
        #[cfg(target_arch = "s390x")]
        {
            let program_mask: u64;
            // SAFETY: the token shows that the function exists. It uses the 4,096 bytes at r1.
            unsafe {
                // `pcc`, which the assembler refuses in a build for older machines.
                core::arch::asm!("2: .long 0xb92c0000", "brc 1, 2b", "ipm {}", out(reg) program_mask,
                    inout("r0") crate::codes::P256_MULTIPLY => _, in("r1") parameters, options(nostack));
            }
            program_mask >> 28 & 3 == 0
        }
    }
}

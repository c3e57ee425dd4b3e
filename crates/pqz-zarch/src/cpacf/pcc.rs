//! Scalar multiplication by PCC.

use pqz_core::memory::Wiper;

use crate::codes::{P256_MULTIPLY, P384_MULTIPLY, X25519_MULTIPLY};
use crate::detect::{Facility, Proof};

/// Evidence that PCC offers the function with this code. Its numbers have `N` bytes, and its points
/// have `W` coordinates.
#[derive(Clone, Copy, Debug)]
pub struct Pcc<const CODE: u64, const N: usize, const W: usize>(Proof);

/// PCC for P-256. The point must be on the curve, and the scalar in `1..n`.
pub type PccP256 = Pcc<P256_MULTIPLY, 32, 2>;
/// PCC for P-384. The point must be on the curve, and the scalar in `1..n`.
pub type PccP384 = Pcc<P384_MULTIPLY, 48, 2>;
/// PCC for X25519. The coordinate must be below p, and the scalar clamped.
pub type PccX25519 = Pcc<X25519_MULTIPLY, 32, 1>;

pqz_core::plain! {
    /// The result, the point and the scalar. An interrupted operation keeps its state in the rest,
    /// which must start as zeros.
    #[repr(C, align(8))]
    struct Parameters {
        bytes: [u8; 4096],
    }
}

impl PccP256 {
    /// The token, from z15 on.
    #[inline]
    pub fn detect() -> Option<Self> {
        Facility::PccP256.proof().map(Self)
    }
}

impl PccP384 {
    /// The token, from z15 on.
    #[inline]
    pub fn detect() -> Option<Self> {
        Facility::PccP384.proof().map(Self)
    }
}

impl PccX25519 {
    /// The token, from z15 on.
    #[inline]
    pub fn detect() -> Option<Self> {
        Facility::PccX25519.proof().map(Self)
    }
}

impl<const CODE: u64, const N: usize, const W: usize> Pcc<CODE, N, W> {
    /// `scalar * point`, all big-endian, unless the machine refuses.
    ///
    /// The caller must have checked the operands: it is not known that the machine does.
    pub fn multiply(
        self,
        wiper: Wiper,
        scalar: &[u8; N],
        point: &[[u8; N]; W],
    ) -> Option<[[u8; N]; W]> {
        wiper.with_secret(|parameters: &mut Parameters| {
            let fields = parameters.bytes.as_chunks_mut::<N>().0;
            fields[W..2 * W].copy_from_slice(point);
            fields[2 * W].copy_from_slice(scalar);
            let done = self.execute(parameters);
            done.then(|| *parameters.bytes.as_chunks().0.first_chunk().expect("4,096 bytes"))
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
                    inout("r0") CODE => _, in("r1") parameters, options(nostack));
            }
            program_mask >> 28 & 3 == 0
        }
    }
}

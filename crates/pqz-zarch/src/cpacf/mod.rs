//! Instructions of the Central Processor Assist for Cryptographic Function.
//!
//! Each may stop early with condition code 3, and is then executed again with its registers as it
//! left them.

mod aes;
mod pcc;
mod sha2;
mod sha3;

pub use aes::{AesCtr, CounterBlock};
pub use pcc::Pcc;
pub use sha2::Sha2;
pub use sha3::{Function, KeccakState, Sha3};

use crate::detect::Proof;

/// Function codes: KIMD's two, KMA's and PCC's.
pub(crate) const SHA256: u64 = 2;
pub(crate) const SHA512: u64 = 3;
#[cfg(target_arch = "s390x")]
pub(crate) const AES256: u64 = 20;
#[cfg(target_arch = "s390x")]
pub(crate) const P256_MULTIPLY: u64 = 64;

/// Takes `blocks` into the state of the hash function with this code.
///
/// # Safety
/// The machine offers the function, `state` is its parameter block, and `blocks` are whole.
#[inline]
#[cfg_attr(not(target_arch = "s390x"), allow(unused_variables))]
unsafe fn kimd(proof: Proof, code: u64, state: *mut u8, blocks: &[u8]) {
    #[cfg(not(target_arch = "s390x"))]
    match proof {}
    // SAFETY: the caller's promises. KIMD reads `blocks`, updates the state and advances r4 and r5.
    #[cfg(target_arch = "s390x")]
    unsafe {
        let Proof = proof;
        core::arch::asm!("2: kimd %r0, %r4", "brc 1, 2b", inout("r0") code => _, in("r1") state,
            inout("r4") blocks.as_ptr() => _, inout("r5") blocks.len() => _, options(nostack));
    }
}

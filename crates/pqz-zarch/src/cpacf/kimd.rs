//! The instruction that absorbs whole blocks, for every hash function.

use crate::detect::Proof;

/// Takes `blocks` into the state of the hash function with this code.
///
/// # Safety
/// The machine offers the function, `state` is its parameter block, and `blocks` are whole.
#[inline]
#[cfg_attr(not(target_arch = "s390x"), allow(unused_variables))]
pub unsafe fn kimd(proof: Proof, code: u64, state: *mut u8, blocks: &[u8]) {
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

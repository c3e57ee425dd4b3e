//! A Keccak co-processor for RV32. PQ.V.ALU.E's slides assume one and do not describe it, so this
//! interface is an experiment of pqz's: one instruction permutes the state at the address in rs1.

/// # Safety
/// The core has the unit.
#[inline(never)]
pub unsafe fn permute(state: &mut [u64; 25]) {
    // SAFETY: the caller answers for the instruction, which touches the 200 bytes of `state` only.
    unsafe {
        core::arch::asm!(".insn r 0x0b, 2, 0, x0, {}, x0", in(reg) state, options(nostack));
    }
}

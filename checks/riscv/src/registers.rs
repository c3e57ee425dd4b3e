//! What RISC-V's vector registers hold. The wiping test includes this file by path.
#![allow(unsafe_code, reason = "it reads registers")]

/// Whether every bit of all 32 is zero. It uses no stack, and leaves them spoiled.
///
/// # Safety
/// The machine has V.
#[inline(always)]
pub unsafe fn are_zero() -> bool {
    let set_bytes: usize;
    // SAFETY: the caller answers for the instructions, and no memory is touched.
    unsafe {
        core::arch::asm!(
            ".option push",
            ".option arch, +v",
            "vsetvli t0, zero, e8, m8, ta, ma",
            "vor.vv v8, v8, v0",
            "vor.vv v8, v8, v16",
            "vor.vv v8, v8, v24",
            "vmsne.vi v0, v8, 0",
            "vcpop.m a0, v0",
            ".option pop",
            out("a0") set_bytes,
            clobber_abi("C"),
            options(nostack),
        );
    }
    set_bytes == 0
}

//! Wiping.

use core::arch::asm;

use crate::vector::*;

/// # Safety
/// `start` has room for `lines` of 256 bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zero_lines(start: *mut u8, lines: usize) {
    let zero = u8x16::splat(0).opaque();
    for line in 0..lines {
        unroll!(i in 16 => {
            // SAFETY: the caller's promise.
            unsafe { start.add(256 * line + 16 * i).cast::<u8x16>().write_unaligned(zero) }
        });
    }
}

/// Zeroes every vector register but for f8-f15, the left halves of v8-v15, which are the caller's.
#[unsafe(no_mangle)]
pub extern "C" fn clear_registers() {
    // SAFETY: the ABI lets a function change all of these, and nothing follows.
    unsafe {
        asm!(
            ".irp n,0,1,2,3,4,5,6,7,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31",
            "vzero %v\\n",
            ".endr",
            ".irp n,8,9,10,11,12,13,14,15",
            "vleig %v\\n, 0, 1",
            ".endr",
            options(nomem, nostack, preserves_flags)
        );
    }
}

//! Clearing the vector registers.

use core::arch::asm;

use pqz_core::memory::Wiper;

use crate::detect::{Avx512, avx};

/// A wiper that clears every vector register that the processor has. Every backend needs that,
/// since the C library and the `keccak` crate use them too.
pub const WIPER: Wiper = Wiper::PORTABLE.clearing_by(clear_registers);

fn clear_registers() {
    if Avx512::detect().is_some() {
        // SAFETY: these instructions need AVX-512F and AVX-512VL, which were just detected. They
        // write only registers that the block declares, and touch no memory.
        unsafe {
            asm!(
                ".irp n, 16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31",
                r"vpxord xmm\n, xmm\n, xmm\n",
                ".endr",
                clobber_abi("sysv64"),
                options(nomem, nostack, preserves_flags),
            );
        }
    }
    if avx() {
        // SAFETY: it needs AVX, which was just detected, and writes only declared registers.
        unsafe {
            asm!("vzeroall", clobber_abi("sysv64"), options(nomem, nostack, preserves_flags))
        };
    } else {
        // SAFETY: every x86-64 processor has SSE2, and this writes only declared registers.
        unsafe {
            asm!(
                ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15",
                r"pxor xmm\n, xmm\n",
                ".endr",
                clobber_abi("sysv64"),
                options(nomem, nostack, preserves_flags),
            );
        }
    }
}

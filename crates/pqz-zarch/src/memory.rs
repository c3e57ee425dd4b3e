//! Wiping by the vector unit.

use pqz_core::memory::{Line, Wiper};

use crate::detect::Vx;

include_kernels!("memory");

kernels! { "memory":
    /// # Safety
    /// `start` has room for so many lines.
    #[cfg_attr(not(target_arch = "s390x"), allow(dead_code))]
    unsafe fn zero_lines(start: *mut Line, lines: usize);
    /// Zeroes every vector register, except for the halves that belong to the caller.
    safe fn clear_registers();
}

/// A wiper that clears the vector registers, if there are any. Every backend needs that, since the
/// C library uses them too.
pub const PORTABLE_WIPER: Wiper = Wiper::PORTABLE.clearing_by(|| {
    if let Some(vx) = Vx::detect() {
        clear_registers(vx);
    }
});

/// A wiper that also zeroes memory with vector stores.
#[inline]
pub fn vector_wiper(vx: Vx) -> Wiper {
    #[cfg(not(target_arch = "s390x"))]
    match vx.0 {}
    #[cfg(target_arch = "s390x")]
    {
        // These two are reached only through the result, and so only after `vx` was shown.
        const VX: Vx = Vx(crate::detect::Proof);
        let _ = vx;
        let clear = || clear_registers(VX);
        // SAFETY: the slice has that many lines.
        let zero = |lines: &mut [Line]| unsafe { zero_lines(VX, lines.as_mut_ptr(), lines.len()) };
        // SAFETY: the kernel zeroes every byte of every line.
        unsafe { Wiper::PORTABLE.clearing_by(clear).zeroing_by(zero) }
    }
}

//! Wiping by the vector unit.

use pqz_core::memory::{Line, Wiper};

use crate::detect::{Rvv, Vector};

/// Zeroes every vector register.
#[inline(never)]
pub fn clear_registers(_: Rvv) {
    // SAFETY: the token shows that the machine has V, and no memory is touched.
    unsafe {
        vector_asm!(
            r"
            vsetvli     t0, zero, e8, m8, ta, ma
            .irp group, v0, v8, v16, v24
            vmv.v.i     \group, 0
            .endr
            ",
        );
    }
}

/// Zeroes every byte of every line.
#[inline(never)]
pub fn zero_lines(_: Rvv, lines: &mut [Line]) {
    // SAFETY: the token shows that the machine has V, and the stores stop at the slice's end.
    unsafe {
        vector_asm!(
            "
            vsetvli     t0, zero, e8, m8, ta, ma
            vmv.v.i     v0, 0
        2:  vsetvli     t0, a1, e8, m8, ta, ma
            strip       vse8.v, v0, a0, t0
            sub         a1, a1, t0
            bnez        a1, 2b
            ",
            in("a0") lines.as_mut_ptr(),
            in("a1") size_of_val(lines),
        );
    }
}

/// A wiper that clears the vector registers, if there are any. Every backend needs that, since the
/// C library may use them too.
pub const PORTABLE_WIPER: Wiper = Wiper::PORTABLE.clearing_by(|| {
    if let Some(&rvv) = Rvv::detect() {
        clear_registers(rvv);
    }
});

/// A wiper that also zeroes memory with vector stores.
#[inline]
pub fn vector_wiper(_: &Rvv) -> Wiper {
    // These two are reached only through the result, and so only after a token was shown.
    let clear = || clear_registers(Vector(()));
    let zero = |lines: &mut [Line]| zero_lines(Vector(()), lines);
    // SAFETY: the kernel zeroes every byte of every line.
    unsafe { Wiper::PORTABLE.clearing_by(clear).zeroing_by(zero) }
}

//! Kernels for the V extension. Stable Rust has no intrinsics for it, so they are assembly.
//!
//! Each kernel walks a polynomial in strips as wide as the machine's registers, so one version
//! serves every VLEN. None uses a strided, indexed or masked instruction. The indices of a gather
//! are constants, and only the samplers compress.

/// `asm!` with V enabled and the macros of `strips.s` defined. The code may change every register
/// that a C function may, which includes all vector registers.
macro_rules! vector_asm {
    ($code:expr, $($operands:tt)*) => {
        core::arch::asm!(
            ".option push",
            ".option arch, +v",
            include_str!("strips.s"),
            $code,
            "forget_macros",
            ".purgem forget_macros",
            ".option pop",
            $($operands)*
            clobber_abi("C"),
            options(nostack),
        )
    };
}

pub mod dilithium;
pub mod dilithium_bits;
pub mod memory;
pub mod mlkem;
pub mod mlkem_bits;
pub mod ntt;
mod packing;
mod passes;

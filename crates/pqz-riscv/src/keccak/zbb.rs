//! Keccak-f\[1600\] with the whole state in general registers.

use pqz_core::keccak::ROUND_CONSTANTS;

/// The round constants, and a zero that ends the loop.
static CONSTANTS: [u64; 25] = pqz_core::table!(0, |i| if i < 24 { ROUND_CONSTANTS[i] } else { 0 });

/// # Safety
/// The machine has Zbb.
#[inline]
pub unsafe fn permute(state: &mut [u64; 25]) {
    // SAFETY: the caller answers for Zbb, and the constants end as `rounds` needs.
    unsafe { rounds(state, &CONSTANTS) }
}

/// The constants are an argument, so that the code has no relocation for a shared library to refuse.
///
/// # Safety
/// The machine has Zbb, and the last of `constants` is zero.
// SAFETY: the code saves and restores ra, sp and s0 to s11, and leaves gp and tp alone. It touches
// only its arguments and its own frame.
#[unsafe(naked)]
unsafe extern "C" fn rounds(state: &mut [u64; 25], constants: &[u64; 25]) {
    core::arch::naked_asm!(include_str!("zbb.s"))
}

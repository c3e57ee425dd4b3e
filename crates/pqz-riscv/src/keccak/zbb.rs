//! Keccak-f\[1600\] with the whole state in general registers.

use pqz_core::keccak::ROUND_CONSTANTS;

/// The round constants, and a zero that ends the loop.
static CONSTANTS: [u64; 25] = pqz_core::table!(0, |i| if i < 24 { ROUND_CONSTANTS[i] } else { 0 });

/// # Safety
/// The machine has Zbb.
// SAFETY: the code saves and restores ra, sp and s0 to s11, and leaves gp and tp alone. It touches
// only `state`, the constants and its own frame.
#[unsafe(naked)]
pub unsafe extern "C" fn permute(state: &mut [u64; 25]) {
    core::arch::naked_asm!(include_str!("zbb.s"), constants = sym CONSTANTS)
}

//! Keccak-f\[1600\]. Detection gives out the function itself, which so serves as its own token.

#[cfg(target_arch = "riscv32")]
mod unit;
#[cfg(target_arch = "riscv64")]
mod vkeccak;
#[cfg(target_arch = "riscv64")]
mod zbb;

/// Permutes a state in place.
pub type Permutation = fn(&mut [u64; 25]);

/// The scalar permutation, on RV64 with Zbb.
#[inline]
pub fn zbb() -> Option<Permutation> {
    #[cfg(target_arch = "riscv64")]
    if crate::detect::has_zbb() {
        // SAFETY: the machine has Zbb.
        return Some(|state| unsafe { zbb::permute(state) });
    }
    None
}

/// The permutation as one instruction: `vkeccak.vi` on RV64 with V and `--cfg pqz_vkeccak`, or a
/// Keccak unit on RV32 with `--cfg pqz_keccak_unit`.
#[inline]
pub fn proposed() -> Option<Permutation> {
    #[cfg(target_arch = "riscv64")]
    if cfg!(pqz_vkeccak) && crate::detect::Rvv::detect().is_some() {
        // SAFETY: the machine has V, and the flag says that it has the instruction.
        return Some(|state| unsafe { vkeccak::permute(state) });
    }
    #[cfg(target_arch = "riscv32")]
    if cfg!(pqz_keccak_unit) {
        // SAFETY: the flag says that the core has the unit.
        return Some(|state| unsafe { unit::permute(state) });
    }
    None
}

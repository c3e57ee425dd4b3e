//! CPACF's function codes.
#![cfg_attr(not(target_arch = "s390x"), allow(dead_code))]

use pqz_core::keccak::Function;

/// For KIMD.
pub const SHA256: u64 = 2;
pub const SHA512: u64 = 3;
/// For KMA.
pub const AES128: u64 = 18;
pub const AES256: u64 = 20;
/// For PCC.
pub const P256_MULTIPLY: u64 = 64;
pub const P384_MULTIPLY: u64 = 65;
pub const X25519_MULTIPLY: u64 = 80;

/// For KIMD and KLMD, which number these functions in the standard's order.
#[inline]
pub const fn keccak(function: Function) -> u64 {
    32 + function as u64
}

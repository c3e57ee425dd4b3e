//! The classical halves of pqz's hybrids: X25519, Ed25519, P-384, and what P-384 shares with P-256.
//! **None of them is quantum-safe.**
//!
//! **Internal to pqz.** Anything here may change in any release, unless another crate exports it.
//!
//! Each curve's own functions handle secrets in constant time, and scrub the stack beneath them.
#![no_std]
#![forbid(unsafe_code)]

#[cfg(test)]
extern crate std;

pub mod ecdsa;
#[cfg(feature = "curve25519")]
pub mod ed25519;
mod invert;
pub mod nist;
#[cfg(feature = "p384")]
pub mod p384;
#[cfg(test)]
mod tests;
#[cfg(feature = "curve25519")]
pub mod x25519;

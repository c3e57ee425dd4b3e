//! The classical halves of pqz's hybrids: X25519, P-256, P-384 and Ed25519. **None of them is
//! quantum-safe.**
//!
//! **Internal to pqz.** Anything here may change in any release, unless another crate exports it.
//!
//! Each operation on a secret takes constant time, and scrubs the stack beneath it.
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(test)]
extern crate std;

#[cfg(feature = "curve25519")]
pub mod ed25519;
mod group;
mod keys;
pub mod nist;
pub mod p256;
#[cfg(feature = "p384")]
mod p384;
mod pcc;
#[cfg(test)]
mod tests;
#[cfg(feature = "curve25519")]
mod x25519;

pub use group::{Engines, Group};
pub use keys::{PublicKey, SecretKey};
pub use nist::ecdsa::Der;

pub use self::p256::P256;
#[cfg(feature = "p384")]
pub use self::p384::P384;
#[cfg(feature = "curve25519")]
pub use self::x25519::X25519;

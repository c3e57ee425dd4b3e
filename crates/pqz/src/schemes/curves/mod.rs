//! The classical halves of hybrids and composites. None is quantum-safe, so none has a row of its own.
#![allow(missing_docs, reason = "only the other crates of pqz can reach these")]

mod dh;
mod ecdsa;
mod ed25519;
mod group;
mod p256;
mod p384;
mod x25519;

pub use dh::Dh;
pub use ecdsa::Ecdsa;
pub use ed25519::Ed25519;
#[cfg(feature = "unstable-internals")]
pub use group::{Group, SigningGroup};
pub use p256::P256;
pub use p384::P384;
pub use x25519::X25519;

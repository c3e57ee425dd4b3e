//! Verifies HSS/LMS signatures (RFC 8554), for every set of NIST SP 800-208. It needs no allocator.
//!
//! It does not sign. A private key has a state that must never be used twice, so SP 800-208 allows
//! signing only within a hardware security module.
//!
//! ```
//! fn is_genuine(key: &[u8], firmware: &[u8], signature: &[u8]) -> bool {
//!     pqz_lms::PublicKey::from_bytes(key).and_then(|key| key.verify(firmware, signature)).is_ok()
//! }
//! assert!(!is_genuine(b"", b"", b""));
//! ```
#![no_std]
#![forbid(unsafe_code)]

mod error;
mod hash;
mod hss;
#[doc(hidden)]
pub mod made_up;
mod one_time;
mod set;
mod tree;

pub use error::Error;
pub use hss::{PublicKey, Verifier};
pub use pqz_core::Backend;

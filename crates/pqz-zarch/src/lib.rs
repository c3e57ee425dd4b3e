//! IBM Z facilities for pqz: detection, CPACF instructions and vector kernels.
//!
//! **Internal to pqz.** Anything here may change in any release, unless another crate exports it.
//!
//! An instruction is reached through a token that only detection can make, so callers need no
//! `unsafe` code. On other processors no token can exist.
//!
//! ```
//! let vector = pqz_zarch::Vx::detect();
//! assert!(vector.is_none() || cfg!(target_arch = "s390x"));
//! ```
#![no_std]
#![allow(unsafe_code, reason = "this crate's job")]

#[macro_use]
mod kernels;

mod codes;
pub mod cpacf;
mod detect;
pub mod dilithium;
pub mod field;
#[cfg(target_arch = "s390x")]
pub mod inventory;
pub mod memory;
pub mod mlkem;
pub mod p256;
pub mod sha256;
#[cfg(target_arch = "s390x")]
mod shape;

pub use detect::{Vx, facilities};

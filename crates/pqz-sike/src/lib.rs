//! **SIKE is broken. It protects nothing.** Castryck and Decru showed in 2022 how to recover a
//! private key from its public key on a laptop. This crate is for research; use ML-KEM instead.
//!
//! These are the four uncompressed sets of round 3 of NIST's competition, in constant time and
//! with implicit rejection. On IBM Z, from z14 on, the field arithmetic runs on VMSL.
//!
//! ```
//! use pqz_sike::{DecapsulationKey, SikeP434};
//!
//! let key = DecapsulationKey::<SikeP434>::generate()?;
//! let (ciphertext, sent) = key.encapsulation_key().encaps()?;
//! assert_eq!(key.decaps(ciphertext.as_bytes())?, sent);
//! # Ok::<(), pqz_sike::Error>(())
//! ```
//!
//! # Features
//! The crate is `no_std`, and every operation fits a 128 KiB stack in an optimised build.
//!
//! - `alloc` (default): keeps secrets on the heap. Without it, moving one can leave a copy.
//! - `getrandom` (default): the methods that use the operating system's random numbers.
//! - `rand-core-010`: the methods that take a `rand_core` 0.10 generator.
//! - `kem-03` (default): RustCrypto's `kem` traits, for all but [`SikeP751`]. Those traits admit a
//!   fixed list of lengths, which lacks its 564 and 596 bytes.
#![no_std]
#![forbid(unsafe_code)]

mod curve;
mod error;
mod isogeny;
mod keys;
mod params;
mod scheme;
mod sets;
#[cfg(feature = "kem-03")]
mod traits;

pub use error::Error;
pub use keys::{Ciphertext, DecapsulationKey, EncapsulationKey, Engines};
pub use pqz_core::SharedSecret;
pub use pqz_core::{Backend, Engine};
pub use sets::{ParameterSet, SikeP434, SikeP503, SikeP610, SikeP751};

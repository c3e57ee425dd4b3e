//! SLH-DSA (FIPS 205) signatures, tuned for IBM Z and x86-64, and portable elsewhere.
//!
//! ```
//! use pqz_slhdsa::{SigningKey, SlhDsaShake128f};
//!
//! let key = SigningKey::<SlhDsaShake128f>::generate()?;
//! let signature = key.sign_message(b"firmware 4.2", b"boot")?;
//! key.verifying_key().verify_message(b"firmware 4.2", b"boot", signature.as_bytes())?;
//! # Ok::<(), pqz_slhdsa::Error>(())
//! ```
//!
//! SLH-DSA relies on a hash function alone. Its keys are small, its signatures have 8 to 50 kB, and
//! signing is slow. A set whose name ends in `s` has smaller signatures that verify sooner. One that
//! ends in `f` signs 10 to 20 times as fast.
//!
//! | To | Use |
//! |---|---|
//! | sign a digest (HashSLH-DSA) | [`Input::pre_hashed`] |
//! | sign into a buffer of your own | [`SigningKey::sign_input_deterministic`] and its like |
//! | verify a message that comes in pieces | [`VerifyingKey::verifier`] |
//! | see or choose the code that runs | [`Engines`], [`Backend`] |
//!
//! Signing reads the message twice, so here it takes the message whole. The `pqz` crate can sign
//! one that does not fit in memory.
//!
//! # Features
//! The crate is `no_std`, and every operation fits a 128 KiB stack in an optimised build.
//!
//! - `alloc` (default): `Signature`, and the methods that give one. It also keeps secrets on the heap.
//!   Without it, moving a [`SigningKey`] can leave a copy on the stack that nothing wipes.
//! - `getrandom` (default): the methods that use the operating system's random numbers.
//! - `rand-core-010`: the methods that take a `rand_core` 0.10 generator.
//! - `signature-3` (default): RustCrypto's `signature` traits, hedged and with an empty context.
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), warn(clippy::integer_division_remainder_used))]

#[cfg(feature = "alloc")]
extern crate alloc;

mod engines;
mod error;
mod input;
#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub mod internals;
mod params;
mod scheme;
mod sets;
#[cfg(feature = "alloc")]
mod signature;
mod signing;
#[cfg(feature = "signature-3")]
mod traits;
mod verifying;

#[cfg(feature = "alloc")]
pub use crate::signature::Signature;
pub use engines::Engines;
pub use error::Error;
pub use input::{Input, PreHash};
pub use pqz_core::{Backend, Engine};
pub use scheme::MessageVerifier;
pub use sets::{
    ParameterSet, SlhDsaSha2_128f, SlhDsaSha2_128s, SlhDsaSha2_192f, SlhDsaSha2_192s,
    SlhDsaSha2_256f, SlhDsaSha2_256s, SlhDsaShake128f, SlhDsaShake128s, SlhDsaShake192f,
    SlhDsaShake192s, SlhDsaShake256f, SlhDsaShake256s,
};
pub use signing::SigningKey;
pub use verifying::VerifyingKey;

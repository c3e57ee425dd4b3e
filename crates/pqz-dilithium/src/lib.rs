//! ML-DSA (FIPS 204) and Dilithium 3.1 signatures, tuned for IBM Z, x86-64 and RISC-V, and portable elsewhere.
//!
//! ```
//! use pqz_dilithium::{MlDsa65, SigningKey};
//!
//! let key = SigningKey::<MlDsa65>::generate()?;
//! let signature = key.sign_message(b"pay 100 to Alice", b"payments")?;
//! key.verifying_key().verify_message(b"pay 100 to Alice", b"payments", signature.as_bytes())?;
//! # Ok::<(), pqz_dilithium::Error>(())
//! ```
//!
//! Use [`MlDsa44`], [`MlDsa65`] or [`MlDsa87`]. The six `Dilithium` sets are the round-3 scheme from
//! which the standard was made, for systems that still speak it. They take no context.
//!
//! | To | Use |
//! |---|---|
//! | feed a message in pieces | [`VerifyingKey::hasher`] |
//! | sign a digest (HashML-DSA) | [`VerifyingKey::mu_of_digest`] |
//! | hash in one place and sign in another | [`Mu`], [`SigningKey::sign_mu`] |
//! | use one key many times | [`SigningKey::with_prepared`], [`VerifyingKey::with_prepared`] |
//! | see or choose the code that runs | [`Engines`], [`Backend`] |
//!
//! # Features
//! The crate is `no_std`, and every operation fits a 128 KiB stack in an optimised build.
//! Signing at the highest level takes up to 111 KiB of that, or 119 KiB inside
//! [`SigningKey::with_prepared`]. On a small thread, prefer a boxed prepared key, which needs 44 KiB.
//!
//! - `alloc` (default): `prepare` methods. It also keeps secrets on the heap. Without it, moving a
//!   [`SigningKey`] can leave a copy on the stack that nothing wipes.
//! - `getrandom` (default): the methods that use the operating system's random numbers.
//! - `rand-core-010`: the methods that take a `rand_core` 0.10 generator.
//! - `signature-3` (default): RustCrypto's `signature` traits, hedged and with an empty context.
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), warn(clippy::integer_division_remainder_used))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(test)]
extern crate std;

mod arithmetic;
mod engines;
mod error;
#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub mod internals;
mod mu;
mod params;
mod scheme;
mod sets;
mod signature;
mod signing;
#[cfg(feature = "signature-3")]
mod traits;
mod verifying;

pub use crate::signature::Signature;
pub use engines::Engines;
pub use error::Error;
pub use mu::{MessageHasher, Mu, PreHash};
pub use pqz_core::{Backend, Engine};
pub use sets::{
    Dilithium2, Dilithium2Aes, Dilithium3, Dilithium3Aes, Dilithium5, Dilithium5Aes, MlDsa44,
    MlDsa65, MlDsa87, ParameterSet,
};
pub use signing::{PreparedSigningKey, SigningKey};
pub use verifying::{PreparedVerifyingKey, VerifyingKey};

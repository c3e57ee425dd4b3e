//! ML-KEM (FIPS 203) key encapsulation, tuned for IBM Z, x86-64 and RISC-V, and portable elsewhere.
//!
//! ```
//! use pqz_mlkem::{DecapsulationKey, EncapsulationKey, MlKem768};
//!
//! let key = DecapsulationKey::<MlKem768>::generate()?;
//! let public = EncapsulationKey::<MlKem768>::from_bytes(key.encapsulation_key().as_bytes())?;
//! let (ciphertext, sent) = public.encaps()?;
//! assert_eq!(key.decaps(ciphertext.as_bytes())?, sent);
//! # Ok::<(), pqz_mlkem::Error>(())
//! ```
//!
//! To use one key many times, see [`EncapsulationKey::with_prepared`] and
//! [`DecapsulationKey::with_prepared`]. To see or choose the code that runs, see [`Engines`] and [`Backend`].
//!
//! # Features
//! The crate is `no_std`, and every operation fits a 128 KiB stack in an optimised build.
//!
//! - `alloc` (default): `prepare` methods. It also keeps secrets on the heap. Without it, moving a
//!   [`DecapsulationKey`] or a [`SharedSecret`] can leave a copy on the stack that nothing wipes.
//! - `getrandom` (default): the methods that use the operating system's random numbers.
//! - `rand-core-010`: the methods that take a `rand_core` 0.10 generator.
//! - `kem-03` (default): RustCrypto's `kem` traits. They cannot report a failing generator when
//!   encapsulating, and return secrets that nothing wipes.
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), warn(clippy::integer_division_remainder_used))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(test)]
extern crate std;

mod arithmetic;
mod decapsulation;
mod encapsulation;
mod engines;
mod error;
#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub mod internals;
mod params;
mod scheme;
mod sets;
#[cfg(feature = "kem-03")]
mod traits;

pub use decapsulation::{DecapsulationKey, PreparedDecapsulationKey};
pub use encapsulation::{Ciphertext, EncapsulationKey, PreparedEncapsulationKey};
pub use engines::Engines;
pub use error::Error;
pub use pqz_core::SharedSecret;
pub use pqz_core::{Backend, Engine};
pub use sets::{MlKem512, MlKem768, MlKem1024, ParameterSet};

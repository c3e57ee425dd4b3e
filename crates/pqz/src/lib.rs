//! Quantum-safe cryptography, tuned for IBM Z and portable elsewhere.
//!
//! A key's algorithm is a value here, not a type, so changing it is a matter of configuration.
//!
//! ```
//! use pqz::{Encoding, PrivateKey, PublicKey};
//!
//! let key = PrivateKey::generate("ML-DSA-65".parse()?)?;
//! let signature = key.sign(b"pay 100 to Alice", b"")?;
//!
//! let public = PublicKey::decode(&key.public_key().encode(Encoding::Pem)?)?;
//! public.verify(b"pay 100 to Alice", b"", &signature)?;
//! # Ok::<(), pqz::Error>(())
//! ```
//!
//! To use one key many times, [prepare](PrivateKey::prepare) it first.
//!
//! The crate is `no_std` but needs an allocator and the operating system's random numbers. Each
//! scheme also has a crate of its own, re-exported here, which needs neither. Its typed keys convert
//! to this crate's by `From`, and back by `TryFrom`.
//!
//! In a release build, every operation but those of the broken SIKE runs on a thread of 32 KiB.
//!
//! # Features
//! | Feature | Default | Adds |
//! |---|---|---|
//! | `rand-core-010` | on | methods that take a `rand_core` 0.10 generator |
//! | `signature-3` | on | the `signature` traits, for this crate's keys and the typed ones |
//! | `kem-03` | on | the `kem` traits for the typed keys. They need lengths as types, so this crate's keys cannot have them |
//! | `pkcs8-011` | on | the traits of `pkcs8` 0.11 and `spki` 0.8. With `signature-3`, `x509-cert`'s builders sign with a [`PrivateKey`] |
//! | `std` | off | `io::Write` for [`Hasher`] |
//! | `serde` | off | serde for [`Algorithm`], as its name, and for [`PublicKey`], as its PEM text |
//! | `sike` | off | SIKE. **SIKE is broken** and is for research only |
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod algorithm;
mod hpke;
#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub mod internals;
mod interop;
mod kem;
mod keyfile;
mod keys;
mod random;
mod row;
mod schemes;
mod self_test;
mod signing;
mod streamed;
mod table;

pub use algorithm::Purpose;
pub use hpke::{Aead, Kdf, SealOptions};
#[cfg(feature = "signature-3")]
pub use interop::Signature;
pub use keyfile::{CertificateInfo, Decoder, Encoding, KeyFile, KeyForm};
pub use keys::{PrivateKey, PublicKey};
use pqz_core::error;
pub use pqz_core::{Backend, Engine, Error, ErrorKind};
pub use pqz_dilithium as dilithium;
pub use pqz_formats::SecretBytes;
pub use pqz_formats::text::decode_text;
pub use pqz_lms as lms;
pub use pqz_mlkem as mlkem;
pub use pqz_p256 as p256;
#[cfg(feature = "sike")]
pub use pqz_sike as sike;
pub use pqz_slhdsa as slhdsa;
pub use schemes::Part;
pub use signing::{Digest, Hasher};
pub use table::Algorithm;

/// The name of each feature that pqz looks for in a processor of this architecture, and whether
/// this one has it.
pub fn facilities() -> impl Iterator<Item = (&'static str, bool)> {
    pqz_symmetric::facilities()
}

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;

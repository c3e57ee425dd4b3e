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
//! The crate is `no_std` but needs an allocator and the operating system's random numbers. Each
//! scheme also has a crate of its own, re-exported here, with typed and prepared keys and neither need.
//!
//! The `sike` feature, off by default, adds SIKE. **SIKE is broken** and is for research only.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod algorithm;
mod catalogue;
mod error;
mod hpke;
mod kem;
mod keyfile;
mod keys;
mod schemes;
mod secret;
mod self_test;
mod signing;

pub use algorithm::{Algorithm, Purpose};
pub use error::{Error, ErrorKind};
pub use keyfile::{CertificateInfo, Decoder, Encoding, KeyFile, KeyForm, decode_text};
pub use keys::{PrivateKey, PublicKey};
pub use pqz_dilithium as dilithium;
pub use pqz_mlkem as mlkem;
pub use pqz_p256 as p256;
#[cfg(feature = "sike")]
pub use pqz_sike as sike;
pub use pqz_zarch::{Backend, Engine};
pub use secret::SecretBytes;
pub use signing::{Digest, Hasher};

/// The name of each IBM Z facility that pqz looks for, and whether this machine has it.
pub fn facilities() -> impl Iterator<Item = (&'static str, bool)> {
    pqz_zarch::facilities()
}

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;

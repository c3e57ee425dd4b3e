//! The keys of this crate among other types and other crates' traits.

#[cfg(feature = "pkcs8-011")]
mod pkcs8;
#[cfg(feature = "rand-core-010")]
mod rand_core;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "signature-3")]
mod signature;
mod standard;
mod typed;

#[cfg(feature = "signature-3")]
pub use signature::Signature;

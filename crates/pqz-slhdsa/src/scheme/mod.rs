//! FIPS 205, for any parameter set.
//!
//! Nearly all the work is short hashes, and these are made many at a time. Signing builds eight
//! subtrees in step. Verification walks all the chains of a WOTS+ key, or climbs all the FORS trees,
//! together.
//!
//! Only SK.seed, SK.prf and the hashes that lead from them to a leaf are secret. Every index and
//! digit comes from R and from roots, which whoever has the signature can compute.

mod address;
mod fors;
mod hashes;
mod hypertree;
mod message;
mod operations;
mod private;
mod public;
#[cfg(feature = "unstable-internals")]
mod steps;
mod tree;
mod wots;

#[cfg(any(feature = "getrandom", feature = "rand-core-010", feature = "unstable-internals"))]
pub use private::Fill;
pub use private::PrivateKey;
pub use public::{MessageVerifier, PublicKey};
#[cfg(feature = "unstable-internals")]
pub use steps::secret_steps;

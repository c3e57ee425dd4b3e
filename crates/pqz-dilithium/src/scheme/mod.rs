//! The scheme, written once for all parameter sets and backends. Names and algorithm numbers are
//! those of FIPS 204, and each difference in Dilithium 3.1 is pointed out.

mod base;
mod encoding;
mod expand;
mod keygen;
mod sign;
mod verify;

pub use base::Scheme;
pub use encoding::{ExpandedKey, unpack_hints};
pub use sign::SigningState;
#[cfg(test)]
pub use verify::use_hints;
pub use verify::{Message, VerifyingMatrix};

//! Parts that pqz's benchmarks and checks run alone. They may change in any release.

use sha2::digest::Digest;
use sha2::digest::block_api::BlockSizeUser;

pub use crate::curve::self_test;
use crate::{SecretKey, Signature};

/// RFC 6979 with any hash function.
pub fn sign_deterministic<D: Digest + BlockSizeUser>(key: &SecretKey, message: &[u8]) -> Signature {
    key.sign_with::<D>(&D::digest(message), &[])
}

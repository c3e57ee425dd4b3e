//! The age format (c2sp.org/age). The `age` crate does the header and the payload, and pqz the KEMs.

pub mod keys;
pub mod opening;
pub mod stanza;

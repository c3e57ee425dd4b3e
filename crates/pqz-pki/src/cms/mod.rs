//! Detached signatures as CMS SignedData (RFC 5652, 9814 and 9882), in constant memory.
//!
//! Each function's `read` gives the whole content, piece by piece, to the function that it is called
//! with. It is called once at most.

mod digest;
mod signed_data;
mod signer;
mod signing;

pub use signed_data::SignedData;
pub use signing::{sign, to_pem};

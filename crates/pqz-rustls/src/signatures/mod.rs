//! Signatures, in handshakes and on certificates.

pub mod loading;
mod recent;
mod schemes;
mod signing;
pub mod verifying;

//! Why a key exchange can fail. rustls answers a bad share with the alert `illegal_parameter`.

use pqz::ErrorKind;
use rustls::{Error, PeerMisbehaved};

pub const BAD_SHARE: Error = Error::PeerMisbehaved(PeerMisbehaved::InvalidKeyShare);

/// Only the peer's share and the random numbers come from outside, so one of them is the cause.
pub fn cause(error: pqz::Error) -> Error {
    match error.kind() {
        ErrorKind::Random => Error::FailedToGetRandomBytes,
        _ => BAD_SHARE,
    }
}

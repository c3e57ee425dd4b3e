//! What the readers and writers of DER share.

use pkcs8::der;

use crate::Error;
use crate::error::error;

/// Why encoding a key cannot fail.
pub const FITS: &str = "a key is far below the limits of DER and PEM";

/// The error for a truncation if `why` is one, and otherwise `other`.
pub fn damaged(why: der::Error, other: impl FnOnce() -> Error) -> Error {
    match why.kind() {
        der::ErrorKind::Incomplete { .. } => error!(Malformed, "the key is truncated"),
        _ => other(),
    }
}

pub fn malformed(why: der::Error) -> Error {
    damaged(why, || error!(Malformed, "the key is damaged: {why}"))
}

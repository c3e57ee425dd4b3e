//! Why a key or a signature is refused.

use core::fmt;

/// Why a key or a signature is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The public key is malformed in this way.
    Key(&'static str),
    /// The key has types that are no set of SP 800-208.
    UnknownSet {
        /// The type of its tree.
        tree: u32,
        /// The type of its one-time keys.
        one_time: u32,
    },
    /// The signature is not valid, for this reason.
    Signature(&'static str),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(why) => write!(f, "the LMS public key {why}"),
            Self::UnknownSet { tree, one_time } => {
                write!(f, "the LMS types {tree} and {one_time} are no set of SP 800-208")
            }
            Self::Signature(why) => write!(f, "the signature is not valid: {why}"),
        }
    }
}

impl core::error::Error for Error {}

//! What can go wrong.

use core::fmt;

/// Why an operation failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The signature is malformed, or not this key's for this message and context.
    InvalidSignature,
    /// An input has the wrong length.
    #[non_exhaustive]
    Length {
        /// What the input should have been, for example "signature".
        what: &'static str,
        /// The right length in bytes.
        expected: usize,
        /// The length given.
        found: usize,
    },
    /// The context is longer than 255 bytes.
    ContextTooLong,
    /// Dilithium 3.1 has no contexts.
    ContextUnsupported,
    /// Dilithium 3.1 has no pre-hash mode.
    PreHashUnsupported,
    /// The parts of an expanded private key do not belong together. The text says which.
    #[non_exhaustive]
    InconsistentKey(&'static str),
    /// The random number generator failed.
    Random,
}

pqz_xof::length_check!();

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InvalidSignature => f.write_str("the signature is not valid"),
            Self::Length { what, expected, found } => {
                write!(f, "the {what} has {found} bytes instead of {expected}")
            }
            Self::ContextTooLong => f.write_str("the context is longer than 255 bytes"),
            Self::ContextUnsupported => f.write_str("Dilithium 3.1 takes no context; ML-DSA does"),
            Self::PreHashUnsupported => {
                f.write_str("Dilithium 3.1 has no pre-hash mode; ML-DSA has")
            }
            Self::InconsistentKey(why) => write!(f, "the private key is inconsistent: {why}"),
            Self::Random => f.write_str("the random number generator failed"),
        }
    }
}

impl core::error::Error for Error {}

//! What can go wrong.

use core::fmt;

/// Why an operation failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// An input has the wrong length.
    #[non_exhaustive]
    Length {
        /// What the input should have been, for example "ciphertext".
        what: &'static str,
        /// The right length in bytes.
        expected: usize,
        /// The length given.
        found: usize,
    },
    /// A key or ciphertext holds a coordinate of p or more.
    Coordinate,
    /// The parts of a private key do not belong together. The text says which.
    #[non_exhaustive]
    InconsistentKey(&'static str),
    /// The random number generator failed.
    Random,
}

pqz_xof::length_check!();

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { what, expected, found } => {
                write!(f, "the {what} has {found} bytes instead of {expected}")
            }
            Self::Coordinate => f.write_str("a coordinate is not below the prime"),
            Self::InconsistentKey(why) => write!(f, "the private key is inconsistent: {why}"),
            Self::Random => f.write_str("the random number generator failed"),
        }
    }
}

impl core::error::Error for Error {}

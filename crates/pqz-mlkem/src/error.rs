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
    /// A key fails the modulus check: it holds a coefficient of q or more.
    Modulus,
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
            Self::Length { what, expected, found } => {
                write!(f, "the {what} has {found} bytes instead of {expected}")
            }
            Self::Modulus => {
                f.write_str("the key fails the modulus check: a coefficient is not below 3329")
            }
            Self::InconsistentKey(why) => write!(f, "the private key is inconsistent: {why}"),
            Self::Random => f.write_str("the random number generator failed"),
        }
    }
}

impl core::error::Error for Error {}

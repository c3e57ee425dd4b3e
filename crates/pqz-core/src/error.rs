//! The error of the crate `pqz`, into which each scheme's own converts. It is public for good.

use alloc::string::{String, ToString};
use core::fmt;

/// The kinds of failure that a program may want to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The signature is not this key's for this message and context.
    InvalidSignature,
    /// Sealed data is not for this key and info, or was changed.
    InvalidCiphertext,
    /// An input is not what it should be: truncated, of a wrong length, or something else entirely.
    Malformed,
    /// The parts of a private key do not belong together.
    InconsistentKey,
    /// The algorithm is unknown, or cannot do what was asked.
    Unsupported,
    /// The key is encrypted, and no passphrase was given.
    PassphraseNeeded,
    /// The passphrase does not open the key.
    WrongPassphrase,
    /// A self-test gave a wrong answer.
    SelfTest,
    /// The operating system gave no random numbers.
    Random,
    /// A message that was read twice for one signature was not the same both times.
    MessageChanged,
    /// The key's certificate has expired, is not valid yet, or forbids what the key is for.
    UnusableCertificate,
    /// A certificate does not lead to a trusted root, or something on the way forbids its use.
    Untrusted,
    /// There is not enough memory for a message, for sealed data or for scrypt.
    OutOfMemory,
}

/// A failure. It displays as one line that names the cause; the wording may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

impl Error {
    #[doc(hidden)]
    pub fn new(kind: ErrorKind, message: impl ToString) -> Self {
        Self { kind, message: message.to_string() }
    }

    /// What kind of failure it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

/// An [`Error`] of a kind, with a formatted message.
#[macro_export]
macro_rules! error {
    ($kind:ident, $($message:tt)+) => {
        $crate::Error::new($crate::ErrorKind::$kind, format_args!($($message)+))
    };
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl core::error::Error for Error {}

#[cfg(feature = "signature-3")]
impl From<Error> for signature::Error {
    fn from(error: Error) -> Self {
        Self::from_source(error)
    }
}

//! The kind of each scheme's errors.

use crate::error::{Error, ErrorKind};

impl From<pqz_dilithium::Error> for Error {
    fn from(error: pqz_dilithium::Error) -> Self {
        use pqz_dilithium::Error::*;
        let kind = match error {
            InvalidSignature => ErrorKind::InvalidSignature,
            ContextUnsupported | PreHashUnsupported => ErrorKind::Unsupported,
            InconsistentKey { .. } => ErrorKind::InconsistentKey,
            Random => ErrorKind::Random,
            _ => ErrorKind::Malformed,
        };
        Self::new(kind, error)
    }
}

impl From<pqz_slhdsa::Error> for Error {
    fn from(error: pqz_slhdsa::Error) -> Self {
        let kind = match error {
            pqz_slhdsa::Error::InvalidSignature => ErrorKind::InvalidSignature,
            pqz_slhdsa::Error::InconsistentKey { .. } => ErrorKind::InconsistentKey,
            pqz_slhdsa::Error::Random => ErrorKind::Random,
            _ => ErrorKind::Malformed,
        };
        Self::new(kind, error)
    }
}

impl From<pqz_p256::Error> for Error {
    fn from(error: pqz_p256::Error) -> Self {
        let kind = match error {
            pqz_p256::Error::InvalidSignature => ErrorKind::InvalidSignature,
            pqz_p256::Error::Random => ErrorKind::Random,
            _ => ErrorKind::Malformed,
        };
        Self::new(kind, error)
    }
}

macro_rules! from_kem_error {
    ($scheme:ident) => {
        impl From<$scheme::Error> for $crate::Error {
            fn from(error: $scheme::Error) -> Self {
                let kind = match error {
                    $scheme::Error::InconsistentKey { .. } => $crate::ErrorKind::InconsistentKey,
                    $scheme::Error::Random => $crate::ErrorKind::Random,
                    _ => $crate::ErrorKind::Malformed,
                };
                Self::new(kind, error)
            }
        }
    };
}
from_kem_error!(pqz_mlkem);
#[cfg(feature = "sike")]
from_kem_error!(pqz_sike);

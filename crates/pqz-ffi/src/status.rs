//! Error codes, and the message that goes with the last one.

use std::cell::RefCell;
use std::ffi::{CString, c_char, c_int};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use pqz::ErrorKind;

/// PQZ_OK, or a PQZ_ERROR_ code.
pub type Status = c_int;

/// The call succeeded.
pub const PQZ_OK: Status = 0;
/// The signature is not this key's for this message and context.
pub const PQZ_ERROR_INVALID_SIGNATURE: Status = 1;
/// Sealed data is not for this key, info and associated data, or was changed.
pub const PQZ_ERROR_INVALID_CIPHERTEXT: Status = 2;
/// An input is truncated, of a wrong length, or something else entirely.
pub const PQZ_ERROR_MALFORMED: Status = 3;
/// The parts of a private key do not belong together.
pub const PQZ_ERROR_INCONSISTENT_KEY: Status = 4;
/// The algorithm is unknown, or the key cannot do what was asked.
pub const PQZ_ERROR_UNSUPPORTED: Status = 5;
/// The key is encrypted, and no passphrase was given.
pub const PQZ_ERROR_PASSPHRASE_NEEDED: Status = 6;
/// The passphrase does not open the key.
pub const PQZ_ERROR_WRONG_PASSPHRASE: Status = 7;
/// The operating system gave no random numbers.
pub const PQZ_ERROR_RANDOM: Status = 8;
/// A pointer is NULL, or a length or a constant is impossible.
pub const PQZ_ERROR_ARGUMENT: Status = 9;
/// A buffer is too short. Its length now holds the size to allow.
pub const PQZ_ERROR_SHORT_BUFFER: Status = 10;
/// The library has a fault of its own.
pub const PQZ_ERROR_INTERNAL: Status = 11;
/// There is not enough memory for a message, for sealed data or for scrypt.
pub const PQZ_ERROR_MEMORY: Status = 12;
/// A certificate has expired, is not valid yet, or forbids this use of its key.
pub const PQZ_ERROR_UNUSABLE_CERTIFICATE: Status = 13;

#[derive(Clone)]
pub struct Failure {
    status: Status,
    message: String,
}

pub type Outcome<T> = Result<T, Failure>;

impl Failure {
    pub fn new(status: Status, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }
}

impl From<pqz::Error> for Failure {
    fn from(error: pqz::Error) -> Self {
        let status = match error.kind() {
            ErrorKind::InvalidSignature => PQZ_ERROR_INVALID_SIGNATURE,
            ErrorKind::InvalidCiphertext => PQZ_ERROR_INVALID_CIPHERTEXT,
            ErrorKind::Malformed => PQZ_ERROR_MALFORMED,
            ErrorKind::InconsistentKey => PQZ_ERROR_INCONSISTENT_KEY,
            ErrorKind::Unsupported => PQZ_ERROR_UNSUPPORTED,
            ErrorKind::PassphraseNeeded => PQZ_ERROR_PASSPHRASE_NEEDED,
            ErrorKind::WrongPassphrase => PQZ_ERROR_WRONG_PASSPHRASE,
            ErrorKind::Random => PQZ_ERROR_RANDOM,
            ErrorKind::OutOfMemory => PQZ_ERROR_MEMORY,
            ErrorKind::UnusableCertificate => PQZ_ERROR_UNUSABLE_CERTIFICATE,
            _ => PQZ_ERROR_INTERNAL,
        };
        Self::new(status, error)
    }
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

fn remember(message: &str) {
    // A message may quote a name or a file. It stays one line of text, with no NUL within it.
    let line = message.replace(char::is_control, "?");
    // A thread that is ending may have no storage left. Its caller still gets the status.
    _ = LAST_ERROR.try_with(|last| last.replace(CString::new(line).unwrap_or_default()));
}

/// The body of each exported function. No panic gets past it.
pub fn run(work: impl FnOnce() -> Outcome<()>) -> Status {
    let failure = match catch_unwind(AssertUnwindSafe(work)) {
        Ok(Ok(())) => return PQZ_OK,
        Ok(Err(failure)) => failure,
        Err(_) => Failure::new(PQZ_ERROR_INTERNAL, "libpqz has met a fault of its own"),
    };
    remember(&failure.message);
    failure.status
}

/// The cause of this thread's last failure, as one line of UTF-8 whose wording may change.
///
/// It is never NULL, and is empty before the first failure. It stays valid until this thread fails
/// again or ends. Do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn pqz_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn last_error() -> CString {
        LAST_ERROR.with_borrow(CString::clone)
    }

    #[test]
    fn a_panic_becomes_a_status() {
        assert_eq!(run(|| panic!("planted")), PQZ_ERROR_INTERNAL);
        assert_eq!(last_error(), c"libpqz has met a fault of its own");
    }

    #[test]
    fn a_message_has_no_control_characters() {
        run(|| Err(Failure::new(PQZ_ERROR_MALFORMED, "a\0b\x1b[2J\n")));
        assert_eq!(last_error(), c"a?b?[2J?");
    }
}

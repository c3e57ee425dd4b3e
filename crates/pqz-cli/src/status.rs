//! Reporting failures, and the exit status that each one gets.

use std::fmt;

use anyhow::{Error, Result};
use pqz::ErrorKind::{InvalidCiphertext, InvalidSignature, SelfTest, Untrusted};

use crate::terminal::note;

/// Says what failed, and gives its exit status.
pub fn report(error: &Error) -> u8 {
    if let Some(failures) = error.downcast_ref::<Failures>() {
        return failures.worst;
    }
    note(format_args!("pqz-cli: {error:#}"));
    match error.downcast_ref().map(pqz::Error::kind) {
        Some(InvalidSignature | InvalidCiphertext | SelfTest | Untrusted) => 1,
        _ if error.is::<NotValid>() || error.is::<DoesNotOpen>() || error.is::<Rejected>() => 1,
        _ => 2,
    }
}

/// A signature file in a format that pqz lacks, with what it is.
#[derive(Debug)]
pub struct NotValid(pub String);

impl fmt::Display for NotValid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the signature is not valid: {}", self.0)
    }
}

impl std::error::Error for NotValid {}

/// Why an encrypted file does not open, where the fault is in the file or it is for another key.
#[derive(Debug)]
pub struct DoesNotOpen(pub String);

impl fmt::Display for DoesNotOpen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for DoesNotOpen {}

/// What a scan found that its user asked to fail on.
#[derive(Debug)]
pub struct Rejected(pub String);

impl fmt::Display for Rejected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Rejected {}

/// The failures of a command that goes on to its next file after each one.
#[derive(Debug, Default)]
pub struct Failures {
    worst: u8,
}

impl Failures {
    /// Reports a failure at once, and remembers its exit status.
    pub fn check<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.worst = self.worst.max(report(error))).ok()
    }

    /// The command's result. [`report`] does not repeat what was already said.
    pub fn finish(self) -> Result<()> {
        if self.worst == 0 { Ok(()) } else { Err(Error::msg(self)) }
    }
}

impl fmt::Display for Failures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("some files failed")
    }
}

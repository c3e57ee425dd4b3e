//! A message that is kept in memory, since SLH-DSA and LMS can hash none of it before they have all.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use crate::{Error, error};
use pqz_formats::memory::{joined, reserve};

/// The most bytes that are kept.
pub const LONGEST: usize = 64 << 20;

/// A message and its context. Clones share the message until one of them grows.
#[derive(Clone)]
pub struct Held {
    pub context: Vec<u8>,
    /// The message, or why a piece of it could not be kept.
    message: Result<Arc<Vec<u8>>, Error>,
}

fn append(shared: &mut Arc<Vec<u8>>, piece: &[u8]) -> Result<(), Error> {
    let length = shared.len() + piece.len();
    if length > LONGEST {
        return Err(error!(
            Unsupported,
            "the message is over 64 MiB, the most that is kept in pieces for SLH-DSA or LMS; give it whole"
        ));
    }
    let Some(message) = Arc::get_mut(shared) else {
        *shared = Arc::new(joined(&[shared, piece])?);
        return Ok(());
    };
    if length > message.capacity() {
        reserve(message, length.next_power_of_two())?;
    }
    message.extend_from_slice(piece);
    Ok(())
}

impl Held {
    pub fn new(context: &[u8]) -> Self {
        Self { context: context.into(), message: Ok(Arc::default()) }
    }

    /// A failure frees the message, and is the result of all that is asked of it afterwards.
    pub fn update(&mut self, piece: &[u8]) {
        if let Ok(message) = &mut self.message
            && let Err(error) = append(message, piece)
        {
            self.message = Err(error);
        }
    }

    pub fn message(&self) -> Result<&[u8], Error> {
        self.message.as_ref().map(|message| message.as_slice()).map_err(Error::clone)
    }
}

impl fmt::Debug for Held {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Held").finish_non_exhaustive()
    }
}

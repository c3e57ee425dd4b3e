//! A message in pieces, and what stands for it once all have come.

use alloc::vec::Vec;
use core::fmt;

use pqz_dilithium::{MessageHasher, Mu};
use pqz_symmetric::Sha2Hasher;

use super::held::Held;
use crate::{Error, error};

/// A message that is being hashed.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a box would cost each message an allocation")]
pub enum Hashing {
    Mu(MessageHasher),
    /// What goes before the hash in the message that both halves sign, and that hash.
    Composite(Vec<u8>, Sha2Hasher),
    /// SLH-DSA and LMS can hash nothing before they sign, or see the signature.
    Held(Held),
}

impl Hashing {
    pub fn update(&mut self, piece: &[u8]) {
        match self {
            Self::Mu(hasher) => hasher.update(piece),
            Self::Composite(_, hasher) => hasher.update(piece),
            Self::Held(held) => held.update(piece),
        }
    }

    /// Fails if a piece has been lost.
    pub fn check(&self) -> Result<(), Error> {
        match self {
            Self::Held(held) => held.message().map(drop),
            Self::Mu(_) | Self::Composite(..) => Ok(()),
        }
    }

    pub fn finish(self) -> Digested {
        match self {
            Self::Mu(hasher) => Digested::Mu(hasher.finish()),
            Self::Composite(prefix, mut hasher) => {
                Digested::Composite([&prefix, hasher.finish(&mut [0; 64])].concat())
            }
            Self::Held(held) => Digested::Held(held),
        }
    }

    pub fn finish_with(mut self, last: &[u8]) -> Digested {
        self.update(last);
        self.finish()
    }
}

impl fmt::Debug for Hashing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

#[derive(Clone, Debug)]
pub enum Digested {
    Mu(Mu),
    /// The message that both halves sign.
    Composite(Vec<u8>),
    Held(Held),
}

impl Digested {
    pub fn mu(&self) -> Result<&Mu, Error> {
        match self {
            Self::Mu(mu) => Ok(mu),
            Self::Composite(_) => Err(error!(Unsupported, "composite signatures have no mu")),
            Self::Held(_) => Err(error!(
                Unsupported,
                "SLH-DSA has no mu, nor has LMS: they sign the message itself"
            )),
        }
    }

    pub fn held(&self) -> Result<&Held, Error> {
        match self {
            Self::Held(held) => Ok(held),
            _ => Err(error!(
                Unsupported,
                "SLH-DSA takes the message itself, as LMS does, and not a mu or another key's digest"
            )),
        }
    }
}

//! A message in pieces, and what stands for it once all have come.

use alloc::vec::Vec;
use core::fmt;

use pqz_core::Backend;
use pqz_dilithium::{MessageHasher, Mu};
use pqz_xof::{Sha256, Sha512};

use crate::error::{Error, error};

/// The hash function of a composite signature.
#[derive(Clone, Copy)]
pub enum PreHash {
    Sha256,
    Sha512,
}

/// A message that is being hashed. For a composite, the vector holds what goes before the hash.
#[derive(Clone)]
pub enum Hashing {
    Mu(MessageHasher),
    Sha256(Vec<u8>, Sha256),
    Sha512(Vec<u8>, Sha512),
}

impl Hashing {
    pub fn after(prefix: Vec<u8>, function: PreHash, backend: Backend) -> Self {
        match function {
            PreHash::Sha256 => Self::Sha256(prefix, Sha256::new(backend)),
            PreHash::Sha512 => Self::Sha512(prefix, Sha512::new(backend)),
        }
    }

    pub fn update(&mut self, piece: &[u8]) {
        match self {
            Self::Mu(hasher) => hasher.update(piece),
            Self::Sha256(_, hasher) => hasher.update(piece),
            Self::Sha512(_, hasher) => hasher.update(piece),
        }
    }

    pub fn finish(self) -> Digested {
        match self {
            Self::Mu(hasher) => Digested::Mu(hasher.finish()),
            Self::Sha256(prefix, hasher) => {
                Digested::Composite([&prefix[..], &hasher.finish()].concat())
            }
            Self::Sha512(prefix, hasher) => {
                Digested::Composite([&prefix[..], &hasher.finish()].concat())
            }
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
}

impl Digested {
    pub fn mu(&self) -> Result<&Mu, Error> {
        match self {
            Self::Mu(mu) => Ok(mu),
            Self::Composite(_) => Err(error!(Unsupported, "composite signatures have no mu")),
        }
    }
}

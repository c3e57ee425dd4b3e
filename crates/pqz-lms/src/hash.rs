//! The hashes that are not steps of a chain.

use pqz_core::Backend;
use pqz_symmetric::{Hasher, Keccak, Sha2, Sha2Hasher};

use crate::set::Function;

/// A digest. A set with shorter nodes takes its start.
pub type Node = [u8; 32];

/// The constants that keep each use of the hash apart (RFC 8554, section 7.1).
#[derive(Clone, Copy)]
pub enum Domain {
    PublicKey = 0x8080,
    Message = 0x8181,
    Leaf = 0x8282,
    Parent = 0x8383,
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is no allocator")]
pub enum Hash {
    Sha256(Sha2Hasher),
    Shake256(Hasher),
}

impl Hash {
    /// Every input starts with the tree's identifier, the number of a leaf or a node, and the domain.
    pub fn new(
        backend: Backend,
        function: Function,
        id: &[u8; 16],
        number: u32,
        domain: Domain,
    ) -> Self {
        let mut hash = match function {
            Function::Sha256 => Self::Sha256(Sha2Hasher::new(backend, Sha2::Sha256)),
            Function::Shake256 => {
                Self::Shake256(Hasher::new(Keccak::new(backend), pqz_symmetric::Function::Shake256))
            }
        };
        hash.update(id);
        hash.update(&number.to_be_bytes());
        hash.update(&(domain as u16).to_be_bytes());
        hash
    }

    pub fn update(&mut self, piece: &[u8]) {
        match self {
            Self::Sha256(hasher) => hasher.update(piece),
            Self::Shake256(hasher) => hasher.update(piece),
        }
    }

    pub fn finish(mut self, last: &[&[u8]]) -> Node {
        last.iter().for_each(|piece| self.update(piece));
        let mut node = [0; 32];
        match self {
            Self::Sha256(mut hasher) => _ = hasher.finish(&mut node),
            Self::Shake256(hasher) => hasher.finish(&mut node),
        }
        node
    }
}

//! LMS: one tree's key, and the root that a signature gives (RFC 8554, Algorithm 6a).

use pqz_core::Backend;

use crate::error::Error;
use crate::hash::{Domain, Hash, Node};
use crate::one_time::Leaf;
use crate::set::Set;

pub const TRUNCATED: Error = Error::Signature("it is truncated");

/// The number with which `bytes` start, which then move past it.
pub fn take_number(bytes: &mut &[u8]) -> Option<u32> {
    let (number, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(u32::from_be_bytes(*number))
}

/// A tree's public key.
#[derive(Clone, Copy)]
pub struct Tree<'a> {
    pub backend: Backend,
    pub set: Set,
    pub id: &'a [u8; 16],
    pub root: &'a [u8],
}

impl<'a> Tree<'a> {
    /// The key with which `bytes` start, which then move past it. It is `None` if they are too short.
    pub fn take(backend: Backend, bytes: &mut &'a [u8]) -> Option<Result<Self, Error>> {
        let set = match Set::of(take_number(bytes)?, take_number(bytes)?) {
            Ok(set) => set,
            Err(error) => return Some(Err(error)),
        };
        let id = bytes.split_off(..16)?.first_chunk()?;
        Some(Ok(Self { backend, set, id, root: bytes.split_off(..set.n)? }))
    }

    /// Starts on the signature with which `bytes` start, which then move past it.
    pub fn take_signature(self, bytes: &mut &'a [u8]) -> Result<Signed<'a>, Error> {
        let Self { backend, set, id, root } = self;
        let other_set = Error::Signature("it is for another set of LMS than its key");
        let q = take_number(bytes).ok_or(TRUNCATED)?;
        if take_number(bytes).ok_or(TRUNCATED)? != set.one_time_type {
            return Err(other_set);
        }
        let randomizer = bytes.split_off(..set.n).ok_or(TRUNCATED)?;
        let chains = bytes.split_off(..set.n * set.chains()).ok_or(TRUNCATED)?;
        if take_number(bytes).ok_or(TRUNCATED)? != set.tree_type {
            return Err(other_set);
        }
        let path = bytes.split_off(..set.n * set.h).ok_or(TRUNCATED)?;
        if q >> set.h != 0 {
            return Err(Error::Signature("it names a leaf that its tree lacks"));
        }
        let leaf = Leaf { backend, set, id, q };
        let mut message = leaf.hash(Domain::Message);
        message.update(randomizer);
        Ok(Signed { leaf, message, chains, path, root })
    }
}

/// A signature of a sound shape, and its message so far.
#[derive(Clone)]
pub struct Signed<'a> {
    leaf: Leaf<'a>,
    pub message: Hash,
    chains: &'a [u8],
    path: &'a [u8],
    root: &'a [u8],
}

impl Signed<'_> {
    /// The root of the only tree that can have signed so.
    pub fn found_root(self) -> Node {
        let Leaf { backend, set, id, q } = self.leaf;
        let hash = |number, domain| Hash::new(backend, set.function, id, number, domain);
        let key = self.leaf.key(&self.message.finish(&[]), self.chains);
        let mut number = (1 << set.h) + q;
        let mut node = hash(number, Domain::Leaf).finish(&[&key[..set.n]]);
        for sibling in self.path.chunks_exact(set.n) {
            let own = &node[..set.n];
            let children = if number % 2 == 0 { [own, sibling] } else { [sibling, own] };
            number /= 2;
            node = hash(number, Domain::Parent).finish(&children);
        }
        node
    }

    pub fn check(self) -> Result<(), Error> {
        let root = self.root;
        match self.found_root().starts_with(root) {
            true => Ok(()),
            false => Err(Error::Signature("it is not this key's, or is for another message")),
        }
    }
}

//! HSS: a key, and a signature in which each tree signs the key of the next (RFC 8554, section 6).

use core::fmt;
use core::ops::RangeInclusive;

use pqz_core::Backend;

use crate::error::Error;
use crate::tree::{Signed, TRUNCATED, Tree, take_number};

const MOST_LEVELS: u32 = 8;
/// Bytes in the key of one tree, with each length of node.
const TREE_KEY_LENS: [usize; 2] = [48, 56];

/// An HSS public key.
#[derive(Clone, Copy)]
pub struct PublicKey {
    backend: Backend,
    /// The number of levels, and then the top tree's key.
    bytes: [u8; 60],
    length: usize,
    /// Whether it was read as the key of one tree, without the number of levels.
    was_bare: bool,
}

impl PublicKey {
    /// The lengths that [`from_bytes`](Self::from_bytes) takes.
    pub const LENGTHS: [usize; 4] = [48, 52, 56, 60];
    /// From one small tree's signature to that of eight of the largest.
    pub const SIGNATURE_LENGTHS: RangeInclusive<usize> = 780..=74_988;

    /// Reads an HSS key of 52 or 60 bytes, or a plain LMS key of 48 or 56. The latter is an HSS key
    /// of one level, and also takes plain LMS signatures.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_bytes_on(Backend::Auto, bytes)
    }

    /// [`from_bytes`](Self::from_bytes), for a key that runs on `backend`.
    pub fn from_bytes_on(backend: Backend, bytes: &[u8]) -> Result<Self, Error> {
        let wrong_length = Error::Key("does not have the length that its set gives");
        let was_bare = TREE_KEY_LENS.contains(&bytes.len());
        let mut top = bytes;
        let levels = if was_bare { 1 } else { take_number(&mut top).ok_or(wrong_length)? };
        if !TREE_KEY_LENS.contains(&top.len()) {
            return Err(Error::Key("has neither 52 nor 60 bytes, nor 48 or 56 for one tree"));
        }
        if !(1..=MOST_LEVELS).contains(&levels) {
            return Err(Error::Key("does not have 1 to 8 levels"));
        }
        let mut rest = top;
        Tree::take(backend, &mut rest).ok_or(wrong_length)??;
        if !rest.is_empty() {
            return Err(wrong_length);
        }
        let mut key = Self { backend, bytes: [0; _], length: 4 + top.len(), was_bare };
        key.bytes[..4].copy_from_slice(&levels.to_be_bytes());
        key.bytes[4..key.length].copy_from_slice(top);
        Ok(key)
    }

    /// The key as HSS encodes it, and as a certificate holds it.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    /// Checks a signature on `message`.
    pub fn verify(&self, message: &[u8], signature: &[u8]) -> Result<(), Error> {
        let mut verifier = self.verifier(signature)?;
        verifier.update(message);
        verifier.finish()
    }

    /// Checks all of a signature but its last tree's part, which needs the message.
    pub fn verifier<'a>(&'a self, mut signature: &'a [u8]) -> Result<Verifier<'a>, Error> {
        let mut key = self.as_bytes();
        let levels = take_number(&mut key).expect("it was read");
        let mut tree = Tree::take(self.backend, &mut key).expect("it was read")?;
        let is_bare = self.was_bare && signature.len() == tree.set.signature_len();
        if !is_bare && take_number(&mut signature) != Some(levels - 1) {
            return Err(Error::Signature("it does not have as many levels as its key"));
        }
        for _ in 1..levels {
            let mut signed = tree.take_signature(&mut signature)?;
            let lower = signature;
            let taken = Tree::take(self.backend, &mut signature).ok_or(TRUNCATED)?;
            tree = taken.or(Err(Error::Signature("a key within it is of no set of SP 800-208")))?;
            signed.message.update(&lower[..lower.len() - signature.len()]);
            signed.check()?;
        }
        let signed = tree.take_signature(&mut signature)?;
        match signature.is_empty() {
            true => Ok(Verifier(signed)),
            false => Err(Error::Signature("it has bytes added")),
        }
    }
}

impl fmt::Debug for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PublicKey({:02x?})", self.as_bytes())
    }
}

/// Takes a message in pieces, in constant memory. [`PublicKey::verifier`] makes one.
#[derive(Clone)]
pub struct Verifier<'a>(Signed<'a>);

impl Verifier<'_> {
    /// Appends a piece of the message. On IBM Z, pieces of 64 KiB or more run at full speed.
    pub fn update(&mut self, piece: &[u8]) {
        self.0.message.update(piece);
    }

    /// Ends the message, and checks the signature.
    pub fn finish(self) -> Result<(), Error> {
        self.0.check()
    }
}

impl fmt::Debug for Verifier<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Verifier").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::set::Set;

    #[test]
    fn the_range_of_lengths_is_that_of_the_sets() {
        let shortest = Set::of(10, 8).unwrap().signature_len();
        let longest = Set::of(9, 1).unwrap().signature_len();
        assert_eq!(PublicKey::SIGNATURE_LENGTHS, shortest..=4 + 8 * longest + 7 * 56);
    }
}

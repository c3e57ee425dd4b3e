//! The parameter sets (SP 800-208, section 4).

use crate::error::Error;

/// The most chains in a one-time key.
pub const MOST_CHAINS: usize = 265;

#[derive(Clone, Copy, PartialEq)]
pub enum Function {
    Sha256,
    Shake256,
}

/// The types are numbered in this order: five heights of tree, and four widths, for each.
const HASHES: [(Function, usize); 4] = [
    (Function::Sha256, 32),
    (Function::Sha256, 24),
    (Function::Shake256, 32),
    (Function::Shake256, 24),
];
const FIRST_TREE: u32 = 5;
const FIRST_ONE_TIME: u32 = 1;

#[derive(Clone, Copy)]
pub struct Set {
    pub tree_type: u32,
    pub one_time_type: u32,
    pub function: Function,
    /// Bytes in a node: the standard's n and m.
    pub n: usize,
    /// The tree's height.
    pub h: usize,
    /// Bits in a digit.
    pub w: usize,
}

impl Set {
    /// A tree and its one-time keys must have the same hash.
    pub fn of(tree: u32, one_time: u32) -> Result<Self, Error> {
        let tree_index = tree.wrapping_sub(FIRST_TREE) as usize;
        let one_time_index = one_time.wrapping_sub(FIRST_ONE_TIME) as usize;
        match HASHES.get(tree_index / 5) {
            Some(&(function, n)) if tree_index / 5 == one_time_index / 4 => Ok(Self {
                tree_type: tree,
                one_time_type: one_time,
                function,
                n,
                h: 5 * (1 + tree_index % 5),
                w: 1 << (one_time_index % 4),
            }),
            _ => Err(Error::UnknownSet { tree, one_time }),
        }
    }

    /// The greatest digit, and the hashes in a chain.
    pub fn steps(self) -> u8 {
        u8::MAX >> (8 - self.w)
    }

    /// RFC 8554, appendix B: u.
    pub fn message_digits(self) -> usize {
        8 * self.n / self.w
    }

    /// The same: v.
    pub fn checksum_digits(self) -> usize {
        let greatest = self.message_digits() * usize::from(self.steps());
        (greatest.ilog2() as usize + 1).div_ceil(self.w)
    }

    /// The same: p.
    pub fn chains(self) -> usize {
        self.message_digits() + self.checksum_digits()
    }

    /// Bytes in one tree's signature.
    pub fn signature_len(self) -> usize {
        12 + self.n * (1 + self.chains() + self.h)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_of_chains_are_those_that_the_standard_prints() {
        let chains =
            |tree, first: u32| [0, 1, 2, 3].map(|i| Set::of(tree, first + i).unwrap().chains());
        assert_eq!([chains(5, 1), chains(19, 9)], [[MOST_CHAINS, 133, 67, 34]; 2]);
        assert_eq!([chains(10, 5), chains(24, 13)], [[200, 101, 51, 26]; 2]);
    }

    #[test]
    fn there_are_eighty_sets() {
        let types = || (0..40).chain([u32::MAX]);
        let pairs = types().flat_map(|tree| types().map(move |one_time| Set::of(tree, one_time)));
        assert_eq!(pairs.flatten().count(), 80);
    }
}

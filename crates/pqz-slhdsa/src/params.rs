//! The parameters of FIPS 205, Table 2. They are values, so the code is compiled once for each `n`.

/// The hash functions that a set is built from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hash {
    Sha2,
    Shake,
}

/// A parameter set, with the standard's names.
#[derive(Clone, Copy)]
pub struct Params {
    pub(crate) hash: Hash,
    /// Bytes in a seed, and in a node of any tree.
    pub(crate) n: usize,
    /// Layers of XMSS trees.
    pub(crate) d: usize,
    /// The height of an XMSS tree.
    pub(crate) h_prime: usize,
    /// The height of a FORS tree.
    pub(crate) a: usize,
    /// FORS trees.
    pub(crate) k: usize,
}

/// The greatest `n`.
pub const MAX_N: usize = 32;
/// The greatest height of any tree.
pub const MAX_HEIGHT: usize = 14;
/// The most chains in a WOTS+ key. No set has as many FORS trees.
pub const MAX_LEN: usize = chains(MAX_N);
/// The greatest `m`.
pub const MAX_M: usize = 49;

/// The standard's `len`. Every set has `w = 16`, and so two digits in a byte and three in the checksum.
pub const fn chains(n: usize) -> usize {
    2 * n + 3
}

impl Params {
    /// These parameters, once it is shown that the rows and buffers have room for them.
    pub(crate) const fn checked(self) -> Self {
        let [md, tree, leaf] = self.digest_parts();
        assert!(self.k <= chains(self.n) && md + tree + leaf <= MAX_M);
        // Every tree is built as eight subtrees.
        assert!(3 <= self.a && self.a <= MAX_HEIGHT);
        assert!(3 <= self.h_prime && self.h_prime <= MAX_HEIGHT);
        self
    }

    /// The standard's `h - h'`: the bits that choose an XMSS tree of the lowest layer.
    pub(crate) const fn tree_bits(&self) -> usize {
        (self.d - 1) * self.h_prime
    }

    /// Bytes in the three parts of a message's digest, which together have `m`.
    pub(crate) const fn digest_parts(&self) -> [usize; 3] {
        [(self.k * self.a + 7) >> 3, (self.tree_bits() + 7) >> 3, (self.h_prime + 7) >> 3]
    }

    pub(crate) const fn fors_signature_len(&self) -> usize {
        self.k * (1 + self.a) * self.n
    }

    pub(crate) const fn xmss_signature_len(&self) -> usize {
        (chains(self.n) + self.h_prime) * self.n
    }

    /// Bytes in SK.seed, SK.prf and PK.seed.
    pub const fn seed_len(&self) -> usize {
        3 * self.n
    }

    /// Bytes in those and PK.root.
    pub const fn private_key_len(&self) -> usize {
        4 * self.n
    }

    /// Bytes in PK.seed and PK.root.
    pub const fn public_key_len(&self) -> usize {
        2 * self.n
    }

    /// Bytes in R, a FORS signature and a hypertree's signature.
    pub const fn signature_len(&self) -> usize {
        self.n + self.fors_signature_len() + self.d * self.xmss_signature_len()
    }
}

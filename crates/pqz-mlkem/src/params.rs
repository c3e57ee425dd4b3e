//! The parameters of a set.

use pqz_core::memory::{Array, Plain};

/// A set's parameters, and the arrays whose lengths they fix.
pub(crate) trait Shape: Copy + Send + Sync + 'static {
    const K: usize;
    const ETA1: usize;
    const DU: usize;
    const DV: usize;
    /// `[T; k]`
    type Vector<T: Plain + Copy>: Array<T>;
    type PublicKey: Array<u8>;
    type ExpandedKey: Array<u8>;
    type Ciphertext: Array<u8>;
}

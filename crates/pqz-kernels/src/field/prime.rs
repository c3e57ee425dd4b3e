//! The constants of one prime.

use super::shared::*;

/// The prime at index `I` of [`SIKE_PRIMES`], which has `N` limbs.
pub struct Prime<const I: usize, const N: usize>;

impl<const I: usize, const N: usize> Prime<I, N> {
    pub const fn limbs(multiple: i64, addend: i64) -> [u64; N] {
        assert!(SIKE_LIMBS[I] == N);
        prime(SIKE_PRIMES[I].0, SIKE_PRIMES[I].1, multiple, addend)
    }
}

//! The three parameter sets (FIPS 203, Tables 2 and 3).

use core::fmt::Debug;
use core::hash::Hash;

use pqz_zarch::memory::{Array, Plain};
use pqz_zarch::mlkem::POLY_BYTES;

/// The part of [`ParameterSet`] that is not public.
pub(crate) trait Sealed {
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

/// One of the three parameter sets. Other crates cannot implement it.
#[allow(private_bounds, reason = "that seals it, and hides the rest")]
pub trait ParameterSet: Sealed + Copy + Debug + Eq + Hash + Send + Sync + 'static {
    /// The set's usual name, for example `ML-KEM-768`.
    const NAME: &'static str;
    /// Bytes in an encapsulation key.
    const PUBLIC_KEY_LEN: usize = Self::K * POLY_BYTES + 32;
    /// Bytes in an expanded decapsulation key.
    const EXPANDED_KEY_LEN: usize = 2 * Self::K * POLY_BYTES + 96;
    /// Bytes in a ciphertext.
    const CIPHERTEXT_LEN: usize = 32 * (Self::K * Self::DU + Self::DV);
}

macro_rules! sets {
    ($($(#[$doc:meta])* $set:ident $name:literal, k $k:literal, eta1 $eta1:literal, du $du:literal, dv $dv:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set;

        impl Sealed for $set {
            const K: usize = $k;
            const ETA1: usize = $eta1;
            const DU: usize = $du;
            const DV: usize = $dv;
            type Vector<T: Plain + Copy> = [T; $k];
            type PublicKey = [u8; Self::PUBLIC_KEY_LEN];
            type ExpandedKey = [u8; Self::EXPANDED_KEY_LEN];
            type Ciphertext = [u8; Self::CIPHERTEXT_LEN];
        }

        impl ParameterSet for $set {
            const NAME: &'static str = $name;
        }
    )*};
}

sets! {
    /// ML-KEM-512: security category 1.
    MlKem512 "ML-KEM-512", k 2, eta1 3, du 10, dv 4;
    /// ML-KEM-768: security category 3, and NIST's recommended default.
    MlKem768 "ML-KEM-768", k 3, eta1 2, du 10, dv 4;
    /// ML-KEM-1024: security category 5.
    MlKem1024 "ML-KEM-1024", k 4, eta1 2, du 11, dv 5;
}

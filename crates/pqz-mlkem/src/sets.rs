//! The three parameter sets (FIPS 203, Tables 2 and 3).

use core::fmt::Debug;
use core::hash::Hash;

use pqz_core::Backend;
use pqz_core::memory::Plain;
use pqz_core::mlkem::{NttPoly, POLY_BYTES};

use crate::error::Error;
use crate::params::Shape;
use crate::scheme::{Public, Scheme};

/// The long operations of [`Scheme`] for one set. Through these, each set is compiled once, in
/// this crate, and not again in every crate that uses a key.
pub(crate) trait Operations: Shape {
    fn keygen(
        backend: Backend,
        seed: &[u8; 64],
        dk: &mut Self::ExpandedKey,
        kept: Option<&mut Public<Self>>,
    );
    fn check(backend: Backend, dk: &Self::ExpandedKey) -> Result<(), Error>;
    fn expand(backend: Backend, public: &mut Public<Self>, ek: &[u8], h: Option<&mut [u8; 32]>);
    fn encaps(
        backend: Backend,
        public: &Public<Self>,
        h: &[u8; 32],
        m: &[u8; 32],
        c: &mut [u8],
        secret: &mut [u8],
    );
    fn decaps(backend: Backend, dk: &Self::ExpandedKey, c: &[u8], secret: &mut [u8]);
    fn decaps_prepared(
        backend: Backend,
        public: &Public<Self>,
        s_hat: &[NttPoly],
        h_and_z: [&[u8; 32]; 2],
        c: &[u8],
        secret: &mut [u8],
    );
}

/// One of the three parameter sets. Other crates cannot implement it.
#[allow(private_bounds, reason = "that seals it, and hides the rest")]
pub trait ParameterSet: Operations + Copy + Debug + Eq + Hash + Send + Sync + 'static {
    /// The set's usual name, for example `ML-KEM-768`.
    const NAME: &'static str;
    /// Bytes in an encapsulation key.
    const PUBLIC_KEY_LEN: usize = Self::K * POLY_BYTES + 32;
    /// Bytes in an expanded decapsulation key.
    const EXPANDED_KEY_LEN: usize = 2 * Self::K * POLY_BYTES + 96;
    /// Bytes in a ciphertext.
    const CIPHERTEXT_LEN: usize = 32 * (Self::K * Self::DU + Self::DV);
}

macro_rules! ml_kem_sets {
    ($($(#[$doc:meta])* $set:ident $name:literal, k $k:literal, eta1 $eta1:literal, du $du:literal, dv $dv:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set;

        impl Shape for $set {
            const K: usize = $k;
            const ETA1: usize = $eta1;
            const DU: usize = $du;
            const DV: usize = $dv;
            type Vector<T: Plain + Copy> = [T; $k];
            type PublicKey = [u8; Self::PUBLIC_KEY_LEN];
            type ExpandedKey = [u8; Self::EXPANDED_KEY_LEN];
            type Ciphertext = [u8; Self::CIPHERTEXT_LEN];
        }

        impl Operations for $set {
            fn keygen(backend: Backend, seed: &[u8; 64], dk: &mut Self::ExpandedKey, kept: Option<&mut Public<Self>>) {
                Scheme::<Self>::new(backend).keygen(seed, dk, kept);
            }

            fn check(backend: Backend, dk: &Self::ExpandedKey) -> Result<(), Error> {
                Scheme::<Self>::new(backend).check(dk)
            }

            fn expand(backend: Backend, public: &mut Public<Self>, ek: &[u8], h: Option<&mut [u8; 32]>) {
                Scheme::<Self>::new(backend).expand_and_hash(public, ek, h);
            }

            fn encaps(backend: Backend, public: &Public<Self>, h: &[u8; 32], m: &[u8; 32], c: &mut [u8], secret: &mut [u8]) {
                Scheme::<Self>::new(backend).encaps(public, h, m, c, secret);
            }

            fn decaps(backend: Backend, dk: &Self::ExpandedKey, c: &[u8], secret: &mut [u8]) {
                Scheme::<Self>::new(backend).decaps(dk, c, secret);
            }

            fn decaps_prepared(backend: Backend, public: &Public<Self>, s_hat: &[NttPoly], h_and_z: [&[u8; 32]; 2], c: &[u8], secret: &mut [u8]) {
                Scheme::<Self>::new(backend).decaps_prepared(public, s_hat, h_and_z, c, secret);
            }
        }

        impl ParameterSet for $set {
            const NAME: &'static str = $name;
        }
    )*};
}

ml_kem_sets! {
    /// ML-KEM-512: security category 1.
    MlKem512 "ML-KEM-512", k 2, eta1 3, du 10, dv 4;
    /// ML-KEM-768: security category 3, and NIST's recommended default.
    MlKem768 "ML-KEM-768", k 3, eta1 2, du 10, dv 4;
    /// ML-KEM-1024: security category 5.
    MlKem1024 "ML-KEM-1024", k 4, eta1 2, du 11, dv 5;
}

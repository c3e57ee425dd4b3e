//! The nine parameter sets.

use core::fmt::Debug;
use core::hash::Hash;

use pqz_core::Backend;
use pqz_core::memory::Plain;

use crate::error::Error;
use crate::params::{Params, Shape, Version};
use crate::scheme::{Message, Scheme, SigningState, VerifyingMatrix};

/// The operations of [`Scheme`] for one set. Through these, each set is compiled once, in this
/// crate, and not again in every crate that uses a key.
pub(crate) trait Operations: Shape {
    fn keygen(
        backend: Backend,
        xi: &[u8; 32],
        pk: &mut Self::PublicKey,
        sk: &mut Self::ExpandedKey,
    );
    fn check(
        backend: Backend,
        sk: &Self::ExpandedKey,
        pk: &mut Self::PublicKey,
    ) -> Result<(), Error>;
    fn sign(
        backend: Backend,
        sigma: &mut [u8],
        sk: &Self::ExpandedKey,
        mu: &[u8; 64],
        rnd: Option<&[u8]>,
    ) -> u32;
    fn prepare_signing(backend: Backend, state: &mut SigningState<Self>, sk: &Self::ExpandedKey);
    fn sign_prepared(
        backend: Backend,
        sigma: &mut [u8],
        state: &SigningState<Self>,
        mu: &[u8; 64],
        rnd: Option<&[u8]>,
    ) -> u32;
    fn verify(
        backend: Backend,
        pk: &Self::PublicKey,
        message: Message<'_>,
        sigma: &[u8],
    ) -> Result<(), Error>;
    fn prepare_verifying(
        backend: Backend,
        matrix: &mut VerifyingMatrix<Self>,
        pk: &Self::PublicKey,
    );
    fn verify_prepared(
        backend: Backend,
        matrix: &VerifyingMatrix<Self>,
        mu: &[u8; 64],
        sigma: &[u8],
    ) -> Result<(), Error>;
}

/// One of the nine parameter sets. Other crates cannot implement it.
#[allow(private_bounds, reason = "that seals it, and hides the rest")]
pub trait ParameterSet: Operations + Copy + Debug + Eq + Hash + Send + Sync + 'static {
    /// The set's usual name, for example `ML-DSA-65`.
    const NAME: &'static str;
    /// Bytes in a public key.
    const PUBLIC_KEY_LEN: usize = Self::PARAMS.public_key_len();
    /// Bytes in an expanded private key.
    const EXPANDED_KEY_LEN: usize = Self::PARAMS.expanded_key_len();
    /// Bytes in a signature.
    const SIGNATURE_LEN: usize = Self::PARAMS.signature_len();
}

macro_rules! dilithium_sets {
    ($($(#[$doc:meta])* $set:ident $name:literal $level:literal $version:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set;

        impl Shape for $set {
            const PARAMS: Params = Params::new($level, Version::$version);
            type PerRow<T: Plain + Copy> = [T; Self::PARAMS.k];
            type PerColumn<T: Plain + Copy> = [T; Self::PARAMS.l];
            type Augmented<T: Plain + Copy> = [T; Self::PARAMS.l + 1];
            type PublicKey = [u8; Self::PUBLIC_KEY_LEN];
            type ExpandedKey = [u8; Self::EXPANDED_KEY_LEN];
            type Signature = [u8; Self::SIGNATURE_LEN];
        }

        impl Operations for $set {
            fn keygen(backend: Backend, xi: &[u8; 32], pk: &mut Self::PublicKey, sk: &mut Self::ExpandedKey) {
                Scheme::<Self>::new(backend).keygen(xi, pk, sk);
            }

            fn check(backend: Backend, sk: &Self::ExpandedKey, pk: &mut Self::PublicKey) -> Result<(), Error> {
                Scheme::<Self>::new(backend).check(sk, pk)
            }

            fn sign(backend: Backend, sigma: &mut [u8], sk: &Self::ExpandedKey, mu: &[u8; 64], rnd: Option<&[u8]>) -> u32 {
                Scheme::<Self>::new(backend).sign(sigma, sk, mu, rnd)
            }

            fn prepare_signing(backend: Backend, state: &mut SigningState<Self>, sk: &Self::ExpandedKey) {
                Scheme::<Self>::new(backend).prepare_signing(state, sk);
            }

            fn sign_prepared(backend: Backend, sigma: &mut [u8], state: &SigningState<Self>, mu: &[u8; 64], rnd: Option<&[u8]>) -> u32 {
                Scheme::<Self>::new(backend).sign_prepared(sigma, state, mu, rnd)
            }

            fn verify(backend: Backend, pk: &Self::PublicKey, message: Message<'_>, sigma: &[u8]) -> Result<(), Error> {
                Scheme::<Self>::new(backend).verify(pk, message, sigma)
            }

            fn prepare_verifying(backend: Backend, matrix: &mut VerifyingMatrix<Self>, pk: &Self::PublicKey) {
                Scheme::<Self>::new(backend).prepare_verifying(matrix, pk);
            }

            fn verify_prepared(backend: Backend, matrix: &VerifyingMatrix<Self>, mu: &[u8; 64], sigma: &[u8]) -> Result<(), Error> {
                Scheme::<Self>::new(backend).verify_prepared(matrix, mu, sigma)
            }
        }

        impl ParameterSet for $set {
            const NAME: &'static str = $name;
        }
    )*};
}

dilithium_sets! {
    /// ML-DSA-44: security category 2.
    MlDsa44 "ML-DSA-44" 2 Fips204;
    /// ML-DSA-65: security category 3.
    MlDsa65 "ML-DSA-65" 3 Fips204;
    /// ML-DSA-87: security category 5.
    MlDsa87 "ML-DSA-87" 5 Fips204;
    /// Dilithium 3.1 at level 2.
    Dilithium2 "Dilithium2" 2 Round3;
    /// Dilithium 3.1 at level 3.
    Dilithium3 "Dilithium3" 3 Round3;
    /// Dilithium 3.1 at level 5.
    Dilithium5 "Dilithium5" 5 Round3;
    /// Dilithium 3.1 at level 2, expanding seeds with AES.
    Dilithium2Aes "Dilithium2-AES" 2 Round3Aes;
    /// Dilithium 3.1 at level 3, expanding seeds with AES.
    Dilithium3Aes "Dilithium3-AES" 3 Round3Aes;
    /// Dilithium 3.1 at level 5, expanding seeds with AES.
    Dilithium5Aes "Dilithium5-AES" 5 Round3Aes;
}

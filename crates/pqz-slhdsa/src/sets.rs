//! The twelve parameter sets.

use core::fmt::Debug;

use crate::params::{Hash, Params};

pub(crate) trait Sealed {
    const PARAMS: &Params;
}

/// One of the twelve parameter sets. Other crates cannot implement it.
#[allow(private_bounds, reason = "that seals it, and hides the rest")]
pub trait ParameterSet:
    Sealed + Copy + Debug + Eq + core::hash::Hash + Send + Sync + 'static
{
    /// The set's name in the standard, for example `SLH-DSA-SHAKE-128f`.
    const NAME: &'static str;
    /// Bytes in the three seeds that a key is made from.
    const SEED_LEN: usize = Self::PARAMS.seed_len();
    /// Bytes in a private key.
    const PRIVATE_KEY_LEN: usize = Self::PARAMS.private_key_len();
    /// Bytes in a public key.
    const PUBLIC_KEY_LEN: usize = Self::PARAMS.public_key_len();
    /// Bytes in a signature.
    const SIGNATURE_LEN: usize = Self::PARAMS.signature_len();
}

macro_rules! slh_dsa_sets {
    ($($(#[$doc:meta])* $set:ident $name:literal $params:tt)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set;

        impl Sealed for $set {
            const PARAMS: &Params = &Params $params.checked();
        }

        impl ParameterSet for $set {
            const NAME: &'static str = $name;
        }
    )*};
}

slh_dsa_sets! {
    /// SLH-DSA-SHA2-128s: security category 1, with small signatures.
    SlhDsaSha2_128s "SLH-DSA-SHA2-128s" { hash: Hash::Sha2, n: 16, d: 7, h_prime: 9, a: 12, k: 14 }
    /// SLH-DSA-SHA2-128f: security category 1, with fast signing.
    SlhDsaSha2_128f "SLH-DSA-SHA2-128f" { hash: Hash::Sha2, n: 16, d: 22, h_prime: 3, a: 6, k: 33 }
    /// SLH-DSA-SHA2-192s: security category 3, with small signatures.
    SlhDsaSha2_192s "SLH-DSA-SHA2-192s" { hash: Hash::Sha2, n: 24, d: 7, h_prime: 9, a: 14, k: 17 }
    /// SLH-DSA-SHA2-192f: security category 3, with fast signing.
    SlhDsaSha2_192f "SLH-DSA-SHA2-192f" { hash: Hash::Sha2, n: 24, d: 22, h_prime: 3, a: 8, k: 33 }
    /// SLH-DSA-SHA2-256s: security category 5, with small signatures.
    SlhDsaSha2_256s "SLH-DSA-SHA2-256s" { hash: Hash::Sha2, n: 32, d: 8, h_prime: 8, a: 14, k: 22 }
    /// SLH-DSA-SHA2-256f: security category 5, with fast signing.
    SlhDsaSha2_256f "SLH-DSA-SHA2-256f" { hash: Hash::Sha2, n: 32, d: 17, h_prime: 4, a: 9, k: 35 }
    /// SLH-DSA-SHAKE-128s: security category 1, with small signatures.
    SlhDsaShake128s "SLH-DSA-SHAKE-128s" { hash: Hash::Shake, n: 16, d: 7, h_prime: 9, a: 12, k: 14 }
    /// SLH-DSA-SHAKE-128f: security category 1, with fast signing.
    SlhDsaShake128f "SLH-DSA-SHAKE-128f" { hash: Hash::Shake, n: 16, d: 22, h_prime: 3, a: 6, k: 33 }
    /// SLH-DSA-SHAKE-192s: security category 3, with small signatures.
    SlhDsaShake192s "SLH-DSA-SHAKE-192s" { hash: Hash::Shake, n: 24, d: 7, h_prime: 9, a: 14, k: 17 }
    /// SLH-DSA-SHAKE-192f: security category 3, with fast signing.
    SlhDsaShake192f "SLH-DSA-SHAKE-192f" { hash: Hash::Shake, n: 24, d: 22, h_prime: 3, a: 8, k: 33 }
    /// SLH-DSA-SHAKE-256s: security category 5, with small signatures.
    SlhDsaShake256s "SLH-DSA-SHAKE-256s" { hash: Hash::Shake, n: 32, d: 8, h_prime: 8, a: 14, k: 22 }
    /// SLH-DSA-SHAKE-256f: security category 5, with fast signing.
    SlhDsaShake256f "SLH-DSA-SHAKE-256f" { hash: Hash::Shake, n: 32, d: 17, h_prime: 4, a: 9, k: 35 }
}

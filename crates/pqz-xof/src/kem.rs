//! What the KEMs have in common. They re-export [`SharedSecret`], so unlike the rest of this crate
//! it is public for good.

use core::fmt;

use pqz_zarch::memory::Secret;
use subtle::ConstantTimeEq;

/// The secret that a KEM agrees on. It is wiped on drop, never printed, and compared in constant time.
#[derive(Clone)]
pub struct SharedSecret {
    bytes: Secret<[u8; 32]>,
    length: usize,
}

/// A secret of up to 32 bytes, which `fill` writes in place.
#[inline]
pub fn shared_secret(length: usize, fill: impl FnOnce(&mut [u8])) -> SharedSecret {
    let mut secret = SharedSecret { bytes: Secret::zeroed(), length };
    fill(&mut secret.bytes[..length]);
    secret
}

impl SharedSecret {
    /// The secret itself.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }
}

impl AsRef<[u8]> for SharedSecret {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl PartialEq for SharedSecret {
    fn eq(&self, other: &Self) -> bool {
        self.as_bytes().ct_eq(other.as_bytes()).into()
    }
}

impl Eq for SharedSecret {}

impl fmt::Debug for SharedSecret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SharedSecret(..)")
    }
}

/// Implements the `kem` traits that every KEM implements alike, for the types of the calling crate.
#[macro_export]
macro_rules! kem_traits {
    ($($set:ident: public $public:ty, ciphertext $ciphertext:ty, secret $secret:ty;)*) => {
        $(impl kem::Kem for $set {
            type DecapsulationKey = DecapsulationKey<Self>;
            type EncapsulationKey = EncapsulationKey<Self>;
            type SharedKeySize = $secret;
            type CiphertextSize = $ciphertext;
        }

        impl kem::KeySizeUser for EncapsulationKey<$set> {
            type KeySize = $public;
        }

        impl kem::TryKeyInit for EncapsulationKey<$set> {
            fn new(key: &kem::Key<Self>) -> Result<Self, kem::InvalidKey> {
                Self::from_bytes(key).or(Err(kem::InvalidKey))
            }
        }

        impl kem::KeyExport for EncapsulationKey<$set> {
            fn to_bytes(&self) -> kem::Key<Self> {
                self.as_bytes().try_into().expect("the set's length")
            }
        }

        impl kem::Encapsulate for EncapsulationKey<$set> {
            type Kem = $set;

            fn encapsulate_with_rng<R>(&self, rng: &mut R) -> (kem::Ciphertext<$set>, kem::SharedKey<$set>)
            where
                R: rand_core::CryptoRng + ?Sized,
            {
                let Ok((ciphertext, secret)) = self.encaps_by(|m| rng.try_fill_bytes(m));
                let ciphertext = ciphertext.as_bytes().try_into().expect("the set's length");
                (ciphertext, secret.as_bytes().try_into().expect("the set's length"))
            }
        })*

        impl<P> kem::Decapsulator for DecapsulationKey<P>
        where
            P: ParameterSet + kem::Kem<EncapsulationKey = EncapsulationKey<P>>,
        {
            type Kem = P;

            fn encapsulation_key(&self) -> &EncapsulationKey<P> {
                self.encapsulation_key()
            }
        }
    };
}

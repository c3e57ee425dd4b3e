//! RustCrypto's `kem` traits.

use hybrid_array::sizes::{U32, U64, U768, U800, U1088, U1184, U1568};
use kem::{Ciphertext, Decapsulate, Kem, Key, KeyInit, KeySizeUser, SharedKey};
use rand_core::TryCryptoRng;

use crate::{DecapsulationKey, EncapsulationKey, MlKem512, MlKem768, MlKem1024, ParameterSet};

pqz_core::kem_traits! {
    keys DecapsulationKey and EncapsulationKey;
    MlKem512: public U800, ciphertext U768, secret U32;
    MlKem768: public U1184, ciphertext U1088, secret U32;
    MlKem1024: public U1568, ciphertext U1568, secret U32;
}

impl<P> kem::Decapsulator for DecapsulationKey<P>
where
    P: ParameterSet + Kem<EncapsulationKey = EncapsulationKey<P>>,
{
    type Kem = P;

    fn encapsulation_key(&self) -> &EncapsulationKey<P> {
        self.encapsulation_key()
    }
}

impl<P: ParameterSet> kem::Generate for DecapsulationKey<P> {
    fn try_generate_from_rng<R: TryCryptoRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
        Self::generate_by(|seed| rng.try_fill_bytes(seed))
    }
}

impl<P: ParameterSet> KeySizeUser for DecapsulationKey<P> {
    type KeySize = U64;
}

impl<P: ParameterSet> KeyInit for DecapsulationKey<P> {
    fn new(seed: &Key<Self>) -> Self {
        Self::from_seed(seed.as_ref())
    }
}

impl<P: ParameterSet + Kem<EncapsulationKey = EncapsulationKey<P>>> Decapsulate
    for DecapsulationKey<P>
{
    fn decapsulate(&self, ciphertext: &Ciphertext<P>) -> SharedKey<P> {
        let secret = self.decaps(ciphertext).expect("the set's length");
        secret.as_bytes().try_into().expect("32 bytes")
    }
}

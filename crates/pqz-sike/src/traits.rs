//! RustCrypto's `kem` traits. The shared keys that they return are not wiped.

use kem::consts::*;
use kem::{Ciphertext, Kem, SharedKey, TryDecapsulate};
use rand_core::TryCryptoRng;

use crate::{
    Backend, DecapsulationKey, EncapsulationKey, Error, ParameterSet, SikeP434, SikeP503, SikeP610,
};

pqz_core::kem_traits! {
    keys DecapsulationKey and EncapsulationKey;
    SikeP434: public U330, ciphertext U346, secret U16;
    SikeP503: public U378, ciphertext U402, secret U24;
    SikeP610: public U462, ciphertext U486, secret U24;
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
        Self::generate_by(Backend::Auto, |bytes, _| rng.try_fill_bytes(bytes))
    }
}

impl<P: ParameterSet + Kem<EncapsulationKey = EncapsulationKey<P>>> TryDecapsulate
    for DecapsulationKey<P>
{
    type Error = Error;

    fn try_decapsulate(&self, ciphertext: &Ciphertext<P>) -> Result<SharedKey<P>, Error> {
        Ok(self.decaps(ciphertext)?.as_bytes().try_into().expect("the set's length"))
    }
}

//! RustCrypto's `signature` traits. They sign hedged, with an empty context.

use rand_core::TryCryptoRng;
use signature::{
    KeypairRef, MultipartVerifier, RandomizedSigner, Result, SignatureEncoding, Verifier,
};

use crate::{Error, Input, ParameterSet, Signature, SigningKey, VerifyingKey};

impl From<Error> for signature::Error {
    fn from(error: Error) -> Self {
        Self::from_source(error)
    }
}

impl<P: ParameterSet> SignatureEncoding for Signature<P> {
    type Repr = Self;
}

impl<P: ParameterSet> AsRef<VerifyingKey<P>> for SigningKey<P> {
    fn as_ref(&self) -> &VerifyingKey<P> {
        self.verifying_key()
    }
}

impl<P: ParameterSet> KeypairRef for SigningKey<P> {
    type VerifyingKey = VerifyingKey<P>;
}

#[cfg(feature = "getrandom")]
impl<P: ParameterSet> signature::Signer<Signature<P>> for SigningKey<P> {
    fn try_sign(&self, message: &[u8]) -> Result<Signature<P>> {
        Ok(self.sign_message(message, &[])?)
    }
}

impl<P: ParameterSet> RandomizedSigner<Signature<P>> for SigningKey<P> {
    fn try_sign_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        message: &[u8],
    ) -> Result<Signature<P>> {
        let input = Input::new(message, &[])?;
        Ok(Signature::written_by(|signature| self.sign_input_with_rng(&input, signature, rng))?)
    }
}

impl<P: ParameterSet> Verifier<Signature<P>> for VerifyingKey<P> {
    fn verify(&self, message: &[u8], signature: &Signature<P>) -> Result<()> {
        self.multipart_verify(&[message], signature)
    }
}

impl<P: ParameterSet> MultipartVerifier<Signature<P>> for VerifyingKey<P> {
    fn multipart_verify(&self, pieces: &[&[u8]], signature: &Signature<P>) -> Result<()> {
        let mut verifier = self.verifier(&[], signature.as_bytes())?;
        pieces.iter().for_each(|piece| verifier.update(piece));
        Ok(verifier.finish()?)
    }
}

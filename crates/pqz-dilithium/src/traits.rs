//! RustCrypto's `signature` traits. They sign hedged, with an empty context.

use rand_core::TryCryptoRng;
use signature::{
    KeypairRef, MultipartVerifier, RandomizedMultipartSigner, RandomizedSigner, Result,
    SignatureEncoding, Verifier,
};

use crate::{
    Error, MessageHasher, Mu, ParameterSet, PreparedSigningKey, PreparedVerifyingKey, Signature,
    SigningKey, VerifyingKey,
};

impl From<Error> for signature::Error {
    #[cfg(feature = "alloc")]
    fn from(error: Error) -> Self {
        Self::from_source(error)
    }

    #[cfg(not(feature = "alloc"))]
    fn from(_: Error) -> Self {
        Self::new()
    }
}

fn mu(mut hasher: MessageHasher, pieces: &[&[u8]]) -> Mu {
    pieces.iter().for_each(|piece| hasher.update(piece));
    hasher.finish()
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

macro_rules! signers {
    ($($key:ident),*) => {$(
        #[cfg(feature = "getrandom")]
        impl<P: ParameterSet> signature::Signer<Signature<P>> for $key<P> {
            fn try_sign(&self, message: &[u8]) -> Result<Signature<P>> {
                Ok(self.sign_message(message, &[])?)
            }
        }

        #[cfg(feature = "getrandom")]
        impl<P: ParameterSet> signature::MultipartSigner<Signature<P>> for $key<P> {
            fn try_multipart_sign(&self, pieces: &[&[u8]]) -> Result<Signature<P>> {
                Ok(self.sign_mu(&mu(self.hasher(&[])?, pieces))?)
            }
        }

        impl<P: ParameterSet> RandomizedSigner<Signature<P>> for $key<P> {
            fn try_sign_with_rng<R: TryCryptoRng + ?Sized>(&self, rng: &mut R, message: &[u8]) -> Result<Signature<P>> {
                self.try_multipart_sign_with_rng(rng, &[message])
            }
        }

        impl<P: ParameterSet> RandomizedMultipartSigner<Signature<P>> for $key<P> {
            fn try_multipart_sign_with_rng<R>(&self, rng: &mut R, pieces: &[&[u8]]) -> Result<Signature<P>>
            where
                R: TryCryptoRng + ?Sized,
            {
                Ok(self.sign_mu_with_rng(&mu(self.hasher(&[])?, pieces), rng)?)
            }
        }
    )*};
}
signers!(SigningKey, PreparedSigningKey);

macro_rules! verifiers {
    ($($key:ident),*) => {$(
        impl<P: ParameterSet> Verifier<Signature<P>> for $key<P> {
            fn verify(&self, message: &[u8], signature: &Signature<P>) -> Result<()> {
                self.multipart_verify(&[message], signature)
            }
        }

        impl<P: ParameterSet> MultipartVerifier<Signature<P>> for $key<P> {
            fn multipart_verify(&self, pieces: &[&[u8]], signature: &Signature<P>) -> Result<()> {
                Ok(self.verify_mu(&mu(self.hasher(&[])?, pieces), signature.as_bytes())?)
            }
        }
    )*};
}
verifiers!(VerifyingKey, PreparedVerifyingKey);

//! The traits of `pkcs8` and `spki`. Their errors carry no text, so [`Decoder`](crate::Decoder)
//! says more about a key that does not load.

use pkcs8::der::{Document, SecretDocument};
use pkcs8::spki::{
    self, AlgorithmIdentifierOwned, DynAssociatedAlgorithmIdentifier,
    DynSignatureAlgorithmIdentifier,
};
use pkcs8::{
    DecodePrivateKey, DecodePublicKey, EncodePrivateKey, EncodePublicKey, KeyError,
    PrivateKeyInfoRef, SubjectPublicKeyInfoRef,
};

use crate::{Algorithm, Encoding, PrivateKey, PublicKey, Purpose};

fn check_known(oid: spki::ObjectIdentifier) -> spki::Result<()> {
    Algorithm::from_oid(oid).map(drop).or(Err(spki::Error::OidUnknown { oid }))
}

impl DecodePublicKey for PublicKey {
    fn from_public_key_der(bytes: &[u8]) -> spki::Result<Self> {
        check_known(SubjectPublicKeyInfoRef::try_from(bytes)?.algorithm.oid)?;
        Self::decode(bytes).or(Err(spki::Error::KeyMalformed))
    }
}

impl DecodePrivateKey for PrivateKey {
    fn from_pkcs8_der(bytes: &[u8]) -> pkcs8::Result<Self> {
        check_known(PrivateKeyInfoRef::try_from(bytes)?.algorithm.oid)?;
        Self::decode(bytes).or(Err(pkcs8::Error::KeyMalformed(KeyError::Invalid)))
    }
}

/// It fails for an algorithm with no OID.
impl EncodePublicKey for PublicKey {
    fn to_public_key_der(&self) -> spki::Result<Document> {
        let der = self.encode(Encoding::Der).or(Err(spki::Error::KeyMalformed))?;
        Ok(der.try_into()?)
    }
}

/// It writes the [default form](PrivateKey::default_form), and fails if that has no PKCS#8.
impl EncodePrivateKey for PrivateKey {
    fn to_pkcs8_der(&self) -> pkcs8::Result<SecretDocument> {
        let der = self.encode(Encoding::Der, self.default_form());
        let der = der.or(Err(pkcs8::Error::KeyMalformed(KeyError::Invalid)))?;
        Ok(der[..].try_into()?)
    }
}

/// It fails for an algorithm with no OID.
impl DynAssociatedAlgorithmIdentifier for Algorithm {
    fn algorithm_identifier(&self) -> spki::Result<AlgorithmIdentifierOwned> {
        let oid = self.object_identifier().ok_or(spki::Error::KeyMalformed)?;
        Ok(AlgorithmIdentifierOwned { oid, parameters: None })
    }
}

/// A signature has its key's identifier. It fails for a KEM's key.
impl DynSignatureAlgorithmIdentifier for PublicKey {
    fn signature_algorithm_identifier(&self) -> spki::Result<AlgorithmIdentifierOwned> {
        match self.algorithm().purpose() {
            Purpose::Signature => self.algorithm().algorithm_identifier(),
            Purpose::Kem => Err(spki::Error::KeyMalformed),
        }
    }
}

impl DynSignatureAlgorithmIdentifier for PrivateKey {
    fn signature_algorithm_identifier(&self) -> spki::Result<AlgorithmIdentifierOwned> {
        self.public_key().signature_algorithm_identifier()
    }
}

#[cfg(feature = "signature-3")]
impl spki::SignatureBitStringEncoding for super::signature::Signature {
    fn to_bitstring(&self) -> pkcs8::der::Result<pkcs8::der::asn1::BitString> {
        pkcs8::der::asn1::BitString::from_bytes(self.as_ref())
    }
}

//! Reading public keys, alone or from certificates.

use pkcs8::der::asn1::AnyRef;
use pkcs8::der::{Decode, Encode};
use pkcs8::{AlgorithmIdentifierRef, SubjectPublicKeyInfoRef};
use x509_cert::certificate::{CertificateInner, Raw};

use super::asn1::malformed;
use super::file::KeyFile;
use crate::error::error;
use crate::{Algorithm, Error, PublicKey};

pub fn algorithm(identifier: AlgorithmIdentifierRef<'_>) -> Result<Algorithm, Error> {
    let algorithm = Algorithm::from_oid(identifier.oid)?;
    // They should be absent, but some writers always put NULL.
    match identifier.parameters.is_none_or(AnyRef::is_null) {
        true => Ok(algorithm),
        false => Err(error!(Malformed, "the key has parameters, which {algorithm} does not take")),
    }
}

pub fn spki(der: &[u8]) -> Result<KeyFile, Error> {
    let info = SubjectPublicKeyInfoRef::from_der(der).map_err(malformed)?;
    let bytes = info
        .subject_public_key
        .as_bytes()
        .ok_or_else(|| error!(Malformed, "the key is not whole bytes"))?;
    PublicKey::from_raw(algorithm(info.algorithm)?, bytes).map(KeyFile::public)
}

pub fn certificate(der: &[u8]) -> Result<KeyFile, Error> {
    let certificate = CertificateInner::<Raw>::from_der(der).map_err(malformed)?;
    let content = certificate.tbs_certificate();
    let key = spki(&content.subject_public_key_info().to_der().map_err(malformed)?)?;
    Ok(KeyFile { expiry: Some(content.validity().not_after.to_unix_duration()), ..key })
}

//! Reading public keys.

use der::asn1::AnyRef;
use pkcs8::AlgorithmIdentifierRef;

use super::asn1::{fields, malformed};
use super::file::KeyFile;
use super::format::Encoding;
use super::ibm::Layout;
use crate::error::error;
use crate::{Algorithm, Backend, Error, PublicKey};

/// The algorithm that an AlgorithmIdentifier names.
pub fn algorithm(identifier: AnyRef<'_>) -> Result<Algorithm, Error> {
    let identifier: AlgorithmIdentifierRef<'_> = identifier.decode_as().map_err(malformed)?;
    let algorithm = Algorithm::from_oid(identifier.oid)?;
    // Parameters should be absent, but some writers always put NULL.
    match identifier.parameters.is_none_or(AnyRef::is_null) {
        true => Ok(algorithm),
        false => Err(error!(Malformed, "the key has parameters, which {algorithm} does not take")),
    }
}

/// Whether `bytes` are a hybrid's public key but for a compressed P-256 point at their end.
fn has_compressed_point(algorithm: Algorithm, bytes: &[u8]) -> bool {
    const COORDINATE: usize = 32;
    algorithm.name().contains("P256")
        && bytes.len() + COORDINATE == algorithm.public_key_len()
        && matches!(bytes[bytes.len() - COORDINATE - 1], 2 | 3)
}

pub fn raw(backend: Backend, algorithm: Algorithm, bytes: &[u8]) -> Result<KeyFile, Error> {
    if has_compressed_point(algorithm, bytes) {
        return Err(error!(
            Unsupported,
            "the key's P-256 point is compressed, which {algorithm} does not allow; have it exported with an uncompressed point"
        ));
    }
    PublicKey::from_raw_on(backend, algorithm, bytes).map(KeyFile::public)
}

/// Reads a SubjectPublicKeyInfo.
pub fn spki(backend: Backend, info: AnyRef<'_>) -> Result<KeyFile, Error> {
    let [identifier, key] = fields(info).map_err(malformed)?[..] else {
        return Err(error!(
            Malformed,
            "the key does not have the fields of a SubjectPublicKeyInfo"
        ));
    };
    let algorithm = algorithm(identifier)?;
    let key: der::asn1::BitStringRef<'_> = key.decode_as().map_err(malformed)?;
    let bytes = key.as_bytes().ok_or_else(|| error!(Malformed, "the key is not whole bytes"))?;
    // IBM's form is longer than the raw key, so neither can pass for the other.
    match Layout::of(algorithm).and_then(|layout| layout.read_public(bytes)) {
        Some(joined) => {
            Ok(KeyFile { encoding: Encoding::IbmDer, ..raw(backend, algorithm, &joined)? })
        }
        None => raw(backend, algorithm, bytes),
    }
}

//! Reading private keys that are not encrypted.

use alloc::vec::Vec;

use pkcs8::PrivateKeyInfoRef;
use pkcs8::der::asn1::AnyRef;
use pkcs8::der::{Decode, Tag, TagNumber, Tagged};
use subtle::ConstantTimeEq;

use super::asn1::malformed;
use super::file::KeyFile;
use super::format::KeyForm;
use super::public::algorithm;
use crate::error::error;
use crate::{Algorithm, Error, PrivateKey};

pub fn bare_private(algorithm: Algorithm, bytes: &[u8]) -> Result<KeyFile, Error> {
    let key = PrivateKey::from_raw(algorithm, bytes)?;
    let form = key.default_form();
    Ok(KeyFile::private(key, form))
}

/// The content of PKCS#8's `privateKey`.
fn choice(algorithm: Algorithm, bytes: &[u8]) -> Result<KeyFile, Error> {
    const SEED: Tag = Tag::ContextSpecific { constructed: false, number: TagNumber(0) };
    let sizes = algorithm.scheme().sizes();
    // The legacy forms have no tag and may start with any byte, so the length is tried first.
    if sizes.is_private(bytes.len()) {
        return bare_private(algorithm, bytes);
    }
    let no_form = || {
        error!(
            Malformed,
            "its {} bytes are in no known form of {algorithm} private key",
            bytes.len()
        )
    };
    let any = AnyRef::from_der(bytes).map_err(|_| no_form())?;
    match any.tag() {
        SEED if any.value().len() == sizes.seed => bare_private(algorithm, any.value()),
        Tag::OctetString => bare_private(algorithm, any.value()),
        Tag::Sequence => {
            let fields = Vec::<AnyRef<'_>>::from_der(bytes).unwrap_or_default();
            let strings =
                fields.iter().map(|field| (field.tag() == Tag::OctetString).then(|| field.value()));
            let [Some(seed), Some(expanded)] = strings.collect::<Vec<_>>()[..] else {
                return Err(no_form());
            };
            if seed.len() != sizes.seed {
                return Err(no_form());
            }
            let key = PrivateKey::from_raw(algorithm, seed)?;
            match key.expanded().is_some_and(|own| own.ct_eq(expanded).into()) {
                true => Ok(KeyFile::private(key, KeyForm::Both)),
                false => Err(error!(
                    InconsistentKey,
                    "the private key is inconsistent: its seed does not give its expanded key"
                )),
            }
        }
        _ => Err(no_form()),
    }
}

pub fn pkcs8(der: &[u8]) -> Result<KeyFile, Error> {
    let info = PrivateKeyInfoRef::from_der(der).map_err(malformed)?;
    let file = choice(algorithm(info.algorithm)?, info.private_key.as_bytes())?;
    file.private_key()?.clone().check_public(info.public_key.map(|bits| bits.raw_bytes()))?;
    Ok(file)
}

//! Reading private keys that are not encrypted.

use der::asn1::AnyRef;
use der::{Decode, Tag, TagNumber, Tagged};
use subtle::ConstantTimeEq;

use super::file::KeyFile;
use super::format::{Encoding, KeyForm};
use super::ibm::Layout;
use super::public::algorithm;
use crate::{Algorithm, Backend, Error, PrivateKey, error};
use pqz_formats::asn1::{fields, malformed};

/// The tag of the seed within PKCS#8's `privateKey`.
const SEED: Tag = Tag::ContextSpecific { constructed: false, number: TagNumber(0) };
/// The tag of PKCS#8's `publicKey`, a BIT STRING.
const PUBLIC_KEY: Tag = Tag::ContextSpecific { constructed: false, number: TagNumber(1) };

pub fn raw(backend: Backend, algorithm: Algorithm, bytes: &[u8]) -> Result<KeyFile, Error> {
    let key = PrivateKey::from_raw_on(backend, algorithm, bytes)?;
    let form = key.default_form();
    Ok(KeyFile::private(key, form))
}

fn both(
    backend: Backend,
    algorithm: Algorithm,
    seed: &[u8],
    expanded: &[u8],
) -> Result<KeyFile, Error> {
    let key = PrivateKey::from_raw_on(backend, algorithm, seed)?;
    match key.expanded().is_some_and(|own| own.ct_eq(expanded).into()) {
        true => Ok(KeyFile::private(key, KeyForm::Both)),
        false => Err(error!(
            InconsistentKey,
            "the private key is inconsistent: its seed does not give its expanded key"
        )),
    }
}

/// Reads the content of PKCS#8's `privateKey`, in whichever form it is.
fn any_form(backend: Backend, algorithm: Algorithm, bytes: &[u8]) -> Result<KeyFile, Error> {
    algorithm.scheme().check_has_private_keys()?;
    let sizes = algorithm.scheme().sizes();
    // The legacy forms have no tag and may start with any byte, so the length is tried first.
    if sizes.is_private(bytes.len()) {
        return raw(backend, algorithm, bytes);
    }
    let no_form = || {
        error!(
            Malformed,
            "its {} bytes are in no known form of {algorithm} private key",
            bytes.len()
        )
    };
    let value = AnyRef::from_der(bytes).map_err(|_| no_form())?;
    match value.tag() {
        SEED if value.value().len() == sizes.seed => return raw(backend, algorithm, value.value()),
        Tag::OctetString => return raw(backend, algorithm, value.value()),
        _ => {}
    }
    let is_octets = |field: AnyRef<'_>| field.tag() == Tag::OctetString;
    match (&fields(value).map_err(|_| no_form())?[..], Layout::of(algorithm)) {
        (&[seed, expanded], _)
            if is_octets(seed) && is_octets(expanded) && seed.value().len() == sizes.seed =>
        {
            both(backend, algorithm, seed.value(), expanded.value())
        }
        (parts, Some(layout)) => {
            let file = raw(backend, algorithm, &layout.read_private(parts)?)?;
            Ok(KeyFile { encoding: Encoding::IbmDer, ..file })
        }
        _ => Err(no_form()),
    }
}

/// Reads PKCS#8. Either version may have a public key or lack one, as in OpenSSL.
pub fn pkcs8(backend: Backend, info: AnyRef<'_>) -> Result<KeyFile, Error> {
    let not_pkcs8 = || error!(Malformed, "the key does not have the fields of PKCS#8");
    let fields = fields(info).map_err(malformed)?;
    let &[version, identifier, private, ref optional @ ..] = &fields[..] else {
        return Err(not_pkcs8());
    };
    let is_tagged = |field: &AnyRef<'_>| field.tag().is_context_specific();
    if private.tag() != Tag::OctetString || !optional.iter().all(is_tagged) {
        return Err(not_pkcs8());
    }
    if !matches!(version.decode_as::<u8>(), Ok(0 | 1)) {
        return Err(error!(Malformed, "the key is of no known version of PKCS#8"));
    }
    let (algorithm, is_lamps) = algorithm(identifier)?;
    let mut file = any_form(backend, algorithm, private.value())?;
    if is_lamps {
        if file.form() != Some(KeyForm::Expanded) {
            return Err(error!(Malformed, "the key has a LAMPS composite's OID, but holds a seed"));
        }
        file.encoding = Encoding::LampsDer;
    }

    for field in optional.iter().filter(|field| field.tag() == PUBLIC_KEY) {
        // The first byte of a BIT STRING counts its unused bits.
        let public = field.value().strip_prefix(&[0]).ok_or_else(not_pkcs8)?;
        let joined = Layout::of(algorithm).and_then(|layout| layout.read_public(public));
        file.private_key()?.clone().check_public(Some(joined.as_deref().unwrap_or(public)))?;
    }
    Ok(file)
}

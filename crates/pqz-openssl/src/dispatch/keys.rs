//! Key management: all but making keys. OpenSSL passes NULL for a key that has a type and no data.

use std::ffi::{c_int, c_void};
use std::sync::Arc;

use pqz::Error;

use super::generation::{self, Selection};
use crate::abi::buffers::misuse;
use crate::abi::params::{Argument, Callback, Given, Param, Request, Value};
use crate::abi::tables::Function;
use crate::host::Host;
use crate::key::Key;
use crate::material::{Encodings, Material};
use crate::offers::{Kind, OFFERS};

/// `CMS_RECIPINFO_KEM`.
const KEM_RECIPIENT: i16 = 5;
/// The AlgorithmIdentifier of HKDF with SHA-256 (1.2.840.113549.1.9.16.3.28), which CMS uses with ML-KEM.
const HKDF_SHA256: &[u8] = b"\x30\x0d\x06\x0b\x2a\x86\x48\x86\xf7\x0d\x01\x09\x10\x03\x1c";

extern "C" fn new<const ROW: usize>(host: &Arc<Host>) -> Box<Key> {
    Key::empty(host, &OFFERS[ROW]).into()
}

extern "C" fn free(_: Option<Box<Key>>) {}

extern "C" fn has(key: Option<&Key>, selection: Selection) -> c_int {
    let has = |key: &Key| match key.material() {
        Some(material) => material.is_private() || !selection.has_private(),
        None => !selection.has_either(),
    };
    key.is_some_and(has).into()
}

/// A key that fails any check is refused when it is imported.
extern "C" fn validate(key: Option<&Key>, selection: Selection, _thoroughness: c_int) -> c_int {
    has(key, selection)
}

extern "C" fn matches(one: Option<&Key>, other: Option<&Key>, selection: Selection) -> c_int {
    let Some((one, other)) = one.zip(other) else { return 0 };
    let [one_public, other_public] = [one, other].map(|key| key.material().map(Material::public));
    let is_same_kind = std::ptr::eq(one.offer, other.offer);
    (is_same_kind && (!selection.has_either() || one_public == other_public)).into()
}

extern "C" fn duplicate(key: Option<&Key>, selection: Selection) -> Option<Box<Key>> {
    let key = key?;
    let copy = || match selection {
        _ if selection.has_private() => Ok(key.clone()),
        _ if selection.has_public() => key.without_secret(),
        _ => Ok(Key::empty(&key.host, key.offer)),
    };
    key.host.attempt(copy).map(Box::new)
}

fn encodings<'a>(
    key: &Key,
    selection: Selection,
    params: Given<'a>,
) -> Result<Encodings<'a>, Error> {
    // OpenSSL's own code takes an empty one for none.
    let given = |name| Ok::<_, Error>(params.bytes(name)?.filter(|bytes| !bytes.is_empty()));
    let mut encodings = Encodings::default();
    if selection.has_either() {
        encodings.public = given(c"pub")?;
    }
    if selection.has_private() {
        encodings.private = given(c"priv")?;
        if let (Some(length), Some(_)) = (key.offer.seed_len(), given(c"seed")?) {
            encodings.seed = params.exactly(length, c"seed")?;
        }
    }
    Ok(encodings)
}

extern "C" fn import(key: Option<&Key>, selection: Selection, params: Given<'_>) -> c_int {
    let Some(key) = key else { return 0 };
    key.host.status(|| key.import(&encodings(key, selection, params)?))
}

extern "C" fn export(
    key: Option<&Key>,
    selection: Selection,
    callback: Callback,
    argument: Argument,
) -> c_int {
    let Some(key) = key else { return 0 };
    let export = || {
        let material = key.filled()?;
        let private = selection.has_private().then(|| material.private()).flatten();
        let parts = [
            (c"seed", material.seed().filter(|_| selection.has_private())),
            (c"priv", private.as_deref()),
            (c"pub", selection.has_public().then(|| material.public())),
        ];
        let present =
            parts.into_iter().filter_map(|(name, bytes)| Some(Param::bytes(name, bytes?)));
        match &Vec::from_iter(present)[..] {
            [] => Err(misuse("the key has no part that was selected")),
            params => Ok(callback.call(argument, params)),
        }
    };
    let has_exported = key.host.attempt(export) == Some(true);
    // A secret may have gone through the vector registers.
    pqz_symmetric::wiper(pqz::Backend::Auto).clear_registers();
    has_exported.into()
}

extern "C" fn encoding_types<const ROW: usize>(selection: Selection) -> *const Param<'static> {
    static LIST: [Param<'_>; 4] = [
        Param::some_bytes(c"seed"),
        Param::some_bytes(c"priv"),
        Param::some_bytes(c"pub"),
        Param::END,
    ];
    match selection.has_either() {
        true => LIST[usize::from(OFFERS[ROW].seed_len().is_none())..].as_ptr(),
        false => std::ptr::null(),
    }
}

fn describe(key: &Key, request: &mut Request<'_>) -> Result<(), Error> {
    let Key { offer, .. } = key;
    request.answer(c"bits", Value::number(offer.bits))?;
    request.answer(c"security-bits", Value::number(offer.security_bits().into()))?;
    request.answer(c"security-category", Value::Integer(offer.category().into()))?;
    request.answer(c"max-size", Value::number(offer.output_len()))?;
    match offer.kind {
        // The empty name says that no digest comes before signing.
        Kind::MlDsa => request.answer(c"mandatory-digest", Value::Text(c"")),
        Kind::MlKem => {
            request.answer(c"ri-type", Value::Integer(KEM_RECIPIENT))?;
            request.answer(c"kemri-kdf-alg", Value::Bytes(HKDF_SHA256))
        }
        Kind::Hybrid => Ok(()),
    }
}

extern "C" fn get_params(key: Option<&Key>, mut request: Request<'_>) -> c_int {
    let Some(key) = key else { return 0 };
    key.host.status(|| {
        describe(key, &mut request)?;
        let Some(material) = key.material() else { return Ok(()) };
        request.answer(c"pub", Value::Bytes(material.public()))?;
        if key.offer.kind != Kind::MlDsa {
            request.answer(c"encoded-pub-key", Value::Bytes(material.public()))?;
        }
        if let Some(seed) = material.seed() {
            request.answer(c"seed", Value::Bytes(seed))?;
        }
        match request.asks_for(c"priv").then(|| material.private()).flatten() {
            Some(private) => request.answer(c"priv", Value::Bytes(&private)),
            None => Ok(()),
        }
    })
}

extern "C" fn gettable_params<const ROW: usize>(_provider: *const c_void) -> *const Param<'static> {
    /// What every key has, then `own`, and then the end.
    const fn list(own: &[Param<'static>]) -> [Param<'static>; 11] {
        let mut list = [Param::END; 11];
        let common = [
            Param::an_integer(c"bits"),
            Param::an_integer(c"security-bits"),
            Param::an_integer(c"security-category"),
            Param::an_integer(c"max-size"),
            Param::some_bytes(c"pub"),
            Param::some_bytes(c"priv"),
        ];
        let (start, rest) = list.split_at_mut(common.len());
        start.copy_from_slice(&common);
        rest.split_at_mut(own.len()).0.copy_from_slice(own);
        list
    }
    const SEED: Param<'_> = Param::some_bytes(c"seed");
    const SHARE: Param<'_> = Param::some_bytes(c"encoded-pub-key");
    static ML_DSA: [Param<'_>; 11] = list(&[SEED, Param::a_text(c"mandatory-digest")]);
    static ML_KEM: [Param<'_>; 11] =
        list(&[SEED, SHARE, Param::an_integer(c"ri-type"), Param::some_bytes(c"kemri-kdf-alg")]);
    static HYBRID: [Param<'_>; 11] = list(&[SHARE]);
    match OFFERS[ROW].kind {
        Kind::MlDsa => ML_DSA.as_ptr(),
        Kind::MlKem => ML_KEM.as_ptr(),
        Kind::Hybrid => HYBRID.as_ptr(),
    }
}

/// libssl gives a peer's share this way, and answers a refusal with the alert `illegal_parameter`.
extern "C" fn set_params(key: Option<&Key>, params: Given<'_>) -> c_int {
    let Some(key) = key else { return 0 };
    key.host.status(|| match params.bytes(c"encoded-pub-key")? {
        None => Ok(()),
        public => key.import(&Encodings { public, ..Encodings::default() }),
    })
}

extern "C" fn settable_params(_provider: *const c_void) -> *const Param<'static> {
    static LIST: [Param<'_>; 2] = [Param::some_bytes(c"encoded-pub-key"), Param::END];
    LIST.as_ptr()
}

const fn functions<const ROW: usize>() -> [Function; 20] {
    [
        Function::new(1, new::<ROW> as _),
        Function::new(2, generation::init::<ROW> as _),
        Function::new(4, generation::set_params as _),
        Function::new(5, generation::settable_params::<ROW> as _),
        Function::new(6, generation::generate as _),
        Function::new(7, generation::cleanup as _),
        Function::new(10, free as _),
        Function::new(11, get_params as _),
        Function::new(12, gettable_params::<ROW> as _),
        Function::new(13, set_params as _),
        Function::new(14, settable_params as _),
        Function::new(21, has as _),
        Function::new(22, validate as _),
        Function::new(23, matches as _),
        Function::new(40, import as _),
        Function::new(41, encoding_types::<ROW> as _), // IMPORT_TYPES
        Function::new(42, export as _),
        Function::new(43, encoding_types::<ROW> as _), // EXPORT_TYPES
        Function::new(44, duplicate as _),
        Function::END,
    ]
}

/// OpenSSL does not tell a function which name it is called for, so each row has its own.
pub static FUNCTIONS: [[Function; 20]; OFFERS.len()] = [
    functions::<0>(),
    functions::<1>(),
    functions::<2>(),
    functions::<3>(),
    functions::<4>(),
    functions::<5>(),
    functions::<6>(),
    functions::<7>(),
    functions::<8>(),
];

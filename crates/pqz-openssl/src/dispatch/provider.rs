//! Loading and unloading, and the lists of what is offered.

use std::ffi::{CStr, c_int};
use std::mem::MaybeUninit;
use std::sync::Arc;

use super::{capabilities, kem, keys, signature};
use crate::abi::buffers::Text;
use crate::abi::params::{Argument, Callback, Param, Request, Value};
use crate::abi::tables::{CoreFunctions, Function, Implementation, Reason};
use crate::host::{Handle, Host, REASONS};
use crate::offers::{Kind, OFFERS, Offer};

/// The numbers of the operations.
const KEY_MANAGEMENT: c_int = 10;
const SIGNATURE: c_int = 12;
const KEM: c_int = 14;

const VERSION: &CStr =
    match CStr::from_bytes_with_nul(concat!(env!("CARGO_PKG_VERSION"), "\0").as_bytes()) {
        Ok(version) => version,
        Err(_) => panic!("a version has no NUL"),
    };

/// OpenSSL passes this to the operations too. They need only its first field, and take it as that.
#[repr(C)]
struct Provider {
    host: Arc<Host>,
    keys: Vec<Implementation>,
    signatures: Vec<Implementation>,
    kems: Vec<Implementation>,
}

impl Provider {
    fn new(host: Host) -> Self {
        let list = |functions: fn(usize, &Offer) -> Option<&'static [Function]>| {
            let offers = OFFERS.iter().enumerate().filter(|(_, offer)| offer.suits(host.version));
            let implement = |(row, offer): (_, &Offer)| {
                Some(Implementation::new(offer.names, functions(row, offer)?))
            };
            offers.filter_map(implement).chain([Implementation::END]).collect()
        };
        Self {
            keys: list(|row, _| Some(&keys::FUNCTIONS[row])),
            signatures: list(|_, offer| {
                (offer.kind == Kind::MlDsa).then_some(signature::FUNCTIONS)
            }),
            kems: list(|_, offer| (offer.kind != Kind::MlDsa).then_some(kem::FUNCTIONS)),
            host: host.into(),
        }
    }
}

extern "C" fn teardown(_: Option<Box<Provider>>) {}

extern "C" fn gettable_params(_: &Provider) -> *const Param<'static> {
    static LIST: [Param<'_>; 5] = [
        Param::a_text_pointer(c"name"),
        Param::a_text_pointer(c"version"),
        Param::a_text_pointer(c"buildinfo"),
        Param::an_integer(c"status"),
        Param::END,
    ];
    LIST.as_ptr()
}

extern "C" fn get_params(provider: &Provider, mut request: Request<'_>) -> c_int {
    provider.host.status(|| {
        request.answer(c"name", Value::Text(c"pqz"))?;
        request.answer(c"version", Value::Text(VERSION))?;
        request.answer(c"buildinfo", Value::Text(VERSION))?;
        request.answer(c"status", Value::Integer(1))
    })
}

extern "C" fn query_operation(
    provider: &Provider,
    operation: c_int,
    must_not_cache: Option<&mut MaybeUninit<c_int>>,
) -> *const Implementation {
    if let Some(must_not_cache) = must_not_cache {
        must_not_cache.write(0);
    }
    match operation {
        KEY_MANAGEMENT => provider.keys.as_ptr(),
        SIGNATURE => provider.signatures.as_ptr(),
        KEM => provider.kems.as_ptr(),
        _ => std::ptr::null(),
    }
}

extern "C" fn get_reason_strings(_: &Provider) -> *const Reason {
    REASONS.as_ptr()
}

extern "C" fn get_capabilities(
    provider: &Provider,
    name: Text<'_>,
    callback: Callback,
    argument: Argument,
) -> c_int {
    let Provider { host, .. } = provider;
    let tell = |params: &[Param<'_>]| callback.call(argument, params);
    let is_accepted = host.attempt(|| Ok(capabilities::describe(name.get(), host.version, tell)));
    (is_accepted == Some(true)).into()
}

static FUNCTIONS: &[Function] = &[
    Function::new(1024, teardown as _),
    Function::new(1025, gettable_params as _),
    Function::new(1026, get_params as _),
    Function::new(1027, query_operation as _),
    Function::new(1029, get_reason_strings as _),
    Function::new(1030, get_capabilities as _),
    Function::END,
];

/// The module's only symbol.
#[allow(unsafe_code, reason = "OpenSSL finds it by this name")]
#[unsafe(no_mangle)]
extern "C" fn OSSL_provider_init(
    handle: Handle,
    core: CoreFunctions,
    functions: &mut MaybeUninit<*const Function>,
    provider: &mut MaybeUninit<Box<Provider>>,
) -> c_int {
    let Ok(Some(made)) = std::panic::catch_unwind(|| Host::new(handle, core).map(Provider::new))
    else {
        return 0;
    };
    provider.write(made.into());
    functions.write(FUNCTIONS.as_ptr());
    1
}

//! The KEM operation.

use std::ffi::{c_int, c_void};
use std::sync::Arc;

use pqz::{Error, SecretBytes};

use crate::abi::buffers::{Input, Length, LengthOut, Output, misuse};
use crate::abi::params::{Given, Param};
use crate::abi::tables::Function;
use crate::host::Host;
use crate::kem;
use crate::key::Key;
use crate::material::needs_private_key;

#[derive(Clone)]
struct Operation {
    host: Arc<Host>,
    key: Option<Key>,
    /// What a test has chosen in place of the next encapsulation's random bytes.
    chosen: Option<SecretBytes>,
}

impl Operation {
    fn key(&self) -> Result<&Key, Error> {
        self.key.as_ref().ok_or_else(|| misuse("no key is given"))
    }

    fn set(&mut self, params: Given<'_>) -> Result<(), Error> {
        let earlier = self.chosen.take();
        self.chosen = params.exactly(32, c"ikme")?.map(SecretBytes::new).or(earlier);
        Ok(())
    }

    fn start(&mut self, key: Option<&Key>, params: Given<'_>) -> Result<(), Error> {
        self.key = key.cloned();
        self.chosen = None;
        self.key()?.filled()?;
        self.set(params)
    }
}

extern "C" fn new(host: &Arc<Host>) -> Box<Operation> {
    Operation { host: host.clone(), key: None, chosen: None }.into()
}

extern "C" fn free(_: Option<Box<Operation>>) {}

extern "C" fn duplicate(operation: &Operation) -> Box<Operation> {
    operation.clone().into()
}

extern "C" fn encapsulate_init(
    operation: &mut Operation,
    key: Option<&Key>,
    params: Given<'_>,
) -> c_int {
    operation.host.clone().status(|| operation.start(key, params))
}

extern "C" fn decapsulate_init(
    operation: &mut Operation,
    key: Option<&Key>,
    params: Given<'_>,
) -> c_int {
    operation.host.clone().status(|| {
        operation.start(key, params)?;
        operation.key()?.filled()?.is_private().then_some(()).ok_or_else(needs_private_key)
    })
}

extern "C" fn encapsulate(
    operation: &mut Operation,
    ciphertext: Output,
    ciphertext_len: LengthOut,
    secret: Output,
    secret_len: LengthOut,
) -> c_int {
    let chosen = operation.chosen.take_if(|_| !ciphertext.is_absent());
    operation.host.status(|| {
        let key @ Key { offer, .. } = operation.key()?;
        if ciphertext.is_absent() {
            ciphertext_len.set(offer.output_len());
            secret_len.set(offer.secret_len());
            return Ok(());
        }
        let ciphertext =
            ciphertext.with_room("ciphertext", ciphertext_len.room(), offer.output_len())?;
        let secret = secret.with_room("secret", secret_len.room(), offer.secret_len())?;
        let (to_send, to_keep) = kem::encapsulate(key, chosen.as_deref())?;
        ciphertext.fill(&to_send, ciphertext_len);
        secret.fill(&to_keep, secret_len);
        Ok(())
    })
}

extern "C" fn decapsulate(
    operation: &Operation,
    secret: Output,
    secret_len: LengthOut,
    ciphertext: Input<'_>,
    ciphertext_len: Length,
) -> c_int {
    operation.host.status(|| {
        let key = operation.key()?;
        let needed = key.offer.secret_len();
        if secret.is_absent() {
            secret_len.set(needed);
            return Ok(());
        }
        let secret = secret.with_room("secret", Some(secret_len.room_or(needed)), needed)?;
        secret.fill(&kem::decapsulate(key, ciphertext.bytes(ciphertext_len)?)?, secret_len);
        Ok(())
    })
}

extern "C" fn set_params(operation: &mut Operation, params: Given<'_>) -> c_int {
    operation.host.clone().status(|| operation.set(params))
}

extern "C" fn settable_params(
    _operation: *const c_void,
    _provider: *const c_void,
) -> *const Param<'static> {
    static LIST: [Param<'_>; 2] = [Param::some_bytes(c"ikme"), Param::END];
    LIST.as_ptr()
}

pub static FUNCTIONS: &[Function] = &[
    Function::new(1, new as _),
    Function::new(2, encapsulate_init as _),
    Function::new(3, encapsulate as _),
    Function::new(4, decapsulate_init as _),
    Function::new(5, decapsulate as _),
    Function::new(6, free as _),
    Function::new(7, duplicate as _),
    Function::new(10, set_params as _),
    Function::new(11, settable_params as _),
    Function::END,
];

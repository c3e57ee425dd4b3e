//! Key management: making keys.

use std::ffi::{c_int, c_void};
use std::sync::Arc;

use pqz::{Error, SecretBytes};

use crate::abi::params::{Given, Param};
use crate::host::Host;
use crate::key::Key;
use crate::offers::{Kind, OFFERS};

/// The parts of a key that a call is about.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Selection(c_int);

impl Selection {
    pub fn has_private(self) -> bool {
        self.0 & 1 != 0
    }

    pub fn has_public(self) -> bool {
        self.0 & 2 != 0
    }

    pub fn has_either(self) -> bool {
        self.has_private() || self.has_public()
    }
}

pub struct Generator {
    empty: Key,
    selection: Selection,
    seed: Option<SecretBytes>,
}

impl Generator {
    fn set(&mut self, params: Given<'_>) -> Result<(), Error> {
        if let Some(length) = self.empty.offer.seed_len() {
            // A seed that is refused must not leave an earlier one in its place.
            let earlier = self.seed.take();
            self.seed = params.exactly(length, c"seed")?.map(SecretBytes::new).or(earlier);
        }
        Ok(())
    }
}

pub extern "C" fn init<const ROW: usize>(
    host: &Arc<Host>,
    selection: Selection,
    params: Given<'_>,
) -> Option<Box<Generator>> {
    let mut generator = Generator { empty: Key::empty(host, &OFFERS[ROW]), selection, seed: None };
    host.attempt(|| generator.set(params))?;
    Some(generator.into())
}

pub extern "C" fn set_params(generator: &mut Generator, params: Given<'_>) -> c_int {
    generator.empty.host.clone().status(|| generator.set(params))
}

pub extern "C" fn settable_params<const ROW: usize>(
    _generator: *const c_void,
    _provider: *const c_void,
) -> *const Param<'static> {
    // libssl names the group, which the row has settled already.
    static LIST: [Param<'_>; 4] = [
        Param::some_bytes(c"seed"),
        Param::a_text(c"group"),
        Param::a_text(c"properties"),
        Param::END,
    ];
    LIST[usize::from(OFFERS[ROW].seed_len().is_none())..].as_ptr()
}

/// With no part of a key selected it gives an empty one, which libssl fills with the peer's share.
pub extern "C" fn generate(
    generator: &mut Generator,
    _progress: *const c_void,
    _argument: *const c_void,
) -> Option<Box<Key>> {
    let key = generator.empty.clone();
    if generator.selection.has_either() {
        key.host.attempt(|| key.generate(generator.seed.as_deref()))?;
    }
    // As in OpenSSL's own code, ML-KEM's seed serves once.
    if key.offer.kind == Kind::MlKem {
        generator.seed = None;
    }
    Some(key.into())
}

pub extern "C" fn cleanup(_: Option<Box<Generator>>) {}

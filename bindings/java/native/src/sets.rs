//! What Java calls a parameter set: an algorithm under one OID. Java knows each by its place here.

use std::sync::LazyLock;

use jni::EnvUnowned;
use jni::objects::{JByteArray, JClass, JString};
use pkcs8::der::{Decode, Encode};
use pkcs8::{ObjectIdentifier, SubjectPublicKeyInfoRef};
use pqz::{Algorithm, Backend, Encoding, Error};
use pqz_core::error;

use crate::call::{INVALID_KEY, PROVIDER, run};

pub struct Set {
    pub algorithm: Algorithm,
    pub encoding: Encoding,
    oid: ObjectIdentifier,
    names: Vec<&'static str>,
}

impl Set {
    /// A hybrid KEM's expanded key belongs to another set, under the OID of LAMPS.
    pub fn has_seeds_alone(&self) -> bool {
        self.encoding == Encoding::Der && pqz::internals::lamps(self.algorithm).is_some()
    }
}

/// Dilithium 3.1 is left out: a `SecureRandom` that repeats itself would give away its key.
fn is_offered(algorithm: Algorithm) -> bool {
    use Algorithm::*;
    let is_dilithium = matches!(
        algorithm,
        Dilithium2 | Dilithium3 | Dilithium5 | Dilithium2Aes | Dilithium3Aes | Dilithium5Aes
    );
    !is_dilithium && !algorithm.is_broken()
}

fn sets_of(algorithm: Algorithm) -> impl Iterator<Item = Set> {
    let own_name = algorithm.name();
    let own = algorithm.oid().map(|oid| {
        let names = if algorithm == Algorithm::MlKem768X25519 {
            vec!["X-Wing", own_name]
        } else {
            vec![own_name]
        };
        Set { algorithm, encoding: Encoding::Der, oid: ObjectIdentifier::new_unwrap(&oid), names }
    });
    let lamps = pqz::internals::lamps(algorithm).map(|(name, oid)| {
        let names = if own.is_none() { vec![name, own_name] } else { vec![name] };
        Set { algorithm, encoding: Encoding::LampsDer, oid, names }
    });
    own.into_iter().chain(lamps)
}

static SETS: LazyLock<Vec<Set>> = LazyLock::new(|| {
    let offered = Algorithm::ALL.iter().copied().filter(|&algorithm| is_offered(algorithm));
    offered.flat_map(sets_of).collect()
});

pub fn numbered(number: i32) -> &'static Set {
    &SETS[number as usize]
}

pub fn number_of(algorithm: Algorithm, encoding: Encoding) -> Result<i32, Error> {
    let place = SETS.iter().position(|set| (set.algorithm, set.encoding) == (algorithm, encoding));
    place
        .map(|place| place as i32)
        .ok_or_else(|| error!(Unsupported, "{algorithm} as {encoding} is not offered"))
}

/// A line for each set: the length of its ciphertext or 0, its OID and its names.
#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Native_sets<'a>(env: EnvUnowned<'a>, _: JClass<'a>) -> JString<'a> {
    let line = |set: &Set| {
        format!(
            "{} {} {}\n",
            set.algorithm.ciphertext_len().unwrap_or(0),
            set.oid,
            set.names.join(" ")
        )
    };
    run(env, PROVIDER, |env| Ok(env.new_string(String::from_iter(SETS.iter().map(line)))?))
}

#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Native_version<'a>(env: EnvUnowned<'a>, _: JClass<'a>) -> JString<'a> {
    run(env, PROVIDER, |env| Ok(env.new_string(env!("CARGO_PKG_VERSION"))?))
}

#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Native_backends<'a>(
    env: EnvUnowned<'a>,
    _: JClass<'a>,
    set: i32,
) -> JString<'a> {
    run(env, PROVIDER, |env| {
        let parts = numbered(set).algorithm.parts(Backend::Auto).into_iter();
        let parts = Vec::from_iter(parts.map(|(part, engine)| format!("{part}: {engine}")));
        Ok(env.new_string(parts.join(", "))?)
    })
}

fn public_key(der: &[u8]) -> Result<SubjectPublicKeyInfoRef<'_>, Error> {
    SubjectPublicKeyInfoRef::from_der(der)
        .map_err(|why| error!(Malformed, "it is no X.509 public key in DER: {why}"))
}

/// A SubjectPublicKeyInfo without the NULL that a JDK adds to an algorithm that it does not know.
#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Native_withoutNull<'a>(
    env: EnvUnowned<'a>,
    _: JClass<'a>,
    der: JByteArray<'a>,
) -> JByteArray<'a> {
    run(env, INVALID_KEY, |env| {
        let bytes = env.convert_byte_array(&der)?;
        let mut key = public_key(&bytes)?;
        match key.algorithm.parameters.take_if(|parameters| parameters.is_null()) {
            Some(_) => Ok(env.byte_array_from_slice(&key.to_der().expect("it was read"))?),
            None => Ok(der),
        }
    })
}

/// The set that a SubjectPublicKeyInfo names. Its key is not read.
#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Native_identify<'a>(
    env: EnvUnowned<'a>,
    _: JClass<'a>,
    der: JByteArray<'a>,
) -> i32 {
    run(env, INVALID_KEY, |env| {
        let der = env.convert_byte_array(&der)?;
        let identifier = public_key(&der)?.algorithm;
        let place = SETS
            .iter()
            .position(|set| set.oid == identifier.oid && identifier.parameters.is_none());
        let other = || {
            error!(
                Unsupported,
                "the key is of another algorithm, {}, or has parameters", identifier.oid
            )
        };
        Ok(place.ok_or_else(other)? as i32)
    })
}

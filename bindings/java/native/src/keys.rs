//! Making, reading, writing and destroying keys.

use jni::EnvUnowned;
use jni::objects::{JByteArray, JClass, JObject};
use pqz::internals::Reused;
use pqz::{Decoder, Encoding, Error, KeyForm, PrivateKey, PublicKey};
use pqz_core::error;

use crate::call::{ILLEGAL_STATE, INVALID_KEY, PROVIDER, run, secret};
use crate::random::SecureRandom;
use crate::sets::{number_of, numbered};
use crate::store::{KEYS, Key, MESSAGES, key};

/// In the order that `PqzKeyPairGenerator` has. The first is the key's usual one.
const FORMS: [Option<KeyForm>; 4] =
    [None, Some(KeyForm::Seed), Some(KeyForm::Expanded), Some(KeyForm::Both)];

fn hold_private(set: i32, key: PrivateKey, form: Option<KeyForm>) -> i64 {
    let usual = if numbered(set).encoding == Encoding::LampsDer {
        KeyForm::Expanded
    } else {
        key.default_form()
    };
    let public = key.public_key().clone();
    KEYS.add(Reused::new(Key { set, public, private: Some((key, form.unwrap_or(usual))) }).into())
}

fn hold_public(set: i32, public: PublicKey) -> i64 {
    KEYS.add(Reused::new(Key { set, public, private: None }).into())
}

/// As in the JDK it is the expanded key, unless the set has no such form.
fn raw(set: i32, key: &PrivateKey) -> &[u8] {
    let expanded = key.expanded().filter(|_| !numbered(set).has_seeds_alone());
    expanded.or(key.seed()).unwrap_or_default()
}

fn read_raw_private(set: i32, raw: &[u8]) -> Result<PrivateKey, Error> {
    let key = PrivateKey::from_raw(numbered(set).algorithm, raw)?;
    match numbered(set).has_seeds_alone() && key.seed().is_none() {
        true => Err(error!(Malformed, "a raw {} key is its seed", key.algorithm())),
        false => Ok(key),
    }
}

/// Reads PKCS#8 or SubjectPublicKeyInfo, and nothing else that pqz could read.
fn read(der: &[u8], is_private: bool) -> Result<i64, Error> {
    let file = Decoder::new().decode(der)?;
    if !der.starts_with(&[0x30]) || file.form().is_some() != is_private {
        return Err(error!(Malformed, "it is not the wanted half of a key, in DER"));
    }
    let set = number_of(file.public_key().algorithm(), file.encoding())?;
    Ok(match is_private {
        true => hold_private(set, file.private_key()?.clone(), file.form()),
        false => hold_public(set, file.public_key().clone()),
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Native_generate<'a>(
    env: EnvUnowned<'a>,
    _: JClass<'a>,
    set: i32,
    form: i32,
    random: JObject<'a>,
) -> i64 {
    run(env, PROVIDER, |env| {
        let key = PrivateKey::generate_with_rng(
            numbered(set).algorithm,
            &mut SecureRandom(env, &random),
        )?;
        Ok(hold_private(set, key, FORMS[form as usize]))
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Native_read<'a>(
    env: EnvUnowned<'a>,
    _: JClass<'a>,
    der: JByteArray<'a>,
    is_private: bool,
) -> i64 {
    run(env, INVALID_KEY, |env| Ok(read(&secret(env, &der)?, is_private)?))
}

#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Native_readRaw<'a>(
    env: EnvUnowned<'a>,
    _: JClass<'a>,
    set: i32,
    raw: JByteArray<'a>,
    is_private: bool,
) -> i64 {
    run(env, INVALID_KEY, |env| {
        let (algorithm, raw) = (numbered(set).algorithm, secret(env, &raw)?);
        Ok(match is_private {
            true => hold_private(set, read_raw_private(set, &raw)?, None),
            false => hold_public(set, PublicKey::from_raw(algorithm, &raw)?),
        })
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Native_free<'a>(env: EnvUnowned<'a>, _: JClass<'a>, id: i64) {
    run(env, PROVIDER, |_| {
        drop((KEYS.take(id), MESSAGES.take(id)));
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Handle_set<'a>(env: EnvUnowned<'a>, _: JObject<'a>, id: i64) -> i32 {
    run(env, INVALID_KEY, |_| Ok(key(id)?.plain.set))
}

#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Handle_encode<'a>(
    env: EnvUnowned<'a>,
    _: JObject<'a>,
    id: i64,
    is_private: bool,
    is_raw: bool,
) -> JByteArray<'a> {
    run(env, ILLEGAL_STATE, |env| {
        let key = &key(id)?.plain;
        let encoding = if is_raw { Encoding::Raw } else { numbered(key.set).encoding };
        Ok(match key.private.as_ref().filter(|_| is_private) {
            None => env.byte_array_from_slice(&key.public.encode(encoding)?)?,
            Some((private, _)) if is_raw => env.byte_array_from_slice(raw(key.set, private))?,
            Some((private, form)) => {
                env.byte_array_from_slice(&private.encode(encoding, *form)?)?
            }
        })
    })
}

/// The first bytes of the public key, which are random.
#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Handle_hash<'a>(env: EnvUnowned<'a>, _: JObject<'a>, id: i64) -> i32 {
    run(env, ILLEGAL_STATE, |_| {
        Ok(i32::from_le_bytes(*key(id)?.plain.public.as_raw().first_chunk().expect("a key")))
    })
}

//! Making, reading, writing and destroying keys.

use std::sync::Arc;

use jni::EnvUnowned;
use jni::objects::{JByteArray, JClass, JObject};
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
    KEYS.add(Arc::new(Key { set, public, private: Some((key, form.unwrap_or(usual))) }))
}

fn hold_public(set: i32, public: PublicKey) -> i64 {
    KEYS.add(Arc::new(Key { set, public, private: None }))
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
            true => hold_private(set, PrivateKey::from_raw(algorithm, &raw)?, None),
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
    run(env, INVALID_KEY, |_| Ok(key(id)?.set))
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
        let key = key(id)?;
        let encoding = if is_raw { Encoding::Raw } else { numbered(key.set).encoding };
        Ok(match key.private.as_ref().filter(|_| is_private) {
            None => env.byte_array_from_slice(&key.public.encode(encoding)?)?,
            // The JDK's raw private key is the expanded one.
            Some((private, _)) if is_raw => env
                .byte_array_from_slice(private.expanded().or(private.seed()).unwrap_or_default())?,
            Some((private, form)) => {
                env.byte_array_from_slice(&private.encode(encoding, *form)?)?
            }
        })
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Handle_prepare<'a>(env: EnvUnowned<'a>, _: JObject<'a>, id: i64) {
    run(env, PROVIDER, |_| {
        // The use that follows says that the key has been destroyed.
        let Ok(plain) = key(id) else { return Ok(()) };
        let private = plain.private.as_ref().map(|(key, form)| (key.prepare(), *form));
        let public = if private.is_some() { plain.public.clone() } else { plain.public.prepare() };
        KEYS.replace(id, Arc::new(Key { set: plain.set, public, private }));
        Ok(())
    });
}

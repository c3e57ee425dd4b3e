//! Signatures and KEMs.

use jni::objects::{JByteArray, JObject};
use jni::{Env, EnvUnowned};
use pqz::{Digest, Error, ErrorKind, SecretBytes};

use crate::call::{DECAPSULATE, Failure, PROVIDER, SIGNATURE, run};
use crate::random::SecureRandom;
use crate::store::{Key, MESSAGES, key, take_message};

enum Message {
    Whole { bytes: Vec<u8>, context: Vec<u8> },
    Streamed(Box<Digest>),
}

impl Message {
    /// `last` ends the message with the number `earlier`, or is all of one if that is 0.
    fn of(
        env: &Env<'_>,
        earlier: i64,
        last: &JByteArray<'_>,
        context: &JByteArray<'_>,
    ) -> Result<Self, Failure> {
        let bytes = env.convert_byte_array(last)?;
        if earlier == 0 {
            return Ok(Self::Whole { bytes, context: env.convert_byte_array(context)? });
        }
        let mut hasher = take_message(earlier)?;
        hasher.try_update(&bytes)?;
        Ok(Self::Streamed(hasher.finish().into()))
    }
}

/// As in the JDK, a signature that is malformed is an error, and any other wrong one is not.
fn verdict(key: &Key, message: &Message, signature: &[u8]) -> Result<bool, Error> {
    let outcome = match message {
        Message::Whole { bytes, context } => key.public.verify(bytes, context, signature),
        Message::Streamed(digest) => key.public.verify_digest(digest, signature),
    };
    match outcome {
        Err(error) if error.kind() == ErrorKind::InvalidSignature => {
            pqz::internals::check_is_well_formed(&key.public, signature).map(|()| false)
        }
        outcome => outcome.map(|()| true),
    }
}

#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Handle_startMessage<'a>(
    env: EnvUnowned<'a>,
    _: JObject<'a>,
    id: i64,
    context: JByteArray<'a>,
) -> i64 {
    run(env, SIGNATURE, |env| {
        let hasher = key(id)?.plain.public.hasher(&env.convert_byte_array(&context)?)?;
        Ok(MESSAGES.add(hasher.into()))
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Handle_update<'a>(
    env: EnvUnowned<'a>,
    _: JObject<'a>,
    id: i64,
    piece: JByteArray<'a>,
) {
    run(env, SIGNATURE, |env| {
        let piece = env.convert_byte_array(&piece)?;
        let mut hasher = take_message(id)?;
        let outcome = hasher.try_update(&piece);
        MESSAGES.put(id, hasher);
        Ok(outcome?)
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Handle_sign<'a>(
    env: EnvUnowned<'a>,
    _: JObject<'a>,
    id: i64,
    earlier: i64,
    last: JByteArray<'a>,
    context: JByteArray<'a>,
    random: JObject<'a>,
) -> JByteArray<'a> {
    run(env, SIGNATURE, |env| {
        let key = key(id)?;
        let key = key.for_use(Key::prepared);
        let message = Message::of(env, earlier, &last, &context)?;
        let random = &mut SecureRandom(env, &random);
        let signature = match message {
            Message::Whole { bytes, context } => {
                key.private()?.sign_with_rng(&bytes, &context, random)?
            }
            Message::Streamed(digest) => key.private()?.sign_digest_with_rng(&digest, random)?,
        };
        Ok(env.byte_array_from_slice(&signature)?)
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Handle_verify<'a>(
    env: EnvUnowned<'a>,
    _: JObject<'a>,
    id: i64,
    earlier: i64,
    last: JByteArray<'a>,
    context: JByteArray<'a>,
    signature: JByteArray<'a>,
) -> bool {
    run(env, SIGNATURE, |env| {
        let message = Message::of(env, earlier, &last, &context)?;
        let signature = env.convert_byte_array(&signature)?;
        Ok(verdict(key(id)?.for_use(Key::prepared), &message, &signature)?)
    })
}

/// The ciphertext, and then the secret.
#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Handle_encapsulate<'a>(
    env: EnvUnowned<'a>,
    _: JObject<'a>,
    id: i64,
    random: JObject<'a>,
) -> JByteArray<'a> {
    run(env, PROVIDER, |env| {
        let random = &mut SecureRandom(env, &random);
        let (ciphertext, secret) =
            key(id)?.for_use(Key::prepared).public.encapsulate_with_rng(random)?;
        Ok(env.byte_array_from_slice(&SecretBytes::new([&ciphertext[..], &secret].concat()))?)
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_pqz_Handle_decapsulate<'a>(
    env: EnvUnowned<'a>,
    _: JObject<'a>,
    id: i64,
    ciphertext: JByteArray<'a>,
) -> JByteArray<'a> {
    run(env, DECAPSULATE, |env| {
        let ciphertext = env.convert_byte_array(&ciphertext)?;
        let secret = key(id)?.for_use(Key::prepared).private()?.decapsulate(&ciphertext)?;
        Ok(env.byte_array_from_slice(&secret)?)
    })
}

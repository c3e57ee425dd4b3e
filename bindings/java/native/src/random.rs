//! Java's `SecureRandom` as a generator.

use std::io;

use jni::objects::{JByteArray, JObject};
use jni::{Env, jni_sig, jni_str};
use rand_core::{TryCryptoRng, TryRng, utils};

use crate::call::{Failure, secret};

/// The JDK asks for this many bytes at a time, and a seeded generator may give others if asked otherwise.
const DRAW: usize = 32;

pub struct SecureRandom<'e, 'a>(pub &'e mut Env<'a>, pub &'e JObject<'a>);

impl SecureRandom<'_, '_> {
    fn draw(&mut self, bytes: &mut [u8]) -> Result<(), Failure> {
        let Self(env, random) = self;
        let array = JByteArray::new(env, bytes.len())?;
        env.call_method(*random, jni_str!("nextBytes"), jni_sig!("([B)V"), &[(&array).into()])?;
        bytes.copy_from_slice(&secret(env, &array)?);
        Ok(array.set_region(env, 0, &[0; DRAW][..bytes.len()])?)
    }
}

impl TryRng for SecureRandom<'_, '_> {
    type Error = io::Error;

    fn try_next_u32(&mut self) -> io::Result<u32> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> io::Result<u64> {
        utils::next_word_via_fill(self)
    }

    /// On failure Java's own exception is pending, and is what the caller gets.
    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> io::Result<()> {
        let drawn = bytes.chunks_mut(DRAW).try_for_each(|chunk| self.draw(chunk));
        drawn.or(Err(io::ErrorKind::Other.into()))
    }
}

impl TryCryptoRng for SecureRandom<'_, '_> {}

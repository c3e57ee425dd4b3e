//! One call from Java: its bytes, and the exception that an error becomes.

use jni::errors::ThrowRuntimeExAndDefault;
use jni::objects::JByteArray;
use jni::strings::{JNIStr, JNIString};
use jni::{Env, EnvUnowned, jni_str};
use pqz::{ErrorKind, SecretBytes};

pub const INVALID_KEY: &JNIStr = jni_str!("java/security/InvalidKeyException");
pub const SIGNATURE: &JNIStr = jni_str!("java/security/SignatureException");
pub const DECAPSULATE: &JNIStr = jni_str!("javax/crypto/DecapsulateException");
pub const ILLEGAL_STATE: &JNIStr = jni_str!("java/lang/IllegalStateException");
pub const PROVIDER: &JNIStr = jni_str!("java/security/ProviderException");

pub enum Failure {
    Pqz(pqz::Error),
    Jni(jni::errors::Error),
}

impl From<pqz::Error> for Failure {
    fn from(error: pqz::Error) -> Self {
        Self::Pqz(error)
    }
}

impl From<jni::errors::Error> for Failure {
    fn from(error: jni::errors::Error) -> Self {
        Self::Jni(error)
    }
}

/// Runs `work`. If pqz refuses, Java gets an exception of the class `refusal`. One that is already
/// pending stays, and a panic becomes a `RuntimeException`.
pub fn run<'a, T: Default>(
    mut env: EnvUnowned<'a>,
    refusal: &JNIStr,
    work: impl FnOnce(&mut Env<'a>) -> Result<T, Failure>,
) -> T {
    let outcome = env.with_env(|env| match work(env) {
        Ok(value) => Ok(value),
        Err(_) if env.exception_check() => Ok(T::default()),
        Err(Failure::Jni(error)) => Err(error),
        Err(Failure::Pqz(error)) => {
            let is_ours = matches!(error.kind(), ErrorKind::Random | ErrorKind::SelfTest);
            let class = if is_ours { PROVIDER } else { refusal };
            env.throw_new(class, JNIString::from(error.to_string())).map(|()| T::default())
        }
    });
    outcome.resolve::<ThrowRuntimeExAndDefault>()
}

/// A copy of an array that is wiped when it is dropped.
pub fn secret(env: &Env<'_>, array: &JByteArray<'_>) -> Result<SecretBytes, Failure> {
    Ok(SecretBytes::new(env.convert_byte_array(array)?))
}

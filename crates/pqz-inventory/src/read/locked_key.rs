//! Private keys in encrypted PKCS#8, alone or in a store.

use pqz::SecretBytes;
use pqz::internals::{Kind as Form, der_kind};

use super::asn1::{first, leading};
use super::context::Context;
use super::encryption::{Encryption, Tries};
use crate::asset::Lock;
use crate::fault::Result;

/// The plaintext, or why there is none.
pub type Opened = std::result::Result<SecretBytes, Lock>;

pub fn is_pkcs8(plaintext: &[u8]) -> bool {
    der_kind(plaintext) == Some(Form::Private)
}

/// Opens an EncryptedPrivateKeyInfo as [`Encryption::open`] does.
pub fn open(
    context: &mut Context<'_>,
    bytes: &[u8],
    is_plaintext: impl Fn(&[u8]) -> bool,
    tries: Tries,
) -> Result<Opened> {
    let [identifier, ciphertext] = leading(first(bytes)?)?;
    Ok(Encryption::of(identifier)?.open(context, ciphertext.value(), is_plaintext, tries))
}

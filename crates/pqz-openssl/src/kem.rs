//! Encapsulating and decapsulating.

use pqz::internals::Random;
use pqz::{Error, SecretBytes};

use crate::key::Key;
use crate::material::Material;

/// Lends `work` a generator that gives the bytes which a caller has chosen, for a test.
pub fn with_chosen_bytes<R>(chosen: &[u8], work: impl FnOnce(&mut Random<'_>) -> R) -> R {
    work(&mut Random(&mut |bytes| {
        bytes.copy_from_slice(chosen);
        Ok(())
    }))
}

/// A ciphertext and its secret. ML-KEM alone takes `chosen` bytes in place of random ones.
pub fn encapsulate(key: &Key, chosen: Option<&[u8]>) -> Result<(Vec<u8>, SecretBytes), Error> {
    key.apply("encapsulate", |material| match (key.offer.hybrid(), chosen) {
        (Some(exchange), _) => exchange.respond(material.public()),
        (None, None) => material.public_key()?.encapsulate(),
        (None, Some(chosen)) => {
            with_chosen_bytes(chosen, |random| material.public_key()?.encapsulate_with_rng(random))
        }
    })
}

pub fn decapsulate(key: &Key, ciphertext: &[u8]) -> Result<SecretBytes, Error> {
    key.apply("decapsulate", |material| match material {
        Material::Hybrid(hybrid) => hybrid.finish(ciphertext),
        _ => material.private_key()?.decapsulate(ciphertext),
    })
}

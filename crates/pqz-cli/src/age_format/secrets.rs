//! The file key, and the keys that are derived from it.

use anyhow::{Context, Result};
use hkdf::Hkdf;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use zeroize::Zeroizing;

use super::cipher::Cipher;

pub const FILE_KEY_BYTES: usize = 16;

pub fn fill_at_random(bytes: &mut [u8]) -> Result<()> {
    getrandom::fill(bytes).context("no random numbers")
}

/// The one secret of a file. Each stanza holds it, sealed to a recipient.
pub struct FileKey(pub Zeroizing<Vec<u8>>);

impl FileKey {
    pub fn generate() -> Result<Self> {
        let mut key = Zeroizing::new(vec![0; FILE_KEY_BYTES]);
        fill_at_random(&mut key)?;
        Ok(Self(key))
    }

    fn derive(&self, salt: &[u8], info: &[u8]) -> Zeroizing<[u8; 32]> {
        let mut key = Zeroizing::new([0; 32]);
        Hkdf::<Sha256>::new(Some(salt), &self.0).expand(info, &mut *key).expect("one block");
        key
    }

    /// The MAC of a header, up to and including its `---`.
    pub fn header_mac(&self, header: &[u8]) -> Hmac<Sha256> {
        let key = self.derive(b"", b"header");
        Hmac::new_from_slice(&*key).expect("HMAC takes any key").chain_update(header)
    }

    pub fn payload_cipher(&self, nonce: &[u8]) -> Cipher {
        Cipher::new(&self.derive(nonce, b"payload"))
    }
}

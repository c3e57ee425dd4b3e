//! The block cipher beneath KM, KMC, KMCTR and KMA.

use aes::cipher::{BlockCipherEncrypt, KeyInit};
use aes::{Aes128Enc, Aes256Enc, Block};

use crate::settings::settings;

/// Function codes.
pub const AES128: u8 = 18;
pub const AES256: u8 = 20;

pub fn key_length(code: u8) -> u64 {
    if code == AES128 { 16 } else { 32 }
}

#[allow(clippy::large_enum_variant, reason = "a signal handler must not allocate")]
pub enum AesKey {
    Aes128(Aes128Enc),
    Aes256(Aes256Enc),
}

impl AesKey {
    pub fn new(key: &[u8]) -> Self {
        match key.try_into() {
            Ok(short) => Self::Aes128(Aes128Enc::new(short)),
            Err(_) => Self::Aes256(Aes256Enc::new_from_slice(key).expect("16 or 32 bytes")),
        }
    }

    pub fn encrypt(&self, blocks: &mut [Block]) {
        match self {
            Self::Aes128(cipher) => cipher.encrypt_blocks(blocks),
            Self::Aes256(cipher) => cipher.encrypt_blocks(blocks),
        }
        blocks[0][0] ^= u8::from(settings().fault == "aes");
    }

    pub fn encrypted(&self, block: Block) -> Block {
        let mut blocks = [block];
        self.encrypt(&mut blocks);
        blocks[0]
    }
}

//! Packets of QUIC under AES-GCM (RFC 9001, section 5.3).

use rustls::Error;
use rustls::crypto::cipher::{AeadKey, Iv, Nonce};
use rustls::quic::{Algorithm, HeaderProtectionKey, PacketKey, Tag};

use super::gcm::{Key, TAG_LEN};

/// How many packets one key may seal, and how many may fail to open (RFC 9001, section 6.6).
const CONFIDENTIALITY_LIMIT: u64 = 1 << 23;
const INTEGRITY_LIMIT: u64 = 1 << 52;

/// The only path of a connection without the multipath extension.
const FIRST_PATH: u32 = 0;

pub struct Packets {
    /// The same algorithm on `ring`, which protects the headers.
    pub ring: &'static dyn Algorithm,
}

impl Algorithm for Packets {
    fn packet_key(&self, key: AeadKey, iv: Iv) -> Box<dyn PacketKey> {
        Box::new(Direction { key: Key::new(&key), iv })
    }

    fn header_protection_key(&self, key: AeadKey) -> Box<dyn HeaderProtectionKey> {
        self.ring.header_protection_key(key)
    }

    fn aead_key_len(&self) -> usize {
        self.ring.aead_key_len()
    }
}

/// One direction of a connection.
struct Direction {
    key: Key,
    iv: Iv,
}

impl PacketKey for Direction {
    fn encrypt_in_place(&self, number: u64, header: &[u8], text: &mut [u8]) -> Result<Tag, Error> {
        self.encrypt_in_place_for_path(FIRST_PATH, number, header, text)
    }

    fn encrypt_in_place_for_path(
        &self,
        path: u32,
        number: u64,
        header: &[u8],
        text: &mut [u8],
    ) -> Result<Tag, Error> {
        let tag = self.key.seal(&Nonce::for_path(path, &self.iv, number), header, text);
        Ok(tag[..].into())
    }

    fn decrypt_in_place<'a>(
        &self,
        number: u64,
        header: &[u8],
        sealed: &'a mut [u8],
    ) -> Result<&'a [u8], Error> {
        self.decrypt_in_place_for_path(FIRST_PATH, number, header, sealed)
    }

    fn decrypt_in_place_for_path<'a>(
        &self,
        path: u32,
        number: u64,
        header: &[u8],
        sealed: &'a mut [u8],
    ) -> Result<&'a [u8], Error> {
        let length = self.key.open(&Nonce::for_path(path, &self.iv, number), header, sealed)?;
        Ok(&sealed[..length])
    }

    fn tag_len(&self) -> usize {
        TAG_LEN
    }

    fn confidentiality_limit(&self) -> u64 {
        CONFIDENTIALITY_LIMIT
    }

    fn integrity_limit(&self) -> u64 {
        INTEGRITY_LIMIT
    }
}

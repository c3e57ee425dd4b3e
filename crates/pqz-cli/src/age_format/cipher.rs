//! ChaCha20-Poly1305 for a payload's chunks. `ring` has assembly for it on laptops, and none on IBM Z.

pub const TAG_BYTES: usize = 16;

pub type Nonce = [u8; 12];
pub type Tag = [u8; TAG_BYTES];

#[cfg(all(feature = "tls", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod chosen {
    use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, UnboundKey};

    use super::{Nonce, Tag};

    pub struct Cipher(LessSafeKey);

    fn keyed(key: &[u8; 32]) -> LessSafeKey {
        LessSafeKey::new(UnboundKey::new(&CHACHA20_POLY1305, key).expect("32 bytes"))
    }

    impl Cipher {
        pub fn new(key: &[u8; 32]) -> Self {
            Self(keyed(key))
        }

        pub fn seal(&self, nonce: Nonce, text: &mut [u8]) -> Option<Tag> {
            let nonce = ring::aead::Nonce::assume_unique_for_key(nonce);
            let tag = self.0.seal_in_place_separate_tag(nonce, Aad::empty(), text).ok()?;
            tag.as_ref().try_into().ok()
        }

        pub fn open(&self, nonce: Nonce, text: &mut [u8], tag: Tag) -> bool {
            let nonce = ring::aead::Nonce::assume_unique_for_key(nonce);
            self.0.open_in_place_separate_tag(nonce, Aad::empty(), tag.into(), text, 0..).is_ok()
        }
    }

    /// `ring` does not wipe its keys.
    impl Drop for Cipher {
        fn drop(&mut self) {
            self.0 = keyed(&[0; 32]);
            std::hint::black_box(&self.0);
        }
    }
}

#[cfg(not(all(feature = "tls", any(target_arch = "x86_64", target_arch = "aarch64"))))]
mod chosen {
    use chacha20poly1305::{AeadInOut, ChaCha20Poly1305, KeyInit};

    use super::{Nonce, Tag};

    pub struct Cipher(ChaCha20Poly1305);

    impl Cipher {
        pub fn new(key: &[u8; 32]) -> Self {
            Self(ChaCha20Poly1305::new(key.into()))
        }

        pub fn seal(&self, nonce: Nonce, text: &mut [u8]) -> Option<Tag> {
            Some(self.0.encrypt_inout_detached(&nonce.into(), &[], text.into()).ok()?.into())
        }

        pub fn open(&self, nonce: Nonce, text: &mut [u8], tag: Tag) -> bool {
            self.0.decrypt_inout_detached(&nonce.into(), &[], text.into(), &tag.into()).is_ok()
        }
    }
}

/// After `open` has failed, the text is of no use.
pub use chosen::Cipher;

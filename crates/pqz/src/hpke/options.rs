//! The choices of HPKE besides its KEM.

use core::fmt;

/// HPKE's key derivation function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kdf {
    /// HKDF-SHA256.
    #[default]
    HkdfSha256,
    /// HKDF-SHA384.
    HkdfSha384,
    /// HKDF-SHA512.
    HkdfSha512,
}

impl fmt::Display for Kdf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::HkdfSha256 => "HKDF-SHA256",
            Self::HkdfSha384 => "HKDF-SHA384",
            Self::HkdfSha512 => "HKDF-SHA512",
        })
    }
}

/// HPKE's cipher.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Aead {
    /// AES-256-GCM.
    #[default]
    Aes256Gcm,
    /// AES-128-GCM.
    Aes128Gcm,
    /// ChaCha20-Poly1305, which IBM Z runs in software.
    ChaCha20Poly1305,
}

impl fmt::Display for Aead {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Aes256Gcm => "AES-256-GCM",
            Self::Aes128Gcm => "AES-128-GCM",
            Self::ChaCha20Poly1305 => "ChaCha20-Poly1305",
        })
    }
}

/// What sealing and opening must agree on, besides the key. Sealed data records none of it.
///
/// ```
/// let key = pqz::PrivateKey::generate(pqz::Algorithm::MlKem768)?;
/// let options = pqz::SealOptions::new().info(b"backups").aad(b"row 17");
/// let sealed = key.public_key().seal_with(b"data key", &options)?;
/// assert_eq!(*key.open_with(&sealed, &options)?, *b"data key");
/// # Ok::<(), pqz::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct SealOptions<'a> {
    pub(super) info: &'a [u8],
    pub(super) aad: &'a [u8],
    pub(super) kdf: Kdf,
    pub(super) aead: Aead,
}

impl<'a> SealOptions<'a> {
    /// HKDF-SHA256 and AES-256-GCM, with no info and no associated data.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the application or purpose, which goes into the derivation of the key.
    #[must_use]
    pub fn info(self, info: &'a [u8]) -> Self {
        Self { info, ..self }
    }

    /// Associated data, which is authenticated but neither encrypted nor included in the result.
    #[must_use]
    pub fn aad(self, aad: &'a [u8]) -> Self {
        Self { aad, ..self }
    }

    /// Another key derivation function.
    #[must_use]
    pub fn kdf(self, kdf: Kdf) -> Self {
        Self { kdf, ..self }
    }

    /// Another cipher.
    #[must_use]
    pub fn aead(self, aead: Aead) -> Self {
        Self { aead, ..self }
    }
}

//! Key files. `docs/keys.md` describes the formats.

mod decode;
mod encode;
mod encryption;
mod text;

use core::fmt;
use core::time::Duration;

pub use decode::Decoder;
pub use text::decode_text;

use crate::error::error;
use crate::{Error, PrivateKey, PublicKey};

/// How a key is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Encoding {
    /// Text. It holds DER where a standard defines that, and otherwise its label names the algorithm.
    Pem,
    /// SubjectPublicKeyInfo or PKCS#8.
    Der,
    /// The algorithm's own bytes, which do not say what they are.
    Raw,
}

/// What a private-key file holds. No one form loads everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KeyForm {
    /// The seed that the key is made from. RustCrypto and pyca/cryptography take only this.
    Seed,
    /// The standard's private key, from which the seed cannot be recovered. JDK 25 takes only this.
    Expanded,
    /// The two together, as OpenSSL writes by default.
    Both,
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Pem => "PEM",
            Self::Der => "DER",
            Self::Raw => "raw",
        })
    }
}

impl fmt::Display for KeyForm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Seed => "seed",
            Self::Expanded => "expanded",
            Self::Both => "both",
        })
    }
}

/// A key, and what was learnt while reading it.
#[derive(Clone, Debug)]
pub struct KeyFile {
    public: PublicKey,
    private: Option<(PrivateKey, KeyForm)>,
    encoding: Encoding,
    encrypted: bool,
    expiry: Option<Duration>,
}

impl KeyFile {
    fn public(public: PublicKey) -> Self {
        Self { public, private: None, encoding: Encoding::Der, encrypted: false, expiry: None }
    }

    fn private(key: PrivateKey, form: KeyForm) -> Self {
        Self { private: Some((key.clone(), form)), ..Self::public(key.public_key().clone()) }
    }

    /// The public key, which every key file gives.
    pub fn public_key(&self) -> &PublicKey {
        &self.public
    }

    /// The private key, or an error that says what the file holds instead.
    pub fn private_key(&self) -> Result<&PrivateKey, Error> {
        let found = if self.expiry.is_some() { "a certificate" } else { "a public key" };
        let key = self.private.as_ref().map(|(key, _)| key);
        key.ok_or_else(|| error!(Malformed, "it holds {found}, but the private key is needed"))
    }

    /// The form of the private key, if there is one.
    pub fn form(&self) -> Option<KeyForm> {
        self.private.as_ref().map(|&(_, form)| form)
    }

    /// The encoding. Bare base64 or hexadecimal counts as what it holds.
    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// Whether a passphrase protected the key.
    pub fn was_encrypted(&self) -> bool {
        self.encrypted
    }

    /// If the key came from a certificate, when that expires, counted from 1970. **Nothing about the
    /// certificate is validated**: not its signature, issuer, dates or purposes.
    pub fn certificate_expiry(&self) -> Option<Duration> {
        self.expiry
    }
}

impl PublicKey {
    /// Reads the public key from any unencrypted key file, or from a certificate, which is **not
    /// validated**. [`Decoder`] offers more.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        Ok(Decoder::new().decode_public(bytes)?.public)
    }
}

impl PrivateKey {
    /// Reads an unencrypted private key, as PEM or DER in any form. [`Decoder`] offers more.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        Decoder::new().decode(bytes)?.private_key().cloned()
    }
}

//! The result of reading a key file.

use core::time::Duration;

use super::certificate::CertificateInfo;
use super::format::{Encoding, KeyForm};
use crate::error::error;
use crate::{Error, PrivateKey, PublicKey};

/// A key, and what was learnt while reading it.
#[derive(Clone, Debug)]
pub struct KeyFile {
    pub(super) public: PublicKey,
    pub(super) private: Option<(PrivateKey, KeyForm)>,
    pub(super) encoding: Encoding,
    pub(super) encrypted: bool,
    pub(super) certificate: Option<CertificateInfo>,
    pub(super) unchecked_private: bool,
}

impl KeyFile {
    pub(super) fn public(public: PublicKey) -> Self {
        Self {
            public,
            private: None,
            encoding: Encoding::Der,
            encrypted: false,
            certificate: None,
            unchecked_private: false,
        }
    }

    pub(super) fn private(key: PrivateKey, form: KeyForm) -> Self {
        Self { private: Some((key.clone(), form)), ..Self::public(key.public_key().clone()) }
    }

    /// The public key, which every key file gives.
    pub fn public_key(&self) -> &PublicKey {
        &self.public
    }

    /// The private key, or an error that says what the file holds instead.
    pub fn private_key(&self) -> Result<&PrivateKey, Error> {
        let found = if self.certificate.is_some() { "a certificate" } else { "a public key" };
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
        self.certificate.as_ref().map(|certificate| certificate.valid_until)
    }

    /// If the key came from a certificate, what that says of itself. It is **not validated**.
    pub fn certificate(&self) -> Option<&CertificateInfo> {
        self.certificate.as_ref()
    }

    /// Whether the file also holds an encrypted private key that was not opened, and so may be
    /// another key than this one. [`Decoder::decode`](crate::Decoder::decode) opens it, and refuses
    /// a file whose keys differ.
    pub fn has_unchecked_private_key(&self) -> bool {
        self.unchecked_private
    }
}

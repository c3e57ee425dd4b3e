//! What a reader learns of one certificate, key, store or endpoint. None of it is secret.

use std::sync::Arc;

use base64ct::{Base64Unpadded, Encoding};
use der::DateTime;
use pqz_formats::scan::Lock;
use sha2::{Digest, Sha256};

use crate::primitive::Primitive;

/// What a finding is.
// Findings that are otherwise equally urgent are listed in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Kind {
    /// A TLS server.
    TlsEndpoint,
    /// An SSH server.
    SshEndpoint,
    /// A private key in any format but OpenSSH's and PuTTY's.
    PrivateKey,
    /// A private key in OpenSSH's or PuTTY's format.
    SshPrivateKey,
    /// A PKCS#12 or Java store that did not open. What a store shows is in findings of its own.
    KeyStore,
    /// An X.509 certificate.
    Certificate,
    /// An OpenSSH certificate.
    SshCertificate,
    /// A PKCS#10 certificate request (CSR).
    CertificateRequest,
    /// A certificate revocation list.
    Crl,
    /// A public key in any format but OpenSSH's.
    PublicKey,
    /// An OpenSSH public key, as in `authorized_keys` and `known_hosts`.
    SshPublicKey,
    /// A group for Diffie-Hellman.
    DhParameters,
}

impl Kind {
    pub(crate) const ALL: [Self; 12] = [
        Self::TlsEndpoint,
        Self::SshEndpoint,
        Self::PrivateKey,
        Self::SshPrivateKey,
        Self::KeyStore,
        Self::Certificate,
        Self::SshCertificate,
        Self::CertificateRequest,
        Self::Crl,
        Self::PublicKey,
        Self::SshPublicKey,
        Self::DhParameters,
    ];

    /// Whether it is one of OpenSSH's files.
    pub(crate) fn is_ssh_file(self) -> bool {
        matches!(self, Self::SshPublicKey | Self::SshPrivateKey | Self::SshCertificate)
    }

    /// Its name in reports, such as `private-key`.
    pub fn name(self) -> &'static str {
        match self {
            Self::TlsEndpoint => "tls-endpoint",
            Self::SshEndpoint => "ssh-endpoint",
            Self::PrivateKey => "private-key",
            Self::SshPrivateKey => "ssh-private-key",
            Self::KeyStore => "key-store",
            Self::Certificate => "certificate",
            Self::SshCertificate => "ssh-certificate",
            Self::CertificateRequest => "certificate-request",
            Self::Crl => "crl",
            Self::PublicKey => "public-key",
            Self::SshPublicKey => "ssh-public-key",
            Self::DhParameters => "dh-parameters",
        }
    }
}

pub type Hash = [u8; 32];

pub fn sha256(bytes: &[u8]) -> Hash {
    Sha256::digest(bytes).into()
}

/// A hash that copies of an asset share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Identity {
    /// The hash of something public, which is shown as the fingerprint.
    Public(Hash),
    /// The hash of a private key that does not give its public key, or of an endpoint's name.
    Hidden(Hash),
}

/// What a server accepts.
#[derive(Clone, Debug, Default)]
pub struct Protocol {
    /// The versions, from the newest, such as `1.3` or `SSL 3`.
    pub versions: Vec<String>,
    /// The ways of agreeing on a secret.
    pub groups: Vec<Primitive>,
    /// The algorithms with which an SSH server proves who it is.
    pub host_keys: Vec<Primitive>,
    /// The versions and cipher suites that are broken.
    pub weaknesses: Vec<Primitive>,
}

/// What else a certificate is known by.
#[derive(Clone, Debug)]
pub struct Marks {
    /// In hexadecimal, as OpenSSL shows it.
    pub serial: Box<str>,
    /// Such as `DNS:example.com`.
    pub alternative_names: Box<[String]>,
    /// The fingerprint that OpenSSL shows by default.
    pub sha1: Option<[u8; 20]>,
}

/// There may be very many, so what few have is boxed, and what many have alike can be shared.
#[derive(Clone, Debug)]
pub struct Asset {
    pub kind: Kind,
    pub identity: Identity,
    pub key: Option<Arc<Primitive>>,
    pub signature: Option<Arc<Primitive>>,
    /// Whether the signature is by the key itself, as a root's is.
    pub is_self_signed: bool,
    pub subject: Option<String>,
    pub issuer: Option<Arc<str>>,
    pub not_before: Option<DateTime>,
    pub not_after: Option<DateTime>,
    pub lock: Option<Box<Lock>>,
    pub protocol: Option<Box<Protocol>>,
    pub marks: Option<Box<Marks>>,
    /// The reason that a saved report gave, which knew more of the asset.
    pub saved_reason: Option<Arc<str>>,
}

impl Asset {
    pub fn new(kind: Kind, identity: Identity) -> Self {
        Self {
            kind,
            identity,
            key: None,
            signature: None,
            is_self_signed: false,
            subject: None,
            issuer: None,
            not_before: None,
            not_after: None,
            lock: None,
            protocol: None,
            marks: None,
            saved_reason: None,
        }
    }

    /// An asset that is known by the hash of all its `bytes`.
    pub fn of_bytes(kind: Kind, bytes: &[u8]) -> Self {
        Self::new(kind, Identity::Public(sha256(bytes)))
    }

    pub fn with_key(self, key: Primitive) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    pub fn with_lock(self, lock: Lock) -> Self {
        Self { lock: Some(lock.into()), ..self }
    }

    /// About as many bytes as it takes.
    pub fn memory(&self) -> usize {
        let names = self.marks.iter().flat_map(|marks| &marks.alternative_names);
        let texts =
            self.subject.iter().chain(names).map(String::as_str).chain(self.issuer.as_deref());
        let rare = [self.signature.is_some(), self.lock.is_some(), self.marks.is_some()];
        let boxes = 1 + 2 * rare.into_iter().filter(|&is_there| is_there).count();
        let of_texts = texts.map(|text| size_of::<String>() + text.len());
        size_of::<Self>() + of_texts.sum::<usize>() + boxes * size_of::<Primitive>()
    }

    pub fn fingerprint(&self) -> Option<String> {
        let Identity::Public(hash) = self.identity else { return None };
        let digits = if self.kind.is_ssh_file() {
            Base64Unpadded::encode_string(&hash)
        } else {
            hex::encode(hash)
        };
        Some(format!("SHA256:{digits}"))
    }

    /// An endpoint's groups. Anything else has none.
    pub fn groups(&self) -> &[Primitive] {
        self.protocol.as_ref().map_or(&[], |protocol| &protocol.groups)
    }
}

//! What a certificate is relied on for.

use const_oid::ObjectIdentifier;
use const_oid::db::rfc5280::{
    ANY_EXTENDED_KEY_USAGE, ID_KP_CLIENT_AUTH, ID_KP_CODE_SIGNING, ID_KP_EMAIL_PROTECTION,
    ID_KP_SERVER_AUTH,
};
use pqz::Error;
use x509_cert::ext::pkix::ExtendedKeyUsage;

use crate::certificate::Certificate;

/// RFC 9336.
const DOCUMENT_SIGNING: ObjectIdentifier = ObjectIdentifier::new_unwrap("1.3.6.1.5.5.7.3.36");

/// Bits of the key usage (RFC 5280, section 4.2.1.3).
const DIGITAL_SIGNATURE: u8 = 0x80;
const NON_REPUDIATION: u8 = 0x40;
const KEY_ENCIPHERMENT: u8 = 0x20;
const KEY_AGREEMENT: u8 = 0x08;

/// What a certificate is relied on for. Its key usage and each extended key usage in its chain must
/// allow that, where they are present.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Usage {
    /// Nothing in particular.
    Any,
    /// A TLS server.
    Server,
    /// A TLS client.
    Client,
    /// Signing code, documents or mail. A certificate that is only for TLS does not allow this.
    Signing,
    /// Signing code in particular.
    CodeSigning,
    /// Encrypting to a KEM's key.
    Encryption,
}

impl Usage {
    fn act(self) -> &'static str {
        match self {
            Self::Any => "anything",
            Self::Server => "a TLS server",
            Self::Client => "a TLS client",
            Self::Signing => "signatures on data",
            Self::CodeSigning => "signing code",
            Self::Encryption => "key encipherment",
        }
    }

    /// Checks the key usage of a leaf.
    pub(crate) fn check_key_usage(self, leaf: &Certificate) -> Result<(), Error> {
        let bits = match self {
            Self::Any => return Ok(()),
            Self::Server => DIGITAL_SIGNATURE | KEY_ENCIPHERMENT | KEY_AGREEMENT,
            Self::Client => DIGITAL_SIGNATURE | KEY_AGREEMENT,
            Self::CodeSigning => DIGITAL_SIGNATURE,
            Self::Signing => DIGITAL_SIGNATURE | NON_REPUDIATION,
            Self::Encryption => KEY_ENCIPHERMENT,
        };
        leaf.check_key_usage(bits, self.act())
    }

    /// Checks the extended key usage of any certificate of a chain.
    pub(crate) fn check_purposes(self, certificate: &Certificate) -> Result<(), Error> {
        let allowing: &[_] = match self {
            Self::Any | Self::Encryption => return Ok(()),
            Self::Server => &[ID_KP_SERVER_AUTH],
            Self::Client => &[ID_KP_CLIENT_AUTH],
            Self::CodeSigning => &[ID_KP_CODE_SIGNING],
            Self::Signing => &[
                ID_KP_CODE_SIGNING,
                DOCUMENT_SIGNING,
                ID_KP_EMAIL_PROTECTION,
                ANY_EXTENDED_KEY_USAGE,
            ],
        };
        match certificate.extension::<ExtendedKeyUsage>()? {
            Some(purposes) if !purposes.0.iter().any(|purpose| allowing.contains(purpose)) => {
                Err(certificate.fault(format_args!(
                    "has an extended key usage that does not allow {}",
                    self.act()
                )))
            }
            _ => Ok(()),
        }
    }
}

//! What each kind of certificate allows.

use const_oid::ObjectIdentifier;
use const_oid::db::rfc5280::{ID_KP_CLIENT_AUTH, ID_KP_CODE_SIGNING, ID_KP_SERVER_AUTH};
use der::flagset::FlagSet;
use pqz::Purpose;
use x509_cert::ext::pkix::{BasicConstraints, KeyUsages};

/// A kind of certificate that an issuer makes. [`root`](crate::root) makes a root's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Profile {
    /// An authority beneath another.
    Intermediate {
        /// How many more may stand beneath it.
        path_length: u8,
    },
    /// A TLS server, which needs a host.
    Server,
    /// A TLS client.
    Client,
    /// A signer of code and other files.
    CodeSigning,
    /// A KEM's key, to encrypt to.
    Kem,
}

/// Whether a certificate has alternative names.
#[derive(Clone, Copy, PartialEq)]
pub enum Hosts {
    Never,
    Optional,
    Needed,
}

/// A profile's row. The key usages are those of RFC 9881, 9909 and 9935.
pub struct Terms {
    pub key: Purpose,
    pub constraints: BasicConstraints,
    pub key_usage: FlagSet<KeyUsages>,
    pub purpose: Option<ObjectIdentifier>,
    pub hosts: Hosts,
    pub usual_days: u32,
}

impl Terms {
    pub fn of_root() -> Self {
        Self {
            key: Purpose::Signature,
            constraints: BasicConstraints { ca: true, path_len_constraint: None },
            key_usage: KeyUsages::KeyCertSign | KeyUsages::CRLSign,
            purpose: None,
            hosts: Hosts::Never,
            usual_days: 7305,
        }
    }

    pub fn of(profile: Profile) -> Self {
        let leaf = |purpose, hosts| Self {
            key: Purpose::Signature,
            constraints: BasicConstraints { ca: false, path_len_constraint: None },
            key_usage: KeyUsages::DigitalSignature.into(),
            purpose,
            hosts,
            usual_days: 365,
        };
        match profile {
            Profile::Intermediate { path_length } => Self {
                constraints: BasicConstraints { ca: true, path_len_constraint: Some(path_length) },
                usual_days: 3652,
                ..Self::of_root()
            },
            Profile::Server => leaf(Some(ID_KP_SERVER_AUTH), Hosts::Needed),
            Profile::Client => leaf(Some(ID_KP_CLIENT_AUTH), Hosts::Optional),
            Profile::CodeSigning => {
                Self { usual_days: 1095, ..leaf(Some(ID_KP_CODE_SIGNING), Hosts::Never) }
            }
            Profile::Kem => Self {
                key: Purpose::Kem,
                key_usage: KeyUsages::KeyEncipherment.into(),
                ..leaf(None, Hosts::Optional)
            },
        }
    }
}

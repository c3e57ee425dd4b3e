//! ML-KEM as a group: the client sends a new encapsulation key, and the server a ciphertext.

use std::fmt;

use pqz::{Algorithm, PrivateKey, PublicKey};
use rustls::crypto::{ActiveKeyExchange, CompletedKeyExchange, SharedSecret, SupportedKxGroup};
use rustls::{Error, NamedGroup, ProtocolVersion};

use super::failure::cause;

pub struct Kem {
    pub name: NamedGroup,
    pub algorithm: Algorithm,
}

impl SupportedKxGroup for Kem {
    fn start(&self) -> Result<Box<dyn ActiveKeyExchange>, Error> {
        let key = PrivateKey::generate(self.algorithm).map_err(cause)?;
        Ok(Box::new(Started { name: self.name, key }))
    }

    fn start_and_complete(&self, client_share: &[u8]) -> Result<CompletedKeyExchange, Error> {
        // Reading the key makes the input check of FIPS 203, section 7.2.
        let key = PublicKey::from_raw(self.algorithm, client_share).map_err(cause)?;
        let (ciphertext, secret) = key.encapsulate().map_err(cause)?;
        Ok(CompletedKeyExchange {
            group: self.name,
            pub_key: ciphertext,
            secret: secret[..].into(),
        })
    }

    fn name(&self) -> NamedGroup {
        self.name
    }

    fn usable_for_version(&self, version: ProtocolVersion) -> bool {
        version == ProtocolVersion::TLSv1_3
    }
}

impl fmt::Debug for Kem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "pqz({:?})", self.name)
    }
}

struct Started {
    name: NamedGroup,
    key: PrivateKey,
}

impl ActiveKeyExchange for Started {
    fn complete(self: Box<Self>, server_share: &[u8]) -> Result<SharedSecret, Error> {
        let secret = self.key.decapsulate(server_share).map_err(cause)?;
        Ok(secret[..].into())
    }

    fn pub_key(&self) -> &[u8] {
        self.key.public_key().as_raw()
    }

    fn group(&self) -> NamedGroup {
        self.name
    }
}

//! Schemes and keys of either purpose.

use alloc::sync::Arc;
use alloc::vec::Vec;

use pqz_core::{Backend, Engine};

use super::interface::{
    Decapsulator, Encapsulator, KemScheme, SignatureScheme, Signer, Sizes, Stored, Verifier,
    VerifyingScheme,
};
use super::part::Part;
use crate::random::Random;
use crate::{Error, SecretBytes, error};

#[derive(Clone, Copy)]
pub enum AnyScheme {
    Signature(&'static SignatureScheme),
    Kem(&'static KemScheme),
    VerifyOnly(&'static dyn VerifyingScheme),
}

#[derive(Clone)]
pub enum Private {
    Signature(Arc<dyn Signer>),
    Kem(Arc<dyn Decapsulator>),
}

#[derive(Clone)]
pub enum Public {
    Signature(Arc<dyn Verifier>),
    Kem(Arc<dyn Encapsulator>),
}

fn only_verifies() -> Error {
    error!(
        Unsupported,
        "pqz only verifies this algorithm: its private key has a state that must never be used \
         twice, so signing belongs in a hardware security module"
    )
}

impl AnyScheme {
    pub fn sizes(self) -> Sizes {
        match self {
            Self::Signature(scheme) => scheme.sizes(),
            Self::Kem(scheme) => scheme.sizes(),
            Self::VerifyOnly(scheme) => Sizes {
                seed: 0,
                seed_is_a_key: false,
                expanded: None,
                public: *scheme.public_lengths().last().expect("there is one"),
                shortest_output: *scheme.signature_lengths().start(),
                output: *scheme.signature_lengths().end(),
            },
        }
    }

    /// Whether a raw public key can have this length.
    pub fn is_public(self, length: usize) -> bool {
        match self {
            Self::VerifyOnly(scheme) => scheme.public_lengths().contains(&length),
            _ => length == self.sizes().public,
        }
    }

    /// Refuses a scheme of which pqz has no private keys.
    pub fn check_has_private_keys(self) -> Result<(), Error> {
        if matches!(self, Self::VerifyOnly(_)) { Err(only_verifies()) } else { Ok(()) }
    }

    pub fn curve(self) -> Option<&'static pqz_curves::Group> {
        match self {
            Self::Signature(scheme) => scheme.curve(),
            Self::Kem(scheme) => scheme.curve(),
            Self::VerifyOnly(_) => None,
        }
    }

    pub fn engines(self, backend: Backend) -> Vec<(Part, Engine)> {
        match self {
            Self::Signature(scheme) => scheme.engines(backend),
            Self::Kem(scheme) => scheme.engines(backend),
            Self::VerifyOnly(scheme) => scheme.engines(backend),
        }
    }

    pub fn new_seed(self, random: &mut Random<'_>) -> Result<SecretBytes, Error> {
        match self {
            Self::Signature(scheme) => scheme.new_seed(random),
            Self::Kem(scheme) => scheme.new_seed(random),
            Self::VerifyOnly(_) => Err(only_verifies()),
        }
    }

    pub fn read_seed(self, backend: Backend, seed: &[u8]) -> Result<Private, Error> {
        match self {
            Self::Signature(scheme) => scheme.read_seed(backend, seed).map(Private::Signature),
            Self::Kem(scheme) => scheme.read_seed(backend, seed).map(Private::Kem),
            Self::VerifyOnly(_) => Err(only_verifies()),
        }
    }

    pub fn read_expanded(self, backend: Backend, bytes: &[u8]) -> Result<Private, Error> {
        match self {
            Self::Signature(scheme) => scheme.read_expanded(backend, bytes).map(Private::Signature),
            Self::Kem(scheme) => scheme.read_expanded(backend, bytes).map(Private::Kem),
            Self::VerifyOnly(_) => Err(only_verifies()),
        }
    }

    pub fn read_public(self, backend: Backend, bytes: &[u8]) -> Result<Public, Error> {
        match self {
            Self::Signature(scheme) => scheme.read_public(backend, bytes).map(Public::Signature),
            Self::Kem(scheme) => scheme.read_public(backend, bytes).map(Public::Kem),
            Self::VerifyOnly(scheme) => scheme.read_public(backend, bytes).map(Public::Signature),
        }
    }
}

impl Private {
    pub fn stored(&self) -> &dyn Stored {
        match self {
            Self::Signature(key) => &**key,
            Self::Kem(key) => &**key,
        }
    }

    pub fn prepare(&self) -> Option<Self> {
        match self {
            Self::Signature(key) => key.prepare().map(Self::Signature),
            Self::Kem(key) => key.prepare().map(Self::Kem),
        }
    }

    pub fn public(&self) -> Public {
        match self {
            Self::Signature(key) => Public::Signature(key.verifier()),
            Self::Kem(key) => Public::Kem(key.encapsulator()),
        }
    }
}

impl Public {
    pub fn prepare(&self) -> Option<Self> {
        match self {
            Self::Signature(key) => key.prepare().map(Self::Signature),
            Self::Kem(key) => key.prepare().map(Self::Kem),
        }
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Signature(key) => key.bytes(),
            Self::Kem(key) => key.bytes(),
        }
    }
}

//! The algorithms, by name and by OID.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use pkcs8::ObjectIdentifier;

use crate::error::error;
use crate::schemes::{self, Scheme};
use crate::{Backend, Engine, Error};

/// How an algorithm's keys are stored.
#[derive(Clone, Copy)]
pub(crate) enum Files {
    /// SubjectPublicKeyInfo, and PKCS#8 holding a seed, an expanded key or both.
    Standard(ObjectIdentifier),
    /// SubjectPublicKeyInfo. No standard covers the private key, so a PEM label names the set.
    PublicOnly(ObjectIdentifier),
}

struct Entry {
    name: &'static str,
    files: Files,
    scheme: &'static dyn Scheme,
}

macro_rules! algorithms {
    ($($(#[cfg($condition:meta)])? #[doc = $doc:literal]
        $variant:ident $name:literal $files:ident $(($oid:literal))?, $scheme:expr;)*) => {
        /// An algorithm with its parameter set.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Algorithm {
            $($(#[cfg($condition)])? #[doc = $doc] $variant,)*
        }

        impl Algorithm {
            /// Every algorithm in this build.
            pub const ALL: &[Self] = &[$($(#[cfg($condition)])? Self::$variant,)*];

            fn entry(self) -> &'static Entry {
                match self {$(
                    $(#[cfg($condition)])?
                    Self::$variant => &const {
                        let files = Files::$files $((ObjectIdentifier::new_unwrap($oid)))?;
                        Entry { name: $name, files, scheme: $scheme }
                    },
                )*}
            }
        }
    };
}

use pqz_dilithium as d;

algorithms! {
    /// ML-DSA-44 signatures (FIPS 204).
    MlDsa44 "ML-DSA-44" Standard("2.16.840.1.101.3.4.3.17"), schemes::dilithium::<d::MlDsa44>();
    /// ML-DSA-65 signatures (FIPS 204).
    MlDsa65 "ML-DSA-65" Standard("2.16.840.1.101.3.4.3.18"), schemes::dilithium::<d::MlDsa65>();
    /// ML-DSA-87 signatures (FIPS 204).
    MlDsa87 "ML-DSA-87" Standard("2.16.840.1.101.3.4.3.19"), schemes::dilithium::<d::MlDsa87>();
    /// Dilithium 3.1 signatures, level 2.
    Dilithium2 "Dilithium2" PublicOnly("1.3.6.1.4.1.2.267.7.4.4"), schemes::dilithium::<d::Dilithium2>();
    /// Dilithium 3.1 signatures, level 3.
    Dilithium3 "Dilithium3" PublicOnly("1.3.6.1.4.1.2.267.7.6.5"), schemes::dilithium::<d::Dilithium3>();
    /// Dilithium 3.1 signatures, level 5.
    Dilithium5 "Dilithium5" PublicOnly("1.3.6.1.4.1.2.267.7.8.7"), schemes::dilithium::<d::Dilithium5>();
    /// Dilithium 3.1 signatures with AES, level 2.
    Dilithium2Aes "Dilithium2-AES" PublicOnly("1.3.6.1.4.1.2.267.11.4.4"), schemes::dilithium::<d::Dilithium2Aes>();
    /// Dilithium 3.1 signatures with AES, level 3.
    Dilithium3Aes "Dilithium3-AES" PublicOnly("1.3.6.1.4.1.2.267.11.6.5"), schemes::dilithium::<d::Dilithium3Aes>();
    /// Dilithium 3.1 signatures with AES, level 5.
    Dilithium5Aes "Dilithium5-AES" PublicOnly("1.3.6.1.4.1.2.267.11.8.7"), schemes::dilithium::<d::Dilithium5Aes>();
}

impl Algorithm {
    /// The usual name, for example `ML-DSA-65`.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// Each part of the work, such as "arithmetic" or "hash", and the code that does it on this
    /// machine. This runs any self-test that has not run yet.
    pub fn engines(self, backend: Backend) -> Vec<(&'static str, Engine)> {
        self.scheme().engines(backend)
    }

    pub(crate) fn files(self) -> Files {
        self.entry().files
    }

    pub(crate) fn scheme(self) -> &'static dyn Scheme {
        self.entry().scheme
    }

    pub(crate) fn object_identifier(self) -> Option<ObjectIdentifier> {
        match self.files() {
            Files::Standard(oid) | Files::PublicOnly(oid) => Some(oid),
        }
    }

    pub(crate) fn from_oid(oid: ObjectIdentifier) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|algorithm| algorithm.object_identifier() == Some(oid));
        found.copied().ok_or_else(|| error!(Unsupported, "pqz has no algorithm with OID {oid}"))
    }
}

impl FromStr for Algorithm {
    type Err = Error;

    /// Takes a name in any letter case.
    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|algorithm| algorithm.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| error!(Unsupported, "unknown algorithm {name:?}"))
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

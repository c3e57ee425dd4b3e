//! The algorithms, by name and by OID.

use alloc::string::{String, ToString};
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
    /// SubjectPublicKeyInfo, and PKCS#8 holding the raw key.
    Composite(ObjectIdentifier),
    /// SubjectPublicKeyInfo. No standard covers the private key, so a PEM label names the set.
    PublicOnly(ObjectIdentifier),
    /// There is no OID, so PEM labels name the set.
    Labelled,
}

/// What an algorithm is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Purpose {
    /// Signing and verifying.
    Signature,
    /// Agreeing on a secret by key encapsulation.
    Kem,
}

struct Entry {
    name: &'static str,
    files: Files,
    scheme: &'static dyn Scheme,
}

macro_rules! algorithms {
    ($($(#[cfg($condition:meta)])? #[doc = $doc:literal]
        $variant:ident $name:literal $files:ident $(($oid:literal))?, $scheme:expr;)*) => {
        /// An algorithm with its parameter set. Store its name: its discriminant may change.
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

use {pqz_dilithium as d, pqz_mlkem as k};

algorithms! {
    /// ML-DSA-44 signatures (FIPS 204).
    MlDsa44 "ML-DSA-44" Standard("2.16.840.1.101.3.4.3.17"), schemes::dilithium::<d::MlDsa44>();
    /// ML-DSA-65 signatures (FIPS 204).
    MlDsa65 "ML-DSA-65" Standard("2.16.840.1.101.3.4.3.18"), schemes::dilithium::<d::MlDsa65>();
    /// ML-DSA-87 signatures (FIPS 204).
    MlDsa87 "ML-DSA-87" Standard("2.16.840.1.101.3.4.3.19"), schemes::dilithium::<d::MlDsa87>();
    /// ML-KEM-512 key encapsulation (FIPS 203).
    MlKem512 "ML-KEM-512" Standard("2.16.840.1.101.3.4.4.1"), schemes::ml_kem::<k::MlKem512>();
    /// ML-KEM-768 key encapsulation (FIPS 203).
    MlKem768 "ML-KEM-768" Standard("2.16.840.1.101.3.4.4.2"), schemes::ml_kem::<k::MlKem768>();
    /// ML-KEM-1024 key encapsulation (FIPS 203).
    MlKem1024 "ML-KEM-1024" Standard("2.16.840.1.101.3.4.4.3"), schemes::ml_kem::<k::MlKem1024>();
    /// ML-KEM-768 with ECDH on P-256: HPKE's KEM 0x0050 (draft-ietf-hpke-pq-04).
    MlKem768P256 "MLKEM768-P256" Labelled, &schemes::Hybrid;
    /// ML-DSA-44 with ECDSA on P-256, over SHA-256 (draft-ietf-lamps-pq-composite-sigs-19).
    MlDsa44EcdsaP256 "MLDSA44-ECDSA-P256-SHA256" Composite("1.3.6.1.5.5.7.6.40"), schemes::composite::<d::MlDsa44>();
    /// ML-DSA-65 with ECDSA on P-256, over SHA-512 (draft-ietf-lamps-pq-composite-sigs-19).
    MlDsa65EcdsaP256 "MLDSA65-ECDSA-P256-SHA512" Composite("1.3.6.1.5.5.7.6.45"), schemes::composite::<d::MlDsa65>();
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
    #[cfg(feature = "sike")]
    /// SIKEp434 key encapsulation. **Broken: for research only.**
    SikeP434 "SIKEp434" Labelled, schemes::sike::<pqz_sike::SikeP434>();
    #[cfg(feature = "sike")]
    /// SIKEp503 key encapsulation. **Broken: for research only.**
    SikeP503 "SIKEp503" Labelled, schemes::sike::<pqz_sike::SikeP503>();
    #[cfg(feature = "sike")]
    /// SIKEp610 key encapsulation. **Broken: for research only.**
    SikeP610 "SIKEp610" Labelled, schemes::sike::<pqz_sike::SikeP610>();
    #[cfg(feature = "sike")]
    /// SIKEp751 key encapsulation. **Broken: for research only.**
    SikeP751 "SIKEp751" Labelled, schemes::sike::<pqz_sike::SikeP751>();
}

impl Algorithm {
    /// The usual name, for example `ML-DSA-65`.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// The object identifier in dotted form, if there is one.
    pub fn oid(self) -> Option<String> {
        self.object_identifier().map(|oid| oid.to_string())
    }

    /// What it is for.
    pub fn purpose(self) -> Purpose {
        self.scheme().purpose()
    }

    /// Whether it is known to protect nothing, as SIKE is.
    pub fn is_broken(self) -> bool {
        self.name().starts_with("SIKE")
    }

    /// Bytes in a raw public key.
    pub fn public_key_len(self) -> usize {
        self.scheme().sizes().public
    }

    /// Bytes in the longest signature, or in a ciphertext.
    pub fn output_len(self) -> usize {
        self.scheme().sizes().output
    }

    /// Whether a signature or ciphertext can have this length. Composite signatures vary.
    pub(crate) fn takes_output_of(self, length: usize) -> bool {
        (self.scheme().shortest_output()..=self.output_len()).contains(&length)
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
            Files::Standard(oid) | Files::Composite(oid) | Files::PublicOnly(oid) => Some(oid),
            Files::Labelled => None,
        }
    }

    pub(crate) fn from_oid(oid: ObjectIdentifier) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|algorithm| algorithm.object_identifier() == Some(oid));
        found.copied().ok_or_else(|| crate::catalogue::algorithms::unknown_oid(oid))
    }

    /// Says that `found` bytes are not this algorithm's signature or ciphertext, and whose they may be.
    pub(crate) fn wrong_output_length(self, what: &str, found: usize) -> String {
        let others = Self::ALL
            .iter()
            .filter(|other| other.purpose() == self.purpose() && other.takes_output_of(found));
        let names: Vec<_> = others.map(|other| other.name()).collect();
        let cause = match names.join(" or ") {
            names if names.starts_with("Dilithium") => {
                alloc::format!("that is the length for {names} (Dilithium 3.1)")
            }
            names if !names.is_empty() => alloc::format!("that is the length for {names}"),
            _ if found < self.output_len() => alloc::format!("it is truncated, or not a {what}"),
            _ => alloc::format!("it has bytes added, or is not a {what}"),
        };
        alloc::format!(
            "the {what} has {found} bytes where {self} has {}: {cause}",
            self.output_len()
        )
    }
}

impl FromStr for Algorithm {
    type Err = Error;

    /// Takes a dotted OID, or a name in any letter case, with or without its hyphens.
    fn from_str(name: &str) -> Result<Self, Error> {
        if let Ok(oid) = name.parse() {
            return Self::from_oid(oid);
        }
        let plain = |name: &str| name.replace(['-', '_', ' '], "").to_ascii_lowercase();
        match Self::ALL.iter().find(|algorithm| plain(algorithm.name()) == plain(name)) {
            Some(&algorithm) => Ok(algorithm),
            None if !cfg!(feature = "sike") && plain(name).starts_with("sike") => {
                Err(error!(Unsupported, "SIKE is broken, and needs pqz's `sike` feature"))
            }
            None => Err(crate::catalogue::algorithms::unknown_name(name)),
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

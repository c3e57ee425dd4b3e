//! What can be asked of an algorithm, and how one is found by name or OID.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

use pkcs8::ObjectIdentifier;
use pqz_formats::catalogue::{Standing, algorithms as catalogue};

use crate::row::Files;
use crate::schemes::{AnyScheme, Part};
use crate::table::Algorithm;
use crate::{Backend, Engine, Error};

/// What an algorithm is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Purpose {
    /// Signing and verifying.
    Signature,
    /// Agreeing on a secret by key encapsulation.
    Kem,
}

impl Algorithm {
    /// [`ALL`](Self::ALL), and then [`VERIFY_ONLY`](Self::VERIFY_ONLY).
    pub fn every() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().chain(Self::VERIFY_ONLY).copied()
    }

    /// The usual name, for example `ML-DSA-65`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// The object identifier in dotted form, if there is one.
    pub fn oid(self) -> Option<String> {
        self.object_identifier().map(|oid| oid.to_string())
    }

    /// What it is for.
    pub fn purpose(self) -> Purpose {
        match self.scheme() {
            AnyScheme::Signature(_) | AnyScheme::VerifyOnly(_) => Purpose::Signature,
            AnyScheme::Kem(_) => Purpose::Kem,
        }
    }

    /// Whether it is known to protect nothing, as SIKE is.
    pub fn is_broken(self) -> bool {
        self.row().standing == Standing::Broken
    }

    /// Whether signing reads the message twice, as SLH-DSA does. Then a message from a pipe or a
    /// socket must be kept somewhere.
    pub fn reads_message_twice(self) -> bool {
        matches!(self.scheme(), AnyScheme::Signature(scheme) if scheme.reads_twice())
    }

    /// Bytes in a raw public key. One of LMS can be shorter.
    pub fn public_key_len(self) -> usize {
        self.scheme().sizes().public
    }

    /// The lengths in bytes that a signature can have, if the algorithm signs.
    pub fn signature_len(self) -> Option<RangeInclusive<usize>> {
        let sizes = self.scheme().sizes();
        (self.purpose() == Purpose::Signature).then_some(sizes.shortest_output..=sizes.output)
    }

    /// Bytes in a ciphertext, if the algorithm is a KEM.
    pub fn ciphertext_len(self) -> Option<usize> {
        (self.purpose() == Purpose::Kem).then(|| self.longest_output())
    }

    /// Bytes in the longest signature, or in a ciphertext.
    pub(crate) fn longest_output(self) -> usize {
        self.scheme().sizes().output
    }

    /// Whether a signature or ciphertext can have this length. Composite signatures vary.
    pub(crate) fn takes_output_of(self, length: usize) -> bool {
        let sizes = self.scheme().sizes();
        (sizes.shortest_output..=sizes.output).contains(&length)
    }

    /// Each part of the work, such as "arithmetic" or "hash", and the code that does it on this
    /// machine. This runs any self-test that has not run yet.
    pub fn parts(self, backend: Backend) -> Vec<(Part, Engine)> {
        self.scheme().engines(backend)
    }

    pub(crate) fn files(self) -> Files {
        self.row().files
    }

    pub(crate) fn scheme(self) -> AnyScheme {
        self.row().scheme
    }

    pub(crate) fn object_identifier(self) -> Option<ObjectIdentifier> {
        match self.files() {
            Files::Standard(oid) | Files::Bare(oid) | Files::PublicOnly(oid) => Some(oid),
            Files::Hybrid { own, .. } => own,
            Files::Labelled => None,
        }
    }

    pub(crate) fn lamps_oid(self) -> Option<ObjectIdentifier> {
        match self.files() {
            Files::Hybrid { lamps, .. } => Some(lamps),
            _ => None,
        }
    }

    pub(crate) fn with_oid(oid: ObjectIdentifier) -> Option<Self> {
        Self::every().find(|algorithm| {
            [algorithm.object_identifier(), algorithm.lamps_oid()].contains(&Some(oid))
        })
    }

    pub(crate) fn from_oid(oid: ObjectIdentifier) -> Result<Self, Error> {
        Self::with_oid(oid).ok_or_else(|| catalogue::unknown_oid(oid))
    }

    /// Says that `found` bytes are not this algorithm's signature or ciphertext, and whose they may be.
    pub(crate) fn wrong_output_length(self, what: &str, found: usize) -> String {
        if let AnyScheme::VerifyOnly(scheme) = self.scheme() {
            let (least, most) = scheme.signature_lengths().into_inner();
            return alloc::format!(
                "the {what} has {found} bytes where {self} has {least} to {most}"
            );
        }
        let others = Self::ALL
            .iter()
            .filter(|other| other.purpose() == self.purpose() && other.takes_output_of(found));
        let is_old = |other: &Self| other.row().standing == Standing::PreStandard;
        let names: Vec<_> = others.clone().map(|other| other.name()).collect();
        let cause = match names.join(" or ") {
            names if others.clone().next().is_some_and(is_old) => {
                alloc::format!("that is the length for {names} (Dilithium 3.1)")
            }
            names if !names.is_empty() => alloc::format!("that is the length for {names}"),
            _ if found < self.longest_output() => {
                alloc::format!("it is truncated, or not a {what}")
            }
            _ => alloc::format!("it has bytes added, or is not a {what}"),
        };
        alloc::format!(
            "the {what} has {found} bytes where {self} has {}: {cause}",
            self.longest_output()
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
        fn plain(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|byte| !b"-_ ".contains(byte)).map(|byte| byte.to_ascii_lowercase())
        }
        let is_named = |algorithm: &Self| {
            let mut names = algorithm.row().other_names.iter().copied().chain([algorithm.name()]);
            names.any(|known| plain(known).eq(plain(name)))
        };
        Self::every().find(is_named).ok_or_else(|| catalogue::unknown_name(name))
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

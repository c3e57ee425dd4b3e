//! How strong an algorithm is at its size, and NIST's dates for it.

use pqz_formats::catalogue::signatures::Hash;
use pqz_formats::catalogue::{Family, Standing};
use serde::{Deserialize, Serialize};

use crate::verdict::Verdict;

/// NIST IR 8547 deprecates classical algorithms of 112-bit strength after this year.
const DEPRECATED_AFTER: u16 = 2030;
/// NIST IR 8547 disallows classical algorithms of every strength after this year.
const DISALLOWED_AFTER: u16 = 2035;
/// The draft of SP 800-131A, revision 3, disallows hashes of 224 bits after this year.
const SHORT_HASHES_UNTIL: u16 = 2030;
/// FIPS 186-5 does not let DSA sign, and FIPS 186-4 was withdrawn on 3 February 2024.
const DSA_UNTIL: u16 = 2023;

/// A verdict, with the detail that decides its reason and its dates. The weakest sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    BrokenAlgorithm,
    BrokenHash,
    /// It has less than 112 bits of classical strength.
    TooShort,
    /// DSA, with which signing has ended.
    Withdrawn,
    /// A signature over a hash of 224 bits.
    ShortHash,
    #[serde(rename = "classical-112")]
    Classical112,
    /// It has at least 128 bits of classical strength, or its size does not show.
    Classical,
    Unknown,
    PreStandard,
    Hybrid,
    QuantumSafe,
}

impl Grade {
    pub fn of_standing(standing: Standing) -> Self {
        match standing {
            Standing::Broken => Self::BrokenAlgorithm,
            Standing::QuantumVulnerable => Self::Classical,
            Standing::PreStandard | Standing::PreStandardHybrid => Self::PreStandard,
            Standing::Hybrid => Self::Hybrid,
            Standing::QuantumSafe => Self::QuantumSafe,
            // The catalogue does not tell the standard ones among these from the drafts.
            Standing::KeyExchange => Self::Unknown,
        }
    }

    /// The best that an algorithm of `family` can have.
    pub fn of_family(family: Family) -> Self {
        if family == Family::Dsa { Self::Withdrawn } else { Self::QuantumSafe }
    }

    /// RSA, DSA or Diffie-Hellman with a modulus of `bits` (SP 800-57 part 1, table 2).
    pub fn of_modulus(bits: usize) -> Self {
        match bits {
            ..2048 => Self::TooShort,
            2048..3072 => Self::Classical112,
            _ => Self::Classical,
        }
    }

    /// A curve, or DSA's subgroup, of `bits` (SP 800-57 part 1, table 2).
    pub fn of_group(bits: usize) -> Self {
        match bits {
            ..224 => Self::TooShort,
            224..250 => Self::Classical112,
            // A curve with a cofactor, such as Curve25519, has an order a little below 2^256.
            _ => Self::Classical,
        }
    }

    /// A classical signature over `hash`.
    pub fn of_hash(hash: Hash) -> Self {
        match hash.strength {
            0 => Self::BrokenHash,
            1..112 => Self::TooShort,
            112..128 => Self::ShortHash,
            _ => Self::Classical,
        }
    }

    pub fn verdict(self) -> Verdict {
        match self {
            Self::BrokenAlgorithm | Self::BrokenHash | Self::TooShort => Verdict::Broken,
            Self::Withdrawn | Self::ShortHash | Self::Classical112 | Self::Classical => {
                Verdict::QuantumVulnerable
            }
            Self::Unknown => Verdict::Unknown,
            Self::PreStandard => Verdict::PreStandard,
            Self::Hybrid => Verdict::Hybrid,
            Self::QuantumSafe => Verdict::QuantumSafe,
        }
    }

    pub fn deprecated_after(self) -> Option<u16> {
        (self == Self::Classical112).then_some(DEPRECATED_AFTER)
    }

    pub fn disallowed_after(self) -> Option<u16> {
        match self {
            Self::Withdrawn => Some(DSA_UNTIL),
            Self::ShortHash => Some(SHORT_HASHES_UNTIL),
            Self::Classical112 | Self::Classical => Some(DISALLOWED_AFTER),
            _ => None,
        }
    }

    /// Whether it must be replaced now.
    pub fn is_overdue(self) -> bool {
        self <= Self::Withdrawn
    }
}

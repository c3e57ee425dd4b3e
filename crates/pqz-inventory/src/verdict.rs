//! The verdicts.

use std::fmt;

/// How far a finding can be relied on. The weakest verdict sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Verdict {
    /// It is unsafe even without a quantum computer.
    Broken,
    /// A quantum computer would break it.
    QuantumVulnerable,
    /// Its algorithm is not known, or is hidden by a passphrase. This is never safe.
    Unknown,
    /// It is not classical, but the [policy](crate::Policy) does not allow it.
    NotApproved,
    /// It is meant to be quantum-safe, but follows no final standard.
    PreStandard,
    /// It joins a standard quantum-safe algorithm to a classical one.
    Hybrid,
    /// It is a standard quantum-safe algorithm.
    QuantumSafe,
}

impl Verdict {
    /// Every verdict, from the weakest.
    pub const ALL: &[Self] = &[
        Self::Broken,
        Self::QuantumVulnerable,
        Self::Unknown,
        Self::NotApproved,
        Self::PreStandard,
        Self::Hybrid,
        Self::QuantumSafe,
    ];

    /// Its name in reports, such as `quantum-vulnerable`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Broken => "broken",
            Self::QuantumVulnerable => "quantum-vulnerable",
            Self::Unknown => "unknown",
            Self::NotApproved => "not-approved",
            Self::PreStandard => "pre-standard",
            Self::Hybrid => "hybrid",
            Self::QuantumSafe => "quantum-safe",
        }
    }

    /// Whether it is `threshold` or weaker. What is unknown or not approved counts as
    /// quantum-vulnerable here.
    pub fn is_no_better_than(self, threshold: Self) -> bool {
        self <= threshold || (self <= Self::NotApproved && threshold >= Self::QuantumVulnerable)
    }

    /// Whether there is nothing to replace.
    pub(crate) fn is_safe(self) -> bool {
        self >= Self::Hybrid
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

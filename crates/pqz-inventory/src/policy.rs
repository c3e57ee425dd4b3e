//! Whose algorithms and years a report judges by.

use crate::grade::Grade;
use crate::primitive::Primitive;
use crate::verdict::Verdict;

/// CNSSP 15 has what cannot use CNSA 2.0 phased out by the end of the first year, and mandates it by
/// the end of the second.
const CNSA_YEARS: [u16; 2] = [2030, 2031];
/// By their names in keys, and in TLS.
const CNSA_ALGORITHMS: [&str; 5] = ["ML-DSA-87", "ML-KEM-1024", "MLKEM1024", "LMS/HSS", "XMSS"];

/// Whose algorithms and years a report judges by. The stricter one sorts last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Policy {
    /// NIST's: every standard quantum-safe algorithm or hybrid.
    #[default]
    Nist,
    /// The NSA's CNSA 2.0: ML-DSA-87, ML-KEM-1024, LMS and XMSS.
    Cnsa2,
}

impl Policy {
    /// Every policy.
    pub const ALL: &[Self] = &[Self::Nist, Self::Cnsa2];

    /// Its name in reports, such as `cnsa2`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Nist => "nist",
            Self::Cnsa2 => "cnsa2",
        }
    }

    /// The verdicts that it can give.
    pub(crate) fn verdicts(self) -> impl Iterator<Item = Verdict> {
        let unused: &[_] = match self {
            Self::Nist => &[Verdict::NotApproved],
            Self::Cnsa2 => &[Verdict::PreStandard, Verdict::Hybrid],
        };
        Verdict::ALL.iter().copied().filter(|verdict| !unused.contains(verdict))
    }

    pub(crate) fn verdict(self, primitive: &Primitive) -> Verdict {
        let is_approved =
            || primitive.grade == Grade::QuantumSafe && CNSA_ALGORITHMS.contains(&&*primitive.name);
        match self {
            Self::Cnsa2 if primitive.grade > Grade::Unknown && !is_approved() => {
                Verdict::NotApproved
            }
            _ => primitive.grade.verdict(),
        }
    }

    /// The years after which something is deprecated, and disallowed.
    pub(crate) fn years(self, grade: Grade, verdict: Verdict) -> [Option<u16>; 2] {
        let has_nists_years = self == Self::Nist || grade <= Grade::ShortHash;
        match verdict {
            Verdict::QuantumVulnerable | Verdict::NotApproved if !has_nists_years => {
                CNSA_YEARS.map(Some)
            }
            _ => [grade.deprecated_after(), grade.disallowed_after()],
        }
    }
}

//! One asset, all the places where it was found, and what a report makes of it.

use std::fmt;

use crate::asset::{Asset, Kind};
use crate::location::Location;
use crate::policy::Policy;
use crate::verdict::Verdict;

/// When something must be done about a finding. The most urgent sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Due {
    Now,
    /// By the end of this year.
    By(u16),
    /// No source gives a year.
    Undated,
    /// It is past its own end, so no deadline applies.
    Expired,
    /// It is safe.
    Never,
}

impl fmt::Display for Due {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Now => f.write_str("now"),
            Self::By(year) => write!(f, "{year}"),
            Self::Undated => f.write_str("undated"),
            Self::Expired => f.write_str("expired"),
            Self::Never => f.write_str("never"),
        }
    }
}

/// One certificate, key, locked store or endpoint. [`Format::Json`](crate::Format::Json) has
/// every detail. Its text has control characters escaped, and holds no secret.
#[derive(Clone, Debug)]
pub struct Finding {
    pub(crate) asset: Box<Asset>,
    pub(crate) locations: Vec<Location>,
    pub(crate) policy: Policy,
    /// Whether it had ended when the report was made, if it has an end.
    pub(crate) has_expired: Option<bool>,
    pub(crate) is_new: bool,
}

impl Finding {
    pub(crate) fn new(asset: Asset, locations: Vec<Location>) -> Self {
        Self {
            asset: asset.into(),
            locations,
            policy: Policy::default(),
            has_expired: None,
            is_new: true,
        }
    }

    /// The verdict of its weakest part.
    pub fn verdict(&self) -> Verdict {
        let verdicts = self.asset.parts().map(|part| self.policy.verdict(part.primitive));
        verdicts.min().unwrap_or(Verdict::Unknown)
    }

    /// Why it has that verdict. The wording may change.
    pub fn reason(&self) -> String {
        let mut parts = self.asset.parts();
        match parts.find(|part| self.policy.verdict(part.primitive) == Verdict::NotApproved) {
            Some(part) if self.verdict() == Verdict::NotApproved => {
                format!("its {}, {}, is not in CNSA 2.0", part.used_as, part.primitive)
            }
            _ => self.asset.reason(),
        }
    }

    /// What it is.
    pub fn kind(&self) -> Kind {
        self.asset.kind
    }

    /// Each copy of it and link to it, in order. There is at least one.
    pub fn locations(&self) -> &[Location] {
        &self.locations
    }

    /// The last year before the policy deprecates or disallows its algorithm, if there is one.
    pub fn deadline(&self) -> Option<u16> {
        let [deprecated, disallowed] = self.years();
        deprecated.or(disallowed)
    }

    /// `SHA256:` and the hash of a certificate or of a public key: in hexadecimal, or for OpenSSH
    /// as `ssh-keygen -l` shows it.
    pub fn fingerprint(&self) -> Option<String> {
        self.asset.fingerprint()
    }

    /// Whether the baseline lacks it, or has it with a better verdict. Without a baseline, all are new.
    pub fn is_new(&self) -> bool {
        self.is_new
    }

    /// The years after which it is deprecated, and disallowed.
    pub(crate) fn years(&self) -> [Option<u16>; 2] {
        self.policy.years(self.asset.grade(), self.verdict())
    }

    /// Whether it is still valid after its deadline, if it has both an end and a deadline.
    pub(crate) fn outlives_deadline(&self) -> Option<bool> {
        Some(self.asset.not_after?.year() > self.deadline()?)
    }

    pub(crate) fn due(&self) -> Due {
        match self.deadline() {
            _ if self.verdict().is_safe() => Due::Never,
            _ if self.has_expired == Some(true) => Due::Expired,
            _ if self.asset.grade().is_overdue() => Due::Now,
            year => year.map_or(Due::Undated, Due::By),
        }
    }

    /// The hosts that have it, in order.
    pub(crate) fn hosts(&self) -> impl Iterator<Item = &str> {
        self.locations.chunk_by(|a, b| a.host == b.host).map(|of_one| of_one[0].host())
    }
}

//! Gathering what the readers give, so that copies become one finding.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use pqz_formats::escaped;

use crate::asset::{Asset, Identity, Kind};
use crate::finding::Finding;
use crate::location::Location;
use crate::policy::Policy;
use crate::report::{Report, Skipped};
use crate::scan::{Scan, now};

/// What copies share. A locked copy shows less than an open one, so the two stay apart.
pub type Sameness = (Kind, Identity, bool);

pub fn sameness(asset: &Asset) -> Sameness {
    (asset.kind, asset.identity, asset.lock.is_some())
}

/// The bytes for a finding in the lists and the index, and for sorting it.
const BOOKKEEPING: usize = 240;

#[derive(Default)]
pub struct Collector {
    findings: Vec<Finding>,
    /// The index of each finding.
    seen: BTreeMap<Sameness, usize>,
    skipped: Vec<Skipped>,
    pub files_read: u64,
    /// How many files, folders and entries a pattern left out.
    pub excluded: u64,
}

impl Collector {
    /// Gives about as many bytes as that takes, up to the end of the scan.
    pub fn add(&mut self, asset: Asset, location: Location) -> usize {
        let of_location =
            2 * size_of::<Location>() + location.within.as_ref().map_or(0, |text| text.len());
        let of_asset = asset.memory() + BOOKKEEPING;
        let before = self.findings.len();
        self.add_finding(Finding::new(asset, vec![location]));
        if self.findings.len() > before { of_location + of_asset } else { of_location }
    }

    pub fn add_finding(&mut self, finding: Finding) {
        let index = *self.seen.entry(sameness(&finding.asset)).or_insert(self.findings.len());
        let Some(known) = self.findings.get_mut(index) else {
            return self.findings.push(finding);
        };
        // Copies can differ, as in how they are locked or which version of pqz judged them. The weakest
        // speaks for all, and of equals the first, so that the order of the threads does not matter.
        let rank = |finding: &Finding| (finding.asset.grade(), finding.asset.marks.is_none());
        let speaks = (rank(&finding), &finding.locations[0]) < (rank(known), &known.locations[0]);
        let count = known.locations.len();
        known.locations.extend(finding.locations);
        if speaks {
            known.locations.swap(0, count);
            known.asset = finding.asset;
        }
    }

    pub fn skip(&mut self, location: Location, cause: impl Display) {
        self.add_skipped(location, cause, false);
    }

    pub fn add_skipped(&mut self, location: Location, cause: impl Display, is_unreached: bool) {
        let cause = escaped(cause.to_string().as_bytes());
        self.skipped.push(Skipped { location, cause, is_unreached, is_new: true });
    }

    /// Skips all of a path or endpoint that was named.
    pub fn unreached(location: Location, cause: impl Display) -> Self {
        let mut found = Self::default();
        found.add_skipped(location, cause, true);
        found
    }

    pub fn merge(&mut self, mut other: Self) {
        // The larger index is kept, so that there are never two of its size.
        if other.findings.len() > self.findings.len() {
            std::mem::swap(self, &mut other);
        }
        other.findings.into_iter().for_each(|finding| self.add_finding(finding));
        self.skipped.extend(other.skipped);
        self.files_read += other.files_read;
        self.excluded += other.excluded;
    }

    /// Gives every location its host.
    pub fn set_host(&mut self, host: &Arc<str>) {
        let of_findings = self.findings.iter_mut().flat_map(|finding| &mut finding.locations);
        let of_skipped = self.skipped.iter_mut().map(|skipped| &mut skipped.location);
        of_findings.chain(of_skipped).for_each(|location| location.host = Some(host.clone()));
    }

    pub fn into_report(self, mut scans: Vec<Scan>, policy: Policy) -> Report {
        let Self { mut findings, seen, mut skipped, .. } = self;
        drop(seen);
        let time = now();
        for finding in &mut findings {
            finding.locations.sort_unstable();
            finding.locations.dedup();
            finding.has_expired = finding.asset.not_after.zip(time).map(|(end, time)| end < time);
        }
        skipped.sort_unstable_by(|a, b| (&a.location, &a.cause).cmp(&(&b.location, &b.cause)));
        skipped.dedup();
        let unreached = skipped.iter().filter(|skipped| skipped.is_unreached).cloned().collect();
        scans.sort_unstable();
        scans.dedup();
        Report { findings, skipped, unreached, scans, time, policy, changes: None }
            .judged_by(policy)
    }
}

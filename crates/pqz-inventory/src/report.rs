//! The result of a scan, or of several.

use der::DateTime;

use crate::finding::Finding;
use crate::location::Location;
use crate::order;
use crate::policy::Policy;
use crate::scan::Scan;
use crate::verdict::Verdict;

/// A file, a part of one or an endpoint that was not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub(crate) location: Location,
    pub(crate) cause: String,
    /// Whether it is all of a path or endpoint that was named.
    pub(crate) is_unreached: bool,
    pub(crate) is_new: bool,
}

impl Skipped {
    /// Where it is.
    pub fn location(&self) -> &Location {
        &self.location
    }

    /// Why it was not read, with control characters escaped. The wording may change.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// Whether the baseline did not skip it too. Without a baseline, all are new.
    pub fn is_new(&self) -> bool {
        self.is_new
    }
}

/// What a baseline had, and a report has not.
#[derive(Clone, Debug)]
pub struct Changes {
    /// When the baseline's last scan ran.
    pub since: Option<DateTime>,
    /// Each of their places was looked at again.
    pub gone: Vec<Finding>,
    /// They may still be there.
    pub missing: Vec<Finding>,
    pub missing_hosts: Vec<String>,
}

/// What one or more scans found, and what they could not read.
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) findings: Vec<Finding>,
    pub(crate) skipped: Vec<Skipped>,
    pub(crate) unreached: Vec<Skipped>,
    /// In the order of their hosts.
    pub(crate) scans: Vec<Scan>,
    pub(crate) time: Option<DateTime>,
    pub(crate) policy: Policy,
    pub(crate) changes: Option<Changes>,
}

impl Report {
    /// The findings, with the most urgent first.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// All that was not read. The findings say nothing about it.
    pub fn skipped(&self) -> &[Skipped] {
        &self.skipped
    }

    /// The named paths and endpoints that could not be reached at all. They are also skipped.
    pub fn unreached(&self) -> &[Skipped] {
        &self.unreached
    }

    /// How many files were read. An archive is one file.
    pub fn files_read(&self) -> u64 {
        self.scans.iter().map(|scan| scan.files_read).fold(0, u64::saturating_add)
    }

    /// The host of each scan that was given paths, and yet read no file.
    pub fn hosts_with_nothing_read(&self) -> impl Iterator<Item = &str> {
        self.scans.iter().filter(|scan| scan.read_nothing()).map(|scan| &*scan.host)
    }

    /// The hosts that the baseline has, and this report has not.
    pub fn missing_hosts(&self) -> &[String] {
        self.changes.as_ref().map_or(&[], |changes| &changes.missing_hosts)
    }

    /// The same findings under another policy. It forgets any baseline, so compare afterwards.
    #[must_use]
    pub fn judged_by(mut self, policy: Policy) -> Self {
        for finding in &mut self.findings {
            finding.policy = policy;
            finding.is_new = true;
        }
        self.skipped
            .iter_mut()
            .chain(&mut self.unreached)
            .for_each(|skipped| skipped.is_new = true);
        order::sort(&mut self.findings);
        Self { policy, changes: None, ..self }
    }

    pub(crate) fn count(&self, verdict: Verdict) -> usize {
        self.findings.iter().filter(|finding| finding.verdict() == verdict).count()
    }

    /// Each host once, in order.
    pub(crate) fn hosts(&self) -> impl Iterator<Item = &str> {
        self.scans.chunk_by(|a, b| a.host == b.host).map(|of_one| &*of_one[0].host)
    }

    /// Whether a place needs its host to be told from another.
    pub(crate) fn has_several_hosts(&self) -> bool {
        let [first, last] =
            [self.scans.first(), self.scans.last()].map(|scan| scan.map(|scan| &scan.host));
        first != last || !self.missing_hosts().is_empty()
    }

    /// A location as text, after its host if there are several.
    pub fn place(&self, location: &Location) -> String {
        if self.has_several_hosts() {
            format!("{}:{location}", location.host())
        } else {
            location.to_string()
        }
    }
}

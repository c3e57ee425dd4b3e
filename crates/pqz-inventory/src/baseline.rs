//! Comparing a report with an earlier one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::asset::Identity;
use crate::collector::{Sameness, sameness};
use crate::exclusions::Exclusions;
use crate::finding::Finding;
use crate::location::Location;
use crate::report::{Changes, Report, Skipped};
use crate::saved::identity_by_place;
use crate::scan::Scan;

/// Tells places apart from one report to the next.
#[derive(Clone, Copy)]
struct Marker {
    /// It does not where each report has one host, since a machine that runs a pipeline may have a
    /// new name each time.
    does_host_count: bool,
}

impl Marker {
    fn host(self, location: &Location) -> &str {
        if self.does_host_count { location.host() } else { "" }
    }

    fn of_finding(self, finding: &Finding) -> Sameness {
        let host = self.host(&finding.locations[0]);
        match sameness(&finding.asset) {
            (kind, Identity::Hidden(_), is_locked) => {
                (kind, identity_by_place(finding, host, 0), is_locked)
            }
            by_fingerprint => by_fingerprint,
        }
    }

    fn of_skipped(self, Skipped { location, .. }: &Skipped) -> (String, String, Option<String>) {
        let within = location.within.as_deref().map(String::from);
        (self.host(location).into(), location.escaped_path(), within)
    }
}

/// What the scans of one host looked at.
#[derive(Default)]
struct Seen<'a> {
    scans: Vec<(&'a Scan, Exclusions)>,
    skipped: BTreeSet<PathBuf>,
}

impl Seen<'_> {
    fn covers(&self, location: &Location) -> bool {
        let text = location.escaped_path();
        let path = Path::new(&text);
        let endpoint = text.strip_prefix("tls://").unwrap_or(&text);
        let was_asked = |(scan, exclusions): &(&Scan, Exclusions)| {
            let leads_to_it = |named: &String| {
                let mut way = path.ancestors().take_while(|above| above.starts_with(named));
                path.starts_with(named) && !way.any(|above| exclusions.has_path(above))
            };
            // A report does not say which entries of an archive were left out.
            let may_be_left_out = scan.excluded > 0
                && location.within.as_deref().is_some_and(|layers| layers.contains(" entry "));
            (scan.paths.iter().any(leads_to_it) && !may_be_left_out)
                || scan.endpoints.iter().any(|named| named == endpoint)
        };
        self.scans.iter().any(was_asked)
            && !path.ancestors().any(|above| self.skipped.contains(above))
    }
}

fn seen_by_host(report: &Report) -> BTreeMap<&str, Seen<'_>> {
    let mut seen = BTreeMap::<_, Seen<'_>>::new();
    for scan in &report.scans {
        let mut exclusions = Exclusions::default();
        // The scan itself took each of these.
        scan.exclude.iter().for_each(|pattern| _ = exclusions.add(pattern));
        seen.entry(&*scan.host).or_default().scans.push((scan, exclusions));
    }
    let locked = report.findings.iter().filter(|finding| finding.asset.parts().next().is_none());
    let unread = report.skipped.iter().map(|skipped| &skipped.location);
    for location in unread.chain(locked.flat_map(|finding| &finding.locations)) {
        seen.entry(location.host()).or_default().skipped.insert(location.escaped_path().into());
    }
    seen
}

impl Report {
    /// Marks what is [new](Finding::is_new) since `baseline`, and lists what is gone. That is only
    /// what was looked for again in all its places: anything else is listed as missing.
    #[must_use]
    pub fn compared_with(mut self, baseline: Self) -> Self {
        let baseline = baseline.judged_by(self.policy);
        let marker =
            Marker { does_host_count: self.hosts().count() > 1 || baseline.hosts().count() > 1 };
        let mark = |finding: &Finding| marker.of_finding(finding);
        let before = BTreeMap::<_, _>::from_iter(
            baseline.findings.iter().map(|old| (mark(old), old.verdict())),
        );
        for finding in &mut self.findings {
            finding.is_new = before.get(&mark(finding)).is_none_or(|&old| finding.verdict() < old);
        }
        // Lines move and causes are reworded, so the faults in a place are only counted.
        let mut growth = BTreeMap::<_, isize>::new();
        for old in &baseline.skipped {
            *growth.entry(marker.of_skipped(old)).or_default() -= 1;
        }
        for skipped in &self.skipped {
            *growth.entry(marker.of_skipped(skipped)).or_default() += 1;
        }
        for skipped in self.skipped.iter_mut().chain(&mut self.unreached) {
            skipped.is_new = growth[&marker.of_skipped(skipped)] > 0;
        }

        let seen = seen_by_host(&self);
        let is_covered =
            |place: &Location| seen.get(place.host()).is_some_and(|seen| seen.covers(place));
        let missing_hosts =
            baseline.hosts().filter(|host| !seen.contains_key(host)).map(String::from).collect();
        let since = baseline.scans.iter().filter_map(|scan| scan.time).max();
        let present = BTreeSet::<_>::from_iter(self.findings.iter().map(mark));
        let absent = baseline.findings.into_iter().filter(|old| !present.contains(&mark(old)));
        let (gone, missing) = absent.partition(|old| old.locations.iter().all(is_covered));
        self.changes = Some(Changes { since, gone, missing, missing_hosts });
        self
    }
}

//! The words that the formats for people share.

use std::collections::BTreeSet;

use crate::asset::{Asset, Kind, Protocol};
use crate::finding::Finding;
use crate::policy::Policy;
use crate::primitive::Primitive;
use crate::report::Report;
use crate::scan::Scan;

/// For example `1 file` or `2 files`.
pub fn counted(count: u64, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// What was scanned, and what came of it.
pub fn totals(report: &Report) -> String {
    format!(
        "{} read: {}, {} skipped",
        counted(report.files_read(), "file"),
        counted(report.findings.len() as u64, "finding"),
        report.skipped.len()
    )
}

/// Whose report it is, of when, and by what.
pub fn origin(report: &Report) -> String {
    let hosts = match Vec::from_iter(report.hosts())[..] {
        [host] => host.into(),
        ref hosts => counted(hosts.len() as u64, "host"),
    };
    let time = report.time.map(|time| format!(", {time}")).unwrap_or_default();
    let policy = if report.policy == Policy::Cnsa2 { ", by CNSA 2.0" } else { "" };
    format!("{hosts}{time}, pqz {}{policy}", env!("CARGO_PKG_VERSION"))
}

/// The same for one scan, with what it looked at.
pub fn scan(scan: &Scan) -> String {
    let time = scan.time.map(|time| format!(", {time}")).unwrap_or_default();
    let version =
        scan.version.as_ref().map(|version| format!(", pqz {version}")).unwrap_or_default();
    let named = Vec::from_iter(scan.named().map(String::as_str)).join(", ");
    format!("{}{time}{version}: {named}", scan.host)
}

/// What the user has decided to leave out or to accept, if anything.
pub fn decisions(report: &Report) -> Vec<String> {
    let scans = || report.scans.iter();
    let patterns = BTreeSet::from_iter(scans().flat_map(|scan| &scan.exclude).map(String::as_str));
    let count = scans().map(|scan| scan.excluded).fold(0, u64::saturating_add);
    let excluded = (!patterns.is_empty())
        .then(|| format!("{count} excluded by {}", Vec::from_iter(patterns).join(", ")));
    let allowed =
        scans().any(|scan| scan.allows_skipped).then(|| "what is skipped is allowed".into());
    allowed.into_iter().chain(excluded).collect()
}

/// What keeps a report from being taken for a clean audit.
pub fn alarms(report: &Report) -> Vec<String> {
    let is_empty = report.files_read() == 0 && report.findings.is_empty();
    let mut alarms = Vec::from_iter(is_empty.then(|| "Nothing was examined.".into()));
    let unreached = report.unreached.iter();
    alarms
        .extend(unreached.map(|each| {
            format!("Could not scan {}: {}", report.place(&each.location), each.cause)
        }));
    if !is_empty {
        alarms.extend(
            report.hosts_with_nothing_read().map(|host| format!("No file was read on {host}.")),
        );
    }
    alarms.extend(
        report
            .missing_hosts()
            .iter()
            .map(|host| format!("{host} is missing: only the baseline has it.")),
    );
    alarms
}

pub fn new_and_unchanged(report: &Report) -> [usize; 2] {
    let new = report.findings.iter().filter(|finding| finding.is_new).count();
    [new, report.findings.len() - new]
}

/// How a finding stands to the baseline, if there is one.
pub fn change(report: &Report, finding: &Finding) -> Option<&'static str> {
    report.changes.as_ref().map(|_| if finding.is_new { "new" } else { "unchanged" })
}

/// The baseline's findings that the report lacks, by the word for why.
pub fn absent(report: &Report) -> impl Iterator<Item = (&'static str, &[Finding])> {
    report
        .changes
        .iter()
        .flat_map(|changes| [("gone", &changes.gone[..]), ("missing", &changes.missing)])
}

/// For example `Since 2026-11-30: 2 new, 40 unchanged, 1 gone, 0 missing`.
pub fn changes(report: &Report) -> Option<String> {
    let changes = report.changes.as_ref()?;
    let since = changes.since.map_or("the baseline".into(), day);
    let [new, unchanged] = new_and_unchanged(report);
    let [gone, missing] = [changes.gone.len(), changes.missing.len()];
    Some(format!("Since {since}: {new} new, {unchanged} unchanged, {gone} gone, {missing} missing"))
}

/// For example `TLS 1.3 and 1.2`.
pub fn versions(asset: &Asset, protocol: &Protocol) -> String {
    let name = if asset.kind == Kind::SshEndpoint { "SSH" } else { "TLS" };
    format!("{name} {}", protocol.versions.join(" and "))
}

/// A day, as in `2030-12-31`.
pub fn day(time: der::DateTime) -> String {
    format!("{:04}-{:02}-{:02}", time.year(), time.month(), time.day())
}

pub fn signature(asset: &Asset) -> Option<String> {
    let note = if asset.is_self_signed { " (self-signed)" } else { "" };
    asset.signature.as_ref().map(|signature| format!("{signature}{note}"))
}

/// An endpoint's versions and groups, or how a key or store is locked.
pub fn details(asset: &Asset) -> Option<String> {
    let of_endpoint = asset.protocol.as_ref().map(|protocol| {
        let all = protocol.groups.iter().chain(&protocol.host_keys).chain(&protocol.weaknesses);
        let all = Vec::from_iter(all.map(Primitive::to_string));
        format!("{}, with {}", versions(asset, protocol), all.join(", "))
    });
    of_endpoint.or_else(|| asset.lock.as_ref().map(|lock| format!("locked by {}", lock.protection)))
}

/// At most `most` characters of `text`, cut in the middle, where a path says least.
pub fn shortened(text: &str, most: usize) -> String {
    let length = text.chars().count();
    if length <= most {
        return text.into();
    }
    let kept = most.saturating_sub(3);
    let start = String::from_iter(text.chars().take(kept / 2));
    let end = String::from_iter(text.chars().skip(length - kept.div_ceil(2)));
    format!("{start}...{end}")
}

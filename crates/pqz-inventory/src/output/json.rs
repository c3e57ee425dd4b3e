//! The report as one JSON object.

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde::ser::{SerializeMap, Serializer};
use serde_json::{Map, Value, json};

use super::words;
use crate::asset::Kind;
use crate::finding::Finding;
use crate::location::Location;
use crate::order::ORDER;
use crate::primitive::{Primitive, ROLES};
use crate::report::{Report, Skipped};
use crate::scan::Scan;

/// A list whose members are made as they are written, so that it is never whole in memory.
pub struct List<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item = Value>> serde::Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

fn location(location: &Location) -> Value {
    json!({ "host": location.host(), "path": location.escaped_path(), "line": location.line, "within": location.within.as_deref() })
}

fn skipped(skipped: &Skipped) -> Value {
    let mut object = location(&skipped.location);
    object["cause"] = skipped.cause.as_str().into();
    object["unreached"] = skipped.is_unreached.into();
    object
}

fn names<'a>(primitives: impl IntoIterator<Item = &'a Primitive>) -> Value {
    primitives.into_iter().map(ToString::to_string).collect()
}

fn scan(scan: &Scan) -> Value {
    json!({
        "host": &*scan.host,
        "time": scan.time.map(|time| time.to_string()),
        "version": scan.version,
        "paths": scan.paths,
        "endpoints": scan.endpoints,
        "exclude": scan.exclude,
        "excluded": scan.excluded,
        "allow_skipped": scan.allows_skipped,
        "files_read": scan.files_read,
    })
}

fn finding(finding: &Finding, change: Option<&str>) -> Value {
    let asset = &finding.asset;
    let key = asset.key.as_deref();
    let marks = asset.marks.as_deref();
    let [deprecated_after, disallowed_after] = finding.years();
    let signature = asset.signature.as_deref();
    let protocol_of = |kind| asset.protocol.as_ref().filter(|_| asset.kind == kind);
    let tls = protocol_of(Kind::TlsEndpoint).map(|protocol| {
        json!({
            "versions": protocol.versions,
            "groups": names(&protocol.groups),
            "quantum_safe_groups": asset.quantum_safe_groups(),
            "broken_groups": names(protocol.groups.iter().filter(|group| group.grade.is_overdue())),
            "weaknesses": names(&protocol.weaknesses),
        })
    });
    let ssh = protocol_of(Kind::SshEndpoint).map(|protocol| {
        json!({
            "versions": protocol.versions,
            "key_exchanges": names(&protocol.groups),
            "quantum_safe_key_exchanges": asset.quantum_safe_groups(),
            "host_key_algorithms": names(&protocol.host_keys),
        })
    });
    json!({
        "verdict": finding.verdict().name(),
        "grade": asset.grade(),
        "due": finding.due().to_string(),
        "change": change,
        "reason": finding.reason(),
        "kind": asset.kind.name(),
        "locations": Value::from_iter(finding.locations.iter().map(location)),
        "key_algorithm": key.map(|key| &key.name),
        "key_oid": key.and_then(|key| key.oid.as_ref()),
        "key_size": key.and_then(|key| key.bits),
        "key_use": key.and_then(|key| ROLES.into_iter().find(|(_, role)| *role == key.role)).map(|(name, _)| name),
        "curve": key.and_then(|key| key.curve.as_ref()),
        "signature_algorithm": signature.map(ToString::to_string),
        "signature_oid": signature.and_then(|signature| signature.oid.as_ref()),
        "self_signed": asset.is_self_signed,
        "subject": asset.subject,
        "issuer": asset.issuer.as_deref(),
        "serial": marks.map(|marks| &marks.serial),
        "alternative_names": marks.map(|marks| &marks.alternative_names),
        "sha1_fingerprint": marks.and_then(|marks| marks.sha1).map(hex::encode),
        "not_before": asset.not_before.map(|time| time.to_string()),
        "not_after": asset.not_after.map(|time| time.to_string()),
        "expired": finding.has_expired,
        "fingerprint": finding.fingerprint(),
        "deprecated_after": deprecated_after,
        "disallowed_after": disallowed_after,
        "outlives_deadline": finding.outlives_deadline(),
        "exposes_recorded_traffic": asset.exposes_recorded_traffic(),
        "replacement": finding.advice(),
        "locked": asset.lock.is_some(),
        "protection": asset.lock.as_ref().map(|lock| &lock.protection),
        "tls": tls,
        "ssh": ssh,
    })
}

pub fn write(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    let counts = report
        .policy
        .verdicts()
        .map(|verdict| (verdict.name().into(), report.count(verdict).into()));
    let scans = || report.scans.iter();
    let findings =
        List(|| report.findings.iter().map(|each| finding(each, words::change(report, each))));
    let baseline = report.changes.as_ref().map(|changes| {
        let [new, unchanged] = words::new_and_unchanged(report);
        json!({
            "time": changes.since.map(|time| time.to_string()),
            "new": new,
            "unchanged": unchanged,
            "gone": changes.gone.len(),
            "missing": changes.missing.len(),
            "missing_hosts": changes.missing_hosts,
        })
    });

    let mut serializer = serde_json::Serializer::pretty(&mut *output);
    let mut object = serializer.serialize_map(None)?;
    object.serialize_entry("time", &report.time.map(|time| time.to_string()))?;
    object
        .serialize_entry("host", &report.hosts().next().filter(|_| report.hosts().count() == 1))?;
    object.serialize_entry("version", env!("CARGO_PKG_VERSION"))?;
    object.serialize_entry("policy", report.policy.name())?;
    object.serialize_entry("scope", &BTreeSet::from_iter(scans().flat_map(Scan::named)))?;
    object.serialize_entry("files_read", &report.files_read())?;
    object.serialize_entry("scans", &List(|| scans().map(scan)))?;
    object.serialize_entry("counts", &Map::from_iter(counts))?;
    object.serialize_entry("baseline", &baseline)?;
    object.serialize_entry("order", ORDER)?;
    object.serialize_entry("findings", &findings)?;
    for (change, findings) in words::absent(report) {
        object.serialize_entry(
            change,
            &List(|| findings.iter().map(|each| finding(each, Some(change)))),
        )?;
    }
    object.serialize_entry("skipped", &List(|| report.skipped.iter().map(skipped)))?;
    object.end()?;
    writeln!(output)
}

//! The report as one JSON object.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};

use serde::Serialize;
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

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

#[derive(Serialize)]
struct Place<'a> {
    host: &'a str,
    path: String,
    line: Option<usize>,
    within: Option<&'a str>,
}

fn location(location: &Location) -> Place<'_> {
    let Location { line, within, .. } = location;
    Place {
        host: location.host(),
        path: location.escaped_path(),
        line: *line,
        within: within.as_deref(),
    }
}

fn skipped(skipped: &Skipped) -> Value {
    let mut object = json!(location(&skipped.location));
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

/// A finding, and its change since the baseline. There may be millions, so no `Value` is made of one.
struct Entry<'a>(&'a Finding, Option<&'a str>);

impl Serialize for Entry<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        finding(&mut object, self.0, self.1)?;
        object.end()
    }
}

fn finding<M: SerializeMap>(
    object: &mut M,
    finding: &Finding,
    change: Option<&str>,
) -> Result<(), M::Error> {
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
    object.serialize_entry("verdict", &finding.verdict().name())?;
    object.serialize_entry("grade", &asset.grade())?;
    object.serialize_entry("due", &finding.due().to_string())?;
    object.serialize_entry("change", &change)?;
    object.serialize_entry("reason", &finding.reason())?;
    object.serialize_entry("kind", &asset.kind.name())?;
    object.serialize_entry("locations", &List(|| finding.locations.iter().map(location)))?;
    object.serialize_entry("key_algorithm", &key.map(|key| &key.name))?;
    object.serialize_entry("key_oid", &key.and_then(|key| key.oid.as_ref()))?;
    object.serialize_entry("key_size", &key.and_then(|key| key.bits))?;
    object.serialize_entry(
        "key_use",
        &key.and_then(|key| ROLES.into_iter().find(|(_, role)| *role == key.role))
            .map(|(name, _)| name),
    )?;
    object.serialize_entry("curve", &key.and_then(|key| key.curve.as_ref()))?;
    object.serialize_entry("signature_algorithm", &signature.map(ToString::to_string))?;
    object.serialize_entry(
        "signature_oid",
        &signature.and_then(|signature| signature.oid.as_ref()),
    )?;
    object.serialize_entry("self_signed", &asset.is_self_signed)?;
    object.serialize_entry("subject", &asset.subject)?;
    object.serialize_entry("issuer", &asset.issuer.as_deref())?;
    object.serialize_entry("serial", &marks.map(|marks| &marks.serial))?;
    object.serialize_entry("alternative_names", &marks.map(|marks| &marks.alternative_names))?;
    object.serialize_entry(
        "sha1_fingerprint",
        &marks.and_then(|marks| marks.sha1).map(hex::encode),
    )?;
    object.serialize_entry("not_before", &asset.not_before.map(|time| time.to_string()))?;
    object.serialize_entry("not_after", &asset.not_after.map(|time| time.to_string()))?;
    object.serialize_entry("expired", &finding.has_expired)?;
    object.serialize_entry("fingerprint", &finding.fingerprint())?;
    object.serialize_entry("deprecated_after", &deprecated_after)?;
    object.serialize_entry("disallowed_after", &disallowed_after)?;
    object.serialize_entry("outlives_deadline", &finding.outlives_deadline())?;
    object.serialize_entry("exposes_recorded_traffic", &asset.exposes_recorded_traffic())?;
    object.serialize_entry("replacement", &finding.advice())?;
    object.serialize_entry("locked", &asset.lock.is_some())?;
    object.serialize_entry("protection", &asset.lock.as_ref().map(|lock| &lock.protection))?;
    object.serialize_entry("tls", &tls)?;
    object.serialize_entry("ssh", &ssh)
}

pub fn write(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    let counts = report
        .policy
        .verdicts()
        .map(|verdict| (verdict.name().into(), report.count(verdict).into()));
    let scans = || report.scans.iter();
    let findings =
        List(|| report.findings.iter().map(|each| Entry(each, words::change(report, each))));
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

    // serde writes a few bytes at a time, which is slow through a trait object.
    let mut output = BufWriter::new(output);
    let mut serializer = serde_json::Serializer::pretty(&mut output);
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
            &List(|| findings.iter().map(|each| Entry(each, Some(change)))),
        )?;
    }
    object.serialize_entry("skipped", &List(|| report.skipped.iter().map(skipped)))?;
    object.end()?;
    writeln!(output)?;
    output.flush()
}

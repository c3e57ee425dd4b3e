//! Turning saved fields into findings. A file may come from anywhere, so its text is escaped again.

use std::borrow::Borrow;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;
use std::sync::Arc;

use base64ct::{Base64Unpadded, Encoding};
use der::DateTime;
use pqz_formats::escaped;
use pqz_formats::scan::Lock;

use super::algorithms::Algorithms;
use super::error::ReportError;
use super::fields;
use crate::asset::{Asset, Identity, Kind, Marks, sha256};
use crate::finding::Finding;
use crate::grade::Grade;
use crate::location::Location;
use crate::policy::Policy;
use crate::primitive::Primitive;
use crate::report::Skipped;
use crate::scan::Scan;

type Result<T> = std::result::Result<T, ReportError>;

fn text(saved: &str) -> String {
    escaped(saved.as_bytes())
}

fn texts(saved: &[String]) -> Vec<String> {
    saved.iter().map(|each| text(each)).collect()
}

fn time(saved: Option<&str>) -> Result<Option<DateTime>> {
    saved.map(|time| time.parse().or(Err(ReportError::of_value("time", time)))).transpose()
}

fn grade(saved: &fields::Finding) -> Result<Grade> {
    // The first release saved only the verdict and the years.
    let by_verdict = match &*saved.verdict {
        "broken" => Some(Grade::TooShort),
        "quantum-vulnerable" if saved.deprecated_after.is_some() => Some(Grade::Classical112),
        "quantum-vulnerable" => Some(Grade::Classical),
        "unknown" => Some(Grade::Unknown),
        "pre-standard" => Some(Grade::PreStandard),
        "hybrid" => Some(Grade::Hybrid),
        "quantum-safe" => Some(Grade::QuantumSafe),
        _ => None,
    };
    saved.grade.or(by_verdict).ok_or_else(|| ReportError::of_value("verdict", &saved.verdict))
}

fn identity(kind: Kind, fingerprint: &str) -> Result<Identity> {
    let digits = fingerprint.strip_prefix("SHA256:").unwrap_or_default();
    let bytes = if kind.is_ssh_file() {
        Base64Unpadded::decode_vec(digits).ok()
    } else {
        hex::decode(digits).ok()
    };
    let hash = bytes.and_then(|bytes| bytes.try_into().ok());
    hash.map(Identity::Public).ok_or_else(|| ReportError::of_value("fingerprint", fingerprint))
}

/// What has no fingerprint is known by its `host`, its first place, and how many were there `before` it.
pub fn identity_by_place(finding: &Finding, host: &str, before: usize) -> Identity {
    let place = &finding.locations[0];
    let key = finding.asset.key.as_ref().filter(|_| finding.asset.protocol.is_none());
    let key = key.map(ToString::to_string).unwrap_or_default();
    Identity::Hidden(sha256(format!("{host}\n{place}\n{key}\n{before}").as_bytes()))
}

/// The one scan in a report of the first release.
fn only_scan(name: &str, saved: &fields::Report) -> fields::Scan {
    let places = saved.findings.iter().flat_map(|finding| &finding.locations);
    let places = places.chain(saved.skipped.iter().map(|skipped| &skipped.location));
    let servers =
        BTreeSet::<_>::from_iter(places.filter_map(|place| place.path.strip_prefix("tls://")));
    let (endpoints, paths) =
        saved.scope.iter().cloned().partition(|named| servers.contains(named.as_str()));
    fields::Scan {
        host: name.into(),
        time: saved.time.clone(),
        paths,
        endpoints,
        files_read: saved.files_read,
        ..Default::default()
    }
}

/// Gives the copy of `value` that `all` has, and adds one if it has none.
fn shared<T: Ord + ?Sized, V: Borrow<T> + Into<Arc<T>>>(
    all: &mut BTreeSet<Arc<T>>,
    value: V,
) -> Arc<T> {
    if let Some(known) = all.get(value.borrow()) {
        return known.clone();
    }
    let new = value.into();
    all.insert(new.clone());
    new
}

pub struct Saved {
    pub scans: Vec<Scan>,
    pub findings: Vec<Finding>,
    pub skipped: Vec<Skipped>,
    pub policy: Policy,
}

/// It keeps what many findings have alike, so that they share it.
#[derive(Default)]
pub struct Reader {
    texts: BTreeSet<Arc<str>>,
    /// By a hash of their text, since comparing paths is slow.
    paths: BTreeMap<u64, Arc<Path>>,
    algorithms: BTreeSet<Arc<Primitive>>,
}

impl Reader {
    fn text(&mut self, saved: &str) -> Arc<str> {
        // Escaping changes nothing in a text that has been escaped.
        self.texts.get(saved).cloned().unwrap_or_else(|| shared(&mut self.texts, text(saved)))
    }

    fn path(&mut self, saved: &str) -> Arc<Path> {
        let new = || Path::new(saved).into();
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(saved);
        let known = self.paths.entry(hash).or_insert_with(new);
        if known.as_os_str() == saved { known.clone() } else { new() }
    }

    fn scan(&mut self, saved: &fields::Scan) -> Result<Scan> {
        Ok(Scan {
            host: self.text(&saved.host),
            time: time(saved.time.as_deref())?,
            version: saved.version.as_deref().map(text),
            paths: texts(&saved.paths),
            endpoints: texts(&saved.endpoints),
            exclude: texts(&saved.exclude),
            excluded: saved.excluded,
            allows_skipped: saved.allow_skipped,
            files_read: saved.files_read,
        })
    }

    fn location(&mut self, saved: &fields::Location, name: &str) -> Location {
        Location {
            host: Some(self.text(saved.host.as_deref().unwrap_or(name))),
            path: self.path(&saved.path),
            line: saved.line,
            within: saved.within.as_deref().map(|within| self.text(within)),
        }
    }

    fn asset(&mut self, saved: &fields::Finding) -> Result<Asset> {
        let kind = Kind::ALL.into_iter().find(|kind| kind.name() == &*saved.kind);
        let kind = kind.ok_or_else(|| ReportError::of_value("kind of finding", &saved.kind))?;
        let identity = saved.fingerprint.as_deref().map(|fingerprint| identity(kind, fingerprint));
        let Algorithms { key, signature, protocol } = Algorithms::of(saved, grade(saved)?);
        let marks = saved.serial.as_deref().map(|serial| Marks {
            serial: text(serial).into(),
            alternative_names: texts(saved.alternative_names.as_deref().unwrap_or_default()).into(),
            sha1: saved
                .sha1_fingerprint
                .as_deref()
                .and_then(|digits| hex::decode(digits).ok()?.try_into().ok()),
        });
        let lock = saved.protection.as_deref().map(|protection| {
            let cause = saved.reason.split_once("it is locked, and ").map(|(_, cause)| cause);
            Lock { protection: text(protection), cause: text(cause.unwrap_or("it was not opened")) }
        });
        Ok(Asset {
            kind,
            identity: identity.transpose()?.unwrap_or(Identity::Hidden([0; _])),
            key: key.map(|key| shared(&mut self.algorithms, key)),
            signature: signature.map(|signature| shared(&mut self.algorithms, signature)),
            is_self_signed: saved.self_signed,
            subject: saved.subject.as_deref().map(text),
            issuer: saved.issuer.as_deref().map(|issuer| self.text(issuer)),
            not_before: time(saved.not_before.as_deref())?,
            not_after: time(saved.not_after.as_deref())?,
            lock: lock.map(Box::new),
            protocol: protocol.map(Box::new),
            marks: marks.map(Box::new),
            // That reason is a policy's, and another may be asked for.
            saved_reason: (&*saved.verdict != "not-approved").then(|| self.text(&saved.reason)),
        })
    }

    fn findings(&mut self, saved: Vec<fields::Finding>, name: &str) -> Result<Vec<Finding>> {
        let mut findings = Vec::new();
        let mut counts = BTreeMap::new();
        for saved in saved {
            if saved.locations.is_empty() {
                return Err(ReportError::of_value("list of locations", "[]"));
            }
            let locations = saved.locations.iter().map(|each| self.location(each, name)).collect();
            let mut finding = Finding::new(self.asset(&saved)?, locations);
            if saved.fingerprint.is_none() {
                let host = finding.locations[0].host();
                let count = counts.entry(identity_by_place(&finding, host, 0)).or_default();
                finding.asset.identity = identity_by_place(&finding, host, *count);
                *count += 1;
            }
            findings.push(finding);
        }
        Ok(findings)
    }

    /// `name` is the host of a report that has none.
    pub fn read(&mut self, name: &str, json: &str) -> Result<Saved> {
        let mut saved: fields::Report =
            serde_json::from_str(json).map_err(|error| ReportError::of_json(json, &error))?;
        let scans = saved.scans.take().unwrap_or_else(|| vec![only_scan(name, &saved)]);
        let policy_name = saved.policy.as_deref().unwrap_or(Policy::default().name());
        let policy = Policy::ALL.iter().find(|policy| policy.name() == policy_name);
        let is_named =
            |path: &str| saved.scope.iter().any(|named| named == path.trim_start_matches("tls://"));
        let skipped = saved.skipped.iter().map(|skipped| {
            let fields::Location { path, line, within, .. } = &skipped.location;
            Skipped {
                location: self.location(&skipped.location, name),
                cause: text(&skipped.cause),
                is_unreached: skipped
                    .unreached
                    .unwrap_or_else(|| line.is_none() && within.is_none() && is_named(path)),
                is_new: true,
            }
        });
        Ok(Saved {
            skipped: skipped.collect(),
            policy: *policy.ok_or_else(|| ReportError::of_value("policy", policy_name))?,
            scans: scans.iter().map(|scan| self.scan(scan)).collect::<Result<_>>()?,
            findings: self.findings(saved.findings, name)?,
        })
    }
}

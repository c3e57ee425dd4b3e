//! The report as a cryptographic bill of materials in CycloneDX 1.6.
//!
//! A finding is a component that refers to the components of its algorithms. A certificate does so
//! through a component for its public key.

use std::collections::BTreeMap;
use std::io::{self, Write};

use pqz_formats::catalogue::Role;
use serde::ser::{SerializeMap, Serializer};
use serde_json::{Value, json};

use super::json::List;
use super::words;
use crate::asset::{Asset, Kind};
use crate::finding::Finding;
use crate::grade::Grade;
use crate::location::Location;
use crate::order::ORDER;
use crate::primitive::Primitive;
use crate::report::Report;

/// The schema has no place for `null`.
fn without_nulls(mut value: Value) -> Value {
    if let Value::Object(fields) = &mut value {
        fields.retain(|_, field| !field.is_null());
        for field in fields.values_mut() {
            *field = without_nulls(field.take());
        }
    }
    value
}

fn category(algorithm: &Primitive) -> Option<u8> {
    match algorithm.grade {
        Grade::Unknown => None,
        grade if grade <= Grade::Classical => Some(0),
        _ => algorithm.category,
    }
}

fn primitive(algorithm: &Primitive) -> &'static str {
    match (algorithm.role, algorithm.grade) {
        (_, Grade::Unknown) => "unknown",
        (_, Grade::Hybrid) => "combiner",
        (Role::Signing, _) => "signature",
        _ if algorithm.family.is_rsa() => "pke",
        (
            Role::KeyEstablishment,
            Grade::BrokenAlgorithm | Grade::PreStandard | Grade::QuantumSafe,
        ) => "kem",
        (Role::KeyEstablishment, _) => "key-agree",
        (Role::Both | Role::Unstated, _) => "other",
    }
}

/// Algorithms with the same reference have the same component.
fn reference(algorithm: &Primitive) -> String {
    let oid = algorithm.oid.as_ref().map(|oid| format!("@{oid}")).unwrap_or_default();
    format!("algorithm/{}/{algorithm}{oid}", primitive(algorithm))
}

fn algorithms_of(asset: &Asset) -> impl Iterator<Item = &Primitive> {
    let host_keys = asset.protocol.iter().flat_map(|protocol| &protocol.host_keys);
    asset
        .key
        .as_deref()
        .into_iter()
        .chain(asset.signature.as_deref())
        .chain(asset.groups())
        .chain(host_keys)
}

fn algorithm_component(algorithm: &Primitive) -> Value {
    without_nulls(json!({
        "type": "cryptographic-asset",
        "bom-ref": reference(algorithm),
        "name": algorithm.to_string(),
        "cryptoProperties": {
            "assetType": "algorithm",
            "oid": algorithm.oid,
            "algorithmProperties": {
                "primitive": primitive(algorithm),
                "parameterSetIdentifier": algorithm.bits.map(|bits| bits.to_string()),
                "curve": algorithm.curve,
                "nistQuantumSecurityLevel": category(algorithm),
            },
        },
    }))
}

fn is_certificate(asset: &Asset) -> bool {
    matches!(asset.kind, Kind::Certificate | Kind::SshCertificate)
}

fn material(kind: &str, asset: &Asset) -> Value {
    json!({
        "assetType": "related-crypto-material",
        "relatedCryptoMaterialProperties": {
            "type": kind,
            "algorithmRef": asset.key.as_deref().or(asset.signature.as_deref()).map(reference),
            "size": asset.key.as_ref().and_then(|key| key.bits),
            "securedBy": asset.lock.as_ref().map(|_| json!({ "mechanism": "Software" })),
        },
    })
}

fn crypto_properties(number: usize, asset: &Asset) -> Value {
    match asset.kind {
        Kind::Certificate | Kind::SshCertificate => json!({
            "assetType": "certificate",
            "certificateProperties": {
                "subjectName": asset.subject,
                "issuerName": asset.issuer.as_deref(),
                "notValidBefore": asset.not_before.map(|time| time.to_string()),
                "notValidAfter": asset.not_after.map(|time| time.to_string()),
                "signatureAlgorithmRef": asset.signature.as_deref().map(reference),
                "subjectPublicKeyRef": format!("key/{number}"),
                "certificateFormat": if asset.kind == Kind::Certificate { "X.509" } else { "OpenSSH" },
            },
        }),
        Kind::TlsEndpoint | Kind::SshEndpoint => json!({
            "assetType": "protocol",
            "protocolProperties": {
                "type": if asset.kind == Kind::TlsEndpoint { "tls" } else { "ssh" },
                "version": asset.protocol.as_ref().and_then(|protocol| protocol.versions.first()),
                "cryptoRefArray": Value::from_iter(algorithms_of(asset).map(reference)),
            },
        }),
        Kind::PrivateKey | Kind::SshPrivateKey => material("private-key", asset),
        Kind::PublicKey | Kind::SshPublicKey => material("public-key", asset),
        Kind::KeyStore | Kind::CertificateRequest | Kind::Crl | Kind::DhParameters => {
            material("other", asset)
        }
    }
}

fn property(name: &str, value: impl ToString) -> Value {
    json!({ "name": format!("pqz:{name}"), "value": value.to_string() })
}

/// What CycloneDX has no field for.
fn properties(report: &Report, finding: &Finding) -> Value {
    let asset = &finding.asset;
    let [deprecated_after, disallowed_after] = finding.years();
    let properties = [
        Some(property("verdict", finding.verdict())),
        Some(property("reason", finding.reason())),
        Some(property("due", finding.due())),
        words::change(report, finding).map(|value| property("change", value)),
        asset.marks.as_ref().map(|marks| property("serial", &marks.serial)),
        Some(property("kind", asset.kind.name())),
        Some(property("exposes_recorded_traffic", asset.exposes_recorded_traffic())),
        finding.fingerprint().map(|value| property("fingerprint", value)),
        deprecated_after.map(|value| property("deprecated_after", value)),
        disallowed_after.map(|value| property("disallowed_after", value)),
        finding.outlives_deadline().map(|value| property("outlives_deadline", value)),
        finding.advice().map(|value| property("replacement", value)),
        words::details(asset).map(|value| property("details", value)),
    ];
    let names = asset.marks.iter().flat_map(|marks| &marks.alternative_names);
    let names = names.map(|name| property("alternative_name", name));
    let hosts = finding.hosts().map(|host| property("host", host));
    properties.into_iter().flatten().chain(names).chain(hosts).collect()
}

fn occurrence(report: &Report, location: &Location) -> Value {
    let file = Location { line: None, within: None, ..location.clone() };
    without_nulls(json!({
        "location": report.place(&file),
        "line": location.line,
        "additionalContext": location.within.as_deref(),
    }))
}

fn components(report: &Report, number: usize, finding: &Finding) -> impl Iterator<Item = Value> {
    let asset = &finding.asset;
    let key_name = asset.key.as_ref().map(ToString::to_string);
    let name = asset.subject.as_deref().or(asset.issuer.as_deref()).or(key_name.as_deref());
    let own = json!({
        "type": "cryptographic-asset",
        "bom-ref": format!("finding/{number}"),
        "name": name.filter(|name| !name.is_empty()).unwrap_or(asset.kind.name()),
        "cryptoProperties": crypto_properties(number, asset),
        "evidence": { "occurrences": Value::from_iter(finding.locations.iter().map(|each| occurrence(report, each))) },
        "properties": properties(report, finding),
    });
    let key = is_certificate(asset).then(|| {
        json!({
            "type": "cryptographic-asset",
            "bom-ref": format!("key/{number}"),
            "name": key_name,
            "cryptoProperties": material("public-key", asset),
        })
    });
    [own].into_iter().chain(key).map(without_nulls)
}

fn dependencies(number: usize, asset: &Asset) -> impl Iterator<Item = Value> {
    let mut needs = Vec::from_iter(algorithms_of(asset).map(reference));
    let mut of_key = None;
    if is_certificate(asset) && !needs.is_empty() {
        let algorithm = std::mem::replace(&mut needs[0], format!("key/{number}"));
        of_key = Some(json!({ "ref": needs[0], "dependsOn": [algorithm] }));
    }
    needs.sort();
    needs.dedup();
    [json!({ "ref": format!("finding/{number}"), "dependsOn": needs })].into_iter().chain(of_key)
}

fn scope(report: &Report) -> Value {
    let groups = [
        ("host", report.hosts().map(String::from).collect()),
        ("scan", report.scans.iter().map(words::scan).collect()),
        ("policy", vec![report.policy.name().into()]),
        ("order", vec![ORDER.into()]),
        ("as_asked", words::decisions(report)),
        ("not_examined", words::alarms(report)),
        ("baseline", Vec::from_iter(words::changes(report))),
    ];
    let named =
        report.scans.iter().flat_map(|scan| scan.named()).map(|named| property("scope", named));
    let others = groups
        .into_iter()
        .flat_map(|(name, values)| values.into_iter().map(move |value| property(name, value)));
    named.chain(others).collect()
}

pub fn write(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    let numbered = || (1..).zip(&report.findings);
    let mut algorithms = BTreeMap::new();
    for algorithm in report.findings.iter().flat_map(|finding| algorithms_of(&finding.asset)) {
        algorithms.entry(reference(algorithm)).or_insert(algorithm);
    }
    let all_components = List(|| {
        let of_findings =
            numbered().flat_map(|(number, finding)| components(report, number, finding));
        of_findings.chain(algorithms.values().copied().map(algorithm_component))
    });
    let all_dependencies =
        List(|| numbered().flat_map(|(number, finding)| dependencies(number, &finding.asset)));
    let skipped = List(|| {
        let entries = report.skipped.iter();
        let skipped = entries.map(|entry| {
            property("skipped", format!("{}: {}", report.place(&entry.location), entry.cause))
        });
        let absent = words::absent(report).flat_map(|(change, findings)| {
            let line = |each: &Finding| {
                format!(
                    "{}: {} {}",
                    report.place(&each.locations[0]),
                    each.verdict(),
                    each.kind().name()
                )
            };
            findings.iter().map(move |each| property(change, line(each)))
        });
        skipped.chain(absent)
    });
    let tool =
        json!({ "type": "application", "name": "pqz", "version": env!("CARGO_PKG_VERSION") });
    let metadata = without_nulls(json!({
        "timestamp": report.time.map(|time| time.to_string()),
        "tools": { "components": [tool] },
        "properties": scope(report),
    }));

    let mut serializer = serde_json::Serializer::pretty(&mut *output);
    let mut object = serializer.serialize_map(None)?;
    object.serialize_entry("bomFormat", "CycloneDX")?;
    object.serialize_entry("specVersion", "1.6")?;
    object.serialize_entry("version", &1)?;
    object.serialize_entry("metadata", &metadata)?;
    object.serialize_entry("components", &all_components)?;
    object.serialize_entry("dependencies", &all_dependencies)?;
    object.serialize_entry("properties", &skipped)?;
    object.end()?;
    writeln!(output)
}

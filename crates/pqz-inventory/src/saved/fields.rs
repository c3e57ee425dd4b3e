//! The fields of a saved report that are read back. What the first release lacked has a default.

use serde::Deserialize;

use crate::grade::Grade;

#[derive(Deserialize)]
pub struct Report {
    pub time: Option<String>,
    pub policy: Option<String>,
    pub scope: Vec<String>,
    pub files_read: u64,
    pub scans: Option<Vec<Scan>>,
    pub findings: Vec<Finding>,
    pub skipped: Vec<Skipped>,
}

#[derive(Default, Deserialize)]
pub struct Scan {
    pub host: String,
    pub time: Option<String>,
    pub version: Option<String>,
    pub paths: Vec<String>,
    pub endpoints: Vec<String>,
    pub exclude: Vec<String>,
    pub excluded: u64,
    pub allow_skipped: bool,
    pub files_read: u64,
}

#[derive(Deserialize)]
pub struct Location {
    pub host: Option<String>,
    pub path: String,
    pub line: Option<usize>,
    pub within: Option<String>,
}

#[derive(Deserialize)]
pub struct Skipped {
    #[serde(flatten)]
    pub location: Location,
    pub cause: String,
    pub unreached: Option<bool>,
}

#[derive(Deserialize)]
pub struct Finding {
    pub verdict: String,
    pub grade: Option<Grade>,
    pub reason: String,
    pub kind: String,
    pub fingerprint: Option<String>,
    pub locations: Vec<Location>,
    pub key_algorithm: Option<String>,
    pub key_oid: Option<String>,
    pub key_size: Option<usize>,
    pub key_use: Option<String>,
    pub curve: Option<String>,
    pub signature_algorithm: Option<String>,
    pub signature_oid: Option<String>,
    pub self_signed: bool,
    pub subject: Option<String>,
    pub issuer: Option<String>,
    pub serial: Option<String>,
    pub alternative_names: Option<Vec<String>>,
    pub sha1_fingerprint: Option<String>,
    pub not_before: Option<String>,
    pub not_after: Option<String>,
    pub deprecated_after: Option<u16>,
    pub exposes_recorded_traffic: bool,
    pub protection: Option<String>,
    pub tls: Option<Protocol>,
    pub ssh: Option<Protocol>,
}

#[derive(Deserialize)]
pub struct Protocol {
    pub versions: Vec<String>,
    #[serde(alias = "key_exchanges")]
    pub groups: Vec<String>,
    #[serde(alias = "quantum_safe_key_exchanges")]
    pub quantum_safe_groups: Vec<String>,
    #[serde(default)]
    pub broken_groups: Vec<String>,
    #[serde(default)]
    pub weaknesses: Vec<String>,
    #[serde(default)]
    pub host_key_algorithms: Vec<String>,
}

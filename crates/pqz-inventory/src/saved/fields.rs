//! The fields of a saved report that are read back. What the first release lacked has a default.

use std::borrow::Cow;
use std::ops::Deref;

use serde::Deserialize;

use crate::grade::Grade;

/// It is borrowed from the file unless it has escapes. A `Cow` within an `Option` never would be.
#[derive(Deserialize)]
pub struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

impl Deref for Text<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

#[derive(Deserialize)]
#[serde(bound = "'de: 'a")]
pub struct Report<'a> {
    pub time: Option<String>,
    pub policy: Option<String>,
    pub scope: Vec<String>,
    pub files_read: u64,
    pub scans: Option<Vec<Scan>>,
    pub findings: Vec<Finding<'a>>,
    pub skipped: Vec<Skipped<'a>>,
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
#[serde(bound = "'de: 'a")]
pub struct Location<'a> {
    pub host: Option<Text<'a>>,
    pub path: Text<'a>,
    pub line: Option<usize>,
    pub within: Option<Text<'a>>,
}

#[derive(Deserialize)]
#[serde(bound = "'de: 'a")]
pub struct Skipped<'a> {
    #[serde(flatten)]
    pub location: Location<'a>,
    pub cause: Text<'a>,
    pub unreached: Option<bool>,
}

#[derive(Deserialize)]
#[serde(bound = "'de: 'a")]
pub struct Finding<'a> {
    pub verdict: Text<'a>,
    pub grade: Option<Grade>,
    pub reason: Text<'a>,
    pub kind: Text<'a>,
    pub fingerprint: Option<Text<'a>>,
    pub locations: Vec<Location<'a>>,
    pub key_algorithm: Option<Text<'a>>,
    pub key_oid: Option<Text<'a>>,
    pub key_size: Option<usize>,
    pub key_use: Option<Text<'a>>,
    pub curve: Option<Text<'a>>,
    pub signature_algorithm: Option<Text<'a>>,
    pub signature_oid: Option<Text<'a>>,
    pub self_signed: bool,
    pub subject: Option<Text<'a>>,
    pub issuer: Option<Text<'a>>,
    pub serial: Option<Text<'a>>,
    pub alternative_names: Option<Vec<String>>,
    pub sha1_fingerprint: Option<Text<'a>>,
    pub not_before: Option<Text<'a>>,
    pub not_after: Option<Text<'a>>,
    pub deprecated_after: Option<u16>,
    pub exposes_recorded_traffic: bool,
    pub protection: Option<Text<'a>>,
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

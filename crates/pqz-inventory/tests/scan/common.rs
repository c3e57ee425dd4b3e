//! Fixtures, and reports as JSON.

use std::path::{Path, PathBuf};

use base64ct::{Base64, Encoding};
use pqz_inventory::{Fleet, Format, Report, Scanner};
use serde_json::Value;

pub const PASSPHRASE: &[u8] = "sésame".as_bytes();
pub const JAVA_PASSPHRASE: &[u8] = b"sesame";

pub fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(fixtures().join(name)).unwrap()
}

pub fn sample(name: &str) -> Vec<u8> {
    fixture(&format!("../samples/{name}"))
}

pub fn text(name: &str) -> String {
    String::from_utf8(fixture(name)).unwrap()
}

/// The bytes in a fixture of one PEM block.
pub fn der(name: &str) -> Vec<u8> {
    pqz::decode_text(&fixture(name)).unwrap().to_vec()
}

pub fn pem(label: &str, bytes: &[u8]) -> String {
    format!("-----BEGIN {label}-----\n{}\n-----END {label}-----\n", Base64::encode_string(bytes))
}

/// `bytes` with the last `old` replaced.
pub fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = bytes.windows(old.len()).rposition(|window| window == old).unwrap();
    [&bytes[..at], new, &bytes[at + old.len()..]].concat()
}

pub fn written(report: &Report, format: Format) -> String {
    let mut bytes = Vec::new();
    report.write(format, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The report that these give, once they have been saved and joined.
pub fn joined(reports: &[&Report]) -> Report {
    let mut fleet = Fleet::new();
    reports.iter().for_each(|report| fleet.add("unused", &written(report, Format::Json)).unwrap());
    fleet.into_report()
}

/// A report's JSON.
pub struct Json {
    pub findings: Vec<Value>,
    pub skipped: Vec<Value>,
}

impl Json {
    /// It also checks that the report is the same when it is read back, so every test does.
    #[track_caller]
    pub fn of(report: &Report) -> Self {
        let [json, again] = [report, &joined(&[report])].map(Self::as_written);
        for (finding, again) in json.findings.iter().zip(&again.findings) {
            assert_eq!(finding, again);
        }
        assert_eq!((json.findings.len(), &json.skipped), (again.findings.len(), &again.skipped));
        json
    }

    pub fn as_written(report: &Report) -> Self {
        let json: Value = serde_json::from_str(&written(report, Format::Json)).unwrap();
        let list = |name: &str| json[name].as_array().unwrap().clone();
        Self { findings: list("findings"), skipped: list("skipped") }
    }

    /// The one finding of a report that skipped nothing.
    #[track_caller]
    pub fn only(&self) -> &Value {
        assert!(
            self.findings.len() == 1 && self.skipped.is_empty(),
            "{:#?}",
            (&self.findings, &self.skipped)
        );
        &self.findings[0]
    }

    /// The findings as [`shown`] gives them, in alphabetical order.
    pub fn sorted(&self, names: &str) -> Vec<String> {
        let mut all = Vec::from_iter(self.findings.iter().map(|finding| shown(finding, names)));
        all.sort();
        all
    }

    /// Checks that one thing was skipped, with `words` in its cause.
    #[track_caller]
    pub fn assert_skipped(&self, words: &str) {
        let causes = Vec::from_iter(self.skipped.iter().map(|entry| shown(entry, "cause")));
        assert!(causes.len() == 1 && causes[0].contains(words), "{words}: {causes:?}");
    }
}

/// The fields called `names` that are not null, with spaces between them.
pub fn shown(object: &Value, names: &str) -> String {
    let values = names.split(' ').map(|name| object.get(name).expect(name));
    let texts = values.filter(|value| !value.is_null());
    let texts = texts.map(|value| value.as_str().map_or(value.to_string(), String::from));
    Vec::from_iter(texts).join(" ")
}

pub fn scan(bytes: impl AsRef<[u8]>) -> Json {
    Json::of(&Scanner::new().host("here").run_on_bytes("file", bytes.as_ref()))
}

pub fn scan_with(passphrase: &[u8], bytes: impl AsRef<[u8]>) -> Json {
    Json::of(&Scanner::new().passphrase(passphrase).run_on_bytes("file", bytes.as_ref()))
}

/// The fingerprint of a fixture's one finding.
pub fn fingerprint(name: &str) -> String {
    shown(scan(fixture(name)).only(), "fingerprint")
}

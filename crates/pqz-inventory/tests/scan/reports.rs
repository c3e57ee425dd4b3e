//! The five formats.

use std::collections::HashSet;
use std::process::Command;

use base64ct::{Base64, Encoding};
use pqz_inventory::{Format, Report, Scanner};
use serde_json::Value;

use crate::common::{JAVA_PASSPHRASE, PASSPHRASE, der, fixture, fixtures, shown, text, written};

const FORMATS: [Format; 5] =
    [Format::Summary, Format::Json, Format::Cbom, Format::Csv, Format::Html];

fn of_all_fixtures() -> Report {
    Scanner::new().path(fixtures()).passphrase(PASSPHRASE).run()
}

/// Checks a report's bill of materials against CycloneDX's schema, and gives it.
pub fn valid_cbom(report: &Report) -> Value {
    let text = written(report, Format::Cbom);
    let Some(schema) = pqz_testing::vectors("cbom/bom-1.6.schema.json") else {
        return serde_json::from_str(&text).unwrap();
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &text).unwrap();
    match Command::new("jsonschema").arg("--instance").arg(file.path()).arg(schema).output() {
        Ok(output) => {
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr))
        }
        Err(_) => {
            _ = pqz_testing::skip::<()>("no `jsonschema`; Debian's python3-jsonschema has it")
        }
    }
    serde_json::from_str(&text).unwrap()
}

fn rows(report: &Report) -> Vec<csv::StringRecord> {
    let text = written(report, Format::Csv);
    assert!(text.starts_with("\u{feff}rank,verdict,locations,reason,"));
    csv::Reader::from_reader(text.as_bytes()).records().map(Result::unwrap).collect()
}

#[test]
fn the_summary_fits_one_screen_and_counts_what_was_skipped() {
    let summary = written(&of_all_fixtures(), Format::Summary);
    assert!(summary.lines().count() < 24, "{summary}");
    assert!(summary.lines().all(|line| line.chars().count() <= 80), "{summary}");
    assert!(summary.lines().next().unwrap().ends_with("findings, 4 skipped"), "{summary}");
    assert!(summary.contains("\n* broken private-key, RSA-1024: replace now\n"), "{summary}");
    assert!(summary.contains("Skipped, and so not judged (2 of 4):"), "{summary}");
}

/// Every reference to a component within `value`.
fn references(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text)
            if ["algorithm/", "key/", "finding/"].iter().any(|s| text.starts_with(s)) =>
        {
            vec![text]
        }
        Value::Array(members) => members.iter().flat_map(references).collect(),
        Value::Object(fields) => fields.values().flat_map(references).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn the_cbom_is_valid_and_its_references_resolve() {
    let report = of_all_fixtures();
    let cbom = valid_cbom(&report);
    let components = cbom["components"].as_array().unwrap();
    let defined =
        HashSet::<_>::from_iter(components.iter().map(|c| c["bom-ref"].as_str().unwrap()));
    assert_eq!(defined.len(), components.len());
    assert_eq!(HashSet::from_iter(references(&cbom)), defined);
    let located =
        components.iter().filter(|c| c["evidence"]["occurrences"][0]["location"].is_string());
    assert_eq!(located.count(), report.findings().len());
    assert_eq!(cbom["properties"].as_array().unwrap().len(), report.skipped().len());

    for (name, expected) in
        [("RSA-2048", "pke 0"), ("ML-KEM-768", "kem 3"), ("ML-DSA-44", "signature 2")]
    {
        let is_it =
            |c: &&Value| c["name"] == name && c["cryptoProperties"]["assetType"] == "algorithm";
        let algorithm = &components.iter().find(is_it).unwrap()["cryptoProperties"];
        let found = shown(&algorithm["algorithmProperties"], "primitive nistQuantumSecurityLevel");
        assert_eq!(found, expected);
    }
}

#[test]
fn the_table_and_the_page_have_each_finding_and_all_that_was_skipped() {
    let report = of_all_fixtures();
    let verdicts = report.findings().iter().map(|finding| finding.verdict().name());
    let expected = Vec::from_iter(verdicts.chain(["skipped"; 4]).chain(["scan", "report"]));
    assert_eq!(Vec::from_iter(rows(&report).iter().map(|row| &row[1])), expected);

    let page = written(&report, Format::Html);
    assert_eq!(page.matches("<tr data-").count(), report.findings().len());
    assert_eq!(page.matches("<tr><td>").count(), report.skipped().len());
    assert!(["<link", "src=", "url(", "http:", "https:"].iter().all(|mark| !page.contains(mark)));
}

#[test]
fn names_stay_text_in_every_format() {
    let name = "=cmd|' /C calc'!A0;@SUM(1)\n\x1b[2J\u{202e}<img src=x>\"";
    let alias = b"\x1b<img";
    let store = crate::common::replaced(&fixture("trust.jks"), b"mykey", alias);
    let hostile = [text("hostile.crt"), "-----BEGIN <img>-----\n*\n-----END <img>-----".into()];
    for file in [hostile.concat().into_bytes(), store] {
        let report = Scanner::new().host(name).run_on_bytes(name, &file);
        assert_eq!(report.findings().len(), 1);
        for format in FORMATS {
            let output = written(&report, format).replace("\r\n", "\n");
            let acts = |c: char| (c.is_control() && c != '\n') || c == '\u{202e}';
            assert!(!output.contains(acts) && !output.contains(r"\u001b"), "{format:?}");
            assert!(output.contains("=cmd|"), "{format:?}");
        }
        let page = written(&report, Format::Html);
        assert!(
            page.contains("&lt;img")
                && !page.contains("<img")
                && page.matches("<script").count() == 1
        );
        for row in rows(&report) {
            assert!(row[2].is_empty() || row[2].starts_with("'=cmd|"));
            let mut cells = row.iter().flat_map(|cell| cell.split(';'));
            assert!(cells.all(|cell| !cell.starts_with(['=', '+', '-', '@'])), "{row:?}");
        }
    }
}

#[test]
fn no_secret_appears_in_any_format() {
    let seed = der("ed25519.key");
    let digits = Base64::encode_string(&seed);
    let folder = tempfile::tempdir().unwrap();
    // In these the key could pass for a label, a header or a comment.
    let mistakes = [
        format!("-----BEGIN KEY {}-----END KEY-----", &digits[20..]),
        format!("-----BEGIN KEY-----\nDEK-Info: {digits},00\n\nAAAA\n-----END KEY-----"),
        format!("{} {digits}", text("ssh-ed25519.pub").trim()),
    ];
    std::fs::write(folder.path().join("mistakes"), mistakes.join("\n")).unwrap();
    let scanner = Scanner::new().path(fixtures()).path(folder.path());
    let scanner = scanner.passphrase(PASSPHRASE).passphrase(JAVA_PASSPHRASE);
    let report = scanner.run();

    let mut secrets = vec!["sésame".to_owned(), "sesame".to_owned(), digits[24..36].to_owned()];
    let of_p256 = der("p256-traditional.key")[7..39].to_vec();
    for secret in [seed[16..].to_vec(), of_p256, der("mldsa.key")[22..].to_vec()] {
        secrets.push(hex::encode(&secret[..8]));
        secrets.extend((0..3).map(|start| Base64::encode_string(&secret[start..start + 9])));
    }
    let outputs = FORMATS.map(|format| written(&report, format));
    for output in outputs.iter().chain([&format!("{scanner:?} {report:?}")]) {
        assert!(secrets.iter().all(|secret| !output.contains(secret)));
    }
}

#[test]
fn the_summary_says_in_a_whole_sentence_why_a_key_is_locked() {
    for (name, cause) in [
        ("ssh-locked", "its public key shows all the same"),
        ("locked-header-aes.key", "no passphrase was given"),
    ] {
        let summary =
            written(&Scanner::new().run_on_bytes("file", &fixture(name)), Format::Summary);
        assert!(summary.contains(&format!("\n    it is locked, and {cause}\n")), "{summary}");
    }
}

//! Saved reports: reading them back, joining them and comparing them.

use std::fs;
use std::path::Path;

use pqz_inventory::{Fleet, Format, Report, Scanner};
use serde_json::{Value, json};

use crate::common::{Json, PASSPHRASE, fixture, fixtures, joined, pem, shown, written};

fn json(report: &Report) -> Value {
    serde_json::from_str(&written(report, Format::Json)).unwrap()
}

/// A scan of `folder`, once that holds only these fixtures.
fn scan_of(host: &str, folder: &Path, names: &[&str]) -> Report {
    fs::remove_dir_all(folder).unwrap();
    fs::create_dir(folder).unwrap();
    names.iter().for_each(|name| fs::write(folder.join(name), fixture(name)).unwrap());
    Scanner::new().host(host).path(folder).run()
}

#[test]
fn every_finding_is_the_same_when_it_is_read_back() {
    for scanner in [Scanner::new(), Scanner::new().passphrase(PASSPHRASE)] {
        let report = scanner.path(fixtures()).path(fixtures().join("../samples")).run();
        assert!(Json::of(&report).findings.len() > 80);
        let components = |report| {
            serde_json::from_str::<Value>(&written(report, Format::Cbom)).unwrap()["components"]
                .take()
        };
        let again = joined(&[&report, &report]);
        for (before, after) in components(&report)
            .as_array()
            .unwrap()
            .iter()
            .zip(components(&again).as_array().unwrap())
        {
            assert_eq!(before, after);
        }
        assert_eq!(json(&again)["scans"], json(&report)["scans"]);
    }
}

#[test]
fn a_report_of_the_first_release_opens_whole() {
    let text = include_str!("../golden/report.json");
    let old: Value = serde_json::from_str(text).unwrap();
    let mut fleet = Fleet::new();
    fleet.add("then", text).unwrap();
    let report = fleet.into_report();
    let new = json(&report);
    assert_eq!(
        shown(&new["scans"][0], "host time files_read"),
        format!("then {}", shown(&old, "time files_read"))
    );
    assert_eq!((&new["counts"], &new["scope"].as_array().unwrap().len()), (&old["counts"], &3));
    assert_eq!(report.unreached().len(), 1);

    /// Whether `new` has all that `old` has. The advice and the expiry are today's.
    fn has(new: &Value, old: &Value) -> bool {
        match old {
            Value::Object(fields) => fields.iter().all(|(name, old)| {
                ["replacement", "expired"].contains(&&**name) || has(&new[name], old)
            }),
            Value::Array(members) => {
                members.iter().all(|old| new.as_array().unwrap().iter().any(|new| has(new, old)))
            }
            _ => new == old,
        }
    }
    for list in ["findings", "skipped"] {
        let [old, new] = [&old, &new].map(|report| report[list].as_array().unwrap());
        assert!(!old.is_empty() && old.len() == new.len());
        old.iter().for_each(|old| assert!(new.iter().any(|new| has(new, old)), "{old:#}"));
    }
}

#[test]
fn one_key_on_many_hosts_is_one_finding() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["p256.crt", "dsa2048.key"];
    let reports =
        Vec::from_iter((10..60).map(|n| scan_of(&format!("web{n}"), folder.path(), &names)));
    let all = joined(&Vec::from_iter(reports.iter().rev()));
    let certificate = all.findings().last().unwrap();
    assert_eq!(
        Vec::from_iter(certificate.locations().iter().map(|place| place.host().to_owned())),
        Vec::from_iter((10..60).map(|n| format!("web{n}")))
    );
    // A key without a fingerprint cannot be told from another.
    assert_eq!((Json::of(&all).findings.len(), all.files_read()), (51, 100));
    assert_eq!(shown(&json(&all), "host"), "");
    for format in [Format::Csv, Format::Cbom] {
        assert!(written(&all, format).contains("web59:/"), "{format:?}");
    }
}

#[test]
fn a_baseline_shows_what_is_new_gone_and_missing() {
    let folder = tempfile::tempdir().unwrap();
    let scan = |host, names: &[&str]| scan_of(host, folder.path(), names);
    let baseline = joined(&[
        &scan("a", &["p256.crt", "rsa1024.key", "x25519.key", "dsa2048.key"]),
        &scan("b", &["sha1.crt", "x25519.key"]),
    ]);
    let report =
        scan("a", &["p256.crt", "dsa2048.key", "ecdh.crt"]).compared_with(baseline.clone());
    let found = json(&report);
    let mut counts = found["baseline"].clone();
    counts["time"].take();
    assert_eq!(
        counts,
        json!({ "time": null, "new": 1, "unchanged": 2, "gone": 1, "missing": 2, "missing_hosts": ["b"] })
    );
    assert_eq!(shown(&found["gone"][0], "change key_algorithm key_size"), "gone RSA 1024");
    let new = Vec::from_iter(report.findings().iter().filter(|finding| finding.is_new()));
    assert!(new[0].locations()[0].path().ends_with("ecdh.crt"));
    for format in [Format::Summary, Format::Html, Format::Cbom] {
        let text = written(&report, format);
        assert!(
            text.contains("1 new, 2 unchanged, 1 gone, 2 missing") && text.contains("b is missing"),
            "{format:?}"
        );
    }

    // What is not looked at again has not been mended.
    let here = || Scanner::new().host("a");
    let excluding = here().path(folder.path()).exclude("rsa1024.*").unwrap().run();
    let narrower = here().path(folder.path().join("p256.crt")).run();
    fs::write(folder.path().join("rsa1024.key"), &fixture("rsa1024.key")[..400]).unwrap();
    for report in [excluding, narrower, here().path(folder.path()).run()] {
        assert_eq!(json(&report.compared_with(baseline.clone()))["baseline"]["gone"], 0);
    }
}

#[test]
fn a_host_counts_only_in_a_fleet() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("key"), fixture("ed448.key")).unwrap();
    let scan = |host| {
        Scanner::new().host(host).path(folder.path()).path(folder.path().join("absent")).run()
    };
    let new = |report: Report| {
        let report = report.compared_with(scan("a"));
        let findings = report.findings().iter().filter(|each| each.is_new());
        [findings.count(), report.skipped().iter().filter(|each| each.is_new()).count()]
    };
    assert_eq!(new(scan("b")), [0, 0]);
    assert_eq!(new(joined(&[&scan("a"), &scan("b")])), [1, 1]);
}

#[test]
fn an_old_fault_in_a_file_excuses_no_further_one() {
    let fault = pem("CERTIFICATE", b"there is no certificate in here");
    let scan = |text: &str| Scanner::new().run_on_bytes("file", text.as_bytes());
    let has_new = |text: &str| {
        let report = scan(text).compared_with(scan(&fault));
        report.skipped().iter().any(|each| each.is_new())
    };
    assert!(!has_new(&format!("It has moved.\n{fault}")));
    assert!(has_new(&fault.repeat(2)));
}

#[test]
fn only_what_a_pattern_may_have_left_out_is_missing() {
    let folder = tempfile::tempdir().unwrap();
    let inner = folder.path().join("above/inner");
    fs::create_dir_all(&inner).unwrap();
    let baseline = scan_of("a", &inner, &["old.tar"]);
    let count = baseline.findings().len();
    let counts = |pattern| {
        let report = Scanner::new().host("a").path(&inner).exclude(pattern).unwrap().run();
        shown(&json(&report.compared_with(baseline.clone()))["baseline"], "gone missing")
    };
    assert_eq!(counts("*.crt"), format!("0 {count}"));
    fs::remove_file(inner.join("old.tar")).unwrap();
    assert_eq!(counts("above"), format!("{count} 0"));
}

#[test]
fn a_file_is_excluded_by_the_path_that_a_report_shows() {
    let relative = Path::new("tests/fixtures/p256.crt");
    let absolute = std::path::absolute(relative).unwrap();
    let scanner = Scanner::new().path(relative).exclude(absolute.to_str().unwrap()).unwrap();
    assert_eq!(scanner.run().files_read(), 0);
}

#[test]
fn what_has_got_worse_is_new() {
    let report = Scanner::new().run_on_bytes("file", &fixture("rsa1024.key"));
    let mut fleet = Fleet::new();
    fleet.add("then", &written(&report, Format::Json).replace("too-short", "classical")).unwrap();
    assert!(report.clone().compared_with(fleet.into_report()).findings()[0].is_new());
    assert!(!report.clone().compared_with(report).findings()[0].is_new());
}

#[test]
fn anything_else_is_refused_by_name() {
    let report = Scanner::new().run_on_bytes("file", &fixture("p256.crt"));
    let good = written(&report, Format::Json);
    for (text, cause) in [
        (written(&report, Format::Html), "it is a page"),
        (written(&report, Format::Csv), "it is a report in CSV"),
        (written(&report, Format::Cbom), "it is a bill of materials"),
        (written(&report, Format::Summary), "it is a summary"),
        (crate::common::text("p256.key"), "it is not JSON"),
        ("\n".into(), "the file is empty"),
        (r#"{"name": "app"}"#.into(), "it is no report of pqz's"),
        (good[..good.len() / 2].into(), "it is truncated"),
        (good.repeat(2), "something follows it"),
        (good.replace(r#""certificate""#, r#""\u001bhologram""#), r"`\u{1b}hologram` is no kind"),
        (good.replace("SHA256:", "SHA256:0"), "is no fingerprint"),
    ] {
        let error = Fleet::new().add("file", &text).unwrap_err().to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

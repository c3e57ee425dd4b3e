//! `report`, and the options that it shares with `scan`.

use serde_json::Value;

use crate::scan::with;

#[test]
fn saved_scans_are_joined_however_they_were_saved() {
    let folder = with(&["p256.crt", "mldsa.crt"]);
    folder.ok("scan ./p256.crt --host a --format json --out a.json");
    let text =
        String::from_utf8(folder.ok("scan p256.crt mldsa.crt --host b --format json").stdout)
            .unwrap();
    let from_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    folder.write("b.json", Vec::from_iter(from_windows.encode_utf16().flat_map(u16::to_le_bytes)));
    let report: Value =
        serde_json::from_slice(&folder.ok("report a.json b.json --format json").stdout).unwrap();
    let path = folder.path("p256.crt").canonicalize().unwrap();
    for (at, host) in ["a", "b"].into_iter().enumerate() {
        let place = &report["findings"][0]["locations"][at];
        assert_eq!((place["host"].as_str(), place["path"].as_str()), (Some(host), path.to_str()));
    }
    assert_eq!(report["version"], env!("CARGO_PKG_VERSION"));

    folder
        .piped("report a.json b.json --fail-on quantum-vulnerable", b"")
        .assert(1, "quantum-vulnerable: 1");
    folder.fails("report a.json p256.crt", 2, "p256.crt: it is not JSON");
    folder.fails("report .", 2, "is a folder");
    folder.fails("report a.json --out a.json --force", 2, "would replace a.json");
    folder.fails("scan a.json", 2, "a.json is a saved report, which `pqz-cli report` reads");
    folder.ok("scan a.json p256.crt").assert(0, "`pqz-cli report` reads");
}

#[test]
fn with_a_baseline_only_what_is_new_fails() {
    let folder = with(&["p256.crt", "rsa1024.key", "enveloped.cms"]);
    folder.ok("scan p256.crt enveloped.cms --host yesterday --format json --out old.json");
    let gate = "--baseline old.json --fail-on quantum-vulnerable";
    folder
        .ok(&format!("scan p256.crt enveloped.cms {gate}"))
        .assert(0, "hosts of the baseline that are missing: 1");
    folder.join("other.cms", &["enveloped.cms"]);
    folder
        .piped(&format!("scan p256.crt other.cms {gate}"), b"")
        .assert(1, "newly skipped, and so not judged: 1");
    folder.ok("scan p256.crt rsa1024.key --format json --out new.json");
    for command in ["scan p256.crt rsa1024.key", "report new.json"] {
        let outcome = folder.piped(&format!("{command} {gate}"), b"");
        outcome.assert(1, "new findings that are no better than quantum-vulnerable: 1");
    }
    folder.fails("scan p256.crt --baseline p256.crt", 2, "it is not JSON");
    folder.fails(
        "scan p256.crt --baseline old.json --out old.json --force",
        2,
        "would replace old.json",
    );
}

#[test]
fn a_gate_fails_on_a_host_that_was_not_examined() {
    let folder = with(&["mldsa.crt"]);
    folder.piped("scan mldsa.crt ect --format json --out typo.json", b"").assert(2, "cannot scan");
    folder.ok("report typo.json").assert(0, "ect could not be scanned");
    folder
        .piped("report typo.json --fail-on broken --allow-skipped", b"")
        .assert(1, "could not be scanned");
    folder.ok("scan mldsa.crt --exclude *.crt --host idle --format json --out idle.json");
    folder.piped("report idle.json --fail-on broken", b"").assert(1, "no file was read on idle");
}

#[test]
fn a_policy_stays_with_its_report_unless_another_is_asked_for() {
    let folder = with(&[]);
    folder.ok("keygen --alg ML-DSA-44 --out k");
    folder.ok("scan k.pub --policy cnsa2 --format json --out strict.json");
    for (command, status) in [
        ("scan k.pub", 0),
        ("scan k.pub --policy CNSA2", 1),
        ("report strict.json", 1),
        ("report strict.json --policy nist", 0),
    ] {
        folder.piped(&format!("{command} --fail-on quantum-vulnerable"), b"").assert(status, "");
    }
}

//! `scan`'s arguments and exit statuses. `pqz-inventory` tests what it finds.

use std::path::Path;

use serde_json::Value;

use crate::common::Folder;

/// A folder with these fixtures of `pqz-inventory`.
pub fn with(names: &[&str]) -> Folder {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../pqz-inventory/tests/fixtures");
    let folder = Folder::new();
    for name in names {
        folder.write(name, std::fs::read(fixtures.join(name)).unwrap());
    }
    folder
}

fn kinds(stdout: &[u8]) -> Vec<String> {
    let report: Value = serde_json::from_slice(stdout).unwrap();
    let findings = report["findings"].as_array().unwrap().iter();
    findings.map(|finding| finding["kind"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_exit_status_follows_the_threshold() {
    let folder = with(&["mldsa.crt", "mldsa-by-rsa.crt", "modern.p12", "enveloped.cms"]);
    for (arguments, status, words) in [
        (".", 0, ""),
        (". --format csv", 0, "warning: skipped, and so not judged: 1"),
        (". --fail-on broken", 1, "not judged: 1; see --exclude and --allow-skipped"),
        (". --fail-on broken --allow-skipped", 0, "warning: skipped"),
        (". --fail-on broken --exclude *.cms", 0, ""),
        (". --fail-on broken --exclude *.* --allow-skipped", 1, "no file was read"),
        ("--ssh no-port", 2, "cannot scan ssh://no-port: it is not of the form HOST:PORT"),
        (". --fail-on quantum-vulnerable", 1, "no better than quantum-vulnerable: 2"),
        (". --fail-on-skipped", 1, "skipped, and so not judged: 1"),
        ("modern.p12 --fail-on pre-standard", 1, "no better than pre-standard: 1"),
        ("mldsa.crt --fail-on hybrid --fail-on-skipped", 0, ""),
        (". missing --fail-on quantum-vulnerable", 2, "/missing: "),
        (". --fail-on BROKEN --allow-skipped", 0, "warning: skipped"),
        ("--tls postgres://db:1/app?password=a@b", 2, "scan postgres://(not shown): it is not of"),
        ("--tls password=secret", 2, "scan tls://(not shown): it is not of"),
        ("--tls postgres://user:secret", 2, "scan postgres://(not shown): it is not of"),
        ("--tls no-port", 2, "cannot scan tls://no-port: it is not of the form HOST:PORT"),
    ] {
        let outcome = folder.piped(&format!("scan {arguments}"), b"");
        outcome.assert(status, words);
        assert!(!outcome.stdout.is_empty(), "{arguments}");
    }
    folder.fails("scan", 2, "<PATH>");
    folder.fails("scan . --exclude a[", 2, "--exclude: `a[` is no pattern");
    folder.fails("scan . --fail-on weak", 2, "quantum-vulnerable");
}

#[cfg(unix)]
#[test]
fn a_pipe_that_is_not_scanned_is_a_failure_if_it_was_named() {
    let folder = with(&["p256.crt"]);
    folder.shell("pqz scan - < .").assert(2, "cannot scan -: Is a directory");
    folder.shell("mkfifo fifo; pqz scan fifo").assert(2, "/fifo: it is a FIFO");
    folder.shell("pqz scan . --format csv").assert(0, "skipped, and so not judged: 1");
}

#[cfg(target_os = "linux")]
#[test]
fn a_named_file_that_opens_and_cannot_be_read_is_a_failure() {
    // The loopback interface has no speed.
    let outcome = Folder::new().piped("scan /sys/class/net/lo/speed", b"");
    outcome.assert(2, "cannot scan /sys/class/net/lo/speed: ");
}

#[test]
fn a_store_opens_only_with_a_passphrase_that_is_given() {
    let folder = with(&["modern.p12"]);
    folder.write("pass", "\u{feff}sésame\r\n");
    let locked = folder.piped("scan modern.p12 --format json", "sésame\n".as_bytes());
    assert_eq!(kinds(&locked.stdout), ["key-store"]);
    assert_eq!(locked.stderr, "");
    let opened =
        folder.piped("scan - --format json --passphrase-file pass", &folder.read("modern.p12"));
    assert_eq!(kinds(&opened.stdout), ["private-key", "certificate"]);
    folder.fails("scan . --passphrase-file missing", 2, "takes the name of a file");
}

#[test]
fn each_line_of_a_list_is_tried_as_a_passphrase() {
    let folder = with(&["modern.p12", "store.jks"]);
    folder.write("list", "\u{feff}wrong\r\n\r\nsésame\r\nsesame");
    let report = folder.ok("scan . --format json --passphrase-list list").stdout;
    assert_eq!(kinds(&report), ["private-key", "certificate", "certificate"]);
    folder.write("blank", "\n");
    folder.fails("scan . --passphrase-list blank", 2, "blank has no passphrase in it");
    folder.fails("scan . --passphrase-list store.jks", 2, "store.jks is not UTF-8 text");
    folder.fails("scan . --passphrase-list list --out list --force", 2, "would replace list");
}

#[test]
fn a_report_replaces_a_file_only_by_force_and_never_an_input() {
    let folder = with(&["p256.crt"]);
    for (format, start) in [
        ("summary", "1 file read: 1 finding, 0 skipped"),
        ("json", "{\n  \"time\""),
        ("cbom", "{\n  \"bomFormat\""),
        ("csv", "\u{feff}rank"),
        ("html", "<!DOCTYPE html>"),
    ] {
        folder.ok(&format!("scan p256.crt --format {format} --out report --force"));
        assert!(folder.text("report").starts_with(start), "{format}");
    }
    folder.fails("scan p256.crt --out report", 2, "--force replaces it");
    folder.fails("scan p256.crt --out p256.crt --force", 2, "would replace p256.crt");
}

#[test]
fn inspect_does_not_show_a_key_that_rsa_certified_as_safe() {
    let folder = with(&["mldsa-by-rsa.crt"]);
    let lines = String::from_utf8(folder.ok("inspect mldsa-by-rsa.crt").stdout).unwrap();
    assert!(lines.contains("Verdict      quantum-vulnerable: its signature, RSA-2048"), "{lines}");
    let json = folder.ok("inspect --json mldsa-by-rsa.crt").stdout;
    let json: Value = serde_json::from_slice(&json).unwrap();
    assert_eq!(json["certificate_verdict"], "quantum-vulnerable");
}

#[test]
fn for_a_certificate_inspect_shows_the_keys_fingerprint_and_scan_its_own() {
    use sha2::{Digest, Sha256};
    let folder = with(&["mldsa.crt", "mldsa.pub"]);
    let fingerprint = |name| {
        let der = pqz::decode_text(&folder.read(name)).unwrap();
        format!("SHA256:{}", hex::encode(Sha256::digest(&*der)))
    };
    let json = |arguments| serde_json::from_slice::<Value>(&folder.ok(arguments).stdout).unwrap();
    assert_eq!(json("inspect --json mldsa.crt")["fingerprint"], fingerprint("mldsa.pub"));
    let report = json("scan --format json mldsa.crt");
    assert_eq!(report["findings"][0]["fingerprint"], fingerprint("mldsa.crt"));
}

#[test]
fn inspect_points_to_scan_for_what_only_a_scan_can_judge() {
    let names = ["rsa2048.crt", "p256.key", "request.csr", "ssh-ed25519.pub", "trust.jks"];
    let folder = with(&names);
    for name in names {
        folder.fails(
            &format!("inspect {name}"),
            2,
            "; `pqz-cli scan` gives a verdict on this file",
        );
    }
    folder.fails("inspect rsa2048.crt", 2, "rsa2048.crt: pqz does not take RSA keys");
    folder.fails("inspect .", 2, "`pqz-cli scan` searches a folder");
    // This is over the limit for a key file.
    folder.write("bundle", folder.read("rsa2048.crt").repeat(1000));
    folder.fails("inspect bundle", 2, "`pqz-cli scan`");
}

#[test]
fn inspect_does_not_point_to_scan_where_that_would_not_help() {
    let folder = with(&["locked-aes.key", "enveloped.cms"]);
    for arguments in ["m", "missing", "enveloped.cms", "locked-aes.key --passphrase-env PASS"] {
        let outcome = folder.piped(&format!("inspect {arguments}"), b"");
        assert!(outcome.status == 2 && !outcome.stderr.contains("scan"), "{}", outcome.stderr);
    }
}

//! Probes of OpenSSL's server and of broken servers, all on the loopback interface.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::process::{Command, Stdio};

use pqz_inventory::{Report, Scanner};
use serde_json::Value;

use crate::common::{Json, fingerprint, fixtures, shown};
use crate::reports::valid_cbom;

const RSA: &str = "-cert server.crt -key rsa2048.key -cert_chain rsa3072.crt";
const ML_DSA: &str = "-cert mldsa.crt -key mldsa.key";
/// The connections of one probe. A server stops by itself after so many.
const HANDSHAKES: usize = 16;

fn probe(options: &str) -> Option<Report> {
    let mut server = Command::new(pqz_testing::openssl()?)
        .args(
            format!("s_server -www -accept 127.0.0.1:0 -naccept {HANDSHAKES} {options}").split(' '),
        )
        .current_dir(fixtures())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(server.stdout.take().unwrap()).lines().map(Result::unwrap);
    let endpoint = lines.find_map(|line| Some(line.strip_prefix("ACCEPT ")?.to_owned())).unwrap();
    let report = Scanner::new().endpoint(endpoint).run();
    server.kill().unwrap();
    server.wait().unwrap();
    Some(report)
}

/// The verdict, whether it exposes recorded traffic, the versions and the groups.
fn endpoint(report: &Json) -> String {
    let finding = report.findings.iter().find(|finding| finding["kind"] == "tls-endpoint");
    let finding = finding.unwrap_or_else(|| panic!("{:?}", report.skipped));
    let tls = shown(&finding["tls"], "versions groups").replace('"', "");
    format!("{} {tls}", shown(finding, "verdict exposes_recorded_traffic"))
}

fn certificates(report: &Json) -> Vec<String> {
    let is_certificate = |finding: &&Value| finding["kind"] == "certificate";
    report.findings.iter().filter(is_certificate).map(|found| shown(found, "fingerprint")).collect()
}

#[test]
fn each_quantum_safe_group_is_told_apart() {
    for (groups, verdict) in [
        ("X25519MLKEM768", "hybrid"),
        ("SecP256r1MLKEM768:MLKEM512:MLKEM1024", "hybrid"),
        ("SecP384r1MLKEM1024", "hybrid"),
        ("MLKEM768", "quantum-safe"),
    ] {
        let Some(report) = probe(&format!("{ML_DSA} -tls1_3 -groups {groups}")) else { return };
        let report = Json::of(&report);
        assert_eq!(
            endpoint(&report),
            format!("{verdict} false [1.3] [{}]", groups.replace(':', ","))
        );
        assert_eq!(certificates(&report), [fingerprint("mldsa.crt")]);
        assert!(report.skipped.is_empty());
    }
}

#[test]
fn a_classical_group_or_key_counts_against_a_server() {
    for (options, expected) in [
        (
            format!("{ML_DSA} -tls1_3 -groups X25519MLKEM768:X448"),
            "true [1.3] [X25519MLKEM768,X448]",
        ),
        (format!("{RSA} -tls1_3 -groups X25519MLKEM768"), "false [1.3] [X25519MLKEM768]"),
        (format!("{RSA} -tls1_3 -groups P-384 -Verify 1"), "true [1.3] [secp384r1]"),
        (format!("{RSA} -tls1_2 -cipher ECDHE-RSA-AES128-SHA"), "true [1.2] [ECDHE]"),
    ] {
        let Some(report) = probe(&options) else { return };
        let report = Json::of(&report);
        assert_eq!(endpoint(&report), format!("quantum-vulnerable {expected}"));
        assert!(!certificates(&report).is_empty() && report.skipped.is_empty());
    }
}

#[test]
fn a_server_shows_every_version_and_every_chain() {
    let second = "-dcert p256.crt -dkey p256.key";
    let Some(report) = probe(&format!("{RSA} {second} -groups X25519MLKEM768:P-256")) else {
        return;
    };
    let json = Json::of(&report);
    let groups = "X25519MLKEM768,secp256r1,ECDHE,RSA key transport";
    assert_eq!(endpoint(&json), format!("quantum-vulnerable true [1.3,1.2] [{groups}]"));
    assert_eq!(
        json.findings[0]["tls"]["quantum_safe_groups"],
        serde_json::json!(["X25519MLKEM768"])
    );
    assert_eq!(certificates(&json), ["server.crt", "p256.crt", "rsa3072.crt"].map(fingerprint));
    let protocol = &valid_cbom(&report)["components"][0]["cryptoProperties"]["protocolProperties"];
    assert_eq!(shown(protocol, "type version"), "tls 1.3");
}

#[test]
fn an_old_server_is_a_finding_and_its_chain_is_skipped() {
    for (options, expected) in [
        ("-tls1_2 -cipher AES128-SHA", "quantum-vulnerable true [1.2] [RSA key transport]"),
        ("-tls1 -cipher DEFAULT@SECLEVEL=0", "broken true [1.1 or older] [TLS 1.1 or older]"),
    ] {
        let Some(report) = probe(&format!("{RSA} {options}")) else { return };
        let report = Json::of(&report);
        assert_eq!(endpoint(&report), expected);
        report.assert_skipped("its chain was not read");
    }
}

#[test]
fn a_server_that_stops_answering_is_never_safe() {
    let Some(report) = probe(&format!("{ML_DSA} -groups MLKEM768 -naccept 1")) else { return };
    let report = Json::of(&report);
    assert!(endpoint(&report).starts_with("unknown"), "{}", endpoint(&report));
    report.assert_skipped("not every group could be tried");
}

#[test]
fn what_is_no_tls_server_is_not_reached() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let server = std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        stream.write_all(b"SSH-2.0-server\r\n").unwrap();
        let _ = stream.read_to_end(&mut Vec::new());
    });
    for (endpoint, cause) in
        [(address.to_string(), "its answer is not sound TLS"), ("no port".into(), "HOST:PORT")]
    {
        let report = Scanner::new().endpoint(endpoint).run();
        Json::of(&report).assert_skipped(cause);
        assert!(report.findings().is_empty() && report.unreached().len() == 1);
    }
    server.join().unwrap();
}

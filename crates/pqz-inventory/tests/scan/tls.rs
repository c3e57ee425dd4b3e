//! Probes of OpenSSL's server and of broken servers, all on the loopback interface.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use pqz_inventory::{Report, Scanner};
use serde_json::Value;

use crate::common::{Json, fingerprint, fixtures, shown};
use crate::reports::valid_cbom;

const RSA: &str = "-cert server.crt -key rsa2048.key -cert_chain rsa3072.crt";
const ML_DSA: &str = "-cert mldsa.crt -key mldsa.key";

/// `openssl s_server`, until this is dropped.
struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(options: &str) -> Option<Self> {
        // If the test is killed, the server stops by itself after so many connections.
        let line = format!("s_server -www -accept 127.0.0.1:0 -naccept 2000 {options}");
        let mut process = Command::new(pqz_testing::openssl()?)
            .args(line.split(' '))
            .current_dir(fixtures())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut lines =
            BufReader::new(process.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let address = lines.find_map(|line| Some(line.strip_prefix("ACCEPT ")?.to_owned()));
        Some(Self { process, address: address.expect(options) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn probe(options: &str) -> Option<Report> {
    let server = Server::start(options)?;
    Some(Scanner::new().endpoint(&server.address).run())
}

/// Probes a server that gives each connection to `serve`.
fn probe_own(scheme: &str, serve: impl Fn(TcpStream) -> io::Result<()> + Sync) -> Report {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let is_over = AtomicBool::new(false);
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let streams = listener.incoming().take_while(|_| !is_over.load(Ordering::SeqCst));
            // The probe hangs up as soon as it has its answer.
            streams.for_each(|stream| _ = stream.and_then(&serve));
        });
        let report = Scanner::new().endpoint(format!("{scheme}{address}")).run();
        is_over.store(true, Ordering::SeqCst);
        TcpStream::connect(address).unwrap();
        report
    })
}

/// Joins a client to a server until the client hangs up.
fn relay(client: &TcpStream, server: &Server) -> io::Result<()> {
    let server = TcpStream::connect(&server.address)?;
    client.set_nodelay(true)?;
    std::thread::scope(|scope| {
        scope.spawn(|| io::copy(&mut &server, &mut &*client));
        let _ = io::copy(&mut &*client, &mut &server);
        server.shutdown(Shutdown::Both)
    })
}

fn finding(report: &Json) -> &Value {
    let finding = report.findings.iter().find(|finding| finding["kind"] == "tls-endpoint");
    finding.unwrap_or_else(|| panic!("{:?}", report.skipped))
}

/// The verdict, whether it exposes recorded traffic, the versions, the groups and the weaknesses.
fn endpoint(report: &Json) -> String {
    let tls = shown(&finding(report)["tls"], "versions groups weaknesses").replace('"', "");
    format!("{} {tls}", shown(finding(report), "verdict exposes_recorded_traffic"))
}

fn certificates(report: &Json, fields: &str) -> Vec<String> {
    let is_certificate = |finding: &&Value| finding["kind"] == "certificate";
    report.findings.iter().filter(is_certificate).map(|found| shown(found, fields)).collect()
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
        let groups = groups.replace(':', ",");
        assert_eq!(endpoint(&report), format!("{verdict} false [1.3] [{groups}] []"));
        assert_eq!(certificates(&report, "fingerprint"), [fingerprint("mldsa.crt")]);
        assert!(report.skipped.is_empty());
    }
}

#[test]
fn a_classical_group_or_key_counts_against_a_server() {
    let dsa = "-dcert ../samples/tls-dsa.pem -cipher DHE-DSS-AES256-GCM-SHA384";
    for (options, expected) in [
        (
            format!("{ML_DSA} -tls1_3 -groups X25519MLKEM768:X448:P-521:ffdhe3072"),
            "true [1.3] [X25519MLKEM768,secp521r1,X448,FFDHE3072]",
        ),
        (format!("{RSA} -tls1_3 -groups X25519MLKEM768"), "false [1.3] [X25519MLKEM768]"),
        (format!("{RSA} -tls1_3 -groups P-384 -Verify 1"), "true [1.3] [secp384r1]"),
        (format!("{RSA} -tls1_2 -cipher AES128-SHA"), "true [1.2] [RSA key transport]"),
        (
            format!("{RSA} -tls1_2 -cipher ECDHE-RSA-AES128-SHA -groups X448:brainpoolP384r1"),
            "true [1.2] [ECDHE X448,ECDHE brainpoolP384r1]",
        ),
        (
            format!("{ML_DSA} {dsa} -groups X25519MLKEM768"),
            "true [1.3,1.2] [X25519MLKEM768,DHE-2048]",
        ),
        (
            "-cert ../samples/tls-p521.pem -tls1_2 -groups P-521".into(),
            "true [1.2] [ECDHE secp521r1]",
        ),
    ] {
        let Some(report) = probe(&options) else { return };
        let report = Json::of(&report);
        assert_eq!(endpoint(&report), format!("quantum-vulnerable {expected} []"));
        assert!(!certificates(&report, "kind").is_empty() && report.skipped.is_empty());
    }
}

#[test]
fn one_broken_setting_makes_a_server_broken_whatever_else_it_has() {
    let safe = format!("{ML_DSA} -dcert server.crt -dkey rsa2048.key -groups X25519MLKEM768");
    for (options, expected) in [
        (
            "-min_protocol TLSv1 -cipher AES128-SHA@SECLEVEL=0",
            "[1.3,1.2,1.1,1.0] [X25519MLKEM768,RSA key transport] [TLS 1.1,TLS 1.0]",
        ),
        ("-tls1 -cipher AES128-SHA@SECLEVEL=0", "[1.0] [RSA key transport] [TLS 1.0]"),
        (
            "-tls1_2 -cipher NULL-SHA@SECLEVEL=0",
            "[1.2] [RSA key transport] [TLS_RSA_WITH_NULL_SHA]",
        ),
        (
            "-tls1_2 -cipher ADH-AES128-SHA@SECLEVEL=0 -dhparam dh1536.pem",
            "[1.2] [DHE-1536] [TLS_DH_anon_WITH_AES_128_CBC_SHA]",
        ),
        (
            "-dhparam ../samples/tls-dh1024.pem -cipher DHE-RSA-AES128-GCM-SHA256@SECLEVEL=0",
            "[1.3,1.2] [X25519MLKEM768,DHE-1024] []",
        ),
        (
            "-tls1_3 -cipher ALL@SECLEVEL=0 -ciphersuites TLS_AES_128_GCM_SHA256:TLS_SHA256_SHA256",
            "[1.3] [X25519MLKEM768] [TLS_SHA256_SHA256]",
        ),
    ] {
        let Some(report) = probe(&format!("{safe} {options}")) else { return };
        let report = Json::of(&report);
        assert_eq!(endpoint(&report), format!("broken true {expected}"));
        assert!(report.skipped.is_empty(), "{:?}", report.skipped);
    }
}

#[test]
fn a_server_shows_a_chain_for_each_kind_of_key() {
    for version in ["-tls1_3", "-tls1_2"] {
        let second = "-dcert ../samples/tls-p521.pem";
        let Some(report) = probe(&format!("{RSA} {second} {version}")) else { return };
        let mut keys = certificates(&Json::of(&report), "key_algorithm key_size");
        keys.sort();
        assert_eq!(keys, ["EC 521", "RSA 2048", "RSA 3072"]);
        let protocol = &valid_cbom(&report)["components"][0]["cryptoProperties"];
        assert_eq!(protocol["protocolProperties"]["type"], "tls");
    }
}

/// It has SSL 3 with RC4 and an export suite, and refuses all else by `handshake_failure`.
fn ancient(mut stream: TcpStream) -> io::Result<()> {
    const REFUSAL: &[u8] = b"\x15\x03\0\0\x02\x02\x28";
    let mut start = [0; 46];
    stream.read_exact(&mut start)?;
    let mut rest = vec![0; usize::from(u16::from_be_bytes([start[3], start[4]])) - 41];
    stream.read_exact(&mut rest)?;
    if start[9..11] != [3, 0] {
        return stream.write_all(REFUSAL);
    }
    let offered = rest[..usize::from(u16::from_be_bytes([start[44], start[45]]))].as_chunks().0;
    let chosen = [[0, 5], [0, 3]].into_iter().find(|suite| offered.contains(suite));
    match chosen {
        Some(suite) => {
            let hello = [&b"\x16\x03\0\0\x2e\x02\0\0\x26\x03\0"[..], &[0; 33], &suite];
            stream.write_all(&[&hello.concat(), &b"\0\x0e\0\0\0"[..]].concat())
        }
        None => stream.write_all(REFUSAL),
    }
}

#[test]
fn a_server_that_openssl_can_no_longer_play_is_a_finding() {
    let weaknesses = "SSL 3,TLS_RSA_WITH_RC4_128_SHA,TLS_RSA_EXPORT_WITH_RC4_40_MD5";
    let expected = format!("broken true [SSL 3] [RSA key transport] [{weaknesses}]");
    assert_eq!(endpoint(&Json::of(&probe_own("", ancient))), expected);
}

#[test]
fn a_server_that_stops_answering_is_never_safe() {
    for answered in [1, 3, 14] {
        let options = format!("{ML_DSA} -groups MLKEM768 -naccept {answered}");
        let Some(report) = probe(&options) else { return };
        let report = Json::of(&report);
        assert!(endpoint(&report).starts_with("unknown"), "{}", endpoint(&report));
        report.assert_skipped("not every offer could be made");
    }
}

#[test]
fn one_dropped_connection_hides_nothing() {
    let options = format!("{ML_DSA} -dcert server.crt -dkey rsa2048.key -tls1_3 -groups MLKEM768");
    let Some(server) = Server::start(&options) else { return };
    for dropped in 0..14 {
        let count = AtomicUsize::new(0);
        let report =
            probe_own("", |client| match count.fetch_add(1, Ordering::SeqCst) == dropped {
                true => Ok(()),
                false => relay(&client, &server),
            });
        let expected = "quantum-vulnerable false [1.3] [MLKEM768] []";
        assert_eq!(endpoint(&Json::of(&report)), expected, "{dropped}");
    }
}

#[test]
fn a_chain_that_cannot_be_read_is_listed() {
    let Some(report) = probe(&format!("{RSA} -tls1_3 -groups X448")) else { return };
    Json::of(&report).assert_skipped("its chain in TLS 1.3 was not read");
}

#[test]
fn tls_is_started_within_other_protocols() {
    let Some(server) = Server::start(&format!("{ML_DSA} -groups X25519MLKEM768")) else { return };
    let of_ldap = b"\x30\x1d\x02\x01\x01\x77\x18\x80\x161.3.6.1.4.1.1466.20037";
    let for_ldap = b"\x30\x84\0\0\0\x0c\x02\x01\x01\x78\x07\x0a\x01\0\x04\0\x04\0";
    // Each has what the client must say, and the answer to it.
    type Dialogue<'a> = &'a [(&'a [u8], &'a [u8])];
    let dialogues: [(&str, Dialogue<'_>); 4] = [
        ("postgres://user:secret@", &[(b"\0\0\0\x08\x04\xd2\x16\x2f", b"S")]),
        ("ldap://", &[(of_ldap, for_ldap)]),
        (
            "ftp://",
            &[(b"", b"220-Hello\r\n there\r\n220 Go on\r\n"), (b"AUTH TLS\r\n", b"234 Yes\r\n")],
        ),
        (
            "smtp://",
            &[
                (b"", b"220 Hello\r\n"),
                (b"EHLO pqz.invalid\r\n", b"250-Hello\r\n250 STARTTLS\r\n"),
                (b"STARTTLS\r\n", b"220 Yes\r\n"),
            ],
        ),
    ];
    for (scheme, dialogue) in dialogues {
        let report = probe_own(scheme, |mut client| {
            for &(request, answer) in dialogue {
                let mut heard = vec![0; request.len()];
                client.read_exact(&mut heard)?;
                client.write_all(if heard == request { answer } else { b"500 No\r\n" })?;
            }
            relay(&client, &server)
        });
        assert_eq!(endpoint(&Json::of(&report)), "hybrid false [1.3] [X25519MLKEM768] []");
        assert!(!format!("{report:?}").contains("secret"));
    }
}

#[test]
fn what_is_no_tls_server_is_not_reached() {
    let answering = |words: &'static [u8]| {
        move |mut stream: TcpStream| {
            stream.write_all(words)?;
            stream.read_to_end(&mut Vec::new()).map(drop)
        }
    };
    for (report, cause) in [
        (probe_own("", answering(b"SSH-2.0-server\r\n")), "its answer is not sound TLS"),
        (probe_own("postgres://", answering(b"N")), "it does not agree to start TLS"),
        (probe_own("", |_| Ok(())), "it refused every handshake"),
        (probe_own("gopher://", |_| Ok(())), "its protocol is none of"),
        (probe_own("postgresql+psycopg2://app:secret@", |_| Ok(())), "its protocol is none of"),
        (Scanner::new().endpoint("no port").run(), "HOST:PORT"),
    ] {
        Json::of(&report).assert_skipped(cause);
        assert!(report.findings().is_empty() && report.unreached().len() == 1);
    }
}

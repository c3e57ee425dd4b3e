//! The readers of `pqz-inventory`, and the reports of what they find.

use std::fs;

use pqz_inventory::{Fleet, Format, Policy, Report, Scanner};

const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../crates/pqz-inventory/tests");
/// Layouts that no file of the tests has.
const TEXTS: [&str; 3] = [
    r#"{"keys": [{"kty": "OKP", "crv": "X25519", "x": "AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8"}]}"#,
    "key = \"302a300506032b6570032100000102030405060708090a0b\" +\n \"0c0d0e0f101112131415161718191a1b1c1d1e1f\"",
    "30:2a:30:05:06:03:2b:65:70:03:21:00 00010203 04050607 08090a0b 0c0d0e0f 10111213 14151617 18191a1b 1c1d1e1f",
];
const FORMATS: [Format; 5] =
    [Format::Summary, Format::Json, Format::Cbom, Format::Csv, Format::Html];

/// Each file of the tests, and the bytes in it if it is one PEM block.
pub fn seeds() -> Vec<Vec<u8>> {
    let list = |folder| fs::read_dir(format!("{TESTS}/{folder}")).expect("a folder").flatten();
    let mut paths =
        Vec::from_iter(list("fixtures").chain(list("samples")).map(|entry| entry.path()));
    paths.sort();
    // A small change would bring the costly store within the limit, where it takes seconds to open.
    paths.retain(|path| !path.ends_with("costly.p12"));
    paths.retain(|path| !path.ends_with(".gitattributes") && !path.ends_with("store.passphrase"));
    let files = Vec::from_iter(paths.iter().map(|path| fs::read(path).expect("a file")));
    let decoded = files.iter().filter_map(|file| Some(pqz::decode_text(file)?.to_vec()));
    // OpenSSH's private keys, and keys with a header, exist only as text.
    let in_der = Vec::from_iter(decoded.filter(|bytes| bytes.starts_with(&[0x30])));
    [files, in_der, TEXTS.map(Vec::from).into()].concat()
}

/// The saved report of each of some files, and one of the first release.
pub fn reports() -> Vec<Vec<u8>> {
    let save = |name| {
        let mut json = Vec::new();
        Scanner::new()
            .path(format!("{TESTS}/fixtures/{name}"))
            .run()
            .write(Format::Json, &mut json)
            .expect("memory");
        json
    };
    let golden = fs::read(format!("{TESTS}/golden/report.json")).expect("a file");
    let names = ["server.crt", "modern.p12", "ssh-locked-cert.pub", "dsa2048.key", "enveloped.cms"];
    names.map(save).into_iter().chain([golden]).collect()
}

pub fn join(input: &[u8]) -> bool {
    let mut fleet = Fleet::new();
    let is_accepted = fleet.add("file", &String::from_utf8_lossy(input)).is_ok();
    let report = fleet.into_report();
    check_formats(&report.clone().judged_by(Policy::Cnsa2).compared_with(report));
    is_accepted
}

/// A file counts as accepted if something in it is found or skipped.
pub fn scan(input: &[u8]) -> bool {
    let report = Scanner::new().passphrase("sésame".as_bytes()).run_on_bytes("file", input);
    check_formats(&report);
    !report.findings().is_empty() || !report.skipped().is_empty()
}

/// Every format can be written, and nothing in it acts on a terminal or as markup.
fn check_formats(report: &Report) {
    for format in FORMATS {
        let mut bytes = Vec::new();
        report.write(format, &mut bytes).expect("memory");
        let text = String::from_utf8(bytes).expect("UTF-8").replace("\r\n", "\n");
        assert!(!text.contains(|character: char| character.is_control() && character != '\n'));
        match format {
            Format::Summary => assert!(text.lines().count() < 24),
            Format::Html => {
                let (_, body) = text.split_once("</head>").expect("a head");
                assert_eq!(body.matches('<').count(), body.matches('>').count());
            }
            _ => {}
        }
    }
}

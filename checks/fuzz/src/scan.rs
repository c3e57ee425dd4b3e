//! The readers of `pqz-inventory`, and the reports of what they find.

use std::fs;

use pqz_inventory::{Format, Scanner};

const FIXTURES: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../crates/pqz-inventory/tests/fixtures");
const FORMATS: [Format; 5] =
    [Format::Summary, Format::Json, Format::Cbom, Format::Csv, Format::Html];

/// Each fixture, and the bytes in it if it is one PEM block.
pub fn seeds() -> Vec<Vec<u8>> {
    let mut paths =
        Vec::from_iter(fs::read_dir(FIXTURES).expect("a folder").flatten().map(|e| e.path()));
    paths.sort();
    // A small change would bring the costly store within the limit, where it takes seconds to open.
    paths.retain(|path| !path.ends_with("costly.p12") && !path.ends_with(".gitattributes"));
    let files = Vec::from_iter(paths.iter().map(|path| fs::read(path).expect("a file")));
    let decoded = files.iter().filter_map(|file| Some(pqz::decode_text(file)?.to_vec()));
    // OpenSSH's private keys, and keys with a header, exist only as text.
    let in_der = Vec::from_iter(decoded.filter(|bytes| bytes.starts_with(&[0x30])));
    [files, in_der].concat()
}

/// Every report can be written, and nothing in it acts on a terminal or as markup. A file counts
/// as accepted if something in it is found or skipped.
pub fn scan(input: &[u8]) -> bool {
    let report = Scanner::new().passphrase("sésame".as_bytes()).run_on_bytes("file", input);
    for format in FORMATS {
        let mut bytes = Vec::new();
        report.write(format, &mut bytes).expect("memory");
        let text = String::from_utf8(bytes).expect("UTF-8").replace("\r\n", "\n");
        assert!(!text.contains(|character: char| character.is_control() && character != '\n'));
        match format {
            Format::Summary => assert!(text.lines().count() < 24),
            Format::Html => assert_eq!(text.matches('<').count(), text.matches('>').count()),
            _ => {}
        }
    }
    !report.findings().is_empty() || !report.skipped().is_empty()
}

//! The report as CSV: a row for each finding, and then rows for what was skipped and what was asked.

use std::io::{self, Write};

use super::words::{self, shortened};
use crate::finding::Finding;
use crate::order::ORDER;
use crate::report::Report;

/// Excel takes 32,767 units of UTF-16 in a cell, and a character may need two.
const LONGEST_CELL: usize = 16_000;
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

type Cell = fn(&Finding) -> Option<String>;

fn text(value: Option<impl ToString>) -> Option<String> {
    value.map(|value| value.to_string())
}

fn yes_or_no(answer: bool) -> String {
    if answer { "yes" } else { "no" }.into()
}

/// The columns between `reason` and `change`.
const COLUMNS: [(&str, Cell); 21] = [
    ("kind", |f| Some(f.kind().name().into())),
    ("key_algorithm", |f| Some(f.asset.key.as_ref()?.name.clone())),
    ("key_size", |f| text(f.asset.key.as_ref()?.bits)),
    ("curve", |f| f.asset.key.as_ref()?.curve.clone()),
    ("signature_algorithm", |f| words::signature(&f.asset)),
    ("subject", |f| f.asset.subject.clone()),
    ("issuer", |f| text(f.asset.issuer.as_ref())),
    ("not_before", |f| f.asset.not_before.map(words::day)),
    ("not_after", |f| f.asset.not_after.map(words::day)),
    ("fingerprint", Finding::fingerprint),
    ("deprecated_after", |f| text(f.years()[0])),
    ("disallowed_after", |f| text(f.years()[1])),
    ("outlives_deadline", |f| f.outlives_deadline().map(yes_or_no)),
    ("exposes_recorded_traffic", |f| Some(yes_or_no(f.asset.exposes_recorded_traffic()))),
    ("replacement", Finding::advice),
    ("details", |f| words::details(&f.asset)),
    ("copies", |f| Some(f.locations.len().to_string())),
    ("due", |f| Some(f.due().to_string())),
    ("hosts", |f| Some(Vec::from_iter(f.hosts()).join(" | "))),
    // Without the prefix a spreadsheet would take many for numbers, and round them.
    ("serial", |f| Some(format!("0x{}", f.asset.marks.as_ref()?.serial))),
    ("alternative_names", |f| Some(f.asset.marks.as_ref()?.alternative_names.join(" | "))),
];

/// Puts an apostrophe before what a spreadsheet would take for a formula. Where the list separator
/// is a semicolon, a new cell can start after each semicolon or comma, whatever the quotes say.
fn as_text(cell: &str) -> String {
    let mut safe = String::new();
    for piece in shortened(cell, LONGEST_CELL).split_inclusive([';', ',']) {
        let start = piece.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(FORMULA_STARTS) {
            safe.push('\'');
        }
        safe.push_str(piece);
    }
    safe
}

pub fn write(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    // Without a byte order mark, Excel does not read the file as UTF-8.
    output.write_all("\u{feff}".as_bytes())?;
    let mut table = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(output);
    let names =
        ["rank", "verdict", "locations", "reason"].into_iter().chain(COLUMNS.map(|(name, _)| name));
    table.write_record(names.chain(["change"]))?;
    let mut write = |start: [String; 4], middle: Option<&Finding>, change: Option<&str>| {
        let middle = COLUMNS.map(|(_, cell)| middle.and_then(cell).unwrap_or_default());
        let cells =
            start.iter().chain(&middle).map(String::as_str).chain([change.unwrap_or_default()]);
        table.write_record(cells.map(as_text))
    };

    let present = (1_usize..)
        .zip(&report.findings)
        .map(|(rank, each)| (Some(rank), each, words::change(report, each)));
    let absent = words::absent(report)
        .flat_map(|(change, all)| all.iter().map(move |each| (None, each, Some(change))));
    for (rank, finding, change) in present.chain(absent) {
        let places =
            Vec::from_iter(finding.locations.iter().map(|location| report.place(location)));
        let start = [
            text(rank).unwrap_or_default(),
            finding.verdict().to_string(),
            places.join(" | "),
            finding.reason(),
        ];
        write(start, Some(finding), change)?;
    }
    for skipped in &report.skipped {
        write(
            [
                String::new(),
                "skipped".into(),
                report.place(&skipped.location),
                skipped.cause.clone(),
            ],
            None,
            None,
        )?;
    }
    let notes = [
        ("not examined", words::alarms(report)),
        ("as asked", words::decisions(report)),
        ("scan", report.scans.iter().map(words::scan).collect()),
        ("report", vec![format!("{}; {ORDER}", words::origin(report))]),
    ];
    for (kind, texts) in notes {
        texts.into_iter().try_for_each(|text| {
            write([String::new(), kind.into(), String::new(), text], None, None)
        })?;
    }
    table.flush()
}

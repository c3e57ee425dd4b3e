//! The tables of findings, and of what was skipped.

use std::io::{self, Write};

use super::answer::due_in_words;
use super::chart;
use super::markup::{badge, line, path, table, text};
use crate::finding::{Due, Finding};
use crate::location::Location;
use crate::output::words;
use crate::report::Report;

const HEADINGS: [&str; 5] = ["Verdict", "What", "Algorithms", "Where", "What to do"];
const PLACES_SHOWN: usize = 3;

fn flag(is_so: bool, words: &str) -> String {
    if is_so { format!(r#"<div class="flag">{words}</div>"#) } else { String::new() }
}

fn place(report: &Report, location: &Location) -> String {
    let hidden = if report.has_several_hosts() { "" } else { " hidden" };
    let line = location.line.map(|line| format!(":{line}")).unwrap_or_default();
    let within = location.within.as_ref().map(|within| format!(" <i>({})</i>", path(within)));
    let [host, file] = [text(location.host()), path(location.escaped_path())];
    format!(
        "<li><b{hidden}>{host}</b> <span>{file}</span>{line}{}</li>",
        within.unwrap_or_default()
    )
}

fn places(report: &Report, locations: &[Location]) -> String {
    let list = |some: &[Location]| {
        format!("<ul>{}</ul>", String::from_iter(some.iter().map(|each| place(report, each))))
    };
    match locations.split_at_checked(PLACES_SHOWN) {
        Some((first, others @ [_, _, ..])) => {
            format!(
                "{}<details><summary>{} more</summary>{}</details>",
                list(first),
                others.len(),
                list(others)
            )
        }
        _ => list(locations),
    }
}

fn what(finding: &Finding) -> String {
    let asset = &finding.asset;
    let marks = asset.marks.as_deref();
    let names =
        marks.map(|marks| marks.alternative_names.join(", ")).filter(|names| !names.is_empty());
    let name = asset
        .subject
        .as_deref()
        .or(asset.issuer.as_deref())
        .map(|name| text(name).replace(',', ",<wbr>"));
    let end = asset.not_after.map(|end| format!(", until {}", words::day(end))).unwrap_or_default();
    let details = [
        line("Why", Some(finding.reason())),
        line("Also", names),
        line("Issuer", asset.issuer.as_ref()),
        line("From", asset.not_before.map(words::day)),
        line("Serial", marks.map(|marks| &marks.serial)),
        line("", finding.fingerprint()),
        line(
            "",
            marks.and_then(|marks| marks.sha1).map(|hash| format!("SHA1:{}", hex::encode(hash))),
        ),
    ];
    format!(
        r#"<div><b>{}</b></div><details class="more"><summary>{}{end}</summary>{}</details>"#,
        name.unwrap_or_default(),
        asset.kind.name(),
        details.concat()
    )
}

/// Its attributes are what the script filters and sorts by.
fn row(report: &Report, finding: &Finding, change: Option<&str>) -> String {
    let asset = &finding.asset;
    let [verdict, due] = [finding.verdict().to_string(), due_in_words(finding.due())];
    let algorithms = Vec::from_iter(asset.parts().map(|part| part.primitive.to_string()));
    let attributes = [
        ("verdict", verdict),
        ("algorithm", algorithms.join("|")),
        ("due", due.clone()),
        ("expiry", chart::expiry(report, finding).to_string()),
        ("end", asset.not_after.map(words::day).unwrap_or_default()),
        ("change", change.unwrap_or_default().into()),
    ];
    let outlives =
        if finding.outlives_deadline() == Some(true) { ", and valid beyond" } else { "" };
    let cells = [
        [
            badge(finding.verdict()),
            change
                .filter(|&change| change != "unchanged")
                .map(|change| format!(" <mark>{change}</mark>"))
                .unwrap_or_default(),
            match finding.due() {
                Due::Now => flag(true, &due),
                Due::Never => String::new(),
                _ => format!("<div>{due}{outlives}</div>"),
            },
        ]
        .concat(),
        what(finding),
        [
            line("Key", asset.key.as_ref()),
            line("Signed", words::signature(asset)),
            line("", words::details(asset)),
            flag(asset.exposes_recorded_traffic(), "can expose recorded traffic"),
        ]
        .concat(),
        places(report, &finding.locations),
        text(finding.advice().filter(|_| change != Some("gone")).unwrap_or_default()),
    ];
    let attributes = attributes.map(|(name, value)| format!(r#" data-{name}="{}""#, text(value)));
    format!("<tr{}><td>{}</td></tr>", attributes.concat(), cells.join("</td><td>"))
}

pub fn findings(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    let rows = report.findings.iter().map(|each| row(report, each, words::change(report, each)));
    table("findings", &HEADINGS, rows, output)
}

pub fn absent(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    let rows = words::absent(report)
        .flat_map(|(change, all)| all.iter().map(move |each| row(report, each, Some(change))));
    table("earlier", &HEADINGS, rows, output)
}

pub fn skipped(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    let rows = report.skipped.iter().map(|skipped| {
        format!(
            "<tr><td><ul>{}</ul></td><td>{}</td></tr>",
            place(report, &skipped.location),
            text(&skipped.cause)
        )
    });
    table("skipped", &["Where", "Cause"], rows, output)
}

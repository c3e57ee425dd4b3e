//! The page's parts, in their order.

use std::io::{self, Write};

use base64ct::{Base64, Encoding};

use super::markup::text;
use super::{about, answer, chart, rows};
use crate::asset::sha256;
use crate::order::ORDER;
use crate::output::words;
use crate::report::Report;

fn head(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    // A browser hashes the script with its line ends as LF, whatever a checkout has made of them.
    let script = include_str!("page.js").replace('\r', "");
    let hash = Base64::encode_string(&sha256(script.as_bytes()));
    let policy = format!(
        "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{hash}'; base-uri 'none'; form-action 'none'"
    );
    writeln!(output, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">")?;
    writeln!(output, r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#)?;
    writeln!(output, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
    writeln!(output, "<title>Cryptographic inventory: {}</title>", text(words::origin(report)))?;
    writeln!(
        output,
        "<style>\n{}</style>\n<script>{script}</script>\n</head>",
        include_str!("page.css")
    )
}

/// The script fills the lists that are empty here, and shows the form.
fn controls(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    let verdicts = String::from_iter(
        report.policy.verdicts().map(|verdict| format!("<option>{verdict}</option>")),
    );
    let expiries = chart::expiry_labels(report).into_iter().enumerate();
    let expiries = String::from_iter(
        expiries.map(|(value, label)| format!(r#"<option value="{value}">{label}</option>"#)),
    );
    let form = include_str!("controls.html").replace("<!-- verdicts -->", &verdicts);
    output.write_all(form.replace("<!-- expiries -->", &expiries).as_bytes())
}

pub fn write(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    head(report, output)?;
    writeln!(
        output,
        "<body>\n<header><h1>Cryptographic inventory</h1><p>{}</p></header>",
        text(words::origin(report))
    )?;
    answer::alarms(report, output)?;
    if report.files_read() > 0 || !report.findings.is_empty() {
        answer::headline(report, output)?;
    }
    writeln!(output, r#"<div class="panels">"#)?;
    if !report.findings.is_empty() {
        if report.hosts().count() > 1 {
            answer::hosts(report, output)?;
        }
        chart::by_verdict(report, output)?;
        chart::by_expiry(report, output)?;
    }
    writeln!(output, r#"</div><div class="panels" id="about">"#)?;
    about::write(report, output)?;
    writeln!(output, "</div>")?;

    if !report.findings.is_empty() {
        writeln!(output, r#"<h2>Findings</h2><p id="order">By urgency: {ORDER}.</p>"#)?;
        controls(report, output)?;
        rows::findings(report, output)?;
        writeln!(output, r#"<button id="more" type="button" hidden>Show more</button>"#)?;
    }
    if report.changes.is_some() {
        writeln!(output, r#"<h2 id="absent">Gone or missing since the baseline</h2>"#)?;
        writeln!(
            output,
            "<p>What is gone was looked for again in all its places. What is missing was not, and may still be there.</p>"
        )?;
        rows::absent(report, output)?;
    }
    if !report.skipped.is_empty() {
        writeln!(output, r#"<h2 id="not-read">Skipped, and so not judged</h2>"#)?;
        rows::skipped(report, output)?;
    }
    writeln!(output, "</body>\n</html>")
}

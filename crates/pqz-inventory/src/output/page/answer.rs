//! What the page opens with: how many findings need action, by when, and on which hosts.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use super::markup::{path, table, text};
use crate::finding::Due;
use crate::output::words::{self, counted};
use crate::report::Report;

const MOST_ALARMS: usize = 5;
const MOST_HOSTS: usize = 8;

pub fn due_in_words(due: Due) -> String {
    match due {
        Due::Now => "due now".into(),
        Due::By(year) => format!("due by {year}"),
        Due::Undated => "with no date set".into(),
        Due::Expired => "expired".into(),
        Due::Never => "nothing to do".into(),
    }
}

/// Writes the first few of `items`, and the others behind a line that opens.
fn folded<T>(
    items: &[T],
    few: usize,
    thing: &str,
    output: &mut dyn Write,
    write: impl Fn(&[T], &str, &mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let (first, others) = items.split_at(few.min(items.len()));
    write(first, thing, output)?;
    if !others.is_empty() {
        writeln!(output, "<details><summary>{} more</summary>", others.len())?;
        write(others, &format!("more-{thing}"), output)?;
        writeln!(output, "</details>")?;
    }
    Ok(())
}

pub fn alarms(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    let alarms = words::alarms(report);
    if !alarms.is_empty() {
        writeln!(output, r#"<div id="alarms" role="alert">"#)?;
        folded(&alarms, MOST_ALARMS, "alarms", output, |alarms, _, output| {
            alarms.iter().try_for_each(|alarm| writeln!(output, "<p>{}</p>", path(alarm)))
        })?;
        writeln!(output, "</div>")?;
    }
    Ok(())
}

pub fn headline(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    let mut counts = BTreeMap::<Due, usize>::new();
    let mut hosts = BTreeSet::new();
    for finding in report.findings.iter().filter(|finding| finding.due() != Due::Never) {
        *counts.entry(finding.due()).or_default() += 1;
        hosts.extend(finding.hosts());
    }
    let all = counted(report.findings.len() as u64, "finding");
    let place = match Vec::from_iter(hosts)[..] {
        [host] => text(host),
        ref hosts => format!("{} of {} hosts", hosts.len(), report.hosts().count()),
    };
    let headline = match counts.values().sum() {
        0 if report.findings.is_empty() => "No certificate or key was found".into(),
        0 => format!("No action is needed on the {all}"),
        1 => format!("1 of {all} needs action, on {place}"),
        count => format!("{count} of {all} need action, on {place}"),
    };
    writeln!(output, r#"<p id="answer">{headline}</p><ul id="due">"#)?;
    for (due, count) in counts {
        writeln!(output, r#"<li class="due-{due}"><b>{count}</b> {}</li>"#, due_in_words(due))?;
    }
    writeln!(output, "</ul>")?;
    if let Some(changes) = words::changes(report) {
        writeln!(
            output,
            r##"<p id="changes">{changes}. <a href="#absent">What is gone or missing</a></p>"##
        )?;
    }
    write!(output, r#"<p id="totals">{}."#, words::totals(report))?;
    if !report.skipped.is_empty() {
        write!(
            output,
            r##" <span class="flag">Nothing is known of <a href="#not-read">what was skipped</a>.</span>"##
        )?;
    }
    writeln!(output, "</p>")
}

/// The hosts, with those that have most to do now first.
pub fn hosts(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    #[derive(Default)]
    struct Tally {
        now: usize,
        later: usize,
        new: usize,
    }
    let mut tallies = BTreeMap::from_iter(report.hosts().map(|host| (host, Tally::default())));
    for finding in report.findings.iter().filter(|finding| finding.due() != Due::Never) {
        let is_due_now = finding.due() == Due::Now;
        for host in finding.hosts() {
            let tally = tallies.entry(host).or_default();
            *(if is_due_now { &mut tally.now } else { &mut tally.later }) += 1;
            tally.new += usize::from(finding.is_new);
        }
    }
    let mut tallies = Vec::from_iter(tallies);
    tallies.sort_by_key(|(_, tally)| Reverse((tally.now, tally.later)));
    let columns = if report.changes.is_some() { 4 } else { 3 };
    writeln!(output, r#"<section><h2>By host</h2>"#)?;
    folded(&tallies, MOST_HOSTS, "hosts", output, |tallies, id, output| {
        let row = |(host, tally): &(&str, Tally)| {
            let cells =
                [text(host), tally.now.to_string(), tally.later.to_string(), tally.new.to_string()];
            format!("<tr><td>{}</td></tr>", cells[..columns].join("</td><td>"))
        };
        table(id, &["Host", "Now", "Later", "New"][..columns], tallies.iter().map(row), output)
    })?;
    writeln!(output, "</section>")
}

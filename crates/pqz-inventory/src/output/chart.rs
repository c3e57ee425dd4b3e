//! The page's two charts. Each is a table of bars, so that it reads and prints without a script.

use std::io::{self, Write};

use crate::finding::Finding;
use crate::grade::{DEPRECATED_AFTER, DISALLOWED_AFTER};
use crate::report::Report;
use crate::verdict::Verdict;

/// A label, and how many of its findings have each verdict.
struct Bar {
    label: String,
    parts: Vec<(Verdict, usize)>,
}

impl Bar {
    fn new(label: impl ToString, report: &Report, belongs: impl Fn(&Finding) -> bool) -> Self {
        let members = report.findings.iter().filter(|finding| belongs(finding));
        let verdicts = Vec::from_iter(members.map(Finding::verdict));
        let part =
            |&verdict: &Verdict| (verdict, verdicts.iter().filter(|&&v| v == verdict).count());
        let parts = Verdict::ALL.iter().map(part).filter(|&(_, count)| count > 0);
        Self { label: label.to_string(), parts: parts.collect() }
    }

    fn total(&self) -> usize {
        self.parts.iter().map(|(_, count)| count).sum()
    }
}

fn chart(id: &str, title: &str, bars: &[Bar], output: &mut dyn Write) -> io::Result<()> {
    let longest = bars.iter().map(Bar::total).max().unwrap_or(0).max(1);
    writeln!(output, r#"<section id="{id}"><h2>{title}</h2><table class="chart">"#)?;
    for bar in bars {
        write!(output, r#"<tr><th scope="row">{}</th><td>{}</td>"#, bar.label, bar.total())?;
        write!(output, r#"<td><div class="bar">"#)?;
        for &(verdict, count) in &bar.parts {
            let width = 100.0 * count as f64 / longest as f64;
            let title = format!("{count} {verdict}");
            write!(
                output,
                r#"<span class="{verdict}" style="width:{width:.2}%" title="{title}"></span>"#
            )?;
        }
        writeln!(output, "</div></td></tr>")?;
    }
    writeln!(output, "</table></section>")
}

pub fn by_verdict(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    let bar =
        |&verdict: &Verdict| Bar::new(verdict, report, |finding| finding.verdict() == verdict);
    chart("by-verdict", "By verdict", &Vec::from_iter(Verdict::ALL.iter().map(bar)), output)
}

pub fn by_expiry(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    let has_expired = |finding: &Finding| report.has_expired(finding) == Some(true);
    let ending = |label: String, first: u16, last: u16| {
        Bar::new(label, report, |finding| {
            let year = finding.asset.not_after.map(|time| time.year());
            !has_expired(finding) && year.is_some_and(|year| (first..=last).contains(&year))
        })
    };
    let middle = DEPRECATED_AFTER + 1;
    let bars = [
        Bar::new("expired", report, has_expired),
        ending(format!("by {DEPRECATED_AFTER}"), 0, DEPRECATED_AFTER),
        ending(format!("{middle} to {DISALLOWED_AFTER}"), middle, DISALLOWED_AFTER),
        ending(format!("after {DISALLOWED_AFTER}"), DISALLOWED_AFTER + 1, u16::MAX),
        Bar::new("no end date", report, |finding| finding.asset.not_after.is_none()),
    ];
    chart("by-expiry", "By expiry", &bars, output)
}

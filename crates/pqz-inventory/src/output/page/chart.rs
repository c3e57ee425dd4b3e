//! The page's two charts. Each is a table of bars with their numbers, so that it reads and prints
//! without a script.

use std::collections::BTreeMap;
use std::io::{self, Write};

use crate::finding::Finding;
use crate::grade::Grade;
use crate::report::Report;
use crate::verdict::Verdict;

/// A label, and how many of its findings have each verdict.
type Bar = (String, BTreeMap<Verdict, usize>);

/// The place among [`expiry_labels`] of a finding's end.
pub fn expiry(report: &Report, finding: &Finding) -> usize {
    let [first, second] = years(report);
    match finding.asset.not_after.map(|time| time.year()) {
        _ if finding.has_expired == Some(true) => 0,
        Some(year) if year <= first => 1,
        Some(year) if year <= second => 2,
        Some(_) => 3,
        None => 4,
    }
}

fn years(report: &Report) -> [u16; 2] {
    report
        .policy
        .years(Grade::Classical112, Verdict::QuantumVulnerable)
        .map(Option::unwrap_or_default)
}

pub fn expiry_labels(report: &Report) -> [String; 5] {
    let [first, second] = years(report);
    let between = if second == first + 1 {
        format!("in {second}")
    } else {
        format!("{} to {second}", first + 1)
    };
    [
        "expired".into(),
        format!("by {first}"),
        between,
        format!("after {second}"),
        "no end date".into(),
    ]
}

fn chart(id: &str, title: &str, bars: &[Bar], output: &mut dyn Write) -> io::Result<()> {
    let total = |(_, parts): &Bar| parts.values().sum::<usize>();
    let longest = bars.iter().map(total).max().unwrap_or(0).max(1);
    writeln!(output, r#"<section id="{id}"><h2>{title}</h2><table class="chart">"#)?;
    for bar @ (label, parts) in bars {
        write!(
            output,
            r#"<tr><th scope="row">{label}</th><td>{}</td><td><div class="bar">"#,
            total(bar)
        )?;
        for (verdict, &count) in parts {
            let width = 100.0 * count as f64 / longest as f64;
            write!(output, r#"<span class="{verdict}" style="width:{width:.2}%"></span>"#)?;
        }
        let numbers = parts.iter().filter(|(verdict, _)| verdict.name() != label);
        let numbers =
            Vec::from_iter(numbers.map(|(verdict, count)| format!("{count}&nbsp;{verdict}")));
        writeln!(output, "</div><small>{}</small></td></tr>", numbers.join(", "))?;
    }
    writeln!(output, "</table></section>")
}

pub fn by_verdict(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    let bar = |verdict: Verdict| {
        let part = Some((verdict, report.count(verdict))).filter(|&(_, count)| count > 0);
        (verdict.to_string(), BTreeMap::from_iter(part))
    };
    chart("by-verdict", "By verdict", &Vec::from_iter(report.policy.verdicts().map(bar)), output)
}

pub fn by_expiry(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    let mut bars = expiry_labels(report).map(|label| (label, BTreeMap::new()));
    for finding in &report.findings {
        *bars[expiry(report, finding)].1.entry(finding.verdict()).or_default() += 1;
    }
    chart("by-expiry", "By expiry", &bars, output)
}

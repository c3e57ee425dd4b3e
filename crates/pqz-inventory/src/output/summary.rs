//! The summary, which fits a screen of 24 lines and 80 columns.

use std::io::{self, Write};

use super::words::{self, counted, shortened};
use crate::finding::Finding;
use crate::report::Report;
use crate::verdict::Verdict;

const WIDTH: usize = 80;
/// One line of the screen is left for the prompt.
const HEIGHT: usize = 23;
const MOST_SKIPPED: usize = 2;

fn counts(report: &Report) -> Vec<String> {
    let cell = |&verdict: &Verdict| format!("{:>7} {verdict:18}", report.count(verdict));
    let row = |verdicts: &[Verdict]| String::from_iter(verdicts.iter().map(cell));
    Verdict::ALL.chunks(3).map(row).collect()
}

fn finding_lines(finding: &Finding) -> Vec<String> {
    let asset = &finding.asset;
    let key = asset.key.as_ref().map(|key| format!(", {key}")).unwrap_or_default();
    let due = match (asset.grade().is_overdue(), finding.deadline()) {
        (true, _) => ": replace now".into(),
        (_, Some(year)) if asset.outlives_deadline() == Some(true) => format!(": outlives {year}"),
        (_, Some(year)) => format!(": replace by {year}"),
        (_, None) => String::new(),
    };
    let star = if asset.exposes_recorded_traffic() { '*' } else { ' ' };
    let others = match finding.locations.len() - 1 {
        0 => String::new(),
        others => format!(" and {others} more"),
    };
    let place = shortened(&finding.locations[0].to_string(), WIDTH - 4 - others.len());
    let mut lines = vec![
        format!("{star} {} {}{key}{due}", finding.verdict(), asset.kind.name()),
        format!("    {place}{others}"),
    ];
    // The first line is reason enough, unless something other than the key decides.
    let has_decisive_key = asset.key.as_ref().is_some_and(|key| key.grade == asset.grade());
    let detail = match (&asset.protocol, &asset.lock) {
        (Some(protocol), _) if finding.verdict() != Verdict::Broken => {
            // A longer list would lose its start when the line is shortened.
            let safe = match &asset.quantum_safe_groups()[..] {
                [] => "none".into(),
                few @ ([_] | [_, _]) => few.join(", "),
                [first, others @ ..] => format!("{first} and {} more", others.len()),
            };
            Some(format!("{}; quantum-safe groups: {safe}", words::versions(asset, protocol)))
        }
        _ if !has_decisive_key => Some(asset.reason()),
        (_, Some(lock)) => Some(lock.reason()),
        (_, None) => asset.subject.clone(),
    };
    lines.extend(detail.map(|detail| format!("    {detail}")));
    lines
}

fn skipped_lines(report: &Report) -> Vec<String> {
    let mut lines = Vec::new();
    if !report.skipped.is_empty() {
        let shown = report.skipped.len().min(MOST_SKIPPED);
        lines.push(format!("Skipped, and so not judged ({shown} of {}):", report.skipped.len()));
    }
    for skipped in report.skipped.iter().take(MOST_SKIPPED) {
        lines.push(format!("  {}", skipped.location));
        lines.push(format!("    {}", skipped.cause));
    }
    lines
}

pub fn write(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    let mut lines = vec![words::totals(report)];
    lines.extend(words::decisions(report).iter().map(|decision| format!("As asked: {decision}")));
    lines.extend(counts(report));
    let skipped = skipped_lines(report);
    // The heading, a blank line on each side of the list, and the last line.
    let mut room = HEIGHT - lines.len() - skipped.len() - 4;
    let mut listed = Vec::new();
    for finding in &report.findings {
        let finding = finding_lines(finding);
        let Some(left) = room.checked_sub(finding.len()) else { break };
        room = left;
        listed.push(finding);
    }
    let unlisted = report.findings.len() - listed.len();
    if !listed.is_empty() {
        lines.push(String::new());
        lines.push("Most urgent first (* can expose recorded traffic):".into());
        lines.extend(listed.concat());
    }
    lines.push(String::new());
    lines.extend(skipped);
    let more = match unlisted {
        0 => String::new(),
        _ => format!("{} not shown. ", counted(unlisted as u64, "finding")),
    };
    lines.push(format!("{more}--format html, csv, json or cbom gives everything."));
    lines.iter().try_for_each(|line| writeln!(output, "{}", shortened(line.trim_end(), WIDTH)))
}

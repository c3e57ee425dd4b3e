//! The summary, which fits a screen of 24 lines and 80 columns.

use std::io::{self, Write};

use super::words::{self, counted, shortened};
use crate::finding::{Due, Finding};
use crate::order::ORDER;
use crate::primitive::Primitive;
use crate::report::Report;
use crate::verdict::Verdict;

const WIDTH: usize = 80;
/// One line of the screen is left for the prompt.
const HEIGHT: usize = 23;
const MOST_SKIPPED: usize = 2;
const MOST_ALARMS: usize = 3;

fn counts(report: &Report) -> Vec<String> {
    let cell = |verdict: Verdict| format!("{:>7} {verdict:18}", report.count(verdict));
    Vec::from_iter(report.policy.verdicts().map(cell)).chunks(3).map(<[_]>::concat).collect()
}

fn alarm_lines(report: &Report) -> Vec<String> {
    let mut lines = words::alarms(report);
    if lines.len() > MOST_ALARMS {
        let others = lines.split_off(MOST_ALARMS - 1).len();
        lines.push(format!("{others} more hosts or paths were not examined."));
    }
    lines
}

fn finding_lines(report: &Report, finding: &Finding) -> Vec<String> {
    let asset = &finding.asset;
    let key = asset.key.as_ref().map(|key| format!(", {key}")).unwrap_or_default();
    let due = match finding.due() {
        Due::Now => ": replace now".into(),
        Due::By(year) if finding.outlives_deadline() == Some(true) => format!(": outlives {year}"),
        Due::By(year) => format!(": replace by {year}"),
        Due::Expired => ": expired".into(),
        Due::Undated | Due::Never => String::new(),
    };
    let star = if asset.exposes_recorded_traffic() { '*' } else { ' ' };
    let others = match finding.locations.len() - 1 {
        0 => String::new(),
        others => format!(" and {others} more"),
    };
    let place = shortened(&report.place(&finding.locations[0]), WIDTH - 4 - others.len());
    let mut lines = vec![
        format!("{star} {} {}{key}{due}", finding.verdict(), asset.kind.name()),
        format!("    {place}{others}"),
    ];
    // The first line is reason enough, unless something other than the key decides.
    let decides = |key: &Primitive| {
        key.grade == asset.grade() && finding.policy.verdict(key) == finding.verdict()
    };
    let has_decisive_key = asset.key.as_deref().is_some_and(decides);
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
        _ if !has_decisive_key => Some(finding.reason()),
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
        lines.push(format!("  {}", report.place(&skipped.location)));
        lines.push(format!("    {}", skipped.cause));
    }
    lines
}

pub fn write(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    let mut lines = alarm_lines(report);
    lines.extend([words::totals(report), words::origin(report)]);
    lines.extend(words::changes(report));
    lines.extend(words::decisions(report).iter().map(|decision| format!("As asked: {decision}")));
    lines.extend(counts(report));
    let skipped = skipped_lines(report);
    // The heading, a blank line on each side of the list, and the last line.
    let mut room = HEIGHT - lines.len() - skipped.len() - 4;
    let mut listed = Vec::new();
    for finding in report.findings.iter().filter(|finding| finding.is_new) {
        let finding = finding_lines(report, finding);
        let Some(left) = room.checked_sub(finding.len()) else { break };
        room = left;
        listed.push(finding);
    }
    let unlisted = report.findings.len() - listed.len();
    if !listed.is_empty() {
        lines.push(String::new());
        let which = if report.changes.is_some() { "New" } else { "Findings" };
        lines.push(format!("{which}, {ORDER} (*)"));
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

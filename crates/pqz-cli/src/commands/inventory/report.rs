//! Joining saved scans.

use std::path::PathBuf;

use anyhow::Result;

use super::reporting::Reporting;
use super::saved;
use crate::status::{Failures, Rejected};
use crate::terminal::note;

/// Join saved scans, of any number of hosts, into one report
#[derive(clap::Args)]
#[command(after_help = "A key that is on several hosts is one finding, with a location on each.

Examples:
  pqz-cli report reports/*.json --format html --out fleet.html
  pqz-cli report reports/*.json --baseline last-month.json --fail-on quantum-vulnerable")]
pub struct Join {
    /// What `scan` or `report` wrote with --format json
    #[arg(value_name = "REPORT", required = true)]
    reports: Vec<PathBuf>,
    #[command(flatten)]
    reporting: Reporting,
}

impl Join {
    pub fn run(self) -> Result<()> {
        let report = self.reporting.write(self.reports.iter(), || saved::join(&self.reports))?;
        let mut failures = Failures::default();
        for unreached in report.unreached() {
            let why = format!(
                "{} could not be scanned: {}",
                report.place(unreached.location()),
                unreached.cause()
            );
            match self.reporting.is_gate() && unreached.is_new() {
                true => _ = failures.check::<()>(Err(Rejected(why).into())),
                false => note(format_args!("warning: {why}")),
            }
        }
        self.reporting.judge(&report, failures)
    }
}

//! The options that `scan` and `report` share: how to judge, where to write, and when to fail.

use std::io;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pqz_inventory::{Policy, Report, Verdict};

use super::saved;
use crate::output::{Content, Output};
use crate::place::{Uses, is_standard};
use crate::status::{Failures, Rejected};
use crate::terminal::note;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The most urgent findings, on one screen
    Summary,
    /// One object with `findings` and `skipped`
    Json,
    /// CycloneDX 1.6
    Cbom,
    /// A table for a spreadsheet
    Csv,
    /// One page, with charts, search and filters
    Html,
}

impl From<Format> for pqz_inventory::Format {
    fn from(format: Format) -> Self {
        match format {
            Format::Summary => Self::Summary,
            Format::Json => Self::Json,
            Format::Cbom => Self::Cbom,
            Format::Csv => Self::Csv,
            Format::Html => Self::Html,
        }
    }
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let by_name = move |given: String| {
        all.iter().copied().find(|&each| name(each).eq_ignore_ascii_case(&given))
    };
    PossibleValuesParser::new(all.iter().copied().map(name))
        .map(move |given| by_name(given).expect("one of the possible values"))
}

#[derive(clap::Args)]
pub struct Reporting {
    /// How to write the report
    #[arg(long, value_enum, default_value = "summary", ignore_case = true)]
    format: Format,
    /// Write the report to this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "out")]
    force: bool,
    /// Exit with status 1 if a finding has this verdict or a weaker one, if anything was skipped,
    /// or if no file was read
    #[arg(long, value_name = "VERDICT", value_parser = one_of(Verdict::ALL, Verdict::name), ignore_case = true)]
    fail_on: Option<Verdict>,
    /// Let --fail-on pass although something was skipped
    #[arg(long, conflicts_with = "fail_on_skipped")]
    pub allow_skipped: bool,
    /// Exit with status 1 if anything was skipped, whatever the verdicts
    #[arg(long)]
    fail_on_skipped: bool,
    /// Compare with this earlier report in JSON; then only what is new can fail. May be repeated
    #[arg(long, value_name = "FILE")]
    baseline: Vec<PathBuf>,
    /// Whose algorithms and years to judge by [default: nist, or that of a saved report]
    #[arg(long, value_parser = one_of(Policy::ALL, Policy::name), ignore_case = true)]
    policy: Option<Policy>,
}

impl Reporting {
    /// Writes the report that `make` gives, which reads `inputs`. The options are checked first.
    pub fn write<'a>(
        &'a self,
        inputs: impl Iterator<Item = &'a PathBuf>,
        make: impl FnOnce() -> Result<Report>,
    ) -> Result<Report> {
        let mut uses = Uses::reading(inputs.chain(&self.baseline).map(PathBuf::as_path))?;
        let file = self.out.as_deref().filter(|path| !is_standard(path));
        let output = file.map(|path| Output::new(path, Content::Public, self.force, &mut uses));
        let output = output.transpose()?;
        let baseline =
            (!self.baseline.is_empty()).then(|| saved::join(&self.baseline)).transpose()?;

        let mut report = make()?;
        if let Some(policy) = self.policy {
            report = report.judged_by(policy);
        }
        if let Some(baseline) = baseline {
            report = report.compared_with(baseline);
        }
        let format = self.format.into();
        match output {
            Some(output) => {
                output.stream(|file| report.write(format, file).context(output.cannot_write()))?;
                output.report("the inventory");
            }
            None => report
                .write(format, io::stdout().lock())
                .context("cannot write to standard output")?,
        }
        Ok(report)
    }

    pub fn is_gate(&self) -> bool {
        self.fail_on.is_some()
    }

    /// Reports each thing that decides the exit status, after any earlier `failures`.
    pub fn judge(&self, report: &Report, mut failures: Failures) -> Result<()> {
        let mut reject = |why: String| failures.check::<()>(Err(Rejected(why).into()));
        let new = if self.baseline.is_empty() { "" } else { "new " };
        if let Some(threshold) = self.fail_on {
            let verdicts =
                report.findings().iter().filter(|each| each.is_new()).map(|each| each.verdict());
            let count = verdicts.filter(|verdict| verdict.is_no_better_than(threshold)).count();
            if count > 0 {
                reject(format!("{new}findings that are no better than {threshold}: {count}"));
            }
            for host in report.hosts_with_nothing_read() {
                reject(format!("no file was read on {host}, so nothing there was judged"));
            }
        }
        // A summary on standard output has just said these.
        let is_unsaid =
            !matches!(self.format, Format::Summary) || self.out.is_some() || self.is_gate();
        if is_unsaid && !report.missing_hosts().is_empty() {
            note(format_args!(
                "warning: hosts of the baseline that are missing: {}",
                report.missing_hosts().len()
            ));
        }
        let count = report.skipped().iter().filter(|each| each.is_new()).count();
        let skipped = format!(
            "{}skipped, and so not judged: {count}",
            if new.is_empty() { "" } else { "newly " }
        );
        match count {
            0 => {}
            _ if self.fail_on_skipped => _ = reject(skipped),
            _ if self.is_gate() && !self.allow_skipped => {
                _ = reject(format!("{skipped}; see --exclude and --allow-skipped"))
            }
            _ if is_unsaid => note(format_args!("warning: {skipped}")),
            _ => {}
        }
        failures.finish()
    }
}

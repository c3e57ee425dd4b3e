//! Runs tests on every core, prints each one's output whole, and sums up.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Mutex;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::suite::Job;
use crate::parallel;

#[derive(Default)]
struct Tally {
    passed: usize,
    failures: Vec<String>,
    /// The notices of tests that skipped themselves.
    skips: BTreeSet<String>,
}

#[derive(Default)]
pub struct Runner {
    openssl: Option<PathBuf>,
    go_tools: Option<PathBuf>,
    tally: Mutex<Tally>,
}

/// How many tests passed, by a closing line of Rust's harness, JUnit or unittest.
fn passed_in(line: &str) -> Option<usize> {
    let of_junit = line
        .strip_suffix(" tests successful      ]")
        .map(|start| start.trim_start_matches(['[', ' ']));
    let counts =
        line.strip_prefix("test result: ok. ").or(line.strip_prefix("Ran ")).or(of_junit)?;
    counts.split(' ').next()?.parse().ok()
}

impl Runner {
    pub fn with_peers(openssl: Option<PathBuf>, go_tools: Option<PathBuf>) -> Self {
        Self { openssl, go_tools, ..Self::default() }
    }

    /// A failed test goes into the tally, so that the others still run.
    pub fn run_command(
        &self,
        title: &str,
        command: &mut Command,
        may_be_empty: bool,
    ) -> Result<()> {
        command.envs(self.openssl.iter().map(|program| ("PQZ_OPENSSL", program)));
        command.envs(self.go_tools.iter().map(|folder| ("PQZ_GO_TOOLS", folder)));
        let start = Instant::now();
        let output = command.output().with_context(|| format!("cannot start {title}"))?;
        let printed = String::from_utf8_lossy(&output.stdout);
        let errors = String::from_utf8_lossy(&output.stderr);
        let seconds = start.elapsed().as_secs_f64();
        println!("\n==> {title} ({seconds:.1} s)\n{errors}{}", printed.trim());
        self.record(title, output.status.success(), &format!("{errors}{printed}"), may_be_empty);
        let skips = errors.lines().filter(|line| line.starts_with("SKIPPED"));
        self.tally.lock().expect("no job panics").skips.extend(skips.map(str::to_owned));
        Ok(())
    }

    fn record(&self, title: &str, has_succeeded: bool, printed: &str, may_be_empty: bool) {
        let passed: usize = printed.lines().filter_map(passed_in).sum();
        let mut tally = self.tally.lock().expect("no job panics");
        tally.passed += passed;
        if !has_succeeded {
            tally.failures.push(title.to_owned());
        } else if passed == 0 && !may_be_empty {
            tally.failures.push(format!("{title} (it ran no test)"));
        }
    }

    pub fn run(&self, jobs: &[Job<'_>]) -> Result<()> {
        let run =
            |job: &Job<'_>| self.run_command(&job.title(), &mut job.command()?, job.may_be_empty);
        parallel::in_order(jobs, run, |_, outcome| outcome)
    }

    pub fn finish(self) -> Result<()> {
        let Tally { passed, failures, skips } = self.tally.into_inner().expect("no job panics");
        println!();
        skips.iter().for_each(|notice| println!("{notice}"));
        ensure!(failures.is_empty(), "these failed:\n  {}", failures.join("\n  "));
        ensure!(passed > 0, "no test ran");
        println!("{passed} passed, 0 failed");
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outcome(has_succeeded: bool, passed: usize, may_be_empty: bool) -> Result<()> {
        let runner = Runner::default();
        runner.record("first", true, "test result: ok. 3 passed; 0 failed", false);
        let printed = format!("test result: ok. {passed} passed; 0 failed; 7 filtered out");
        runner.record("second", has_succeeded, &printed, may_be_empty);
        runner.finish()
    }

    #[test]
    fn a_chosen_binary_must_pass_a_test() {
        assert!(outcome(true, 1, false).is_ok());
        assert!(outcome(true, 0, true).is_ok());
        assert!(
            outcome(true, 0, false).unwrap_err().to_string().contains("second (it ran no test)")
        );
    }

    #[test]
    fn one_failure_fails_the_run() {
        assert!(outcome(false, 1, true).is_err());
    }
}

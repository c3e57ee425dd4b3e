//! Scanning files and servers.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use pqz_inventory::{Report, Scanner};

use super::reporting::Reporting;
use super::saved;
use crate::passphrase::{self, Source};
use crate::place::is_standard;
use crate::status::Failures;
use crate::terminal::note;
use crate::{input, key, progress};

/// Find certificates and keys, and say which are not quantum-safe and by when they must go
#[derive(clap::Args)]
#[command(
    after_help = "Files are known by their content. It never prompts: a store that does not \
open is a finding, and what cannot be read is listed as skipped.

Examples:
  pqz-cli scan /etc /opt
  pqz-cli scan /srv --passphrase-file stores.txt --format html --out inventory.html
  pqz-cli scan deploy --fail-on quantum-vulnerable --exclude .git
  pqz-cli scan --tls localhost:8443 --tls postgres://localhost:5432 --ssh localhost:22"
)]
pub struct Scan {
    /// Files, and folders to search
    #[arg(value_name = "PATH", required_unless_present_any = ["tls", "ssh"])]
    paths: Vec<PathBuf>,
    /// Probe this TLS server too, also after postgres://, smtp://, ldap:// or ftp://; may be repeated
    #[arg(long, value_name = "HOST:PORT")]
    tls: Vec<String>,
    /// Probe this SSH server too; may be repeated
    #[arg(long, value_name = "HOST:PORT")]
    ssh: Vec<String>,
    /// Leave out the files, folders and entries of archives that match; may be repeated
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    /// What the report calls this machine [default: its host name]
    #[arg(long, value_name = "NAME", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    host: Option<String>,
    #[command(flatten)]
    reporting: Reporting,
    /// Go on into other file systems than that of each PATH
    #[arg(long)]
    cross_file_systems: bool,
    #[command(flatten)]
    passphrase: Source,
    /// Also try one passphrase from each line of this file
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    passphrase_list: Option<PathBuf>,
}

impl Scan {
    fn scanner(&self) -> Result<Scanner> {
        let mut scanner = Scanner::new()
            .cross_file_systems(self.cross_file_systems)
            .allow_skipped(self.reporting.allow_skipped);
        if let Some(host) = &self.host {
            scanner = scanner.host(host);
        }
        let listed = self.passphrase_list.as_deref().map(passphrase::list).transpose()?;
        for passphrase in self.passphrase.readings()?.iter().chain(listed.iter().flatten()) {
            scanner = scanner.passphrase(passphrase);
        }
        for pattern in &self.exclude {
            scanner = scanner.exclude(pattern).context("--exclude")?;
        }
        let scanner = self.ssh.iter().fold(scanner, Scanner::ssh_endpoint);
        #[cfg(feature = "tls")]
        let scanner = self.tls.iter().fold(scanner, Scanner::endpoint);
        ensure!(
            cfg!(feature = "tls") || self.tls.is_empty(),
            "--tls needs a pqz-cli that was built with its `tls` feature"
        );
        Ok(self.paths.iter().fold(scanner, Scanner::path))
    }

    fn scan(&self) -> Result<Report> {
        let scanner = self.scanner()?;
        if let Some(path) = self.paths.iter().find(|path| is_standard(path)) {
            let named = self.paths.len() + self.tls.len() + self.ssh.len();
            ensure!(named == 1, "standard input must be scanned alone");
            return Ok(scanner.run_on_reader(path, input::open(path)?));
        }
        if !io::stderr().is_terminal() {
            return Ok(scanner.run());
        }
        let bar = progress::of_files();
        let report = std::thread::scope(|scope| {
            // Counting is much quicker than reading, so the bar soon has its length.
            scope.spawn(|| bar.set_length(scanner.count_steps()));
            scanner.run_with_progress(|| bar.inc(1))
        });
        bar.finish_and_clear();
        Ok(report)
    }

    /// A saved report holds no key, and so would look like a clean scan.
    fn point_to_report(&self) -> Result<()> {
        let reports = Vec::from_iter(self.paths.iter().filter(|path| saved::is_report(path)));
        if let Some(first) = reports.first() {
            let advice =
                format!("{} is a saved report, which `pqz-cli report` reads", input::name(first));
            ensure!(reports.len() < self.paths.len(), advice);
            note(format_args!("note: {advice}"));
        }
        Ok(())
    }

    pub fn run(self) -> Result<()> {
        self.paths.iter().try_for_each(|path| key::check_name(path))?;
        self.point_to_report()?;
        let passphrases = self.passphrase.passphrase_file.iter().chain(&self.passphrase_list);
        let report = self.reporting.write(self.paths.iter().chain(passphrases), || self.scan())?;
        let mut failures = Failures::default();
        for unreached in report.unreached() {
            failures.check::<()>(Err(anyhow!(
                "cannot scan {}: {}",
                unreached.location(),
                unreached.cause()
            )));
        }
        self.reporting.judge(&report, failures)
    }
}

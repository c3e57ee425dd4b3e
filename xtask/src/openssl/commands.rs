//! Runs the table of `openssl` commands with the provider and without, and compares the results.

use std::fs;

use anyhow::{Context, Result, bail, ensure};

use super::install::source;
use super::site::{Printed, Site, expect};

/// How often the table's rows run, all sets counted.
const RUNS: usize = 3 * 29 + 3 * 16;

/// The name of an algorithm, and a folder for each of the two sites.
struct Run<'a> {
    algorithm: &'a str,
    sites: [&'a Site; 2],
    folders: [tempfile::TempDir; 2],
}

impl Run<'_> {
    fn row(&self, row: &str) -> Result<()> {
        let [verdict, remark, script] = row.splitn(3, '|').map(str::trim).collect::<Vec<_>>()[..]
        else {
            bail!("it does not have three columns");
        };
        let [_, alone] = self.sites;
        let script = format!(
            "set -e -o pipefail; PATH=$0:$PATH; plain() {{ OPENSSL_CONF=$PLAIN openssl \"$@\"; }}; {script}"
        );
        let run = |side: usize| {
            let mut shell = self.sites[side].command("bash")?;
            shell.args(["-c", &script]).arg(alone.openssl.prefix.join("bin"));
            shell.env("ALG", self.algorithm).env("PLAIN", alone.configuration());
            Printed::by(shell.current_dir(&self.folders[side]))
        };
        let [with, without] = [run(0)?, run(1)?];
        for (printed, how) in [(&with, "with"), (&without, "without")] {
            let is_right = printed.has_succeeded == (verdict == "ok");
            ensure!(is_right, "{how} the provider, its status is wrong:\n{}", printed.errors);
        }
        let (found, wanted) = (with.output, without.output);
        ensure!(found == wanted, "the provider gives\n{found}\nand OpenSSL alone\n{wanted}");
        ensure!(!without.errors.contains("pqz"), "both sides have the provider");
        expect(&with.errors, &[remark])
    }
}

pub fn agree(with: &Site, without: &Site) -> Result<()> {
    let table = fs::read_to_string(source("tests/commands.txt"))?;
    let mut runs = 0;
    for section in table.split("\nfor ").skip(1) {
        let (algorithms, rows) = section.split_once('\n').context("a section has no rows")?;
        for algorithm in algorithms.split(' ') {
            let folders = [tempfile::tempdir()?, tempfile::tempdir()?];
            let run = Run { algorithm, sites: [with, without], folders };
            for row in rows.lines().filter(|row| !row.is_empty() && !row.starts_with('#')) {
                run.row(row).with_context(|| format!("for {algorithm}, in the row\n{row}\n"))?;
                runs += 1;
            }
        }
    }
    ensure!(runs == RUNS, "{runs} commands ran instead of {RUNS}");
    println!("{}: {runs} commands give the same with the provider and without", with.openssl.name);
    Ok(())
}

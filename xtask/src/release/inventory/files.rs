//! Single files that are large or hostile, and installations that are full of base64.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::scan::{self, fixtures, list};
use crate::setup::install;
use crate::shell::{Run, command, root, target_dir};

const MOST_MIB: f64 = 256.0;
const MOST_SECONDS: f64 = 5.0;
const FEWEST_MB_A_SECOND: f64 = 100.0;

/// Each file's name, the script that writes it, and what its report must say.
const HOSTILE: [(&str, &str, &str); 5] = [
    (
        "millionfold",
        "head -c 2000000000 /dev/zero | zip -q9 a.zip - && zip -q9 b.zip a.zip && zip -q9 - b.zip",
        "expands beyond the limit",
    ),
    ("zeros", "head -c 2000000000 /dev/zero | gzip | gzip", "expands beyond the limit"),
    (
        "nested",
        "echo >0.zip && for n in $(seq 40); do zip -q $n.zip $((n - 1)).zip; done && cat 40.zip",
        "nested deeper than the limit",
    ),
    (
        "known_hosts",
        "head -c 7800000 /dev/urandom | base64 -w 40 | sed 's/^/host.test ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAA/'",
        "260000 findings, 0 skipped",
    ),
    (
        "roots",
        "for n in $(seq 480); do cat \"$0/../samples/rsa16384.der\"; done",
        "1 finding, 0 skipped",
    ),
];

pub fn stay_within_the_limits(program: &Path) -> Result<()> {
    install::debian_packages(&[("zip", "zip")])?;
    let scratch = tempfile::tempdir_in(target_dir())?;
    for (name, script, words) in HOSTILE {
        let path = scratch.path().join(name);
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).arg(fixtures()).current_dir(&scratch);
        shell.stdout(fs::File::create(&path)?).run()?;
        let (cost, report) = scan::measure(program, &path, "summary")?;
        let (length, seconds) = (path.metadata()?.len(), cost.processor_seconds);
        println!("{name}, {length} bytes: {seconds:.1} s of processor time, {:.0} MiB", cost.mib);
        let summary = fs::read_to_string(report)?;
        ensure!(summary.contains(words), "the summary lacks `{words}`:\n{summary}");
        ensure!(cost.mib < MOST_MIB && seconds < MOST_SECONDS, "that is over the target");
    }
    Ok(())
}

/// The text is this project's own manual and code, over and over.
pub fn text_is_fast_and_linear(program: &Path) -> Result<()> {
    let names = command("git ls-files docs/*.md xtask/src").current_dir(root()).read()?;
    let texts = names.lines().map(|name| fs::read(root().join(name)));
    let text = texts.collect::<Result<Vec<_>, _>>()?.concat();
    let scratch = tempfile::tempdir_in(target_dir())?;
    let path = scratch.path().join("text");
    for megabytes in [100, 1000] {
        fs::write(&path, text.repeat(megabytes * 1_000_000 / text.len()))?;
        let (cost, _) = scan::measure(program, &path, "summary")?;
        let speed = megabytes as f64 / cost.processor_seconds;
        println!("{megabytes} MB of text: {speed:.0} MB/s, {:.0} MiB", cost.mib);
        ensure!(speed > FEWEST_MB_A_SECOND && cost.mib < MOST_MIB, "that misses the target");
    }
    Ok(())
}

/// All that Debian's JDK and Python hold is the system's roots. Only their links are skipped.
pub fn installations_have_no_false_findings(program: &Path) -> Result<()> {
    install::debian_packages(&[
        ("javac", "default-jdk-headless"),
        ("/usr/bin/python3", "python3"),
    ])?;
    let javac = fs::canonicalize(command("which javac").read()?.trim())?;
    let jdk = javac.ancestors().nth(2).and_then(Path::to_str).context("no folder of a JDK")?;
    let mut python = Command::new("/usr/bin/python3");
    let python = python.args(["-c", "import os; print(os.path.dirname(os.__file__))"]).read()?;
    for folder in [jdk, python.trim()] {
        let report = scan::json(program, &[folder])?;
        ensure!(report["files_read"].as_u64() > Some(100), "{folder} has too few files");
        for finding in list(&report, "findings") {
            let place = finding["locations"][0].to_string();
            ensure!(place.contains("cacerts"), "this is found: {place}");
        }
        for skipped in list(&report, "skipped") {
            ensure!(skipped["cause"].to_string().contains("link"), "this is skipped: {skipped}");
        }
        println!("{folder} has no false finding");
    }
    Ok(())
}

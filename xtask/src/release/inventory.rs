//! `pqz-cli scan` on large trees, and its page in a browser.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::builds;
use crate::setup::install;
use crate::shell::{Run, cargo, command, root, target_dir};

const FILES: usize = 100_000;
const MOST_SECONDS: f64 = 10.0;
const MOST_MIB: f64 = 200.0;
/// How much more than ten times the processor time that ten times the files may take, for noise.
const SLACK: f64 = 1.5;
const CERTIFICATES: [&str; 4] = ["server.crt", "ecdh.crt", "rsa3072.crt", "mldsa-by-rsa.crt"];

fn fixtures() -> PathBuf {
    root().join("crates/pqz-inventory/tests/fixtures")
}

/// One file in ten is a certificate, each one different. The others have 1 to 8 KiB of this
/// project's manual or of the program itself. Beyond the first `FILES` those are hard links, which
/// are read like any file, so that both trees fit the page cache and the disk is not what is timed.
fn plant(tree: &Path, numbers: std::ops::Range<usize>, program: &Path) -> Result<()> {
    let read = |name| fs::read_to_string(fixtures().join(name));
    let certificates = CERTIFICATES.into_iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let fillers = [fs::read(root().join("docs/testing.md"))?, fs::read(program)?];
    let path_of = |number| tree.join(format!("{}/{}/{number}", number / 10_000, number / 100));
    for number in numbers {
        let path = path_of(number);
        fs::create_dir_all(path.with_file_name(""))?;
        if number >= FILES && number % 10 != 0 {
            fs::hard_link(path_of(number % FILES), path)?;
            continue;
        }
        let content = if number % 10 == 0 {
            let mut pem = certificates[number / 10 % certificates.len()].clone();
            // The number goes into the signature, on the last full line.
            let lines = Vec::from_iter(pem.rmatch_indices('\n').map(|(at, _)| at));
            let at = lines[3] + 1;
            pem.replace_range(at..at + 8, &format!("{number:08}"));
            pem.into_bytes()
        } else {
            let filler = &fillers[number % 2];
            let length = 1024 * (1 + number / 2 % 8);
            filler[number * 997 % (filler.len() - length)..][..length].to_vec()
        };
        fs::write(path, content)?;
    }
    Ok(())
}

struct Cost {
    wall_seconds: f64,
    processor_seconds: f64,
    mib: f64,
}

fn measure(program: &Path, tree: &Path, format: &str, files: usize) -> Result<Cost> {
    let figures = tree.with_extension("time");
    let report = tree.with_extension(format);
    let mut timed = Command::new("/usr/bin/time");
    timed.args(["-f", "%e %U %S %M", "-o"]).args([&figures, program]);
    timed.args(["scan", "--force", "--format", format, "--out"]).args([&report, tree]).run()?;
    let figures = fs::read_to_string(figures)?;
    let figures = figures.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    let &[wall_seconds, user, system, kib] = figures.first_chunk().context("no figures")?;
    let cost = Cost { wall_seconds, processor_seconds: user + system, mib: kib / 1024.0 };
    println!(
        "{files} files as {format}: {wall_seconds:.1} s, {:.1} s of processor time, {:.0} MiB",
        cost.processor_seconds, cost.mib
    );
    if format == "summary" {
        let totals = format!("{files} files read: {} findings", files / 10);
        ensure!(fs::read_to_string(report)?.starts_with(&totals), "the summary lacks `{totals}`");
    }
    Ok(cost)
}

fn is_fast_and_linear(program: &Path) -> Result<()> {
    install::debian_packages(&[("/usr/bin/time", "time")])?;
    let scratch = tempfile::tempdir_in(target_dir())?;
    let tree = scratch.path().join("tree");
    let formats = ["summary", "json", "cbom", "csv", "html"];
    plant(&tree, 0..FILES, program)?;
    let mut costs = Vec::new();
    for format in formats {
        let cost = measure(program, &tree, format, FILES)?;
        ensure!(cost.wall_seconds < MOST_SECONDS && cost.mib < MOST_MIB, "that is over the target");
        costs.push(cost);
    }
    plant(&tree, FILES..10 * FILES, program)?;
    for (format, small) in formats.into_iter().zip(costs) {
        let large = measure(program, &tree, format, 10 * FILES)?;
        let is_linear = large.processor_seconds <= 10.0 * SLACK * small.processor_seconds
            && large.mib <= 10.0 * small.mib;
        ensure!(is_linear, "that grows faster than the number of files");
    }
    Ok(())
}

/// Chromium must see a row for each finding, both charts, and no element that a name brought in.
fn page_opens_in_a_browser(program: &Path) -> Result<()> {
    install::debian_packages(&[("chromium", "chromium")])?;
    let scan = |format| {
        Command::new(program).args(["scan", ".", "--format", format]).current_dir(fixtures()).read()
    };
    let report: Value = serde_json::from_str(&scan("json")?)?;
    let count = |list: &str| report[list].as_array().map_or(0, Vec::len);
    let page = target_dir().join("inventory.html");
    let picture = page.with_extension("png");
    fs::write(&page, scan("html")?)?;

    let profile = tempfile::tempdir()?;
    let is_root = command("id -u").read()?.trim() == "0";
    let seen = command(
        "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync --log-level=3 \
         --disable-background-networking --disable-component-update --window-size=1400,1200 --dump-dom",
    )
    .args(is_root.then_some("--no-sandbox"))
    .arg(format!("--user-data-dir={}", profile.path().display()))
    .arg(format!("--screenshot={}", picture.display()))
    .arg(&page)
    .read()?;
    let rows = seen.matches("<tr><td>").count();
    ensure!(rows > 0 && rows == count("findings") + count("skipped"), "the page has {rows} rows");
    ensure!(seen.matches(r#"<table class="chart">"#).count() == 2, "the page lacks a chart");
    ensure!(seen.contains("&lt;script") && !seen.contains("<script"), "a name became markup");
    println!("Chromium shows the page; {} is its picture", picture.display());
    Ok(())
}

pub fn run() -> Result<()> {
    cargo("check --locked --package pqz-cli --no-default-features").run()?;
    let program = builds::installed_cli()?;
    page_opens_in_a_browser(&program)?;
    is_fast_and_linear(&program)
}

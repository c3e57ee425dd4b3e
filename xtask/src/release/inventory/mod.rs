//! `pqz-cli scan` on large trees and files, on real servers, and its page in a browser.

mod files;
mod scan;
pub mod servers;
mod trees;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::Value;

use super::builds;
use crate::setup::install;
use crate::shell::{Run, cargo, command, target_dir};
use scan::fixtures;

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
    files::installations_have_no_false_findings(&program)?;
    files::stay_within_the_limits(&program)?;
    files::text_is_fast_and_linear(&program)?;
    trees::are_fast_and_linear(&program)
}

//! Running a scan.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use serde_json::Value;

use crate::release::cost::Cost;
use crate::shell::{Run, root};

pub fn fixtures() -> PathBuf {
    root().join("crates/pqz-inventory/tests/fixtures")
}

/// Scans `path`, and gives the file beside it that has the report.
pub fn measure(program: &Path, path: &Path, format: &str) -> Result<(Cost, PathBuf)> {
    let report = path.with_extension(format);
    let mut scan = Command::new(program);
    scan.args(["scan", "--force", "--format", format, "--out"]).args([&report, path]);
    Ok((Cost::of(&scan)?, report))
}

/// The report of a scan with these `arguments`.
pub fn json(program: &Path, arguments: &[&str]) -> Result<Value> {
    let text = Command::new(program).args(["scan", "--format", "json"]).args(arguments).read()?;
    Ok(serde_json::from_str(&text)?)
}

/// The members of one of a report's lists.
pub fn list<'a>(report: &'a Value, name: &str) -> &'a [Value] {
    report[name].as_array().map_or(&[], Vec::as_slice)
}

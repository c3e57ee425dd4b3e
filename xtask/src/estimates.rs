//! The estimates that `pqz-cli speed` shows beside its measurements.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::emulator::model::CPACF;
use crate::shell::root;

/// The model's sampling and the system's random numbers move a figure by less than this.
const TOLERANCE: f64 = 0.04;

fn path() -> PathBuf {
    root().join("crates/pqz-cli/src/commands/speed/estimates.tsv")
}

fn read() -> Result<BTreeMap<String, f64>> {
    let row = |line: &str| {
        let (name, cycles) = line.split_once('\t').context("a name and cycles")?;
        Ok((name.into(), cycles.parse()?))
    };
    fs::read_to_string(path())?.lines().map(row).collect()
}

/// The model's prices, and those of `regions` that the table has.
fn wanted(regions: &[(String, f64)]) -> impl Iterator<Item = (&str, f64)> {
    let is_shown =
        |name: &str| name.starts_with("pqz/") || name.starts_with("SLH-DSA-SHA2-128f/sign");
    let regions = regions.iter().map(|(name, cycles)| (name.as_str(), *cycles));
    regions.filter(move |(name, _)| is_shown(name)).chain(CPACF)
}

pub fn write(regions: &[(String, f64)]) -> Result<()> {
    let mut table = read()?;
    table.extend(wanted(regions).map(|(name, cycles)| (name.into(), cycles)));
    let lines = table.iter().map(|(name, cycles)| format!("{name}\t{cycles:.0}\n"));
    Ok(fs::write(path(), String::from_iter(lines))?)
}

pub fn check(regions: &[(String, f64)]) -> Result<()> {
    let table = read()?;
    for (name, cycles) in wanted(regions) {
        ensure!(
            table.get(name).is_some_and(|shown| (shown / cycles - 1.0).abs() < TOLERANCE),
            "`pqz-cli speed` has no current estimate for {name}; run this again with --write"
        );
    }
    Ok(())
}

//! Estimated cycles of the benchmark regions, beside their targets and published anchors.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::emulator::launch::{self, Detail};
use crate::emulator::machine::Machine;
use crate::emulator::model::{CPACF, Listing};
use crate::emulator::probe;
use crate::emulator::trace::Trace;
use crate::shell::{Run, build_for_z, root};
use crate::{estimates, parallel};

pub const CAVEAT: &str = "Estimated z15 cycles from a model, not hardware measurements.";

/// The `regions` program, and the names that `selection` picks from it.
pub fn regions(selection: Option<&str>) -> Result<(PathBuf, Vec<String>)> {
    probe::can_estimate()?;
    let program = build_for_z("pqz-benches", "regions")?;
    let names = launch::on_z15(&program)?.arg("--list").args(selection).read()?;
    Ok((program, names.lines().map(str::to_owned).collect()))
}

pub fn record(program: &Path, region: &str) -> Result<Trace> {
    Trace::record(Machine::default(), Detail::Path, program, &[region.to_owned()])
}

fn estimate(program: &Path, name: &str) -> Result<(f64, String)> {
    let trace = record(program, name)?;
    let region = &trace.regions[0];
    Ok((Listing::new(&trace)?.estimate(region)?.cycles(), region.note.clone()))
}

/// A region's target, its anchor, and the anchor's source.
fn published(name: &str) -> Result<[String; 3]> {
    let targets = std::fs::read_to_string(root().join("benches/targets.tsv"))?;
    let mut rows = targets.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    match rows.find(|row| row[0] == name).unwrap_or(vec![name, "-", "-", ""])[..] {
        [_, target, anchor, source] => Ok([target, anchor, source].map(str::to_owned)),
        _ => anyhow::bail!("targets.tsv: {name} needs four columns"),
    }
}

/// A region's estimated cycles, and its anchor if it has one.
pub fn with_anchor(name: &str) -> Result<(f64, Option<f64>)> {
    let (program, _) = regions(Some(name))?;
    let (cycles, _) = estimate(&program, name)?;
    let [_, anchor, _] = published(name)?;
    Ok((cycles, anchor.parse().ok()))
}

/// One line of the table, the region's cycles, and whether they meet its target.
fn row(program: &Path, name: &str) -> Result<(String, f64, bool)> {
    let (cycles, note) = estimate(program, name)?;
    let [target, anchor, source] = published(name)?;
    let met = target.parse().ok().is_none_or(|target: f64| cycles <= target);
    let ratio =
        anchor.parse().map_or("-".to_owned(), |anchor: f64| format!("{:.2}", cycles / anchor));
    let missed = if met { "" } else { "TARGET MISSED" };
    let remarks: Vec<_> = [&source, &note, missed].into_iter().filter(|r| !r.is_empty()).collect();
    let remarks = remarks.join("; ");
    let line = format!("{name:30} {cycles:10.0} {target:>10} {anchor:>10} {ratio:>6}  {remarks}");
    Ok((line, cycles, met))
}

pub fn run(selection: Option<&str>, write: bool) -> Result<()> {
    let (program, names) = regions(selection)?;
    println!("{CAVEAT}");
    println!(
        "{:30} {:>10} {:>10} {:>10} {:>6}  anchor's source",
        "region", "cycles", "target", "anchor", "ratio"
    );

    let mut missed = 0;
    let mut all = Vec::new();
    let print = |name: &String, row: Result<(String, f64, bool)>| {
        let (line, cycles, met) = row?;
        all.push((name.clone(), cycles));
        println!("{line}");
        missed += usize::from(!met);
        Ok(())
    };
    parallel::in_order(&names, |name| row(&program, name), print)?;
    if write {
        estimates::write(&all)?;
    }
    ensure!(missed == 0, "{missed} regions miss their targets");
    estimates::check(&all)
}

/// The terms of the estimate for each region of any program.
pub fn print_details(trace: &Trace) -> Result<()> {
    let listing = Listing::new(trace)?;
    let titles = ["cycles", "core", "instructions"].into_iter().chain(CPACF.map(|c| c.0));
    println!("{CAVEAT}");
    println!("{:36}{}", "region", titles.map(|t| format!(" {t:>12}")).collect::<String>());
    for region in &trace.regions {
        let estimate = listing.estimate(region)?;
        let work = region.work[..CPACF.len()].iter().map(|&n| n as f64 / region.repeats as f64);
        let figures =
            [estimate.cycles(), estimate.core, estimate.instructions].into_iter().chain(work);
        println!("{:36}{}", region.name, figures.map(|f| format!(" {f:12.0}")).collect::<String>());
    }
    Ok(())
}

//! Records what a program does in the regions that it marks.
//!
//! A program prints `region NAME REPEATS` on a line, calls `getppid()`, does the work that many
//! times on one thread, and calls `getppid()` again.

use std::collections::{BTreeMap, HashSet};
use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::launch::{self, Detail};
use super::machine::Machine;
use crate::shell::Run;

pub struct Block {
    /// The address, counted from where the program is loaded.
    pub offset: u64,
    /// Each instruction, in hexadecimal.
    pub code: Vec<String>,
}

pub struct Region {
    pub name: String,
    pub repeats: u64,
    /// What the program printed after a line `note NAME`.
    pub note: String,
    /// The index of each block executed.
    pub path: Vec<u32>,
    digest: u64,
    /// Totals, in the order of [`Work`](super::protocol::Work).
    pub work: Vec<u64>,
}

pub struct Trace {
    pub blocks: Vec<Block>,
    pub regions: Vec<Region>,
    /// The program's output.
    pub printed: String,
}

impl Trace {
    pub fn record(
        machine: Machine,
        detail: Detail,
        program: &Path,
        args: &[impl AsRef<OsStr>],
    ) -> Result<Self> {
        Self::of(launch::qemu(machine, program, &[], Some(detail))?.args(args), detail)
    }

    /// Runs a qemu of any architecture that has been given the plugin.
    pub fn of(qemu: &mut Command, detail: Detail) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        qemu.env("PQZ_TRACE_FOLDER", folder.path());
        if detail == Detail::Addresses {
            qemu.env("PQZ_TRACE_ADDRESSES", "1");
        }
        let printed = qemu.read()?;
        let file = |name| folder.path().join(name);

        let rows = fs::read_to_string(file("regions"))?;
        let marks =
            printed.lines().filter_map(|line| line.strip_prefix("region ")?.split_once(' '));
        let marked = marks.clone().count();
        let recorded = rows.lines().count();
        ensure!(marked > 0, "the program marked no region");
        ensure!(marked == recorded, "{marked} regions were named but {recorded} were marked");

        let path = fs::read(file("path"))?;
        let mut steps = path.as_chunks().0.iter().map(|step| u32::from_ne_bytes(*step));
        let mut regions = Vec::new();
        for ((name, repeats), row) in marks.zip(rows.lines()) {
            let row = row.split(' ').map(str::parse).collect::<Result<Vec<u64>, _>>()?;
            let prefix = format!("note {name} ");
            let note = printed.lines().find_map(|line| line.strip_prefix(&prefix));
            regions.push(Region {
                name: name.to_owned(),
                repeats: repeats.parse().context("a region's repeat count is no number")?,
                note: note.unwrap_or_default().to_owned(),
                path: steps.by_ref().take(row[0] as usize).collect(),
                digest: row[1],
                work: row[2..].to_vec(),
            });
        }

        // The last line may be cut short: nothing flushes it after the last region.
        let blocks = fs::read_to_string(file("blocks"))?;
        let whole = blocks.rsplit_once('\n').unwrap_or_default().0;
        let block = |line: &str| {
            let mut words = line.split(' ');
            let offset = u64::from_str_radix(words.next().unwrap_or_default(), 16)?;
            Ok(Block { offset, code: words.map(str::to_owned).collect() })
        };
        let blocks = whole.lines().map(block).collect::<Result<_>>()?;
        Ok(Self { blocks, regions, printed })
    }

    /// Each name, how often it was run, and how many distinct traces it left.
    pub fn distinct(&self) -> Vec<(&str, usize, usize)> {
        let mut runs = BTreeMap::<_, Vec<_>>::new();
        for region in &self.regions {
            runs.entry(region.name.as_str()).or_default().push((region.digest, &region.work));
        }
        let distinct = |seen: &[_]| seen.iter().collect::<HashSet<_>>().len();
        runs.into_iter().map(|(name, seen)| (name, seen.len(), distinct(&seen))).collect()
    }

    /// Fails unless each name was run more than once and always left the same trace.
    pub fn check_leaks(&self) -> Result<()> {
        let mut failed = Vec::new();
        for (name, runs, distinct) in self.distinct() {
            println!("{name}: {runs} runs, {distinct} distinct traces");
            if runs < 2 || distinct > 1 {
                failed.push(name);
            }
        }
        ensure!(failed.is_empty(), "traces differ, or there is only one: {}", failed.join(", "));
        Ok(())
    }
}

//! Where a region's estimated cycles go.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::cycles::{CAVEAT, record, regions};
use crate::emulator::model::Listing;
use crate::shell::{Run, command};

/// The start, end and name of each function in `program`, in address order.
pub fn functions(program: &Path) -> Result<Vec<(u64, u64, String)>> {
    let table =
        command("s390x-linux-gnu-nm --numeric-sort --print-size --demangle").arg(program).read()?;
    let function = |line: &str| {
        let [start, size, "t" | "T", name] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let start = u64::from_str_radix(start, 16).ok()?;
        Some((start, start + u64::from_str_radix(size, 16).ok()?, name.to_owned()))
    };
    Ok(table.lines().filter_map(function).collect())
}

/// The one of `functions` that holds `offset`.
pub fn owner(functions: &[(u64, u64, String)], offset: u64) -> &str {
    let found = functions.get(functions.partition_point(|f| f.1 <= offset));
    found.filter(|f| f.0 <= offset).map_or("C library", |f| &f.2)
}

pub fn run(name: &str) -> Result<()> {
    let (program, names) = regions(Some(name))?;
    ensure!(names == [name], "name one region: {}", names.join(", "));
    let trace = record(&program, name)?;
    let (region, listing) = (&trace.regions[0], Listing::new(&trace)?);
    let estimate = listing.estimate(region)?;

    let functions = functions(&program)?;
    let owners: Vec<_> = trace.blocks.iter().map(|block| owner(&functions, block.offset)).collect();
    let mut paths = HashMap::<_, Vec<u32>>::new();
    for &step in &region.path {
        paths.entry(owners[step as usize]).or_default().push(step);
    }
    let repeats = region.repeats as f64;
    let mut rows = vec![(estimate.cpacf, 0.0, "CPACF")];
    for (function, path) in paths {
        let (cycles, instructions) = listing.core_cycles(&path)?;
        rows.push((cycles / repeats, instructions as f64 / repeats, function));
    }
    rows.sort_by(|a, b| b.0.total_cmp(&a.0));

    println!("{CAVEAT}\n{name}: {:.0} cycles. Each function is priced alone.", estimate.cycles());
    println!("{:>10} {:>6} {:>12}  function", "cycles", "share", "instructions");
    for (cycles, instructions, function) in rows {
        let share = 100.0 * cycles / estimate.cycles();
        if share >= 0.1 {
            println!("{cycles:10.0} {share:5.1}% {instructions:12.0}  {function}");
        }
    }
    Ok(())
}

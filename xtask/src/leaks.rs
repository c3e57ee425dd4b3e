//! Constant time, on s390x machine code.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use anyhow::{Result, ensure};

use crate::emulator::Machine;
use crate::emulator::trace::{Detail, Trace};
use crate::profile::{functions, owner};
use crate::setup;
use crate::shell::{NATIVE, Run, build_for_z, command};

const DIVISIONS: [&str; 10] =
    ["d", "dr", "dl", "dlr", "dlg", "dlgr", "dsg", "dsgr", "dsgf", "dsgfr"];
/// Code that may divide: it splits public lengths into blocks.
const PUBLIC_LENGTHS: [&str; 3] =
    ["pqz_xof::keccak::Keccak::self_test", "pqz_xof::sponge::", "pqz_xof::software::"];

/// The functions of pqz in a disassembly that divide. A trace cannot see a division's operands.
fn dividers(listing: &str) -> Vec<&str> {
    let functions = listing.split("\n\n").filter_map(|function| function.split_once(">:\n"));
    let ours = functions.filter(|(name, _)| {
        name.contains("pqz_") && !PUBLIC_LENGTHS.iter().any(|known| name.contains(known))
    });
    let divides = |body: &str| {
        body.lines().any(|line| line.split('\t').nth(2).is_some_and(|m| DIVISIONS.contains(&m)))
    };
    ours.filter(|(_, body)| divides(body)).map(|(name, _)| name).collect()
}

/// Names the functions whose blocks are not run equally often for each secret.
fn print_branches(program: &Path, trace: &Trace) -> Result<()> {
    let (functions, mut found) = (functions(program)?, BTreeSet::new());
    for [a, b] in
        trace.regions.windows(2).map(|pair| [&pair[0], &pair[1]]).filter(|[a, b]| a.name == b.name)
    {
        let mut surplus = HashMap::<u64, i64>::new();
        for (region, sign) in [(a, 1), (b, -1)] {
            region.path.iter().for_each(|&step| {
                *surplus.entry(trace.blocks[step as usize].offset).or_default() += sign
            });
        }
        found.extend(
            surplus
                .into_iter()
                .filter(|&(_, n)| n != 0)
                .map(|(offset, _)| (&a.name, owner(&functions, offset))),
        );
    }
    found.into_iter().for_each(|(region, function)| println!("{region} branches in {function}"));
    Ok(())
}

pub fn run(selection: Option<String>) -> Result<()> {
    ensure!(!NATIVE, "traces need the emulator; run this on another machine");
    setup::emulator()?;
    let program = build_for_z("pqz-evidence", "leaks")?;
    let trace = |detail, arguments: &[String]| {
        Trace::record(Machine::default(), detail, &program, arguments)
    };
    ensure!(
        trace(Detail::Addresses, &["planted".to_owned()])?.check_leaks().is_err(),
        "the planted leak was not seen"
    );
    if let Err(error) = trace(Detail::Addresses, selection.as_slice())?.check_leaks() {
        print_branches(&program, &trace(Detail::Path, selection.as_slice())?)?;
        return Err(error);
    }

    let listing = command("s390x-linux-gnu-objdump -dC").arg(&program).read()?;
    let found = dividers(&listing);
    ensure!(found.is_empty(), "these divide:\n{}", found.join("\n"));
    println!("no division near a secret");
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_planted_division_is_found() {
        let function = |name| format!("0 <{name}>:\n 0:\tb9 87 00 24 \tdlgr\t%r2,%r4\n\n");
        let listing =
            ["pqz_mlkem::compress", "std::fmt", "pqz_xof::sponge::update"].map(function).concat();
        assert_eq!(super::dividers(&listing), ["0 <pqz_mlkem::compress"]);
    }
}

//! Where a region's estimated cycles go.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::cycles::{CAVEAT, record, regions};
use crate::emulator::launch::Detail;
use crate::emulator::machine::Machine;
use crate::emulator::model::{Listing, cpacf_cycles};
use crate::emulator::protocol::Work;
use crate::emulator::trace::Trace;
use crate::peers::{self, Flags};
use crate::symbols::Symbols;

/// Each kind of work, and pieces of the names of the functions that do it. The first match counts.
const KINDS: [(&str, &[&str]); 7] = [
    ("wiping", &["_memory_", "::memory::wiper::Wiper::scrub", "::wipe"]),
    ("sampling", &["sample_", "place_terms", "parse_uniform", "top_up", "::expand::"]),
    ("NTT", &["_ntt"]),
    (
        "products",
        &[
            "dot_terms",
            "_factor",
            "_respond",
            "times_t0",
            "_rotations",
            "_mul",
            "_square",
            "p256_double",
            "p256_add",
            "PCC",
        ],
    ),
    ("packing", &["pack_", "code", "compress", "power2round", "_message", "_widen"]),
    ("hashing", &["CPACF hashing", "pqz_symmetric::", "sha2::", "keccak::"]),
    ("rest", &[""]),
];

fn kind(function: &str) -> &'static str {
    // These names say nothing about the work: an operation's body is inlined into `beneath`, and
    // the public methods of signing and verifying only pass work on.
    let glue =
        ["::beneath", "signing::", "verifying::"].iter().any(|piece| function.contains(piece));
    // SHA-256's "compress" is not ML-KEM's.
    if function.contains("sha256_compress") {
        return "hashing";
    }
    let found =
        KINDS.iter().find(|(_, pieces)| pieces.iter().any(|piece| function.contains(piece)));
    found.filter(|_| !glue).map_or("rest", |kind| kind.0)
}

struct Row<'a> {
    function: &'a str,
    cycles: f64,
    floor: f64,
}

/// One repeat of the region, by function, the dearest first.
fn rows<'a>(trace: &Trace, listing: &Listing, symbols: &'a Symbols) -> Result<Vec<Row<'a>>> {
    let owners: Vec<_> =
        trace.blocks.iter().map(|block| symbols.function_at(block.offset)).collect();
    let region = &trace.regions[0];
    let mut paths = HashMap::<_, Vec<u32>>::new();
    for &step in &region.path {
        paths.entry(owners[step as usize]).or_default().push(step);
    }
    let repeats = region.repeats as f64;
    let mut rows = Vec::new();
    let cpacf = Vec::from_iter(cpacf_cycles(&region.work));
    let (symmetric, pcc) = cpacf.split_at(Work::P256Multiply as usize);
    for (function, terms) in [("CPACF hashing, or AES in its place", symmetric), ("CPACF PCC", pcc)]
    {
        let cycles = terms.iter().sum::<f64>() / repeats;
        rows.push(Row { function, cycles, floor: cycles });
    }
    for (function, path) in paths {
        let cycles = listing.core_cycles(&path)?.0 / repeats;
        rows.push(Row { function, cycles, floor: listing.pipe_cycles(&path) / repeats });
    }
    rows.sort_by(|a, b| b.cycles.total_cmp(&a.cycles));
    Ok(rows)
}

/// The program that has the region, and a trace of that alone.
fn traced(name: &str) -> Result<(PathBuf, Trace)> {
    if name.starts_with("TLS/") {
        let program = peers::build("tls", true, Flags::Default)?;
        let arguments = ["mark".into(), format!("{name}@pqz")];
        let trace = Trace::record(Machine::default(), Detail::Path, &program, &arguments)?;
        return Ok((program, trace));
    }
    let (program, names) = regions(Some(name))?;
    ensure!(names == [name], "name one region: {}", names.join(", "));
    let trace = record(&program, name)?;
    Ok((program, trace))
}

pub fn run(name: &str) -> Result<()> {
    let (program, trace) = traced(name)?;
    let listing = Listing::new(&trace)?;
    let symbols = Symbols::read(&program)?;
    let whole = listing.estimate(&trace.regions[0])?.cycles();
    let rows = rows(&trace, &listing, &symbols)?;
    let sum = |rows: &[&Row<'_>]| {
        rows.iter().fold((0.0, 0.0), |sum, row| (sum.0 + row.cycles, sum.1 + row.floor))
    };
    let (parts, floor) = sum(&Vec::from_iter(&rows));
    println!(
        "{CAVEAT}\n{name}: {whole:.0} cycles, {:.2} times its floor of {floor:.0}.",
        whole / floor
    );
    println!("The floor is CPACF's cost plus the kernels' arithmetic on two full pipes.");
    println!("Each function is priced alone, and together they come to {parts:.0}.\n");
    println!("{:>10} {:>6} {:>10}", "cycles", "share", "floor");
    let print = |name: &str, (cycles, floor): (f64, f64)| {
        println!("{cycles:10.0} {:5.1}% {floor:10.0}  {name}", 100.0 * cycles / parts);
    };
    for wanted in ["hashing", "NTT", "products", "sampling", "packing", "wiping", "rest"] {
        let rows = Vec::from_iter(rows.iter().filter(|row| kind(row.function) == wanted));
        print(wanted, sum(&rows));
        for row in rows.iter().filter(|row| row.cycles >= parts / 500.0) {
            print(&format!("    {}", row.function), (row.cycles, row.floor));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn functions_are_sorted_by_their_work() {
        for (function, wanted) in [
            ("pqz_0_2_0_dilithium_inverse_ntt", "NTT"),
            ("pqz_mlkem::scheme::Scheme<P,A>::sample_ntt", "sampling"),
            ("pqz_0_2_0_field_p434_fp2_mul", "products"),
            ("pqz_0_2_0_mlkem_decompress10", "packing"),
            ("pqz_0_2_0_memory_zero_lines", "wiping"),
            ("pqz_zarch::memory::wiper::Wiper::scrubbed::beneath", "rest"),
            ("pqz_0_2_0_dilithium_decompose", "rest"),
        ] {
            assert_eq!(super::kind(function), wanted, "{function}");
        }
    }
}

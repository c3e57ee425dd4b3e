//! Prints the counts, compares them with what is claimed for `vmulq` and PQ.V.ALU.E, and draws `docs/riscv.svg`.

use anyhow::{Context, Result, ensure};

use super::build;
use super::counts::{Count, measure};
use super::figures::{self, OPERATIONS, TALK};
use super::machine::{self, Base, COUNTED, Machine};
use crate::shell::root;
use crate::{chart, parallel};

const CAVEAT: &str = "These are counts under an emulator, not times on hardware.";

const TRANSFORMS: [&str; 4] = [
    "part-mlkem/ntt",
    "part-mlkem/inverse-ntt",
    "part-dilithium/ntt",
    "part-dilithium/inverse-ntt",
];

/// The counts of each configuration that has been measured.
struct Table(Vec<(Machine, Vec<Count>)>);

impl Table {
    fn charged(&self, machine: Machine, region: &str) -> Result<f64> {
        let row = self.0.iter().filter(|row| row.0.name == machine.name);
        let count = row.flat_map(|row| &row.1).find(|count| count.region == region);
        Ok(count.with_context(|| format!("{machine} has no count of {region}"))?.charged())
    }
}

fn unit(machine: Machine) -> &'static str {
    if machine.base == Base::Rv64 { "weighted" } else { "cycles" }
}

/// Prints one configuration, and gives the regions that miss their targets.
fn print_counts(machine: Machine, counts: &[Count]) -> Vec<String> {
    let targets = figures::targets(machine);
    let cell = |figure: Option<u32>| figure.map_or("-".to_owned(), |figure| figure.to_string());
    println!(
        "\n{:36}{:>13}{:>10}{:>8}{:>6}{:>6}{:>10}{:>11}",
        machine.to_string(),
        "instructions",
        unit(machine),
        "Keccak",
        "NTT",
        "rest",
        "target",
        "published"
    );
    for count in counts {
        let [keccak, ntt, rest] = count.shares();
        let target = targets.iter().find(|target| target.0 == count.region);
        println!(
            "  {:34}{:13.0}{:10.0}{keccak:7.0}%{ntt:5.0}%{rest:5.0}%{:>10}{:>11}",
            count.region.trim_start_matches("part-"),
            count.instructions,
            count.charged(),
            cell(target.map(|target| target.1)),
            cell(figures::published(machine, &count.region)),
        );
    }
    let is_met = |&(region, most): &(&str, u32)| {
        let is_plain = machine.base == Base::Rv64 && TRANSFORMS.contains(&region);
        let figure = |count: &Count| if is_plain { count.instructions } else { count.charged() };
        counts.iter().any(|count| count.region == region && figure(count) <= f64::from(most))
    };
    let missed = targets.iter().filter(|target| !is_met(target));
    missed.map(|(region, _)| format!("{} {region}", machine.name)).collect()
}

fn print_claims(table: &Table) -> Result<()> {
    println!(
        "\nThe talk: vmulq more than triples the NTT's speed. In weighted instructions, it divides"
    );
    for region in TRANSFORMS {
        let with = table.charged(machine::VMULQ, region)?;
        let vector = table.charged(machine::VECTOR, region)? / with;
        let scalar = table.charged(machine::ZBB, region)? / with;
        let name = region.trim_start_matches("part-");
        println!("  {name:24}pqz's vector code by {vector:.2}, and its scalar code by {scalar:.2}");
    }
    println!(
        "\nThe slides: PQ.V.ALU.E saves over 80 % of the NTT's cycles. Of pqz's modelled cycles, it saves"
    );
    for region in TRANSFORMS {
        let without = table.charged(machine::RV32, region)?;
        let saved = |machine, region: &str| -> Result<f64> {
            Ok(100.0 * (1.0 - table.charged(machine, region)? / without))
        };
        println!(
            "  {:24}{:.0} % by arithmetic alone, {:.0} % with butterflies, {:.0} % before range conversion",
            region.trim_start_matches("part-"),
            saved(machine::ALU, region)?,
            saved(machine::BUTTERFLIES, region)?,
            saved(machine::BUTTERFLIES, &region.replace('/', "-unconverted/"))?,
        );
    }
    Ok(())
}

fn draw(table: &Table) -> Result<()> {
    let mut svg = String::from(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 820 350" font-family="sans-serif" font-size="12" fill="#111">
<rect width="820" height="350" fill="#fff"/>
<text x="12" y="22" font-size="16" font-weight="bold">RV64 instructions at VLEN 128 (shorter is fewer)</text>
<text x="12" y="39">Counted under an emulator, with vector instructions weighted by their registers. Each panel has its own scale.</text>
<text x="12" y="338">* The reference C in Saarinen's talk, with V and Zbb, unweighted. "both" adds the proposed vkeccak.vi and vmulq.</text>
"##,
    );
    // The chart has room for six panels.
    let drawn = OPERATIONS.into_iter().zip(TALK).filter(|&(name, _)| name != "ML-DSA-87/sign");
    for (n, (operation, of_talk)) in drawn.enumerate() {
        let mut bars = vec![("talk*", 1000.0 * f64::from(of_talk))];
        for machine in [machine::GC, machine::ZBB, machine::VECTOR, machine::BOTH] {
            bars.push((machine.name, table.charged(machine, operation)?));
        }
        chart::panel(&mut svg, n, bars.len(), operation, &bars)?;
    }
    Ok(std::fs::write(root().join("docs/riscv.svg"), svg + "</svg>\n")?)
}

pub fn counts(only: Option<&str>, with_chart: bool) -> Result<()> {
    let machines = match only {
        Some(name) => vec![Machine::called(name)?],
        None => COUNTED.to_vec(),
    };
    println!("{CAVEAT} RV32's cycles are modelled on the CV32E40P.");
    let build = |&machine: &Machine| Ok((machine, build::program(machine)?));
    let programs = machines.iter().map(build).collect::<Result<Vec<_>>>()?;
    let mut table = Table(Vec::new());
    let mut missed = Vec::new();
    parallel::in_order(
        &programs,
        |(machine, program)| measure(*machine, program, ""),
        |&(machine, _), counts| {
            let counts = counts?;
            missed.extend(print_counts(machine, &counts));
            table.0.push((machine, counts));
            Ok(())
        },
    )?;
    if only.is_none() {
        print_claims(&table)?;
    }
    if with_chart {
        draw(&table)?;
    }
    ensure!(missed.is_empty(), "these miss their targets:\n  {}", missed.join("\n  "));
    Ok(())
}

pub fn profile(configuration: &str, set: &str) -> Result<()> {
    let machine = Machine::called(configuration)?;
    println!("{CAVEAT}");
    for count in measure(machine, &build::program(machine)?, set)? {
        let whole = count.charged();
        println!("\n{} on {machine}: {whole:.0} {}", count.region, unit(machine));
        for (function, charged) in count.functions.iter().filter(|f| f.1 >= whole / 250.0) {
            println!("{charged:10.0} {:5.1}%  {function}", 100.0 * charged / whole);
        }
    }
    Ok(())
}

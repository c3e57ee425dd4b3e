//! pqz beside its peers: estimated z15 cycles, and wall-clock time on this machine.

use std::collections::HashMap;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use crate::cycles::CAVEAT;
use crate::emulator::Machine;
use crate::emulator::model::Listing;
use crate::emulator::trace::{Detail, Region, Trace};
use crate::peers::{Flags, build};
use crate::profile::{functions, owner};
use crate::shell::{NATIVE, Run};
use crate::{chart, setup};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Place {
    Z15,
    Host,
}

pub const PEERS: [&str; 4] = ["OpenSSL", "libcrux", "RustCrypto", "reference"];

/// What each implementation spends on each operation.
#[derive(Default)]
pub struct Costs {
    operations: Vec<String>,
    costs: HashMap<String, f64>,
}

impl Costs {
    /// pqz counts as users build it, and a peer by the better of its builds.
    fn add(&mut self, flags: Flags, name: &str, cost: f64) {
        if let Some(operation) = name.strip_suffix("@pqz") {
            if flags == Flags::Best {
                return;
            }
            self.operations.push(operation.to_owned());
        }
        let best = self.costs.entry(name.to_owned()).or_insert(cost);
        *best = best.min(cost);
    }

    /// How many times as long as pqz the peer takes.
    pub fn ratio(&self, operation: &str, peer: &str) -> Option<f64> {
        let cost = |who| self.costs.get(&format!("{operation}@{who}"));
        Some(cost(peer)? / cost("pqz")?)
    }

    fn print(&self, unit: &str) {
        let cells = |cells: [String; 4]| cells.map(|cell| format!(" {cell:>10}")).concat();
        println!("{:28} {unit:>10}{}", "operation", cells(PEERS.map(str::to_owned)));
        for operation in &self.operations {
            let ratios = PEERS.map(|peer| self.ratio(operation, peer));
            if ratios.iter().any(Option::is_some) {
                let ratios = cells(ratios.map(|r| r.map_or("-".to_owned(), |r| format!("{r:.2}"))));
                println!("{operation:28} {:10.0}{ratios}", self.costs[&format!("{operation}@pqz")]);
            }
        }
    }
}

fn estimated(prefix: &str) -> Result<Costs> {
    setup::model()?;
    let mut costs = Costs::default();
    for flags in [Flags::Default, Flags::Best] {
        let program = build("compare", true, flags)?;
        let arguments = ["mark", prefix].map(str::to_owned);
        let trace = Trace::record(Machine::default(), Detail::Path, &program, &arguments)?;
        let listing = Listing::new(&trace)?;
        let functions = functions(&program)?;
        let runs = |region: &Region, piece| {
            let offsets = region.path.iter().map(|&step| trace.blocks[step as usize].offset);
            offsets.map(|offset| owner(&functions, offset)).any(|name| name.contains(piece))
        };
        for region in &trace.regions {
            if region.name.ends_with("@OpenSSL") {
                let vectors = region.name.starts_with("ML-KEM") || runs(region, "_vec128");
                ensure!(
                    vectors && region.work[0] > 0,
                    "{} missed its vector code or CPACF",
                    region.name
                );
            }
            costs.add(flags, &region.name, listing.estimate(region)?.cycles());
        }
    }
    Ok(costs)
}

/// With the default flags for all, and then with the peers' best.
fn timed(prefix: &str) -> Result<[Costs; 2]> {
    let programs =
        [build("compare", false, Flags::Default)?, build("compare", false, Flags::Best)?];
    let [mut alike, mut best] = [Costs::default(), Costs::default()];
    for (flags, program) in [Flags::Default, Flags::Best].into_iter().zip(programs) {
        for line in Command::new(program).args(["time", prefix]).read()?.lines() {
            let (name, nanoseconds) = line.split_once(' ').context("a name and a time")?;
            best.add(flags, name, nanoseconds.parse()?);
            if flags == Flags::Default {
                alike.add(flags, name, nanoseconds.parse()?);
            }
        }
    }
    ensure!(!alike.operations.is_empty(), "no operation's name starts with {prefix}");
    Ok([alike, best])
}

pub fn run(only: Option<Place>, prefix: &str, draw: bool) -> Result<()> {
    const RATIOS: &str = "A peer's column is its cost over pqz's: above 1, pqz is faster.";
    if only.map_or(!NATIVE, |only| only == Place::Z15) {
        let costs = estimated(prefix)?;
        println!("\n{CAVEAT}\n{RATIOS}");
        costs.print("pqz cycles");
        if draw {
            chart::draw(&costs)?;
        }
    }
    if only != Some(Place::Z15) {
        let builds =
            ["all with Cargo's default flags", "the peers built for this processor, pqz not"];
        for (costs, how) in timed(prefix)?.into_iter().zip(builds) {
            println!("\nWall-clock time on this machine: {how}.\n{RATIOS}");
            costs.print("pqz ns");
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_peers_gain_from_better_flags() {
        let mut costs = Costs::default();
        for (flags, pqz, peer) in [(Flags::Default, 10.0, 40.0), (Flags::Best, 5.0, 30.0)] {
            costs.add(flags, "sign@pqz", pqz);
            costs.add(flags, "sign@libcrux", peer);
        }
        assert_eq!(
            [costs.ratio("sign", "libcrux"), costs.ratio("sign", "OpenSSL")],
            [Some(3.0), None]
        );
    }
}

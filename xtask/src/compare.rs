//! pqz beside its peers: estimated z15 cycles, and wall-clock time on this machine.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use crate::bindings::{java, python};
use crate::chart;
use crate::costs::Costs;
use crate::cycles::CAVEAT;
use crate::emulator::launch::Detail;
use crate::emulator::machine::Machine;
use crate::emulator::model::Listing;
use crate::emulator::probe;
use crate::emulator::protocol::Work;
use crate::emulator::trace::{Region, Trace};
use crate::openssl;
use crate::peers::{Flags, build};
use crate::shell::{NATIVE, Run};
use crate::symbols::Symbols;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Place {
    Z15,
    Host,
}

/// Each program of `checks/peers` that may have an operation with this prefix, with each set of flags.
fn builds(prefix: &str) -> Vec<(&'static str, Flags)> {
    let own_programs = [("TLS", "tls"), ("LMS", "lms")];
    let may_have =
        |(start, _): &(&str, &str)| prefix.starts_with(start) || start.starts_with(prefix);
    let is_other = prefix.is_empty() || !own_programs.iter().any(may_have);
    let own = own_programs.into_iter().filter(may_have).map(|(_, program)| program);
    let programs = is_other.then_some("compare").into_iter().chain(own);
    programs.flat_map(|program| [(program, Flags::Default), (program, Flags::Best)]).collect()
}

fn estimated(prefix: &str) -> Result<Costs> {
    probe::can_estimate()?;
    let mut costs = Costs::default();
    for (program, flags) in builds(prefix) {
        let program = build(program, true, flags)?;
        let arguments = ["mark", prefix].map(str::to_owned);
        let trace = Trace::record(Machine::default(), Detail::Path, &program, &arguments)?;
        let listing = Listing::new(&trace)?;
        let symbols = Symbols::read(&program)?;
        let runs = |region: &Region, piece| {
            let offsets = region.path.iter().map(|&step| trace.blocks[step as usize].offset);
            offsets.map(|offset| symbols.function_at(offset)).any(|name| name.contains(piece))
        };
        for region in &trace.regions {
            if region.name.ends_with("@OpenSSL") {
                let vectors = !region.name.starts_with("ML-DSA") || runs(region, "_vec128");
                ensure!(
                    vectors && region.work[Work::HashCall as usize] > 0,
                    "{} missed its vector code or CPACF",
                    region.name
                );
            }
            costs.add(flags, &region.name, listing.estimate(region)?.cycles());
        }
    }
    Ok(costs)
}

/// Wall-clock times: first with the default flags for all, then with the peers' best flags.
fn timed(prefix: &str) -> Result<[Costs; 2]> {
    let mut programs = Vec::new();
    for (program, flags) in builds(prefix) {
        programs.push((flags, build(program, false, flags)?));
    }
    let mut alike = Costs::default();
    let mut best = Costs::default();
    for (flags, program) in programs {
        for line in Command::new(program).args(["time", prefix]).read()?.lines() {
            let (name, nanoseconds) = line.split_once(' ').context("a name and a time")?;
            best.add(flags, name, nanoseconds.parse()?);
            if flags == Flags::Default {
                alike.add(flags, name, nanoseconds.parse()?);
            }
        }
    }
    ensure!(!alike.is_empty(), "no operation's name starts with {prefix}");
    Ok([alike, best])
}

fn libraries(is_estimated: bool, is_timed: bool, prefix: &str, draw: bool) -> Result<()> {
    const RATIOS: &str = "A peer's column is its cost over pqz's: above 1, pqz is faster.";
    if is_estimated {
        let costs = estimated(prefix)?;
        println!("\n{CAVEAT}\n{RATIOS}");
        costs.print("pqz cycles");
        if draw {
            chart::draw(&costs)?;
        }
    }
    if is_timed {
        let builds =
            ["all with Cargo's default flags", "the peers built for this processor, pqz not"];
        for (costs, how) in timed(prefix)?.into_iter().zip(builds) {
            println!("\nWall-clock time on this machine: {how}.\n{RATIOS}");
            costs.print("pqz ns");
        }
    }
    Ok(())
}

pub fn run(only: Option<Place>, prefix: &str, draw: bool) -> Result<()> {
    let is_estimated = only.map_or(!NATIVE, |only| only == Place::Z15);
    let is_timed = only != Some(Place::Z15);
    match prefix {
        "Java" => return java::compare(),
        "Python" => return python::compare(),
        "OpenSSL" => {}
        _ => {
            libraries(is_estimated, is_timed, prefix, draw)?;
        }
    }
    // The provider's comparison needs conda-forge's OpenSSL, which a real IBM Z lacks.
    if prefix == "OpenSSL" || (prefix.is_empty() && !NATIVE) {
        if is_estimated {
            probe::can_estimate()?;
            println!("\n{CAVEAT}");
            openssl::speed::run(true)?;
        }
        if is_timed {
            openssl::speed::run(false)?;
        }
    }
    Ok(())
}

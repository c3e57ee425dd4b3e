//! OpenSSL with the provider and without: time on this machine, and estimated z15 cycles.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::handshakes::HYBRIDS;
use super::site::{OpenSsl, Site, identity};
use crate::emulator::launch::{self, Detail};
use crate::emulator::machine::Machine;
use crate::emulator::model::Listing;
use crate::emulator::trace::Trace;
use crate::prefix::Options;
use crate::shell::{Run, root};
use crate::{install, peers};

/// The two sides take turns so often, and each one's quickest turn counts: noise only ever adds.
const TURNS: usize = 20;

struct Case {
    name: &'static str,
    identity: &'static str,
    /// The work with the provider and without: `sign`, or the group of a handshake.
    work: [&'static str; 2],
}

const HYBRID: &str = HYBRIDS[0];
const FOR_OLD: [Case; 1] =
    [Case { name: "handshake, against X25519 alone", identity: "p256", work: [HYBRID, "X25519"] }];
const FOR_NEW: [Case; 5] = [
    Case { name: "handshake, ML-DSA-65", identity: "mldsa65", work: [HYBRID; 2] },
    Case { name: "handshake, ECDSA P-256", identity: "p256", work: [HYBRID; 2] },
    Case { name: "the same, SecP256r1MLKEM768", identity: "p256", work: [HYBRIDS[1]; 2] },
    Case { name: "the same, SecP384r1MLKEM1024", identity: "p256", work: [HYBRIDS[2]; 2] },
    Case { name: "sign, ML-DSA-65", identity: "mldsa65", work: ["sign"; 2] },
];

/// The least that each side takes, by `measure`.
fn quickest(turns: usize, measure: impl Fn(usize) -> Result<f64>) -> Result<[f64; 2]> {
    let mut least = [f64::INFINITY; 2];
    for side in [0, 1].repeat(turns) {
        least[side] = least[side].min(measure(side)?);
    }
    Ok(least)
}

/// Nanoseconds, or cycles if the site is emulated.
fn cost(site: &Site, program: &Path, work: &str, identity: [PathBuf; 2]) -> Result<f64> {
    let Some(machine) = site.openssl.machine else {
        let mut run = site.command(program)?;
        run.args(["time", work]).args(identity).env_remove("PQZ_OPENSSL_TRACE");
        return Ok(run.read()?.trim().parse()?);
    };
    let mut run = launch::qemu(machine, program, &site.libraries(), Some(Detail::Path))?;
    run.args(["mark", work]).args(identity).env("OPENSSL_CONF", site.configuration());
    let trace = Trace::of(&mut run, Detail::Path)?;
    Ok(Listing::new(&trace)?.estimate(&trace.regions[0])?.cycles())
}

/// Nanoseconds for a signature, by `openssl speed`.
fn own_benchmark(site: &Site) -> Result<f64> {
    let mut speed = site.tool("speed -mr -seconds 1 ML-DSA-65")?;
    let printed =
        speed.env_remove("PQZ_OPENSSL_TRACE").stderr(std::process::Stdio::null()).read()?;
    // The line has a number, and then keys, signatures and verifications in a second.
    let rate = printed.lines().find_map(|line| line.strip_prefix("+F9:")?.split(':').nth(2));
    Ok(1e9 / rate.context("`openssl speed` gave no rate")?.parse::<f64>()?)
}

fn print_row(openssl: &OpenSsl, name: &str, [with, without]: [f64; 2]) {
    println!("{:22} {name:32} {with:10.0} {without:10.0} {:6.2}", openssl.name, without / with);
}

fn compare(openssl: &OpenSsl, prefix: &Path) -> Result<()> {
    let program = prefix.join("benchmark");
    openssl.compile(&root().join("xtask/c/provider.c"), &program)?;
    let sites = [openssl.with_provider(prefix)?, openssl.alone()?];
    let turns = if openssl.machine.is_some() { 1 } else { TURNS };
    for case in if openssl.is_new { &FOR_NEW[..] } else { &FOR_OLD } {
        let measure =
            |side: usize| cost(&sites[side], &program, case.work[side], identity(case.identity));
        print_row(openssl, case.name, quickest(turns, measure)?);
    }
    if openssl.is_new && openssl.prefix.join("bin/openssl").exists() {
        let costs = quickest(2, |side| own_benchmark(&sites[side]))?;
        print_row(openssl, "sign, by `openssl speed`", costs);
    }
    Ok(())
}

pub fn run(is_emulated: bool) -> Result<()> {
    let prefix = tempfile::tempdir()?;
    install::run(&Options::new(prefix.path(), is_emulated))?;
    let machine = is_emulated.then(Machine::default);
    let newest = OpenSsl {
        name: "OpenSSL 4.1",
        prefix: peers::openssl(is_emulated)?,
        is_new: true,
        machine,
    };
    let all = match machine {
        Some(machine) => vec![OpenSsl::debian_for_z(machine)?, newest],
        None => vec![OpenSsl::debian()?, OpenSsl::conda()?, newest],
    };
    let unit = if is_emulated { "Estimated z15 cycles" } else { "Nanoseconds on this machine" };
    println!("\n{unit}, for both ends of a handshake. Above 1, OpenSSL is faster with pqz.");
    println!("{:55} {:>10} {:>10} {:>6}", "", "with pqz", "alone", "ratio");
    all.iter().try_for_each(|openssl| compare(openssl, prefix.path()))
}

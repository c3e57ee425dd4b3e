//! OpenSSL with the provider and without: time on this machine, and estimated z15 cycles.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use super::install::{HYBRIDS, Piece};
use super::site::{OpenSsl, Site, identity};
use crate::emulator::launch::{self, Detail};
use crate::emulator::machine::Machine;
use crate::emulator::model::Listing;
use crate::emulator::trace::Trace;
use crate::prefix::Options;
use crate::shell::{Run, root};
use crate::{install, peers};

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

/// Each side's nanoseconds, or its cycles if it is emulated.
fn costs(sites: &[Site; 2], program: &Path, case: &Case) -> Result<[f64; 2]> {
    let [with, without] = sites;
    let complete = |run: &mut Command, mode| {
        run.arg(mode).args(identity(case.identity)).env("OPENSSL_CONF", without.configuration());
        for (site, work) in sites.iter().zip(case.work) {
            run.arg(site.configuration()).arg(work);
        }
    };
    let Some(machine) = with.openssl.machine else {
        let mut run = Command::new(program);
        complete(&mut run, "time");
        let printed = run.read()?;
        let (first, second) = printed.trim().split_once('\n').context("there are two times")?;
        return Ok([first.parse()?, second.parse()?]);
    };
    let mut run = launch::qemu(machine, program, &with.libraries(), Some(Detail::Path))?;
    complete(&mut run, "mark");
    let trace = Trace::of(&mut run, Detail::Path)?;
    let listing = Listing::new(&trace)?;
    Ok([
        listing.estimate(&trace.regions[0])?.cycles(),
        listing.estimate(&trace.regions[1])?.cycles(),
    ])
}

/// Nanoseconds for a signature, by `openssl speed`.
fn own_benchmark(site: &Site) -> Result<f64> {
    let mut speed = site.tool("speed -mr -seconds 1 ML-DSA-65")?;
    let printed = speed.env_remove("PQZ_OPENSSL_TRACE").stderr(Stdio::null()).read()?;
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
    for case in if openssl.is_new() { &FOR_NEW[..] } else { &FOR_OLD } {
        print_row(openssl, case.name, costs(&sites, &program, case)?);
    }
    if openssl.is_new() && openssl.prefix.join("bin/openssl").exists() {
        let costs = [own_benchmark(&sites[0])?, own_benchmark(&sites[1])?];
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
        piece: Piece::Preference,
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

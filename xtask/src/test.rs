//! The whole test suite, on the host and on each emulated machine.

use anyhow::Result;
use clap::ValueEnum;

use crate::emulator::{Fault, Machine, Model};
use crate::setup;
use crate::shell::{NATIVE, Run, TARGET, cargo};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// The host, with debug assertions, and in part again in release and unoptimised
    Host,
    /// Everything on an emulated z15
    Z15,
    /// The other machines, strict mode and faulty units
    Machines,
    /// Stack use on an emulated z15, unoptimised. It is slow, and runs only when named
    Unoptimised,
}

/// xtask runs on the host only, and the benchmarks have no tests.
const PRODUCT: &str = "--workspace --exclude xtask --exclude xtask-guest --exclude pqz-benches";

fn test(title: &str, arguments: &str, machine: Option<Machine>) -> Result<()> {
    eprintln!("\n==> {title}");
    let mut cargo = match machine {
        None => cargo(&format!("test {arguments}")),
        Some(_) => {
            let profile = if arguments.contains("--profile") { "" } else { "--release" };
            cargo(&format!("test {profile} --target {TARGET} {PRODUCT} {arguments}"))
        }
    };
    cargo.envs(machine.into_iter().flat_map(Machine::environment));
    cargo.envs(setup::openssl()?.map(|program| ("PQZ_OPENSSL", program))).run()
}

fn host() -> Result<()> {
    test("host", "--workspace", None)?;
    test("host, release", &format!("--release {PRODUCT} --test stack --test wiping"), None)?;
    test("host, unoptimised", &format!("--profile dev {PRODUCT} --test stack"), None)?;
    test(
        "host, no allocator",
        "-p pqz-dilithium -p pqz-mlkem -p pqz-sike --no-default-features --test api --test stack",
        None,
    )
}

fn other_machines() -> Result<()> {
    let z15 = Machine::default();
    // Each machine must choose the right backends and give known answers with them.
    let brief = "--test machine";
    for model in [Model::Zec12, Model::Z13, Model::Z14] {
        test(&format!("emulated {model:?}"), brief, Some(Machine { model, ..z15 }))?;
    }
    test("emulated zEC12, kernels", "--test abi", Some(Machine { model: Model::Zec12, ..z15 }))?;
    for fault in [Fault::Sha3, Fault::Sha2, Fault::Aes, Fault::Pcc, Fault::Vector] {
        test(&format!("emulated z15, faulty {fault:?}"), brief, Some(Machine { fault, ..z15 }))?;
    }
    let strict = format!("{brief} --test streams");
    test("emulated z15, strict", &strict, Some(Machine { strict: true, ..z15 }))?;
    test(
        "emulated z15, strict, edge values",
        "--lib limbs::",
        Some(Machine { strict: true, ..z15 }),
    )
}

pub fn run(only: Option<Part>) -> Result<()> {
    let wanted = |part| only.is_none_or(|only| only == part);
    if wanted(Part::Host) {
        host()?;
    }
    if NATIVE || only == Some(Part::Host) {
        return Ok(());
    }
    setup::emulator()?;
    if wanted(Part::Z15) {
        test("emulated z15", "--tests", Some(Machine::default()))?;
    }
    if only == Some(Part::Unoptimised) {
        test("emulated z15, unoptimised", "--profile dev --test stack", Some(Machine::default()))?;
    }
    if wanted(Part::Machines) {
        other_machines()?;
    }
    Ok(())
}

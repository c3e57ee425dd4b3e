//! The test suite. It is built twice: for the host with debug assertions, and for s390x in release.

mod machines;
pub mod processors;
pub mod runner;
pub mod suite;

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use crate::bindings::{java, python};
use crate::emulator::machine::{Machine, Model, name};
use crate::emulator::probe;
use crate::omissions::Omissions;
use crate::setup;
use crate::shell::{NATIVE, TARGET, cargo};
use crate::workspace::{Built, PRODUCT, in_release, libraries_as_tested, whole_in_release};
use runner::Runner;
use suite::{Binary, Job};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// Everything on the host, with debug assertions
    Host,
    /// The libraries' known answers, equivalence and wiping on an emulated z15, in release
    Z15,
    /// The older machines, strict mode and faulty units
    Machines,
}

/// What the host has for the tests that need more than Rust.
struct Tools {
    has_qemu: bool,
    has_python: bool,
    jdk_25: Option<PathBuf>,
}

fn on_host(runner: &Runner, tools: &Tools) -> Result<()> {
    let binaries = suite::build(&mut cargo(&format!("test {PRODUCT} --tests")))?;
    runner.run(&Job::for_suite(&binaries, None))?;
    if processors::CAN_BE_OLDER && tools.has_qemu {
        processors::without_avx2(runner, &binaries)?;
    }
    runner.run_command("host: examples", &mut cargo(&format!("test --doc {PRODUCT}")), false)?;
    let libraries = Built::by(&mut libraries_as_tested())?;
    if let Some(jdk_25) = &tools.jdk_25 {
        java::test(runner, &libraries, jdk_25)?;
    }
    if tools.has_python {
        python::test(runner, &libraries)?;
    }
    // This profile has xtask's dependencies built already.
    runner.run_command("host: xtask", &mut cargo("test --package xtask --profile dev"), false)
}

/// The tests that each change runs on s390x, beside those within the libraries.
const ON_Z: &str = "abi batches gcm gcm_key known_answers machine stack streams tls wiping";

fn build_for_z() -> Result<Vec<Binary>> {
    let mut build = in_release(&format!("test --lib --target {TARGET}"));
    suite::build(build.args(ON_Z.split(' ').map(|name| format!("--test={name}"))))
}

fn build_all_for_z() -> Result<Vec<Binary>> {
    suite::build(&mut whole_in_release(&format!("test --tests --target {TARGET}")))
}

/// Those tests on a z15 if `whole_suite`, and the machine tests of `models`.
fn on_emulator(runner: &Runner, whole_suite: bool, models: &[Model]) -> Result<()> {
    let binaries = build_for_z()?;
    if whole_suite {
        runner.run(&machines::on_z15(&binaries)?)?;
    }
    if !models.is_empty() {
        runner.run(&machines::jobs(&binaries, models, false)?)?;
    }
    Ok(())
}

/// The models that can be emulated here.
fn usable_models(omissions: &mut Omissions) -> Result<Vec<Model>> {
    if omissions.unless_ready("every test on s390x", probe::can_run(Model::Z15))?.is_none() {
        return Ok(Vec::new());
    }
    let mut models = vec![Model::Z15];
    for model in [Model::Z14, Model::Z13, Model::Zec12] {
        let tests = format!("the tests on an emulated {}", name(model));
        if omissions.unless_ready(&tests, probe::can_run(model))?.is_some() {
            models.push(model);
        }
    }
    Ok(models)
}

fn runner_with_every_peer() -> Result<Runner> {
    Ok(Runner::with_peers(setup::openssl()?, setup::go::tools()?))
}

/// Every scheme on every machine, even where the machine should make no difference.
pub fn every_scheme_on_every_machine() -> Result<()> {
    let models = usable_models(&mut Omissions::new(true))?;
    let binaries = build_for_z()?;
    let runner = runner_with_every_peer()?;
    runner.run(&machines::jobs(&binaries, &models, true)?)?;
    runner.finish()
}

/// Every test on a z15: either those that are marked as slow when emulated, or the others.
pub fn everything_on_z15(are_slow: bool) -> Result<()> {
    probe::can_run(Model::Z15)?;
    let binaries = build_all_for_z()?;
    let mut jobs = Job::for_suite(&binaries, Some(Machine::default()));
    jobs.iter_mut().for_each(|job| job.only_ignored = are_slow);
    let runner = runner_with_every_peer()?;
    runner.run(&jobs)?;
    runner.finish()
}

pub fn run(only: Option<Part>) -> Result<()> {
    let is_wanted = |part| only.is_none_or(|only| only == part);
    let mut omissions = Omissions::new(only.is_some());
    let models = match only {
        _ if NATIVE => Vec::new(),
        Some(Part::Host) => Vec::new(),
        Some(Part::Z15) => probe::can_run(Model::Z15).map(|()| vec![Model::Z15])?,
        Some(Part::Machines) | None => usable_models(&mut omissions)?,
    };
    let openssl = omissions.unless_ready("conda-forge's OpenSSL", setup::openssl())?;
    let go_tools = omissions.unless_ready("the tools in Go", setup::go::tools())?;
    if cfg!(target_os = "linux") && !NATIVE && is_wanted(Part::Host) {
        omissions.unless_ready("the tests that make file calls fail", setup::strace())?;
    }
    let runner = Runner::with_peers(openssl.flatten(), go_tools.flatten());
    let mut tools = Tools { has_qemu: !models.is_empty(), has_python: false, jdk_25: None };
    if is_wanted(Part::Host) {
        tools.jdk_25 = omissions.unless_ready("the tests in Java", java::jdks())?;
        tools.has_python =
            omissions.unless_ready("the tests in Python", setup::python::tool("python"))?.is_some();
    }

    // Side by side, each fills the gaps in which the other keeps only one core busy.
    std::thread::scope(|scope| {
        let host = is_wanted(Part::Host).then(|| scope.spawn(|| on_host(&runner, &tools)));
        if !models.is_empty() {
            let other_machines = if is_wanted(Part::Machines) { &models[..] } else { &[] };
            on_emulator(&runner, is_wanted(Part::Z15), other_machines)?;
        }
        host.map_or(Ok(()), |host| host.join().expect("no job panics"))
    })?;
    let outcome = runner.finish();
    omissions.repeat();
    outcome
}

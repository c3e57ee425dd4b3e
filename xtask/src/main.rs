//! Development commands for pqz. Each installs what it needs.

mod cycles;
mod demo;
mod emulator;
mod kernels;
mod leaks;
mod profile;
mod setup;
mod shell;
mod test;

use std::os::unix::process::CommandExt;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};

use emulator::Machine;
use emulator::trace::{Detail, Trace};

/// Development commands for pqz. Each installs what it needs, and says so.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install the s390x compiler, standard library and emulator
    Setup,
    /// Make a key, sign and verify on an emulated z15 (natively on IBM Z)
    Demo,
    /// Run all tests, on the host and on each emulated machine
    Test {
        /// Run one part only
        part: Option<test::Part>,
    },
    /// Estimate z15 cycles for the benchmark regions, beside published figures
    Cycles {
        /// A family (dilithium, mlkem, p256, sike), a set (ML-DSA-44) or a region (ML-DSA-44/sign); default: all
        selection: Option<String>,
    },
    /// Split a region's estimated cycles by function
    Profile {
        /// For example ML-DSA-44/sign
        region: String,
    },
    /// Check s390x machine code for branches, addresses and divisions that depend on secrets
    Leaks {
        /// Only the regions whose names start with this
        selection: Option<String>,
    },
    /// Compile crates/pqz-kernels into the assembly files of pqz-zarch
    Kernels {
        /// Change nothing; fail if the committed files differ
        #[arg(long)]
        check: bool,
        /// One family; default: all
        family: Option<String>,
    },
    /// Run any dynamically linked s390x program on an emulated machine
    Emulate {
        #[command(flatten)]
        machine: Machine,
        mode: Mode,
        /// The program and its arguments
        #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
        program: Vec<String>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum Mode {
    /// Just run it
    Run,
    /// Estimate z15 cycles for each region that it marks
    Cycles,
    /// Check that regions of the same name take the same path and touch the same addresses
    Leaks,
}

fn emulate(machine: Machine, mode: Mode, words: &[String]) -> Result<()> {
    let (program, args) = (PathBuf::from(&words[0]), &words[1..]);
    match mode {
        Mode::Run => {
            setup::emulator()?;
            Err(machine.command(&program)?.args(args).exec()).context("cannot start the emulator")
        }
        Mode::Cycles => {
            ensure!(
                !machine.strict,
                "--strict would price VMSL at nothing and each CPACF block as a call"
            );
            setup::model()?;
            cycles::print_details(&Trace::record(machine, Detail::Path, &program, args)?)
        }
        Mode::Leaks => {
            setup::emulator()?;
            Trace::record(machine, Detail::Addresses, &program, args)?.check_leaks()
        }
    }
}

fn main() -> std::process::ExitCode {
    let outcome = match Task::parse() {
        Task::Setup => setup::emulator(),
        Task::Leaks { selection } => leaks::run(selection),
        Task::Demo => demo::run(),
        Task::Test { part } => test::run(part),
        Task::Cycles { selection } => cycles::run(selection.as_deref()),
        Task::Profile { region } => profile::run(&region),
        Task::Kernels { check, family } => kernels::run(check, family.as_deref()),
        Task::Emulate { machine, mode, program } => emulate(machine, mode, &program),
    };
    if let Err(error) = &outcome {
        eprintln!("xtask: {error:#}");
    }
    u8::from(outcome.is_err()).into()
}

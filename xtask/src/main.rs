//! Development commands for pqz. Each installs what it needs.

mod chart;
mod circles;
mod compare;
mod cycles;
mod demo;
mod emulator;
mod fuzz;
mod kernels;
mod leaks;
mod package;
mod peers;
mod profile;
mod setup;
mod shell;
mod test;
mod valgrind;
mod workspace;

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
    /// Split a region's estimated cycles by kind of work and by function, beside their floor
    Profile {
        /// For example ML-DSA-44/sign
        region: String,
    },
    /// Compare pqz with OpenSSL, libcrux, RustCrypto and the reference C (the first build takes minutes)
    Compare {
        /// Only the operations whose names start with this, for example ML-KEM-768
        #[arg(default_value = "", hide_default_value = true)]
        selection: String,
        /// Only the estimate for a z15, or only the time on this machine
        #[arg(long)]
        on: Option<compare::Place>,
        /// Also draw docs/cycles.svg
        #[arg(long)]
        chart: bool,
    },
    /// Check that pqz, RustCrypto and libcrux give the same results on seeded inputs
    Differential {
        /// Only the sets whose names start with this, for example ML-DSA-87 or P-256
        #[arg(default_value = "", hide_default_value = true)]
        selection: String,
        /// Cases of each parameter set on this machine
        #[arg(long, default_value = "100000")]
        host: u32,
        /// The same on an emulated z15
        #[arg(long, default_value = "2000")]
        z15: u32,
    },
    /// Check s390x machine code for branches, addresses and divisions that depend on secrets
    Leaks {
        /// Only the regions whose names start with this
        selection: Option<String>,
    },
    /// Check the same on this machine with Valgrind, at opt-level 3 and "s"
    Valgrind,
    /// Fuzz the decoders with cargo-fuzz
    Fuzz {
        /// keys, text, signatures, ciphertexts or sealed, or `planted` to see a failure; default: all five
        decoder: Option<String>,
        /// How long to run each
        #[arg(long, default_value = "600")]
        seconds: u32,
    },
    /// Package every crate, and use the packages and the last commit as an outside project would
    Package {
        /// Only make the packages, and compile nothing
        #[arg(long)]
        brief: bool,
    },
    /// Compile crates/pqz-kernels into the assembly files of pqz-zarch
    Kernels {
        /// Change nothing; fail if the committed files differ
        #[arg(long)]
        check: bool,
        /// One family; default: all
        family: Option<String>,
    },
    /// Check that no files import each other in a circle
    Circles,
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
        Task::Fuzz { decoder, seconds } => fuzz::run(decoder.as_deref(), seconds),
        Task::Compare { selection, on, chart } => compare::run(on, &selection, chart),
        Task::Differential { selection, host, z15 } => peers::differential(&selection, host, z15),
        Task::Valgrind => valgrind::run(),
        Task::Package { brief } => package::run(brief),
        Task::Circles => circles::run(),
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

//! Development commands for pqz. Each installs what it needs.

mod bindings;
mod certificates;
mod chart;
mod circles;
mod compare;
mod costs;
mod cycles;
mod demo;
mod dist;
mod emulator;
mod estimates;
mod fuzz;
mod install;
mod java;
mod kernels;
mod leaks;
mod libpqz;
mod manual;
mod omissions;
mod openssl;
mod package;
mod parallel;
mod peers;
mod prefix;
mod profile;
mod release;
mod riscv;
mod server;
mod setup;
mod shell;
mod symbols;
mod test;
mod valgrind;
mod workspace;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};

use emulator::launch::{self, Detail};
use emulator::machine::{Machine, Model};
use emulator::trace::Trace;
use emulator::{probe, protocol};
use shell::Run;

/// Development commands for pqz. Each installs what it needs, and says so.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install the s390x compiler, standard library and emulator
    Setup,
    /// Run the README's commands on an emulated z15 (natively on IBM Z)
    Demo,
    /// Run all tests, on the host and on each emulated machine
    Test {
        /// Run one part only
        part: Option<test::Part>,
    },
    /// Run the checks that are too slow for each change
    ReleaseCheck {
        /// Each takes under an hour on two cores; default: all
        parts: Vec<release::Part>,
    },
    /// Estimate z15 cycles for the benchmark regions, beside published figures
    Cycles {
        /// A family (dilithium, mlkem, slh-dsa, lms, p256, pqz, or the broken sike), a set (ML-DSA-44) or a region (ML-DSA-44/sign); default: all
        selection: Option<String>,
        /// Also update the estimates that `pqz-cli speed` shows
        #[arg(long)]
        write: bool,
    },
    /// Split a region's estimated cycles by kind of work and by function, beside their floor
    Profile {
        /// For example ML-DSA-44/sign or TLS/handshake-ML-DSA-65
        region: String,
    },
    /// Compare pqz with aws-lc-rs, OpenSSL, libcrux, RustCrypto, hbs-lms and the reference C (the first build takes minutes)
    Compare {
        /// Only the operations whose names start with this, for example ML-KEM-768, LMS, TLS, OpenSSL, Java or Python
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
        #[arg(long, default_value_t = peers::HOST_CASES)]
        host: u32,
        /// The same on an emulated z15
        #[arg(long, default_value_t = peers::EMULATED_CASES)]
        z15: u32,
    },
    /// Check s390x machine code for branches, addresses and divisions that depend on secrets
    Leaks {
        /// Only the regions whose names start with this; `brief` leaves out the portable backend
        selection: Option<String>,
    },
    /// Check the same on this machine with Valgrind
    Valgrind {
        /// One opt-level; default: both
        #[arg(value_parser = valgrind::LEVELS)]
        level: Option<String>,
    },
    /// Prove that the committed s390x kernels meet their contracts
    Prove,
    /// Fuzz the decoders with cargo-fuzz
    Fuzz {
        /// keys, text, scan, certificates, reports, signatures, lms, ciphertexts or sealed, or `planted` to see a failure; default: all
        decoder: Option<String>,
        /// How long to run each
        #[arg(long, default_value_t = fuzz::SECONDS)]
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
        /// Change nothing; fail if the compiler that a file names makes another file
        #[arg(long)]
        check: bool,
        /// One family; default: all
        family: Option<String>,
    },
    /// Count instructions and modelled cycles on emulated RISC-V machines, or check pqz on them
    Riscv {
        #[command(subcommand)]
        task: Option<riscv::Task>,
    },
    /// Check that no files import each other in a circle
    Circles,
    /// Run the linters of Java, Python and JavaScript
    Lint,
    /// Build the packages for s390x and x86-64 into target/dist
    Dist,
    /// Build the provider for Java, with the native code for s390x and x86-64
    Jar,
    /// Build and install libpqz, the C library, and the provider for OpenSSL
    Install(prefix::Options),
    /// Test the provider in OpenSSL 3.0 and 4, and on an emulated z15
    Openssl,
    /// Run the commands of docs/certificates.md
    Certificates,
    /// Test libpqz from C, under Valgrind and on an emulated z15
    Libpqz,
    /// Write crates/pqz-ffi/include/pqz.h
    Header,
    /// Run any dynamically linked s390x program on an emulated machine
    Emulate {
        #[command(flatten)]
        machine: Machine,
        /// A shared library to patch too, which takes the place of any file of its name
        #[arg(long = "library", value_name = "FILE")]
        libraries: Vec<PathBuf>,
        mode: Mode,
        /// The program and its arguments
        #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
        program: Vec<OsString>,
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

/// Turns this process into `command`, so that signals and the exit status are the program's own.
#[cfg(unix)]
fn replace_process(command: &mut Command) -> Result<()> {
    Err(std::os::unix::process::CommandExt::exec(command)).context("cannot start the emulator")
}

#[cfg(not(unix))]
fn replace_process(command: &mut Command) -> Result<()> {
    std::process::exit(command.status().context("cannot start the emulator")?.code().unwrap_or(1))
}

fn emulate(machine: Machine, libraries: &[PathBuf], mode: Mode, words: &[OsString]) -> Result<()> {
    let program = Path::new(&words[0]);
    let args = &words[1..];
    // A process that is itself emulated has shown that the machine works.
    if std::env::var_os(protocol::env::EMULATOR).is_none() {
        probe::can_run(machine.model)?;
    }
    let record = |detail| {
        Trace::of(launch::qemu(machine, program, libraries, Some(detail))?.args(args), detail)
    };
    match mode {
        Mode::Run => {
            replace_process(launch::with_libraries(machine, program, libraries)?.args(args))
        }
        Mode::Cycles => {
            ensure!(
                !machine.strict,
                "--strict would price VMSL at nothing and each CPACF block as a call"
            );
            probe::can_estimate()?;
            cycles::print_details(&record(Detail::Path)?)
        }
        Mode::Leaks => {
            probe::can_trace()?;
            record(Detail::Addresses)?.check_leaks()
        }
    }
}

fn lint() -> Result<()> {
    java::Peer::build()?;
    bindings::java::lint()?;
    bindings::python::lint()?;
    setup::node::script("lint")?.run()
}

fn main() -> std::process::ExitCode {
    let outcome = match Task::parse() {
        Task::Setup => probe::can_run(Model::Z15),
        Task::Leaks { selection } => leaks::run(selection),
        Task::Fuzz { decoder, seconds } => fuzz::run(decoder.as_deref(), seconds),
        Task::Compare { selection, on, chart } => compare::run(on, &selection, chart),
        Task::Differential { selection, host, z15 } => peers::differential(&selection, host, z15),
        Task::Valgrind { level } => valgrind::run(level.as_deref()),
        Task::Package { brief } => package::run(brief),
        Task::Riscv { task } => riscv::run(task),
        Task::Prove => setup::emulator()
            .and_then(|()| shell::cargo("run --profile test --package pqz-prover").run()),
        Task::Circles => circles::run(),
        Task::Lint => lint(),
        Task::Dist => dist::run().map(drop),
        Task::Jar => bindings::java::jar(),
        Task::Install(options) => install::run(&options),
        Task::Openssl => openssl::test::run(),
        Task::Certificates => certificates::run(),
        Task::Libpqz => libpqz::test::run(),
        Task::Header => libpqz::header::write(),
        Task::Demo => demo::run(),
        Task::Test { part } => test::run(part),
        Task::ReleaseCheck { parts } => release::run(&parts),
        Task::Cycles { selection, write } => cycles::run(selection.as_deref(), write),
        Task::Profile { region } => profile::run(&region),
        Task::Kernels { check, family } => kernels::run(check, family.as_deref()),
        Task::Emulate { machine, libraries, mode, program } => {
            emulate(machine, &libraries, mode, &program)
        }
    };
    if let Err(error) = &outcome {
        eprintln!("xtask: {error:#}");
    }
    u8::from(outcome.is_err()).into()
}

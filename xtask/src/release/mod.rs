//! The checks that are too slow for each change, in parts of under an hour on two cores.

mod api;
mod bench;
mod bouncy_castle;
mod builds;
mod certificates;
mod cms;
mod cost;
mod dist;
mod emulator;
mod inventory;

use std::time::Instant;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::emulator::machine::name;
use crate::{
    bindings, cycles, fuzz, kernels, leaks, libpqz, openssl, package, peers, profile, riscv, test,
    valgrind,
};

#[derive(Clone, Copy, ValueEnum)]
pub enum Part {
    /// The examples of the last release, against today's crates
    Api,
    /// The packages, the oldest Rust and the README's install command
    Package,
    /// What `cargo xtask dist` builds: installed here, on an emulated z15, and built a second time
    Dist,
    /// `cargo check` for Windows and macOS, Clippy and rustdoc for s390x and RISC-V, and Clippy for all the peers
    Systems,
    /// The committed assembly is what its source gives
    Kernels,
    /// The schemes' tests without an allocator
    Features,
    /// Every scheme on every emulated machine and with every fault
    Machines,
    /// The whole suite on an emulated z15
    Z15,
    /// The tests that an emulated z15 takes too long over
    SlowTests,
    /// TLS against rustls's default provider
    AwsLc,
    /// The long known answers on every backend of the host, and SLH-DSA's on a z15
    KnownAnswers,
    /// The brief known answers as aarch64
    Aarch64,
    /// The emulator against OpenSSL's own code for s390x
    Emulator,
    /// The hybrids, CMS and LMS, between the CLI and Bouncy Castle
    BouncyCastle,
    /// Large CRLs, and certificates with the slow sets of SLH-DSA
    Certificates,
    /// libpqz as `cargo xtask install` builds it, from C
    Libpqz,
    /// The jar, on the host and on an emulated z15
    Java,
    /// The module as pip installs it, and on an emulated z15
    Python,
    /// The provider as `cargo xtask install` builds it: under Valgrind, and in nginx, curl, Python and PostgreSQL
    Openssl,
    /// A scan of large trees, large files and installations
    Inventory,
    /// The playbook on two local hosts, a join of a thousand reports, and fuzzing of saved ones
    Fleet,
    /// The inventory's page in Chromium
    Page,
    /// A scan of Debian's nginx, PostgreSQL and sshd
    Servers,
    /// Constant time on s390x, on every backend
    Leaks,
    /// Valgrind at opt-level 3 and "s"
    Valgrind,
    /// Every cycle target, the profiler, and the benchmark's warning under qemu
    Cycles,
    /// A short form of the next two, which alone has some pairs of extensions
    RiscvBrief,
    /// Known answers, traces and wiping in every RISC-V configuration
    RiscvAnswers,
    /// The libraries' tests on RV64, at every VLEN
    RiscvTests,
    /// Every RISC-V target
    RiscvCounts,
    /// 100,000 cases of each set against the peers, on the host
    DifferentialHost,
    /// 2,000 cases of each set against the peers, on an emulated z15
    DifferentialZ15,
    /// Ten minutes of fuzzing for each decoder of key files
    FuzzFiles,
    /// The same for signatures, ciphertexts and sealed data
    FuzzMessages,
    /// Wiping and stack use at opt-level 0: assertions on and off, host and z15
    #[value(name = "opt-0")]
    Opt0,
    /// The same at opt-level 1
    #[value(name = "opt-1")]
    Opt1,
    /// The same at opt-level 2
    #[value(name = "opt-2")]
    Opt2,
    /// The same at opt-level 3
    #[value(name = "opt-3")]
    Opt3,
    /// The same at opt-level "s"
    OptS,
    /// The same at opt-level "z"
    OptZ,
}

fn check(part: Part) -> Result<()> {
    match part {
        Part::Api => api::run(),
        Part::Package => package::run(false),
        Part::Dist => dist::run(),
        Part::Systems => builds::other_systems().and_then(|()| riscv::run(Some(riscv::Task::Lint))),
        Part::Kernels => kernels::run(true, None),
        Part::Features => builds::no_default_features(),
        Part::Machines => test::every_scheme_on_every_machine(),
        Part::Z15 => test::everything_on_z15(false),
        Part::SlowTests => test::everything_on_z15(true),
        Part::AwsLc => builds::tls_with_aws_lc(),
        Part::KnownAnswers => builds::long_known_answers(),
        Part::Aarch64 => test::processors::as_aarch64(),
        Part::Emulator => emulator::agrees_with_openssl(),
        Part::BouncyCastle => bouncy_castle::agrees_with_the_cli().and_then(|()| cms::run()),
        Part::Certificates => certificates::run(),
        Part::Libpqz => libpqz::test::as_installed(),
        Part::Java => bindings::java::release_check(),
        Part::Python => bindings::python::release_check(),
        Part::Openssl => openssl::test::as_installed(&builds::installed_cli()?),
        Part::Inventory => inventory::run(),
        Part::Fleet => {
            inventory::fleet::run(&builds::installed_cli()?)?;
            fuzz::each(&fuzz::REPORT_DECODERS, fuzz::SECONDS / 4)
        }
        Part::Page => inventory::page_works_in_a_browser(),
        Part::Servers => inventory::servers::run(&builds::installed_cli()?),
        Part::Leaks => leaks::run(None),
        Part::Valgrind => valgrind::run(None),
        Part::Cycles => {
            cycles::run(None, false)?;
            profile::run("dilithium/ntt")?;
            bench::warns_under_qemu()
        }
        Part::RiscvBrief => riscv::run(Some(riscv::Task::Brief)),
        Part::RiscvAnswers => riscv::run(Some(riscv::Task::Answers)),
        Part::RiscvTests => riscv::run(Some(riscv::Task::Tests)),
        Part::RiscvCounts => riscv::run(None),
        Part::DifferentialHost => peers::differential("", peers::HOST_CASES, 0),
        Part::DifferentialZ15 => peers::differential("", 0, peers::EMULATED_CASES),
        Part::FuzzFiles => fuzz::each(&fuzz::FILE_DECODERS, fuzz::SECONDS),
        Part::FuzzMessages => fuzz::each(&fuzz::MESSAGE_DECODERS, fuzz::SECONDS),
        Part::Opt0 => builds::opt_level("0"),
        Part::Opt1 => builds::opt_level("1"),
        Part::Opt2 => builds::opt_level("2"),
        Part::Opt3 => builds::opt_level("3"),
        Part::OptS => builds::opt_level("s"),
        Part::OptZ => builds::opt_level("z"),
    }
}

/// Runs `parts`, or all if there are none. A part that fails does not stop the later ones.
pub fn run(parts: &[Part]) -> Result<()> {
    let mut failed = Vec::new();
    for &part in if parts.is_empty() { Part::value_variants() } else { parts } {
        println!("\n### {}", name(part));
        let start = Instant::now();
        match check(part) {
            Ok(()) => println!("### {} passed in {} s", name(part), start.elapsed().as_secs()),
            Err(error) => {
                println!("### {} FAILED: {error:#}", name(part));
                failed.push(name(part));
            }
        }
    }
    ensure!(failed.is_empty(), "these parts failed: {}", failed.join(", "));
    Ok(())
}

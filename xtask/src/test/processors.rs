//! The brief known answers on other processors that users have, under qemu.

use anyhow::{Context, Result};

use super::runner::Runner;
use super::suite::{self, Binary};
use crate::setup::install;
use crate::shell::{Run, cargo, command};

/// Whether this machine's own binaries can run as an older x86-64 processor.
pub const CAN_BE_OLDER: bool = cfg!(all(target_arch = "x86_64", target_os = "linux"));

const AARCH64: &str = "aarch64-unknown-linux-gnu";

/// The tests check that they find no AVX2, and qemu ends them at any instruction that is absent.
fn run_brief(runner: &Runner, binaries: &[Binary], title: &str, qemu: &str) -> Result<()> {
    let is_brief = |binary: &&Binary| binary.package == "pqz-kats" && binary.name == "machine";
    let brief = binaries.iter().find(is_brief).context("Cargo did not build the brief tests")?;
    let mut tests = command(qemu);
    tests
        .arg(&brief.program)
        .args(["dilithium", "ml_dsa", "ml_kem", "slh_dsa"])
        .env("PQZ_NO_AVX2", "1");
    runner.run_command(&format!("{title}: pqz-kats machine"), &mut tests, false)
}

/// Runs the host's binaries as a Nehalem, which has no AVX of any kind.
pub fn without_avx2(runner: &Runner, binaries: &[Binary]) -> Result<()> {
    run_brief(runner, binaries, "x86-64 without AVX", "qemu-x86_64 -cpu Nehalem")
}

pub fn as_aarch64() -> Result<()> {
    install::debian_packages(&[
        ("qemu-aarch64", "qemu-user"),
        ("aarch64-linux-gnu-gcc", "gcc-aarch64-linux-gnu"),
        ("/usr/aarch64-linux-gnu/lib/crt1.o", "libc6-dev-arm64-cross"),
    ])?;
    command("rustup -q target add").arg(AARCH64).run()?;
    let mut build = cargo(&format!("test --package pqz-kats --test machine --target {AARCH64}"));
    build.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc");
    let runner = Runner::default();
    run_brief(
        &runner,
        &suite::build(&mut build)?,
        "aarch64",
        "qemu-aarch64 -L /usr/aarch64-linux-gnu",
    )?;
    runner.finish()
}

//! Commands that start a program on an emulated machine.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use anyhow::{Context, Result};

use super::machine::{Machine, Model};
use super::protocol::env;
use super::{cache, patch};
use crate::shell::{NATIVE, Run, TARGET, cargo, target_dir};

/// Where Debian keeps the C library for s390x.
pub const SYSROOT: &str = "/usr/s390x-linux-gnu";
const CROSS_COMPILER: &str = "s390x-linux-gnu-gcc";

/// What a trace keeps.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// The path taken.
    Path,
    /// Only a hash, of the path and of every address touched.
    Addresses,
}

/// qemu alone, without the guest library.
pub fn plain_qemu(model: Model) -> Command {
    let mut qemu = Command::new("qemu-s390x");
    qemu.args(["-L", SYSROOT, "-cpu", model.qemu_cpu()]);
    // With GLib's own allocator, a child that is forked beside other threads can hang.
    qemu.env("G_SLICE", "always-malloc");
    qemu
}

pub fn trace_plugin() -> Result<PathBuf> {
    cache::c_library("cc", include_str!("../../c/trace.c"))
}

/// A command that runs `program` on `machine`, or directly on a real IBM Z.
pub fn command(machine: Machine, program: &Path) -> Result<Command> {
    with_libraries(machine, program, &[])
}

/// The same for a program that loads `libraries`, which are patched too. Each takes the place of any
/// file of its name.
pub fn with_libraries(machine: Machine, program: &Path, libraries: &[PathBuf]) -> Result<Command> {
    if NATIVE { Ok(Command::new(program)) } else { qemu(machine, program, libraries, None) }
}

/// The same on a z15.
pub fn on_z15(program: &Path) -> Result<Command> {
    command(Machine::default(), program)
}

pub fn qemu(
    machine: Machine,
    program: &Path,
    libraries: &[PathBuf],
    trace: Option<Detail>,
) -> Result<Command> {
    let with_addresses = trace == Some(Detail::Addresses);
    let guest = guest_library()?;
    let mut preload = guest.display().to_string();
    if with_addresses {
        let strings = cache::c_library(CROSS_COMPILER, include_str!("../../c/strings.c"))?;
        preload = format!("{preload}:{}", strings.display());
    }
    let mut qemu = plain_qemu(machine.model);
    qemu.args(["-E", &format!("LD_PRELOAD={preload}"), "-0"])
        .arg(program)
        .envs(machine.environment())
        .env(env::GUEST, guest)
        .env(env::EMULATOR, std::env::current_exe()?);
    if trace.is_some() {
        qemu.arg("-plugin").arg(trace_plugin()?).env(env::TRACED, "1");
    }
    if !libraries.is_empty() {
        let auditor = cache::c_library(CROSS_COMPILER, include_str!("../../c/libraries.c"))?;
        qemu.arg("-E").arg(format!("LD_AUDIT={}", auditor.display()));
    }
    for library in libraries {
        let name = library.file_name().context("a library's path ends with its name")?;
        let copy = patch::with_traps(library, machine, with_addresses)?;
        qemu.env(format!("{}{}", env::PATCHED, name.display()), copy);
    }
    qemu.arg(patch::with_traps(program, machine, with_addresses)?);
    Ok(qemu)
}

/// Builds the guest library, once in a process.
fn guest_library() -> Result<PathBuf> {
    static IS_BUILT: Mutex<bool> = Mutex::new(false);
    if let Some(built) = std::env::var_os(env::GUEST) {
        return Ok(built.into());
    }
    let folder = target_dir().join("emulator");
    let mut is_built = IS_BUILT.lock().expect("no build panics");
    if !*is_built {
        cargo(&format!("build --quiet --release --package xtask-guest --target {TARGET}"))
            .arg("--target-dir")
            .arg(&folder)
            .run()?;
        *is_built = true;
    }
    Ok(folder.join(TARGET).join("release/libxtask_guest.so"))
}

//! Runs a dynamically linked s390x program as an IBM Z machine would.
//!
//! qemu-user has the vector instructions but no SHA-3 or AES in CPACF, and it runs new
//! instructions on old machines. So a copy of the program is [patched](patch) to trap on those,
//! and the library in `xtask/guest` carries them out. The program's own detection and inline
//! assembly run unchanged.

mod cache;
pub mod model;
mod patch;
mod protocol;
pub mod trace;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use clap::ValueEnum;

use crate::shell::{NATIVE, Run, TARGET, cargo, target_dir};
use protocol::env;

#[derive(Clone, Copy, Debug, Default, Hash, PartialEq, ValueEnum)]
pub enum Model {
    #[value(name = "zEC12")]
    Zec12,
    Z13,
    Z14,
    #[default]
    Z15,
}

impl Model {
    fn qemu_cpu(self) -> &'static str {
        match self {
            Self::Zec12 => "max,vxeh2=off,minste3=off,vxeh=off,minste2=off,vx=off,stfle53=off",
            Self::Z13 => "max,vxeh2=off,minste3=off,vxeh=off,minste2=off",
            Self::Z14 => "max,vxeh2=off,minste3=off",
            Self::Z15 => "max",
        }
    }
}

/// A unit that gives wrong answers.
#[derive(Clone, Copy, Debug, Default, Hash, PartialEq, ValueEnum)]
pub enum Fault {
    #[default]
    None,
    Sha3,
    Sha2,
    Aes,
    Pcc,
    Vector,
}

fn name(value: impl ValueEnum) -> String {
    value.to_possible_value().expect("none is skipped").get_name().to_owned()
}

/// The machine to imitate.
#[derive(Clone, Copy, Debug, Default, Hash, clap::Args)]
pub struct Machine {
    /// An instruction that this machine lacks ends the program
    #[arg(long = "machine", env = env::MACHINE, default_value = "z15", ignore_case = true)]
    pub model: Model,
    /// Refuse VMSL operands above 56 bits; interrupt CPACF after every block
    #[arg(long, env = env::STRICT)]
    pub strict: bool,
    /// Make one unit give wrong answers, to see the self-test catch it
    #[arg(long, env = env::FAULT, default_value = "none")]
    pub fault: Fault,
}

impl Machine {
    /// The variables that choose this machine, for Cargo's runner and the emulated process alike.
    pub fn environment(self) -> [(&'static str, String); 3] {
        [
            (env::MACHINE, name(self.model)),
            (env::STRICT, self.strict.to_string()),
            (env::FAULT, name(self.fault)),
        ]
    }

    /// A command that runs `program` on this machine, or directly on a real IBM Z.
    pub fn command(self, program: &Path) -> Result<Command> {
        match NATIVE {
            true => Ok(Command::new(program)),
            false => self.qemu(program, None),
        }
    }

    fn qemu(self, program: &Path, trace: Option<trace::Detail>) -> Result<Command> {
        let with_addresses = trace == Some(trace::Detail::Addresses);
        let guest = guest_library()?;
        let mut preload = guest.display().to_string();
        if with_addresses {
            let source = include_str!("../../c/strings.c");
            let strings = cache::c_library("s390x-linux-gnu-gcc", source)?;
            preload = format!("{preload}:{}", strings.display());
        }
        let mut qemu = Command::new("qemu-s390x");
        qemu.args(["-L", "/usr/s390x-linux-gnu", "-cpu", self.model.qemu_cpu()])
            .args(["-E", &format!("LD_PRELOAD={preload}"), "-0"])
            .arg(program)
            .envs(self.environment())
            .env(env::GUEST, guest)
            .env(env::EMULATOR, std::env::current_exe()?);
        if trace.is_some() {
            let plugin = cache::c_library("cc", include_str!("../../c/trace.c"))?;
            qemu.arg("-plugin").arg(plugin).env(env::TRACED, "1");
        }
        qemu.arg(patch::with_traps(program, self, with_addresses)?);
        Ok(qemu)
    }
}

fn guest_library() -> Result<PathBuf> {
    if let Some(built) = std::env::var_os(env::GUEST) {
        return Ok(built.into());
    }
    let folder = target_dir().join("emulator");
    cargo(&format!("build --quiet --release --package xtask-guest --target {TARGET} --target-dir"))
        .arg(&folder)
        .run()?;
    Ok(folder.join(TARGET).join("release/libxtask_guest.so"))
}

//! The configurations, and commands that start a program on one.

use std::fmt;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::emulator::launch::{Detail, trace_plugin};
use crate::emulator::trace::Trace;
use crate::emulator::{cache, machine};
use crate::shell::Run;

pub const COMPILER: &str = "riscv64-linux-gnu-gcc";
pub const EMULATOR: &str = include_str!("../../c/riscv.c");
/// The exit status with which the emulator refuses an instruction.
pub const REFUSED: i32 = 86;

#[derive(Clone, Copy, PartialEq)]
pub enum Base {
    Rv64,
    Rv32,
    Thumb,
}

impl Base {
    pub const ALL: [Self; 3] = [Self::Rv64, Self::Rv32, Self::Thumb];

    pub fn target(self) -> &'static str {
        match self {
            Self::Rv64 => "riscv64gc-unknown-linux-gnu",
            Self::Rv32 => "riscv32imc-unknown-none-elf",
            Self::Thumb => "thumbv7em-none-eabi",
        }
    }
}

/// What a machine may have. The emulator and `checks/testing` know each by its name here.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
#[value(rename_all = "snake_case")]
pub enum Extension {
    Zbb,
    V,
    Vkeccak,
    Vmulq,
    Pqvalue,
    Butterflies,
    KeccakUnit,
}
use Extension::*;

impl Extension {
    /// The `--cfg` flag that chooses it, if it is a proposal.
    fn flag(self) -> Option<&'static str> {
        match self {
            Zbb | V => None,
            Vkeccak => Some("pqz_vkeccak"),
            Vmulq => Some("pqz_vmulq"),
            Pqvalue => Some("pqz_pqvalue"),
            Butterflies => Some("pqz_pqvalue_butterflies"),
            KeccakUnit => Some("pqz_keccak_unit"),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Machine {
    pub name: &'static str,
    pub base: Base,
    pub extensions: &'static [Extension],
    pub vlen: u32,
    /// Whether its proposed instructions give wrong answers.
    pub is_faulty: bool,
}

const fn named(name: &'static str, base: Base, extensions: &'static [Extension]) -> Machine {
    Machine { name, base, extensions, vlen: 128, is_faulty: false }
}

pub const GC: Machine = named("GC", Base::Rv64, &[]);
pub const ZBB: Machine = named("Zbb", Base::Rv64, &[Zbb]);
pub const VECTOR: Machine = named("V", Base::Rv64, &[Zbb, V]);
pub const VKECCAK: Machine = named("vkeccak", Base::Rv64, &[Zbb, V, Vkeccak]);
pub const VMULQ: Machine = named("vmulq", Base::Rv64, &[Zbb, V, Vmulq]);
pub const BOTH: Machine = named("both", Base::Rv64, &[Zbb, V, Vkeccak, Vmulq]);
pub const RV32: Machine = named("RV32", Base::Rv32, &[]);
pub const ALU: Machine = named("ALU", Base::Rv32, &[Pqvalue]);
pub const BUTTERFLIES: Machine = named("butterflies", Base::Rv32, &[Butterflies]);
pub const UNIT: Machine = named("unit", Base::Rv32, &[KeccakUnit]);
pub const FULL: Machine = named("butterflies+unit", Base::Rv32, &[Butterflies, KeccakUnit]);

/// The configurations that are counted.
pub const COUNTED: [Machine; 11] =
    [GC, ZBB, VECTOR, VKECCAK, VMULQ, BOTH, RV32, ALU, BUTTERFLIES, UNIT, FULL];

/// The values of VLEN above 128 that qemu has.
pub const WIDER: [u32; 3] = [256, 512, 1024];

pub const VECTOR_ALONE: Machine = named("V without Zbb", Base::Rv64, &[V]);
pub const THUMB: Machine = named("Thumb", Base::Thumb, &[]);
/// It has every lattice backend, so that one build of the tests can compare them all.
pub const EVERYTHING: Machine =
    named("every proposal", Base::Rv64, &[Zbb, V, Vkeccak, Vmulq, Pqvalue, Butterflies]);

impl Machine {
    pub fn called(name: &str) -> Result<Self> {
        let found = COUNTED.into_iter().find(|machine| machine.name.eq_ignore_ascii_case(name));
        found.with_context(|| {
            format!("the configurations are {}", COUNTED.map(|m| m.name).join(", "))
        })
    }

    pub fn has(self, extension: Extension) -> bool {
        self.extensions.contains(&extension)
    }

    pub fn with_vlen(self, vlen: u32) -> Self {
        Self { vlen, ..self }
    }

    /// The `--cfg` flags of a build for it.
    pub fn flags(self) -> Vec<&'static str> {
        self.extensions.iter().filter_map(|extension| extension.flag()).collect()
    }

    /// The line by which the program must report its engines: both schemes' arithmetic, and Keccak.
    pub fn engines(self) -> String {
        let any = |extensions: &[_]| extensions.iter().any(|&extension| self.has(extension));
        let engine = |proposals: &[_], standard, engine_of_standard| {
            if any(proposals) && !self.is_faulty {
                "Proposed"
            } else if self.has(standard) {
                engine_of_standard
            } else if any(proposals) {
                "Fallback"
            } else {
                "Portable"
            }
        };
        let arithmetic = engine(&[Vmulq, Pqvalue, Butterflies], V, "Vector");
        let hash = engine(&[Vkeccak, KeccakUnit], Zbb, "Zbb");
        format!("engines {arithmetic} {arithmetic} {hash}")
    }

    /// qemu's name for it. Every extension that it lacks traps, and agnostic tails are spoiled.
    fn cpu(self) -> String {
        let without = "zba=false,zbc=false,zbs=false";
        match self.base {
            Base::Rv64 => format!(
                "rv64,{without},zbb={},v={},vext_spec=v1.0,vlen={},rvv_ta_all_1s=true",
                self.has(Zbb),
                self.has(V),
                self.vlen
            ),
            Base::Rv32 => format!("rv32,{without},zbb=false,a=false,f=false,d=false"),
            // qemu-user 7.2 cannot start a Cortex-M. This core runs the same Thumb code.
            Base::Thumb => "cortex-a15".to_owned(),
        }
    }

    /// The settings are in the environment, so that a test can start another emulated process.
    fn qemu(self, is_counted: bool) -> Result<Command> {
        let mut qemu = Command::new(match self.base {
            Base::Rv64 => "qemu-riscv64",
            Base::Rv32 => "qemu-riscv32",
            Base::Thumb => "qemu-arm",
        });
        let mut words = Vec::from_iter(self.extensions.iter().map(|&e| machine::name(e)));
        // The plainest machine also has a kernel that is too old to be asked about Zbb.
        words.extend((!words.is_empty()).then(|| "hwprobe".to_owned()));
        words.extend(self.is_faulty.then(|| "faulty".to_owned()));
        words.extend(is_counted.then(|| "counted".to_owned()));
        qemu.env("QEMU_CPU", self.cpu()).env("PQZ_RISCV", words.join(" "));
        if self.base == Base::Rv64 {
            let emulator = cache::c_library(COMPILER, EMULATOR)?;
            qemu.env("QEMU_LD_PREFIX", "/usr/riscv64-linux-gnu");
            qemu.env("QEMU_SET_ENV", format!("LD_PRELOAD={}", emulator.display()));
        }
        Ok(qemu)
    }

    pub fn command(self, program: &Path) -> Result<Command> {
        let mut qemu = self.qemu(false)?;
        qemu.arg(program);
        Ok(qemu)
    }

    fn check_engines(self, printed: &str) -> Result<()> {
        let found = printed.lines().next().unwrap_or_default();
        anyhow::ensure!(
            found == self.engines(),
            "{self} reports `{found}`, not `{}`",
            self.engines()
        );
        Ok(())
    }

    /// What the checking program prints, once it has shown that it ran on the right engines.
    pub fn read(self, program: &Path, arguments: &[&str]) -> Result<String> {
        let printed = self.command(program)?.args(arguments).read()?;
        self.check_engines(&printed)?;
        Ok(printed)
    }

    /// The checking program's trace, once it has shown that it ran on the right engines.
    pub fn trace(self, program: &Path, arguments: &[&str], detail: Detail) -> Result<Trace> {
        let mut qemu = self.qemu(detail == Detail::Path)?;
        qemu.arg("-plugin").arg(trace_plugin()?).arg(program).args(arguments);
        let trace = Trace::of(&mut qemu, detail).context("tracing needs qemu 7.2, with plugins")?;
        self.check_engines(&trace.printed)?;
        Ok(trace)
    }
}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let vlen = if self.has(V) { format!(" at VLEN {}", self.vlen) } else { String::new() };
        write!(f, "{}{vlen}{}", self.name, if self.is_faulty { ", faulty" } else { "" })
    }
}

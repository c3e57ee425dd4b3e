//! The machines that the emulator can imitate.

use std::fmt;

use clap::ValueEnum;

use super::protocol::env;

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
    pub fn qemu_cpu(self) -> &'static str {
        match self {
            Self::Zec12 => "max,vxeh2=off,minste3=off,vxeh=off,minste2=off,vx=off,stfle53=off",
            Self::Z13 => "max,vxeh2=off,minste3=off,vxeh=off,minste2=off",
            Self::Z14 => "max,vxeh2=off,minste3=off",
            Self::Z15 => "max",
        }
    }
}

/// A unit that gives wrong answers, or none at all.
#[derive(Clone, Copy, Debug, Default, Hash, PartialEq, ValueEnum)]
pub enum Fault {
    #[default]
    None,
    Sha3,
    Sha2,
    Aes,
    Pcc,
    /// Every multiplication by PCC ends with an error code
    PccRefuses,
    Vector,
}

/// The word that chooses `value` on the command line.
pub fn name(value: impl ValueEnum) -> String {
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
}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "emulated {}", name(self.model))?;
        if self.strict {
            write!(f, ", strict")?;
        }
        if self.fault != Fault::None {
            write!(f, ", faulty {}", name(self.fault))?;
        }
        Ok(())
    }
}

//! The commands and their arguments.

mod info;
mod keys;
mod signing;

use anyhow::Result;

/// Quantum-safe cryptography, tuned for IBM Z.
#[derive(clap::Parser)]
#[command(name = "pqz-cli", version)]
#[command(after_help = "Exit status: 0 done or valid, 1 invalid, 2 any other failure.")]
pub enum Command {
    /// Make a key pair: NAME.key and NAME.pub
    Keygen(keys::Keygen),
    /// Sign a file or a pipe
    Sign(signing::Sign),
    /// Check a signature
    Verify(signing::Verify),
    /// Show the CPU facilities found and the backends in use
    Info,
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Keygen(command) => command.run(),
            Self::Sign(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Info => info::info(),
        }
    }
}

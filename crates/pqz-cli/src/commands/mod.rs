//! The commands and their arguments.

mod cert;
mod encryption;
mod info;
mod inspect;
mod inventory;
mod kem;
mod key_writing;
mod keys;
mod message;
mod mu;
mod sealing;
mod sign;
mod speed;
mod verify;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;

use crate::trust::Trusting;

const AFTER_HELP: &str = "\
Examples:
  pqz-cli keygen --alg ML-DSA-65 --out release
  pqz-cli sign --key release.key app.tar
  pqz-cli verify --key release.pub app.tar
  pqz-cli keygen --alg MLKEM768-X25519 --out backup
  pqz-cli encrypt --key backup.pub data.tar --out data.tar.age
  pqz-cli scan /etc

A file name of - means standard input or output.
Exit status: 0 done or valid, 1 invalid, 2 any other failure.";

/// Quantum-safe signatures and key exchange, tuned for IBM Z.
#[derive(clap::Parser)]
#[command(name = "pqz-cli", version, after_help = AFTER_HELP)]
pub enum Command {
    Keygen(keys::Keygen),
    Pubkey(keys::Pubkey),
    Convert(keys::Convert),
    Inspect(inspect::Inspect),
    Scan(inventory::Scan),
    Report(inventory::Join),
    Sign(sign::Sign),
    Verify(verify::Verify),
    Mu(mu::Mu),
    /// Request, issue, revoke and verify certificates
    #[command(subcommand)]
    Cert(cert::Cert),
    Encaps(kem::Encaps),
    Decaps(kem::Decaps),
    /// Encrypt a data key or other secret of up to 64 MiB to a public key (HPKE)
    #[command(
        after_help = "Example:\n  pqz-cli seal --key inbox.pub data.key --out data.key.sealed"
    )]
    Seal {
        #[command(flatten)]
        sealing: sealing::Sealing,
        #[command(flatten)]
        trusting: Trusting,
    },
    /// Decrypt what was sealed
    #[command(
        after_help = "Example:\n  pqz-cli open --key inbox.key data.key.sealed --out data.key"
    )]
    Open(sealing::Sealing),
    /// Encrypt a file of any size to one or more public keys (age)
    #[command(after_help = "Examples:
  pqz-cli keygen --alg MLKEM768-X25519 --out backup
  pqz-cli encrypt --key backup.pub --key spare.pub data.tar --out data.tar.age
  tar c data | pqz-cli encrypt --key backup.pub - --out data.tar.age")]
    Encrypt {
        #[command(flatten)]
        encryption: encryption::Encryption,
        #[command(flatten)]
        trusting: Trusting,
    },
    /// Decrypt an age file, binary or armoured
    #[command(after_help = "A file appears only if all of the input is intact. A pipe gets each \
part once it is checked, so trust the whole only after exit status 0.

Example:
  pqz-cli decrypt --key backup.key data.tar.age --out data.tar")]
    Decrypt(encryption::Encryption),
    /// List the algorithms
    Algorithms,
    /// Show the features of this processor and the backends in use
    Info,
    /// Check every algorithm against known answers on this machine
    Selftest,
    Speed(speed::Speed),
    /// Print a completion script
    #[command(after_help = "Example:\n  pqz-cli completions bash > /etc/bash_completion.d/pqz-cli")]
    Completions {
        shell: Shell,
    },
    /// Print a man page
    #[command(after_help = "Example:\n  pqz-cli manual cert issue | man -l -")]
    Manual {
        /// The command that it is for [default: pqz-cli itself]
        command: Vec<String>,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Keygen(command) => command.run(),
            Self::Pubkey(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Inspect(command) => command.run(),
            Self::Scan(command) => command.run(),
            Self::Report(command) => command.run(),
            Self::Sign(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Mu(command) => command.run(),
            Self::Cert(command) => command.run(),
            Self::Encaps(command) => command.run(),
            Self::Decaps(command) => command.run(),
            Self::Seal { sealing, trusting } => sealing.seal(&trusting),
            Self::Open(command) => command.open(),
            Self::Encrypt { encryption, trusting } => encryption.encrypt(&trusting),
            Self::Decrypt(command) => command.decrypt(),
            Self::Algorithms => info::algorithms(),
            Self::Info => info::info(),
            Self::Selftest => info::selftest(),
            Self::Speed(command) => command.run(),
            Self::Completions { shell } => crate::terminal::print(completions(shell)?),
            Self::Manual { command } => crate::terminal::print(man_page(&command)?),
        }
    }
}

fn completions(shell: Shell) -> Result<String> {
    // The generator for bash spells a hyphen in the program's name in two ways, and its script then
    // knows no subcommand. So it gets a name without one.
    let name = if shell == Shell::Bash { "pqz_cli" } else { "pqz-cli" };
    // It writes to memory, since it would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), name, &mut script);
    Ok(String::from_utf8(script)?.replace(" pqz_cli\n", " pqz-cli\n"))
}

fn man_page(words: &[String]) -> Result<String> {
    let mut program = Command::command().disable_help_subcommand(true);
    program.build();
    let command = words.iter().try_fold(&program, |command, word| command.find_subcommand(word));
    let command = command.context("there is no such command; see `pqz-cli --help`")?;
    let source = concat!("pqz ", env!("CARGO_PKG_VERSION"));
    let mut page = Vec::new();
    clap_mangen::Man::new(command.clone()).source(source).render(&mut page)?;
    Ok(String::from_utf8(page)?)
}

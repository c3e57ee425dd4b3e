//! pqz's command line: arguments, files and the terminal around the `pqz` crate.

mod commands;
mod input;
mod key;
mod output;
mod passphrase;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let Err(error) = commands::Command::parse().run() else {
        return ExitCode::SUCCESS;
    };
    output::note(format_args!("pqz-cli: {error:#}"));
    match error.downcast_ref().map(pqz::Error::kind) {
        Some(
            pqz::ErrorKind::InvalidSignature
            | pqz::ErrorKind::InvalidCiphertext
            | pqz::ErrorKind::SelfTest,
        ) => ExitCode::from(1),
        _ => ExitCode::from(2),
    }
}

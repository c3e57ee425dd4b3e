//! pqz's command line: arguments, files and the terminal around the `pqz` crate.
#![forbid(unsafe_code)]

mod age_format;
mod buffer;
mod certificate;
mod commands;
mod input;
mod key;
mod output;
mod passphrase;
mod place;
mod progress;
mod reading;
#[cfg(unix)]
mod signals;
mod status;
mod suggest;
mod terminal;
mod text;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;

fn parse_arguments() -> Command {
    Command::try_parse().unwrap_or_else(|error| {
        // clap quotes a wrong argument as it is, so show its complaint about the escaped ones.
        let escaped = std::env::args_os().map(terminal::escaped);
        Command::try_parse_from(escaped).err().unwrap_or(error).exit()
    })
}

fn main() -> ExitCode {
    #[cfg(unix)]
    signals::set_up();
    match parse_arguments().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => ExitCode::from(status::report(&error)),
    }
}

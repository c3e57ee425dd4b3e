//! pqz's command line: arguments, files and the terminal around the `pqz` crate.
#![forbid(unsafe_code)]

mod age_format;
mod arguments;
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
mod trust;

use std::process::ExitCode;

use crate::commands::Command;

fn main() -> ExitCode {
    #[cfg(unix)]
    signals::set_up();
    match arguments::parse().and_then(Command::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => ExitCode::from(status::report(&error)),
    }
}

//! Measuring a program with GNU time.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};

use crate::setup::install;
use crate::shell::Run;

pub struct Cost {
    pub wall_seconds: f64,
    pub processor_seconds: f64,
    pub mib: f64,
}

impl Cost {
    /// Runs `command`, which must succeed.
    pub fn of(command: &Command) -> Result<Self> {
        install::debian_packages(&[("/usr/bin/time", "time")])?;
        let file = tempfile::NamedTempFile::new()?;
        let mut timed = Command::new("/usr/bin/time");
        timed.args(["-f", "%e %U %S %M", "-o"]).arg(file.path());
        timed.arg(command.get_program()).args(command.get_args());
        timed.current_dir(command.get_current_dir().unwrap_or(".".as_ref())).run()?;
        let figures = fs::read_to_string(file)?;
        let figures =
            figures.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
        let &[wall_seconds, user, system, kib] = figures.first_chunk().context("no figures")?;
        Ok(Self { wall_seconds, processor_seconds: user + system, mib: kib / 1024.0 })
    }
}

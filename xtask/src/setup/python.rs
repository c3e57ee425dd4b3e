//! The programs and libraries in Python that the checks use.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use super::install;
use crate::shell::{Run, command, target_dir};

const PACKAGES: &str = "cryptography==51.0.1 mypy==2.5.0 ruff==0.17.8";

/// A program of the environment that has them.
pub fn tool(name: &str) -> Result<Command> {
    of_environment("python-tools", PACKAGES, name)
}

pub fn ansible(name: &str) -> Result<Command> {
    of_environment("ansible", "ansible-core~=2.19.0", name)
}

/// Zig links against any glibc.
pub fn packaging(name: &str) -> Result<Command> {
    let packages = "cargo-zigbuild==0.24.1 maturin==1.17.3 wheel==0.48.0 ziglang==0.17.1";
    of_environment("packaging-tools", packages, name)
}

fn of_environment(environment: &str, packages: &str, name: &str) -> Result<Command> {
    ensure!(cfg!(target_os = "linux"), "they are set up on Linux only");
    let folder = target_dir().join(environment);
    let record = folder.join("installed");
    if !fs::read_to_string(&record).is_ok_and(|installed| installed == packages) {
        if command("python3 -m ensurepip --version").read().is_err() {
            install::debian_packages(&[("/usr/share/doc/python3-venv", "python3-venv")])?;
        }
        eprintln!("Installing with pip into {}: {packages}", folder.display());
        command("python3 -m venv").arg(&folder).run()?;
        Command::new(folder.join("bin/pip"))
            .args(["install", "--quiet"])
            .args(packages.split(' '))
            .run()?;
        fs::write(record, packages)?;
    }
    Ok(Command::new(folder.join("bin").join(name)))
}

//! The package managers. Each function installs only what is missing, and says so.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::shell::{Run, TARGET, cargo, command, is_installed, target_dir};

/// Installs each Debian package whose program or file is absent.
pub fn debian_packages(needs: &[(&str, &str)]) -> Result<()> {
    let absent = needs.iter().filter(|(file, _)| !is_installed(file));
    let packages = absent.map(|(_, package)| *package).collect::<Vec<_>>().join(" ");
    if packages.is_empty() {
        return Ok(());
    }
    ensure!(
        is_installed("apt-get"),
        "this needs Debian or Ubuntu (a container or WSL will do), to install: {packages}"
    );
    let remedy = format!("as root, run `apt-get install {packages}`");
    let is_root = command("id -u").read()?.trim() == "0";
    ensure!(is_root || is_installed("sudo"), "there is no sudo; {remedy}");
    eprintln!("Installing with apt-get: {packages}");
    let sudo = if is_root { "" } else { "sudo" };
    let apt = format!("{sudo} env DEBIAN_FRONTEND=noninteractive apt-get -qq");
    command(&format!("{apt} update")).run().context(remedy.clone())?;
    command(&format!("{apt} install -y --no-install-recommends {packages}"))
        .read()
        .context(remedy)?;
    Ok(())
}

/// Unpacks Debian's packages for s390x as a new `folder`. The system is left as it was.
pub fn debian_packages_for_z(folder: &Path, packages: &str) -> Result<()> {
    eprintln!("Downloading with apt-get into {}, for s390x: {packages}", folder.display());
    let scratch = tempfile::tempdir_in(target_dir())?;
    fs::create_dir_all(scratch.path().join("lists/partial"))?;
    let apt = |action: &str| {
        command("apt-get -qq -o APT::Architecture=s390x -o APT::Architectures=s390x")
            .args(["-o", "Dir::State::status=/dev/null", "-o", "Acquire::Languages=none"])
            .args(["-o", &format!("Dir::State::Lists={}/lists", scratch.path().display())])
            .args(["-o", &format!("Dir::Cache={}", scratch.path().display())])
            .args(action.split(' '))
            .current_dir(&scratch)
            .run()
    };
    apt("update")?;
    apt(&format!("download {packages}"))?;
    let unpacked = scratch.path().join("unpacked");
    let files = Vec::from_iter(fs::read_dir(&scratch)?.flatten().map(|file| file.path()));
    for package in files.iter().filter(|file| file.extension().is_some_and(|end| end == "deb")) {
        command("dpkg-deb --extract").args([package, &unpacked]).run()?;
    }
    Ok(fs::rename(unpacked, folder)?)
}

/// Installs a conda-forge package into a folder of its own.
pub fn conda_package(folder: &Path, options: &str) -> Result<()> {
    ensure!(is_installed("micromamba"), "micromamba is needed to install {options}");
    eprintln!("Installing from conda-forge into {}: {options}", folder.display());
    command(&format!("micromamba create -y -q -c conda-forge {options} -p")).arg(folder).run()
}

/// Installs a Cargo subcommand. Unoptimised, it builds sooner and is still quick enough.
pub fn cargo_subcommand(name: &str, version: &str) -> Result<()> {
    if cargo(name).arg("--version").output()?.status.success() {
        return Ok(());
    }
    eprintln!("Installing with cargo: cargo-{name} {version}");
    cargo(&format!("install --debug --locked cargo-{name} --version {version}"))
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .run()
}

/// Installs a release of Rust, with its standard library for s390x.
pub fn toolchain(version: &str) -> Result<()> {
    // Installing over a toolchain that is there would replace files that other builds are using.
    let is_present = from_toolchain(version, "rustc --version").output();
    if is_present.is_ok_and(|output| output.status.success()) {
        return command("rustup -q target add --toolchain").args([version, TARGET]).run();
    }
    eprintln!("Installing with rustup: Rust {version}");
    command("rustup -q toolchain install --no-self-update --profile minimal")
        .args([version, "--target", TARGET])
        .run()
        .with_context(|| format!("cannot install Rust {version}"))
}

/// A program of a release of Rust that [`toolchain`] has installed.
pub fn from_toolchain(version: &str, line: &str) -> Command {
    let mut program = command(&format!("rustup run {version} {line}"));
    program.env_remove("CARGO");
    program
}

//! Installs what is missing, and says so.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{NATIVE, Run, TARGET, cargo, command, is_installed, target_dir};

/// Everything needed to build and run s390x programs.
pub fn emulator() -> Result<()> {
    if NATIVE {
        return Ok(());
    }
    debian_packages(&[
        ("qemu-s390x", "qemu-user"),
        ("s390x-linux-gnu-gcc", "gcc-s390x-linux-gnu"),
        ("/usr/s390x-linux-gnu/lib/crt1.o", "libc6-dev-s390x-cross"),
    ])?;
    standard_library()
}

/// The emulator, and the processor model that cycle estimates are calibrated for.
pub fn model() -> Result<()> {
    ensure!(!NATIVE, "this is a real IBM Z: measure with `cargo bench` instead of estimating");
    emulator()?;
    debian_packages(&[("llvm-mca-22", "llvm-22")])
}

/// Installs an OpenSSL with ML-DSA and ML-KEM for the interoperability tests.
/// Without micromamba they use `PQZ_OPENSSL` or the system's, and say so if that is too old.
pub fn openssl() -> Result<Option<PathBuf>> {
    let folder = target_dir().join("openssl");
    let program = folder.join("bin/openssl");
    if NATIVE || std::env::var_os("PQZ_OPENSSL").is_some() || !is_installed("micromamba") {
        return Ok(None);
    }
    if !program.exists() {
        conda_package(&folder, "openssl>=3.5")?;
    }
    Ok(Some(program))
}

/// Installs each package whose program or file is absent.
pub fn debian_packages(needs: &[(&str, &str)]) -> Result<()> {
    let absent = needs.iter().filter(|(file, _)| !is_installed(file));
    let packages = absent.map(|(_, package)| *package).collect::<Vec<_>>().join(" ");
    if packages.is_empty() {
        return Ok(());
    }
    ensure!(
        is_installed("apt-get"),
        "set-up needs Debian or Ubuntu (a container or WSL will do), to install: {packages}"
    );
    eprintln!("Installing with apt-get: {packages}");
    let sudo = if command("id -u").read()?.trim() == "0" { "" } else { "sudo" };
    let apt = format!("{sudo} env DEBIAN_FRONTEND=noninteractive apt-get -qq");
    command(&format!("{apt} update")).run()?;
    command(&format!("{apt} install -y --no-install-recommends {packages}")).read()?;
    Ok(())
}

/// Installs a conda-forge package into a folder of its own.
fn conda_package(folder: &Path, options: &str) -> Result<()> {
    ensure!(is_installed("micromamba"), "micromamba is needed to install {options}");
    eprintln!("Installing from conda-forge into {}: {options}", folder.display());
    command(&format!("micromamba create -y -q -c conda-forge {options} -p")).arg(folder).run()
}

fn standard_library() -> Result<()> {
    let rustlib =
        PathBuf::from(command("rustc --print sysroot").read()?.trim()).join("lib/rustlib");
    let libraries = rustlib.join(TARGET).join("lib");
    let is_std = |file: fs::DirEntry| file.file_name().to_string_lossy().starts_with("libstd-");
    if fs::read_dir(&libraries).is_ok_and(|files| files.flatten().any(is_std)) {
        return Ok(());
    }
    eprintln!("Installing with rustup: Rust's standard library for {TARGET}");
    if command("rustup target add").arg(TARGET).run().is_ok() {
        return Ok(());
    }
    eprintln!("rustup cannot supply it, so it is built from source into {}", libraries.display());
    build_standard_library(&rustlib, &libraries).context("cannot build the standard library")
}

/// Leaves the library where rustup would have put it.
fn build_standard_library(rustlib: &Path, libraries: &Path) -> Result<()> {
    let work = tempfile::tempdir()?;
    let work = work.path();
    if !rustlib.join("src/rust/library").is_dir() {
        let version = command("rustc --version").read()?;
        let Some(version) = version.split(' ').nth(1) else {
            bail!("rustc reports no version: {version}");
        };
        conda_package(&work.join("source"), &format!("--no-deps rust-src={version}"))?;
        let source = work.join("source/lib/rustlib/src");
        Command::new("cp").arg("-rL").arg(source).arg(rustlib).run()?;
    }
    cargo("new --quiet --lib --vcs none empty").current_dir(work).run()?;
    cargo(&format!(
        "build --quiet --release --target {TARGET} --target-dir out
         -Zbuild-std=std,panic_unwind,panic_abort,test,proc_macro
         -Zbuild-std-features=panic-unwind,backtrace"
    ))
    .current_dir(work.join("empty"))
    .env("RUSTC_BOOTSTRAP", "1")
    .env("RUSTFLAGS", "-Zforce-unstable-if-unmarked -Cembed-bitcode=yes")
    .run()?;

    // Filled under another name, so that an interrupted set-up leaves nothing that looks whole.
    let partial = libraries.with_extension("partial");
    fs::create_dir_all(&partial)?;
    for file in fs::read_dir(work.join("empty/out").join(TARGET).join("release/deps"))? {
        let file = file?;
        let name = file.file_name().to_string_lossy().into_owned();
        if name.starts_with("lib") && !name.starts_with("libempty-") {
            fs::copy(file.path(), partial.join(name))?;
        }
    }
    Ok(fs::rename(partial, libraries)?)
}

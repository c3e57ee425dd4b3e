//! What each kind of command needs installed.

pub mod go;
pub mod install;
pub mod node;
pub mod python;
pub mod standard_library;

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::shell::{NATIVE, is_installed, target_dir};

/// Everything needed to build and run s390x programs.
pub fn emulator() -> Result<()> {
    if NATIVE {
        return Ok(());
    }
    install::debian_packages(&[
        ("qemu-s390x", "qemu-user"),
        ("s390x-linux-gnu-gcc", "gcc-s390x-linux-gnu"),
        ("/usr/s390x-linux-gnu/lib/crt1.o", "libc6-dev-s390x-cross"),
    ])?;
    standard_library::install()
}

/// The processor model that cycle estimates are calibrated for.
pub fn llvm_mca() -> Result<()> {
    install::debian_packages(&[("llvm-mca-22", "llvm-22")])
}

pub fn strace() -> Result<()> {
    install::debian_packages(&[("strace", "strace")])
}

/// The prefix of conda-forge's OpenSSL 4.
pub fn openssl_4() -> Result<PathBuf> {
    let folder = target_dir().join("openssl");
    let program = folder.join("bin/openssl");
    if !program.exists() {
        install::conda_package(&folder, "openssl>=4")?;
    }
    ensure!(program.exists(), "conda-forge's package has no {}", program.display());
    Ok(folder)
}

/// Installs an OpenSSL with ML-DSA and ML-KEM for the interoperability tests.
/// Without micromamba they use `PQZ_OPENSSL` or the system's, and say so if that is too old.
pub fn openssl() -> Result<Option<PathBuf>> {
    let is_chosen = std::env::var_os("PQZ_OPENSSL").is_some();
    if NATIVE || cfg!(windows) || is_chosen || !is_installed("micromamba") {
        return Ok(None);
    }
    Ok(Some(openssl_4()?.join("bin/openssl")))
}

/// A folder with Debian's OpenSSL for s390x beneath it: the program, the libraries and the headers.
pub fn openssl_for_z() -> Result<PathBuf> {
    let folder = target_dir().join("debian-openssl-s390x");
    if !folder.exists() {
        install::debian_packages_for_z(&folder, "openssl libssl3 libssl-dev")?;
    }
    Ok(folder)
}

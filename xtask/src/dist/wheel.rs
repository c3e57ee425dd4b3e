//! The module for Python.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::build::{self, Platform, VERSION, tool};
use super::contents::normalise;
use super::dependencies::LICENCES;
use crate::shell::{Run, root, target_dir};

/// Its path within a wheel.
pub const MODULE: &str = "pqz/pqz.abi3.so";

pub fn build(platform: &Platform, licences: &str, output: &Path) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    tool("maturin")?
        .args("build --release --zig --compatibility manylinux2014".split(' '))
        .args(["--manifest-path", "bindings/python/Cargo.toml", "--target", platform.target])
        // Its linker has other options, so in one folder each build would undo the other.
        .env("CARGO_TARGET_DIR", target_dir().join("dist-wheels"))
        .arg("--out")
        .arg(scratch.path())
        .run()?;
    let wheel = fs::read_dir(&scratch)?.next().context("maturin made no wheel")??.path();
    tool("wheel")?.arg("unpack").arg(wheel).current_dir(&scratch).read()?;
    let unpacked = scratch.path().join(format!("pqz-{VERSION}"));
    build::check(&unpacked.join(MODULE))?;

    // maturin takes no licence from outside the module's folder.
    let folder = unpacked.join(format!("pqz-{VERSION}.dist-info/licenses"));
    fs::create_dir_all(&folder)?;
    fs::write(folder.join(LICENCES), licences)?;
    for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
        fs::copy(root().join(name), folder.join(name))?;
    }
    normalise(&unpacked)?;
    tool("wheel")?.args(["pack", "--dest-dir"]).args([output, &unpacked]).run()
}

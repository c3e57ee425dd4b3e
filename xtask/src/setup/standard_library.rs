//! Rust's standard library for s390x: from rustup, or else built from source.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::install;
use crate::shell::{Run, TARGET, cargo, command};
use crate::workspace::artifacts;

/// The toolchain's folder that holds a standard library for each target.
pub fn rustlib() -> Result<PathBuf> {
    let sysroot = command("rustc --print sysroot").read()?;
    Ok(Path::new(sysroot.trim()).join("lib/rustlib"))
}

pub fn install() -> Result<()> {
    let rustlib = rustlib()?;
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
    build(&rustlib, &libraries).with_context(|| {
        format!("cannot build the standard library; use rustup, and `rustup target add {TARGET}`")
    })
}

/// The s390x libraries among a build's artifacts, wherever this version of Cargo keeps them.
fn libraries_among(artifacts: &[Value], target_folder: &Path) -> Vec<PathBuf> {
    let dependencies = artifacts.iter().filter(|artifact| artifact["target"]["name"] != "empty");
    let names = dependencies.filter_map(|artifact| artifact["filenames"].as_array()).flatten();
    let files = names.filter_map(Value::as_str).map(PathBuf::from);
    files.filter(|file| file.starts_with(target_folder.join(TARGET))).collect()
}

/// Leaves the library where rustup would have put it.
fn build(rustlib: &Path, libraries: &Path) -> Result<()> {
    // It is filled under another name, so that an interrupted set-up leaves nothing that looks whole.
    let partial = libraries.with_extension("partial");
    fs::create_dir_all(&partial)?;

    let work = tempfile::tempdir()?;
    let work = work.path();
    if !rustlib.join("src/rust/library").is_dir() {
        let version = command("rustc --version").read()?;
        let version = version.split(' ').nth(1).context("rustc reports no version")?;
        install::conda_package(&work.join("source"), &format!("--no-deps rust-src={version}"))?;
        let source = work.join("source/lib/rustlib/src");
        Command::new("cp").arg("-rL").arg(source).arg(rustlib).run()?;
    }
    cargo("new --quiet --lib --vcs none empty").current_dir(work).run()?;
    let target_folder = work.join("out");
    let built = artifacts(
        cargo(&format!(
            "build --quiet --release --target {TARGET}
             -Zbuild-std=std,panic_unwind,panic_abort,test,proc_macro
             -Zbuild-std-features=panic-unwind,backtrace"
        ))
        .current_dir(work.join("empty"))
        .env("CARGO_TARGET_DIR", &target_folder)
        .env("CARGO_BUILD_BUILD_DIR", &target_folder)
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTFLAGS", "-Zforce-unstable-if-unmarked -Cembed-bitcode=yes"),
    )?;

    let files = libraries_among(&built, &target_folder);
    ensure!(!files.is_empty(), "Cargo named no library that it built");
    for file in files {
        fs::copy(&file, partial.join(file.file_name().context("a library has no name")?))?;
    }
    Ok(fs::rename(partial, libraries)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn libraries_are_found_in_either_layout() {
        let old = format!("/out/{TARGET}/release/deps/libcore-1.rlib");
        let new = format!("/out/{TARGET}/release/build/std/2/out/libstd-2.rlib");
        let artifacts = [
            ("core", old.as_str()),
            ("std", &new),
            ("build-script-build", "/out/release/build/std-3/build-script-build"),
            ("empty", &format!("/out/{TARGET}/release/libempty.rlib")),
        ]
        .map(|(name, file)| serde_json::json!({ "target": { "name": name }, "filenames": [file] }));
        assert_eq!(libraries_among(&artifacts, Path::new("/out")), [old, new].map(PathBuf::from));
    }
}

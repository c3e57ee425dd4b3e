//! Compiling for an old glibc, so that the result does not depend on where or when it was done.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::bindings::java;
use crate::setup::python;
use crate::shell::{Run, TARGET, command, root, target_dir};
use crate::workspace::Built;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");
/// That of RHEL 7, and the oldest that Rust takes.
pub const GLIBC: &str = "2.17";

pub struct Platform {
    pub name: &'static str,
    pub debian_name: &'static str,
    pub target: &'static str,
}

pub const X86: Platform =
    Platform { name: "x86_64", debian_name: "amd64", target: "x86_64-unknown-linux-gnu" };
pub const Z: Platform = Platform { name: "s390x", debian_name: "s390x", target: TARGET };

/// The time of the last commit, which every file of a release has.
pub fn epoch() -> Result<String> {
    if let Ok(given) = std::env::var("SOURCE_DATE_EPOCH") {
        return Ok(given);
    }
    let time = command("git log -1 --format=%ct").current_dir(root()).read();
    Ok(time.context("outside Git, set SOURCE_DATE_EPOCH")?.trim().into())
}

/// Each folder of this machine that the compiler would name, and the name that it gets.
fn local_folders() -> Result<[(PathBuf, &'static str); 4]> {
    let sysroot = command("rustc --print sysroot").read()?;
    let usual_home = || Some(std::env::home_dir()?.join(".cargo"));
    let home = std::env::var_os("CARGO_HOME").map(PathBuf::from).or_else(usual_home);
    let sources = home.context("Cargo has no home")?.join("registry/src");
    Ok([
        (root().into(), "pqz"),
        (target_dir(), "target"),
        (sources, "crates"),
        (sysroot.trim().into(), "rust"),
    ])
}

/// One of the programs that build packages, set up to compile for a release.
pub fn tool(name: &str) -> Result<Command> {
    let mut tool = python::packaging(name)?;
    let folder = Path::new(tool.get_program()).with_file_name("");
    let mut flags = Vec::new();
    for (local, name) in local_folders()? {
        flags.push(format!("--remap-path-prefix={}={name}", local.display()));
        // A registry's folder is named after its host.
        let registries =
            fs::read_dir(&local).into_iter().flatten().flatten().filter(|_| name == "crates");
        flags.extend(
            registries.map(|each| format!("--remap-path-prefix={}={name}", each.path().display())),
        );
    }
    tool.current_dir(root())
        .env("CARGO_ZIGBUILD_PYTHON_PATH", folder.join("python"))
        .env("CARGO_TARGET_DIR", target_dir().join("dist-build"))
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .env("CARGO_PROFILE_RELEASE_STRIP", "symbols")
        .env("SOURCE_DATE_EPOCH", epoch()?);
    Ok(tool)
}

/// Refuses a program or library that names a folder of this machine, or needs a later glibc.
pub fn check(file: &Path) -> Result<()> {
    let bytes = fs::read(file)?;
    let text = String::from_utf8_lossy(&bytes);
    let folders = local_folders()?.map(|(folder, _)| folder);
    // A folder as short as `/src` is a part of every path.
    let is_telling = |folder: &PathBuf| !["/", "/src"].map(Path::new).contains(&folder.as_path());
    for folder in folders.into_iter().chain(std::env::home_dir()).filter(is_telling) {
        let folder = format!("{}/", folder.display());
        ensure!(!text.contains(&folder), "{} names {folder}", file.display());
    }
    let needs = command("readelf --version-info --wide").arg(file).read()?;
    let numbers =
        |version: &str| Result::<Vec<u32>, _>::from_iter(version.split('.').map(str::parse));
    let newest = numbers(GLIBC)?;
    for version in needs.split_whitespace().filter_map(|word| word.strip_prefix("GLIBC_")) {
        let is_old = numbers(version).is_ok_and(|version| version <= newest);
        ensure!(is_old, "{} needs glibc {version}", file.display());
    }
    Ok(())
}

pub struct Programs {
    pub platform: &'static Platform,
    cli: Built,
    pub libraries: Built,
}

impl Programs {
    pub fn build(platform: &'static Platform) -> Result<Self> {
        let build = |packages: &[&str]| {
            let mut build = tool("cargo-zigbuild")?;
            build.args(["zigbuild", "--locked", "--release"]);
            build.arg(format!("--target={}.{GLIBC}", platform.target));
            Built::by(build.args(packages.iter().map(|name| format!("--package={name}"))))
        };
        // Built with the CLI, the libraries would have its features, and so the broken SIKE.
        let cli = build(&["pqz-cli"])?;
        let libraries = build(&["pqz-ffi", "pqz-openssl", "pqz-java"])?;
        let programs = Self { platform, cli, libraries };
        check(programs.cli()?)?;
        for name in ["libpqz.so", "libpqz_openssl.so", java::LIBRARY] {
            check(programs.libraries.file(name)?)?;
        }
        Ok(programs)
    }

    pub fn cli(&self) -> Result<&Path> {
        self.cli.file("pqz-cli")
    }

    pub fn java(&self) -> Result<&Path> {
        self.libraries.file(java::LIBRARY)
    }
}

#[cfg(all(test, target_os = "linux", target_env = "gnu"))]
mod tests {
    #[test]
    fn an_ordinary_build_is_refused() {
        let refusal = |file: &std::path::Path| super::check(file).unwrap_err().to_string();
        assert!(refusal(&std::env::current_exe().unwrap()).contains(" names "));
        assert!(refusal("/bin/ls".as_ref()).contains("needs glibc"));
    }
}

//! What was released is still there.

use std::fs;

use anyhow::{Result, ensure};

use crate::setup::install;
use crate::shell::{Run, cargo, command, root, target_dir};
use crate::workspace::{self, Package};

/// The commit of the last release.
const RELEASED: &str = "51c762c";
/// Published only because the public crates need them.
const INTERNAL: [&str; 6] =
    ["pqz-core", "pqz-curves", "pqz-riscv", "pqz-x86", "pqz-xof", "pqz-zarch"];

fn was_released(package: &Package) -> Result<bool> {
    let mut files = command(&format!("git ls-tree --name-only {RELEASED} --"));
    Ok(!files.arg(package.folder.join("Cargo.toml")).current_dir(root()).read()?.is_empty())
}

/// cargo-semver-checks does not follow a re-export into another crate, so a program uses each one.
fn check_re_exports(packages: &[Package]) -> Result<()> {
    let project = target_dir().join("re-exports");
    fs::create_dir_all(project.join("src"))?;
    let mut manifest =
        String::from("[workspace]\n[package]\nname = 're-exports'\nedition = '2024'\n");
    for Package { name, folder, .. } in packages {
        manifest += &format!("[dependencies.{name}]\npath = {folder:?}\n");
    }
    manifest += "[features]\ndefault = ['pqz/sike']\n";
    fs::write(project.join("Cargo.toml"), manifest)?;
    fs::write(project.join("src/lib.rs"), include_str!("../../api/re_exports.rs"))?;
    fs::copy(root().join("Cargo.lock"), project.join("Cargo.lock"))?;
    cargo("check --quiet").current_dir(project).run()?;
    println!("the re-exported types keep what was released");
    Ok(())
}

pub fn run() -> Result<()> {
    let mut packages = Vec::new();
    for package in workspace::published()? {
        let has_library = package.targets.iter().any(|target| target.kind == "lib");
        if !has_library || INTERNAL.contains(&package.name.as_str()) {
            continue;
        }
        if was_released(&package)? {
            packages.push(package);
        } else {
            println!("{} is new since {RELEASED}, so it has nothing to keep", package.name);
        }
    }
    ensure!(!packages.is_empty(), "{RELEASED} has none of the public crates");
    check_re_exports(&packages)?;

    install::cargo_subcommand("semver-checks", "0.49.0")?;
    // It turns on every feature but those whose names start with `unstable-`.
    cargo(&format!("semver-checks --release-type minor --baseline-rev {RELEASED}"))
        .args(packages.iter().map(|package| format!("--package={}", package.name)))
        .run()
}

//! The packages of a release, for machines that have no compiler.

pub mod build;
mod contents;
mod dependencies;
mod formats;
pub mod wheel;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::bindings::java;
use crate::setup::{self, install};
use crate::shell::{Run, command, target_dir};
use build::{Platform, Programs, VERSION, X86, Z};
use dependencies::Dependencies;

pub const CHECKSUMS: &str = "SHA256SUMS";

/// What has been built.
pub struct Dist {
    pub folder: PathBuf,
    pub for_x86: Programs,
    pub for_z: Programs,
    pub java: java::Build,
}

impl Dist {
    /// The one file for `platform` whose name has this ending.
    pub fn file(&self, platform: &Platform, ending: &str) -> Result<PathBuf> {
        let is_for_it =
            |name: &str| name.contains(platform.name) || name.contains(platform.debian_name);
        let mut names = names_in(&self.folder)?;
        names.retain(|name| is_for_it(name) && name.ends_with(ending));
        ensure!(names.len() == 1, "these files end in {ending}: {names:?}");
        Ok(self.folder.join(&names[0]))
    }
}

fn names_in(folder: &Path) -> Result<Vec<String>> {
    Ok(command("ls").arg(folder).env("LC_ALL", "C").read()?.lines().map(String::from).collect())
}

pub fn run() -> Result<Dist> {
    ensure!(cfg!(all(target_os = "linux", target_arch = "x86_64")), "this needs Linux on x86-64");
    setup::emulator()?;
    install::debian_packages(&[("rpmbuild", "rpm")])?;
    let scratch = tempfile::tempdir_in(target_dir())?;
    let output = &scratch.path().join("dist");
    fs::create_dir(output)?;

    let dependencies = Dependencies::list()?;
    let licences = dependencies.licences()?;
    fs::write(output.join(format!("pqz-{VERSION}.cdx.json")), dependencies.bill_of_materials()?)?;
    let for_x86 = Programs::build(&X86)?;
    let for_z = Programs::build(&Z)?;
    let shared = contents::for_every_platform(scratch.path(), for_x86.cli()?, &licences)?;
    for programs in [&for_x86, &for_z] {
        formats::tarball(programs, &shared, output)?;
        formats::deb(programs, &shared, output)?;
        formats::rpm(programs, &shared, output)?;
        wheel::build(programs.platform, &licences, output)?;
    }
    let natives = [(java::ON_X86, for_x86.java()?), (java::ON_Z, for_z.java()?)];
    let java = java::Build::new("dist", &natives)?;
    java.add_file(dependencies::LICENCES, &licences)?;
    fs::copy(java.package()?, output.join(format!("pqz-{VERSION}.jar")))?;
    let checksums = command("sha256sum").args(names_in(output)?).current_dir(output).read()?;
    fs::write(output.join(CHECKSUMS), &checksums)?;

    let folder = target_dir().join("dist");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::rename(output, &folder)?;
    println!("\nWrote {}:\n{checksums}", folder.display());
    Ok(Dist { folder, for_x86, for_z, java })
}

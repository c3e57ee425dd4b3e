//! The tarball, the `.deb` and the `.rpm`. Each runs nothing when it is installed but `ldconfig`.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::build::{GLIBC, Programs, VERSION, epoch};
use super::contents::{lay_out, normalise, options};
use crate::shell::{Run, command};

const SUMMARY: &str = "Quantum-safe cryptography for IBM Z";
const DESCRIPTION: &str = "The program pqz-cli, the C library libpqz, and a provider for OpenSSL.";

/// It has one folder, whose content belongs in `/usr/local`.
pub fn tarball(programs: &Programs, share: &Path, output: &Path) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let options = options(programs.platform, "/usr/local", "lib", scratch.path());
    lay_out(programs, share, &options)?;
    let name = format!("pqz-{VERSION}-{}", programs.platform.name);
    fs::rename(options.written_at("")?, scratch.path().join(&name))?;
    normalise(scratch.path())?;
    command("tar --create --gzip --sort=name --owner=0 --group=0 --numeric-owner --file")
        .arg(output.join(format!("{name}.tar.gz")))
        .arg(name)
        .current_dir(&scratch)
        .run()
}

pub fn deb(programs: &Programs, share: &Path, output: &Path) -> Result<()> {
    let platform = programs.platform;
    let scratch = tempfile::tempdir()?;
    let libdir = format!("lib/{}-linux-gnu", platform.name);
    let options = options(platform, "/usr", &libdir, scratch.path());
    lay_out(programs, share, &options)?;
    let zsh = options.written_at("share/zsh")?;
    fs::rename(zsh.join("site-functions"), zsh.join("vendor-completions"))?;

    let control = [
        "Package: pqz",
        &format!("Version: {VERSION}"),
        &format!("Architecture: {}", platform.debian_name),
        "Maintainer: the pqz project",
        &format!("Depends: libc6 (>= {GLIBC})"),
        "Section: utils",
        "Priority: optional",
        &format!("Description: {SUMMARY}\n {DESCRIPTION}\n"),
    ];
    let folder = scratch.path().join("DEBIAN");
    fs::create_dir(&folder)?;
    fs::write(folder.join("control"), control.join("\n"))?;
    fs::write(folder.join("triggers"), "activate-noawait ldconfig\n")?;
    normalise(scratch.path())?;
    command("dpkg-deb --root-owner-group -Zgzip --build")
        .args([scratch.path(), output])
        .env("SOURCE_DATE_EPOCH", epoch()?)
        .run()
}

pub fn rpm(programs: &Programs, share: &Path, output: &Path) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let files = scratch.path().join("files");
    lay_out(programs, share, &options(programs.platform, "/usr", "lib64", &files))?;
    normalise(&files)?;
    let spec = scratch.path().join("pqz.spec");
    fs::write(&spec, include_str!("pqz.spec"))?;
    let mut build = command("rpmbuild --quiet -bb --target");
    build.arg(format!("{}-linux", programs.platform.name));
    for definition in [
        format!("_topdir {}", scratch.path().display()),
        format!("_rpmdir {}", output.display()),
        format!("pqz_files {}", files.display()),
        format!("pqz_version {VERSION}"),
        format!("pqz_summary {SUMMARY}"),
        format!("pqz_description {DESCRIPTION}"),
    ] {
        build.args(["--define", &definition]);
    }
    build.arg(spec).env("SOURCE_DATE_EPOCH", epoch()?).run()
}

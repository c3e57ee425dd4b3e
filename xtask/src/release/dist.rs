//! The packages, as their users meet them.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::bindings::{java, python};
use crate::dist::build::{VERSION, X86, Z, epoch};
use crate::dist::{self, CHECKSUMS, Dist, wheel};
use crate::emulator::launch;
use crate::emulator::machine::{Machine, Model};
use crate::prefix::Options;
use crate::setup::install::debian_packages;
use crate::shell::{Run, cargo, command, root};
use crate::{demo, install, libpqz, openssl};

/// Each kind of package, a command that unpacks it, and its prefix and libraries' folder.
const KINDS: [[&str; 4]; 3] = [
    [".tar.gz", r#"tar -xf "$0" --strip-components=1"#, "", "lib"],
    [".deb", r#"dpkg-deb --extract "$0" ."#, "usr", "lib/s390x-linux-gnu"],
    [".rpm", r#"rpm2archive - < "$0" | tar -xz"#, "usr", "lib64"],
];

/// A file of each kind that a package must have.
const FILES: [&str; 7] = [
    "include/pqz.h",
    "share/bash-completion/completions/pqz-cli",
    "share/doc/pqz/LICENSE-MIT",
    "share/doc/pqz/THIRD-PARTY-LICENSES.txt",
    "share/man/man1/pqz-cli.1.gz",
    "share/man/man1/pqz-cli-cert-issue.1.gz",
    "share/pqz/openssl-3.5.cnf",
];

fn use_installed_deb() -> Result<()> {
    let cli = "/usr/bin/pqz-cli";
    demo::readme_jobs(|| Ok(command(cli)))?;
    command(cli).args(["scan", "/etc/ssl/certs"]).run()?;
    ensure!(
        command("/sbin/ldconfig --print-cache").read()?.contains("libpqz.so.1"),
        "ld.so lacks libpqz"
    );
    ensure!(
        command("pkg-config --modversion pqz").read()?.trim() == VERSION,
        "pkg-config lacks pqz"
    );
    let providers = "/usr/bin/openssl list -providers -provider pqz";
    ensure!(command(providers).read()?.contains("name: pqz"), "OpenSSL lacks the provider");
    Ok(())
}

/// It changes this machine for a moment, and so needs root.
fn install_and_remove_deb(dist: &Dist) -> Result<()> {
    let is_there = || anyhow::Ok(command("dpkg --status pqz").output()?.status.success());
    ensure!(!is_there()?, "this would replace the package pqz, which is installed");
    let configuration = fs::read("/etc/ssl/openssl.cnf")?;
    command("dpkg --install").arg(dist.file(&X86, ".deb")?).run()?;
    let outcome = use_installed_deb();
    let is_unchanged = fs::read("/etc/ssl/openssl.cnf")? == configuration;
    command("dpkg --remove pqz").run()?;
    outcome?;
    ensure!(is_unchanged, "the package changed openssl.cnf");
    ensure!(!is_there()? && !Path::new("/usr/share/pqz").exists(), "some of the package is left");
    Ok(())
}

fn unpacked_on_z15(dist: &Dist) -> Result<()> {
    for [ending, unpack, prefix, libdir] in KINDS {
        println!("\n==> The {ending} for s390x");
        let folder = tempfile::tempdir()?;
        command("sh -c").arg(unpack).arg(dist.file(&Z, ending)?).current_dir(&folder).run()?;
        let prefix = folder.path().join(prefix);
        for file in FILES {
            ensure!(prefix.join(file).exists(), "the {ending} lacks {file}");
        }
        // So the tests of the libraries apply to these.
        for (built, packed) in
            [("libpqz.so", "libpqz.so"), ("libpqz_openssl.so", "ossl-modules/pqz.so")]
        {
            command("cmp")
                .arg(dist.for_z.libraries.file(built)?)
                .arg(prefix.join(libdir).join(packed))
                .run()?;
        }
        let cli = prefix.join("bin/pqz-cli");
        let info = launch::on_z15(&cli)?.arg("info").read()?;
        ensure!(
            info.contains("arithmetic: vector, hash: CPACF") && !info.contains("portable (the"),
            "{info}"
        );
        demo::readme_jobs(|| launch::on_z15(&cli))?;
    }
    Ok(())
}

/// Zig's own code and its build of `ring`'s C use nothing that an old machine lacks.
fn on_the_oldest_machine(dist: &Dist) -> Result<()> {
    let machine = Machine { model: Model::Zec12, ..Machine::default() };
    demo::readme_jobs(|| launch::command(machine, dist.for_z.cli()?))
}

fn libraries(dist: &Dist) -> Result<()> {
    let install = |options: &Options| {
        let programs = if options.s390x { &dist.for_z } else { &dist.for_x86 };
        install::put_in_place(options, &programs.libraries)
    };
    libpqz::test::installed_by(install)?;
    openssl::test::installed_by(install, false)?;
    java::test_everywhere(&dist.java)?;
    let for_z = tempfile::tempdir()?;
    command("python3 -m zipfile --extract").arg(dist.file(&Z, ".whl")?).arg(for_z.path()).run()?;
    let installed = python::installed(&dist.file(&X86, ".whl")?)?;
    python::test_everywhere(installed.path(), &for_z.path().join(wheel::MODULE))
}

fn lists_are_sound(dist: &Dist) -> Result<()> {
    command("sha256sum --check --quiet").arg(CHECKSUMS).current_dir(&dist.folder).run()?;
    debian_packages(&[("jsonschema", "python3-jsonschema")])?;
    let vectors =
        root().join(std::env::var_os("PQZ_VECTORS").unwrap_or("../shared/vectors".into()));
    command("jsonschema --instance")
        .arg(dist.folder.join(format!("pqz-{VERSION}.cdx.json")))
        .arg(vectors.join("cbom/bom-1.6.schema.json"))
        .run()
}

fn a_copy_elsewhere_gives_the_same(dist: &Dist) -> Result<()> {
    let copy = tempfile::tempdir()?;
    let script = r#"git ls-files -z | xargs -0 cp --parents --target-directory "$0""#;
    command("sh -c").arg(script).arg(copy.path()).current_dir(root()).run()?;
    cargo("xtask dist")
        .current_dir(&copy)
        .env_remove("CARGO_TARGET_DIR")
        .env("SOURCE_DATE_EPOCH", epoch()?)
        .run()?;
    let folders = [&dist.folder, &copy.path().join("target/dist")];
    command("diff").args(folders.map(|folder| folder.join(CHECKSUMS))).run()?;
    println!("a second build, in another folder, gives the same files");
    Ok(())
}

pub fn run() -> Result<()> {
    let dist = dist::run()?;
    lists_are_sound(&dist)?;
    install_and_remove_deb(&dist)?;
    unpacked_on_z15(&dist)?;
    on_the_oldest_machine(&dist)?;
    libraries(&dist)?;
    a_copy_elsewhere_gives_the_same(&dist)
}

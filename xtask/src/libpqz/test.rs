//! The installed library as a C program finds it, on this machine and on an emulated z15.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::header;
use super::install::SONAME;
use crate::emulator::machine::{Machine, Model};
use crate::emulator::{launch, probe};
use crate::install;
use crate::prefix::Options;
use crate::setup::install::debian_packages;
use crate::shell::{NATIVE, Run, command, root};

const TEST: &str = "tests/library.c";
const FUTURE_CERTIFICATE: &str = "crates/pqz/tests/inputs/future-certificate.pem";
const ON_Z15: &str = "arithmetic: vector\nhash: CPACF\n";

/// What the library must report on this machine. Valgrind hides AVX-512.
#[cfg(target_arch = "x86_64")]
fn host_report(is_under_valgrind: bool) -> &'static str {
    match (is_x86_feature_detected!("avx2"), is_x86_feature_detected!("avx512vl")) {
        (true, true) if !is_under_valgrind => "arithmetic: AVX2\nhash: AVX-512\n",
        (true, _) => "arithmetic: AVX2\nhash: AVX2\n",
        (false, _) => "arithmetic: portable\nhash: portable\n",
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn host_report(_: bool) -> &'static str {
    if NATIVE { ON_Z15 } else { "arithmetic: portable\nhash: portable\n" }
}

/// Each library exports the header's functions and nothing else, and the shared one has its soname.
fn check_symbols(options: &Options) -> Result<()> {
    let lib = options.prefix.join("lib");
    let functions = header::functions()?;
    ensure!(functions.iter().all(|name| name.starts_with("pqz_")), "a name lacks `pqz_`");
    for (table, library) in [("--dynamic", SONAME), ("--extern-only", "libpqz.a")] {
        let mut nm = options.tool("nm --defined-only --just-symbols");
        let listing = nm.arg(table).arg(lib.join(library)).env("LC_ALL", "C").read()?;
        ensure!(listing.lines().eq(&functions), "{library} exports:\n{listing}");
    }
    let section = options.tool("readelf --dynamic").arg(lib.join(SONAME)).read()?;
    ensure!(section.contains(&format!("soname: [{SONAME}]")), "the soname is not {SONAME}");
    Ok(())
}

/// Compiles a C program with the flags that pkg-config gives.
fn compile(options: &Options, source: &Path, is_static: bool) -> Result<PathBuf> {
    let lib = options.prefix.join("lib");
    let flags = command("pkg-config --cflags --libs pqz")
        .args(is_static.then_some("--static"))
        .env("PKG_CONFIG_PATH", lib.join("pkgconfig"))
        .read()?;
    let flags = if is_static { flags.replace("-lpqz", "-l:libpqz.a") } else { flags };
    let program = options.prefix.join(if is_static { "static" } else { "shared" });
    options
        .tool("gcc -std=c99 -pedantic -Wall -Wextra -Werror -O1 -g -pthread -o")
        .args([&program, source])
        .args(flags.split_whitespace())
        .arg(format!("-DFUTURE_CERTIFICATE={:?}", root().join(FUTURE_CERTIFICATE)))
        .arg(format!("-Wl,-rpath,{}", lib.display()))
        .run()?;
    Ok(program)
}

fn check_the_manuals_example(options: &Options) -> Result<()> {
    let page = fs::read_to_string(root().join("docs/c.md"))?;
    let example = page.split("```").find_map(|block| block.strip_prefix("c\n"));
    let source = options.prefix.join("example.c");
    fs::write(&source, example.context("docs/c.md has no example in C")?)?;
    let printed = Command::new(compile(options, &source, false)?).read()?;
    ensure!(printed == "valid\n", "the manual's example prints {printed}");
    Ok(())
}

/// Tests the library that is installed for this machine under `prefix`.
fn on_host(prefix: &Path) -> Result<()> {
    let options = Options::new(prefix, false);
    check_symbols(&options)?;

    println!("\n==> The static library");
    let program = compile(&options, &header::source(TEST), true)?;
    let wrong_report = Command::new(&program).arg("hash: abacus\n").output()?;
    ensure!(!wrong_report.status.success(), "the C test takes any backend");
    for extra in ["passphrases", "memory"] {
        Command::new(&program).args([host_report(false), extra]).run()?;
    }

    println!("\n==> The shared library, under Valgrind");
    command("valgrind --quiet --error-exitcode=9 --max-stackframe=1000000 --leak-check=full")
        .arg(compile(&options, &header::source(TEST), false)?)
        .arg(host_report(true))
        .run()?;
    check_the_manuals_example(&options)?;
    Ok(())
}

fn on_z15(prefix: &Path) -> Result<()> {
    let options = Options::new(prefix, true);
    check_symbols(&options)?;
    println!("\n==> The shared library, on an emulated z15");
    let program = compile(&options, &header::source(TEST), false)?;
    let library = prefix.join("lib").join(SONAME);
    launch::with_libraries(Machine::default(), &program, &[library])?.arg(ON_Z15).run()
}

/// Installs for this machine and for a z15 by `install`, and tests both.
pub fn installed_by(install: impl Fn(&Options) -> Result<()>) -> Result<()> {
    debian_packages(&[("valgrind", "valgrind"), ("pkg-config", "pkg-config")])?;
    header::check()?;
    let host = tempfile::tempdir()?;
    install(&Options::new(host.path(), false))?;
    on_host(host.path())?;
    if !NATIVE {
        probe::can_run(Model::Z15)?;
        let z15 = tempfile::tempdir()?;
        install(&Options::new(z15.path(), true))?;
        on_z15(z15.path())?;
    }
    Ok(())
}

/// Tests libraries that share their builds with the test suite.
pub fn run() -> Result<()> {
    installed_by(install::from_test_builds)
}

/// Tests what the install command gives a user.
pub fn as_installed() -> Result<()> {
    installed_by(install::run)
}

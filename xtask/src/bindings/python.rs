//! Building, testing and measuring the module for Python.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::emulator::machine::{Machine, Model};
use crate::emulator::{launch, probe};
use crate::setup::{install, python};
use crate::shell::{Run, TARGET, cargo, root, target_dir};
use crate::test::runner::Runner;
use crate::workspace::Built;

const LIBRARY: &str = "libpqz_python.so";
const MODULE: &str = "pqz.abi3.so";
const FOR_Z: &str =
    "python3.11-minimal libpython3.11-minimal libpython3.11-stdlib libexpat1 zlib1g libgcc-s1";
/// Programs in Python outside the module's own folder.
const OTHER_PROGRAMS: [&str; 1] = ["crates/pqz-openssl/tests/peer.py"];

fn project() -> PathBuf {
    root().join("bindings/python")
}

/// Makes `python` find the module in `folder`.
fn with_module<'a>(python: &'a mut Command, folder: &Path) -> &'a mut Command {
    python.arg("-B").env("PYTHONPATH", folder).current_dir(project().join("tests"))
}

fn test_in(runner: &Runner, folder: &Path) -> Result<()> {
    let mut tests = python::tool("python")?;
    runner.run_command(
        "host: Python",
        with_module(&mut tests, folder).args(["-m", "unittest"]),
        false,
    )?;
    let mut stubs = python::tool("python")?;
    with_module(&mut stubs, folder).args(["-m", "mypy.stubtest", "pqz"]);
    stubs.env("MYPYPATH", project()).current_dir(folder);
    runner.run_command("host: Python's stubs", &mut stubs, true)
}

/// Tests a library that shares its build with the test suite.
pub fn test(runner: &Runner, built: &Built) -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs::copy(built.file(LIBRARY)?, folder.path().join(MODULE))?;
    test_in(runner, folder.path())
}

pub fn lint() -> Result<()> {
    let run = |program, arguments: &str| {
        let mut tool = python::tool(program)?;
        tool.args(arguments.split(' '))
            .arg(project())
            .args(OTHER_PROGRAMS)
            .current_dir(root())
            .run()
    };
    run("ruff", "check --no-cache")?;
    run("ruff", "format --no-cache --check")?;
    run("mypy", "--strict --cache-dir=target/mypy")
}

/// A folder into which pip has installed the module, from its source or from a wheel.
pub fn installed(source: &Path) -> Result<tempfile::TempDir> {
    let folder = tempfile::tempdir()?;
    let mut pip = python::tool("pip")?;
    pip.args(["install", "--quiet", "--target"]).args([folder.path(), source]).run()?;
    Ok(folder)
}

/// Debian's Python for s390x on an emulated z15, on which `module` is patched.
pub fn on_z15(module: &Path) -> Result<Command> {
    probe::can_run(Model::Z15)?;
    let folder = target_dir().join("debian-python-s390x");
    if !folder.exists() {
        install::debian_packages_for_z(&folder, FOR_Z)?;
    }
    let program = folder.join("usr/bin/python3.11");
    let mut python = launch::with_libraries(Machine::default(), &program, &[module.into()])?;
    let places = std::env::join_paths([
        folder.join("usr/lib/s390x-linux-gnu"),
        folder.join("lib/s390x-linux-gnu"),
    ])?;
    python.env("QEMU_SET_ENV", format!("LD_LIBRARY_PATH={}", places.display()));
    python.env("PYTHONHOME", folder.join("usr"));
    with_module(&mut python, module.parent().context("the module is in a folder")?);
    Ok(python)
}

/// Tests the module that pip has installed in `folder`, and one for s390x on an emulated z15.
pub fn test_everywhere(folder: &Path, for_z: &Path) -> Result<()> {
    let runner = Runner::default();
    let mut tests = python::tool("python")?;
    runner.run_command(
        "host: Python",
        with_module(&mut tests, folder).args(["-m", "unittest"]),
        false,
    )?;

    let folder = tempfile::tempdir()?;
    let module = folder.path().join(MODULE);
    fs::copy(for_z, &module)?;
    runner.run_command(
        "z15: Python",
        on_z15(&module)?.args(["-m", "unittest", "test_pqz"]),
        false,
    )?;
    runner.finish()
}

pub fn release_check() -> Result<()> {
    probe::can_run(Model::Z15)?;
    let built = Built::by(&mut cargo(&format!(
        "build --locked --release --package pqz-python --target {TARGET}"
    )))?;
    test_everywhere(installed(&project())?.path(), built.file(LIBRARY)?)
}

pub fn compare() -> Result<()> {
    let folder = installed(&project())?;
    with_module(&mut python::tool("python")?, folder.path()).arg("speed.py").run()
}

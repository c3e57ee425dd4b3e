//! The installed provider, in each OpenSSL and on an emulated z15.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::install::{HYBRIDS, MODULE, Piece, source};
use super::site::{OpenSsl, Printed, Site, expect, identity};
use super::{commands, handshakes, programs};
use crate::emulator::machine::{Fault, Machine, Model};
use crate::emulator::probe;
use crate::install;
use crate::prefix::Options;
use crate::setup::install::debian_packages;
use crate::shell::{NATIVE, Run};

const VALGRIND: &str = "--quiet --error-exitcode=9 --leak-check=full";

/// The module exports one function, needs no libcrypto, and has a stack that cannot be executed.
fn check_linking(options: &Options) -> Result<()> {
    let module = options.found_at(options.libdir.join(MODULE))?;
    let symbols = options.tool("nm --dynamic --defined-only --just-symbols").arg(&module).read()?;
    ensure!(symbols == "OSSL_provider_init\n", "the module exports:\n{symbols}");
    let headers = options.tool("readelf --wide --dynamic --segments").arg(&module).read()?;
    let is_stack_data =
        headers.lines().any(|line| line.contains("GNU_STACK") && line.contains(" RW "));
    ensure!(is_stack_data && !headers.contains("libcrypto"), "the module has:\n{headers}");
    Ok(())
}

/// One of the tests in C, as a command for each site.
struct Program {
    file: tempfile::TempPath,
    is_under_valgrind: bool,
}

impl Program {
    fn new(openssl: &OpenSsl, name: &str, is_under_valgrind: bool) -> Result<Self> {
        let file = tempfile::NamedTempFile::new()?.into_temp_path();
        openssl.compile(&source(name), &file)?;
        Ok(Self { file, is_under_valgrind })
    }

    fn on(&self, site: &Site) -> Result<Command> {
        if !self.is_under_valgrind {
            return site.command(&self.file);
        }
        let mut valgrind = site.command("valgrind")?;
        valgrind.args(VALGRIND.split(' ')).arg(&self.file);
        Ok(valgrind)
    }
}

/// Threads, fork, unloading and bad shares.
fn hosting(own: &Site, peer: &Site, is_under_valgrind: bool) -> Result<()> {
    let program = Program::new(&own.openssl, "tests/hosting.c", is_under_valgrind)?;
    let name = if own.openssl.is_new() { "mldsa65" } else { "p256" };
    let server = handshakes::serve(peer, name, "-groups X25519MLKEM768")?;
    for case in ["threads", "fork", "unloading", "shares"] {
        // The last but one loads the configuration itself.
        let mut run = program.on(if case == "unloading" { peer } else { own })?;
        run.args([case, &server.port.to_string()]).args(identity(name));
        run.arg(own.configuration()).args(&own.module);
        let trace = Printed::by_success(&mut run)?.errors;
        expect(&trace, &["pqz: X25519MLKEM768 decapsulate:"])?;
        if case == "threads" && own.openssl.is_new() {
            // These are the client's own key and the root's. The server's is new each time.
            let prepared = trace.matches("pqz: ML-DSA-65 prepare:").count();
            ensure!(prepared == 2, "{prepared} keys were prepared");
        }
        println!("{}: {case}", own.openssl.name);
    }
    Ok(())
}

/// What no command reaches of EVP's interface, with the provider and without.
fn interface(own: &Site, alone: &Site, is_under_valgrind: bool) -> Result<()> {
    let program = Program::new(&own.openssl, "tests/interface.c", is_under_valgrind)?;
    let found = Printed::by_success(program.on(own)?.arg("pqz"))?.output;
    let wanted = Printed::by_success(alone.command(&program.file)?.arg("default"))?.output;
    for (found, wanted) in found.lines().zip(wanted.lines()) {
        ensure!(found == wanted, "the provider gives\n{found}\nand OpenSSL alone\n{wanted}");
    }
    let lines = found.lines().count();
    ensure!([lines, wanted.lines().count()] == [INTERFACE_RESULTS; 2], "there are {lines} results");
    println!("{}: {lines} calls give the same with the provider and without", own.openssl.name);
    Ok(())
}

const INTERFACE_RESULTS: usize = 328;

fn listings(own: &Site) -> Result<()> {
    let list = |options| own.tool(&format!("list {options}"))?.read();
    expect(
        &list("-providers")?,
        &[concat!("name: pqz\n    version: ", env!("CARGO_PKG_VERSION"))],
    )?;
    let all = list("-kem-algorithms")? + &list("-signature-algorithms")?;
    let offers = all.matches("@ pqz").count();
    ensure!(offers == if own.openssl.is_new() { 9 } else { 3 }, "the provider offers:\n{all}");

    let generate =
        |options| own.tool(&format!("genpkey -algorithm {} -out /dev/null {options}", HYBRIDS[0]));
    expect(&Printed::by(&mut generate("")?)?.errors, &["pqz: X25519MLKEM768 generate:"])?;
    let untraced = Printed::by(generate("")?.env_remove("PQZ_OPENSSL_TRACE"))?.errors;
    let as_fips = Printed::by(&mut generate("-propquery fips=yes")?)?.errors;
    ensure!(!untraced.contains("pqz: X25519"), "the trace is on unasked");
    ensure!(!as_fips.contains("pqz: X25519"), "the provider passes for FIPS");
    Ok(())
}

fn on_host(prefix: &Path, is_under_valgrind: bool) -> Result<()> {
    let peer = OpenSsl::conda()?.alone()?;
    for openssl in [OpenSsl::debian()?, OpenSsl::conda()?] {
        let own = openssl.with_provider(prefix)?;
        listings(&own)?;
        handshakes::all(&own, &peer, &["", "-async"])?;
        handshakes::by_configuration_alone(&openssl, prefix, &peer)?;
        hosting(&own, &peer, is_under_valgrind)?;
        if openssl.is_new() {
            commands::agree(&own, &peer)?;
            interface(&own, &peer, is_under_valgrind)?;
        }
    }
    Ok(())
}

/// A version for each piece of configuration.
fn other_versions(prefix: &Path) -> Result<()> {
    let peer = OpenSsl::conda()?.alone()?;
    for (version, piece) in [
        ("3.0.2", Piece::Module),
        ("3.0.10", Piece::Groups),
        ("3.4", Piece::OptionalGroups),
        ("3.5", Piece::Preference),
    ] {
        let openssl = OpenSsl::conda_version(version, piece)?;
        handshakes::all(&openssl.with_provider(prefix)?, &peer, &["-async"])?;
        handshakes::by_configuration_alone(&openssl, prefix, &peer)?;
    }
    Ok(())
}

fn on_z15(prefix: &Path) -> Result<()> {
    let peer = OpenSsl::conda()?.alone()?;
    let own = OpenSsl::debian_for_z(Machine::default())?.with_provider(prefix)?;
    let trace = handshakes::all(&own, &peer, &["-async"])?;
    for operation in ["encapsulate", "decapsulate"] {
        let curves = ["X25519 CPACF", "P-256 generator vector, P-256 points CPACF", "P-384 CPACF"];
        for (group, curve) in HYBRIDS.iter().zip(curves) {
            expect(
                &trace,
                &[format!("{group} {operation}: arithmetic vector, hash CPACF, {curve}\n")],
            )?;
        }
    }

    // A fault in the emulator's CPACF shows that the module's own instructions reach it.
    let faulty = OpenSsl::debian_for_z(Machine { fault: Fault::Sha3, ..Machine::default() })?;
    let server = handshakes::serve(&peer, "p256", "-groups X25519MLKEM768")?;
    let trace = handshakes::visit(&faulty.with_provider(prefix)?, server.port, "p256", "")?.errors;
    expect(&trace, &["hash portable (the hardware failed its self-test)"])
}

/// Installs for this machine and for a z15 by `install`, and tests both.
pub fn installed_by(
    install: impl Fn(&Options) -> Result<()>,
    is_under_valgrind: bool,
) -> Result<tempfile::TempDir> {
    ensure!(!NATIVE, "this needs conda-forge's OpenSSL 4 as the peer, and there is none for s390x");
    probe::can_run(Model::Z15)?;
    let [host, z15] = [tempfile::tempdir()?, tempfile::tempdir()?];
    for options in [Options::new(host.path(), false), Options::new(z15.path(), true)] {
        install(&options)?;
        check_linking(&options)?;
    }
    on_host(host.path(), is_under_valgrind)?;
    on_z15(z15.path())?;
    Ok(host)
}

/// Tests modules that share their builds with the test suite.
pub fn run() -> Result<()> {
    installed_by(install::from_test_builds, false).map(drop)
}

/// Tests what the install command gives a user, under Valgrind and in other programs too.
pub fn as_installed(cli: &Path) -> Result<()> {
    debian_packages(&[("valgrind", "valgrind")])?;
    let prefix = installed_by(install::run, true)?;
    other_versions(prefix.path())?;
    programs::run(prefix.path(), cli)
}

//! Builds libpqz and the provider for OpenSSL, and puts them under a prefix.

use anyhow::{Result, ensure};

use crate::prefix::Options;
use crate::shell::{TARGET, cargo};
use crate::workspace::{Built, in_release, libraries_as_tested};
use crate::{libpqz, openssl, setup};

pub fn put_in_place(options: &Options, built: &Built) -> Result<()> {
    libpqz::install::put_in_place(options, built)?;
    openssl::install::put_in_place(options, built)
}

pub fn run(options: &Options) -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "this installs on Linux only; elsewhere run `cargo build --release --package pqz-ffi`"
    );
    ensure!(options.libdir.is_relative(), "--libdir is a folder within the prefix, such as lib64");
    let mut build = cargo("build --locked --release --package pqz-ffi --package pqz-openssl");
    if options.s390x {
        setup::emulator()?;
        build.args(["--target", TARGET]);
    }
    put_in_place(options, &Built::by(&mut build)?)
}

/// The same from the builds that the test suite has.
pub fn from_test_builds(options: &Options) -> Result<()> {
    // `--examples` makes Cargo choose the features that the tests have.
    let mut build = match options.s390x {
        true => in_release(&format!("build --lib --examples --target {TARGET}")),
        false => libraries_as_tested(),
    };
    put_in_place(options, &Built::by(&mut build)?)
}

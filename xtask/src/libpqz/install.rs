//! Puts the libraries, the header and a pkg-config file under a prefix.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::header;
use crate::setup;
use crate::shell::{NATIVE, Run, TARGET, cargo, command};
use crate::workspace::artifacts;

/// The same as in the library's build script.
pub const SONAME: &str = "libpqz.so.1";

#[derive(clap::Args)]
pub struct Options {
    /// The folder that gets `include` and `lib`
    #[arg(long, default_value = "/usr/local")]
    pub prefix: PathBuf,
    /// The libraries' folder within the prefix, such as lib64
    #[arg(long, default_value = "lib")]
    pub libdir: PathBuf,
    /// Write everything beneath this folder instead, as a package's build does
    #[arg(long, env = "DESTDIR")]
    pub destdir: Option<PathBuf>,
    /// Build for IBM Z, on another machine
    #[arg(long)]
    pub s390x: bool,
}

impl Options {
    pub fn new(prefix: &Path, s390x: bool) -> Self {
        Self { prefix: prefix.into(), libdir: "lib".into(), destdir: None, s390x }
    }

    /// A line that starts with gcc or one of the binutils, for the library's processor.
    pub fn tool(&self, line: &str) -> Command {
        let cross = if self.s390x && !NATIVE { "s390x-linux-gnu-" } else { "" };
        command(&format!("{cross}{line}"))
    }
}

/// The two libraries as Cargo leaves them.
pub struct Built {
    shared: PathBuf,
    archive: PathBuf,
}

impl Built {
    /// Runs a Cargo command that builds them, perhaps among other things.
    pub fn by(build: &mut Command) -> Result<Self> {
        let built = artifacts(build)?;
        let files = built.iter().filter_map(|artifact| artifact["filenames"].as_array()).flatten();
        let files = Vec::from_iter(files.filter_map(|file| file.as_str()).map(PathBuf::from));
        let find = |name: &str| {
            let file = files.iter().find(|file| file.ends_with(name));
            file.cloned().with_context(|| format!("Cargo did not build {name}"))
        };
        Ok(Self { shared: find("libpqz.so")?, archive: find("libpqz.a")? })
    }
}

/// Cargo's archive exports every symbol of Rust's standard library, and so cannot be linked beside
/// another Rust library. This one holds a single object, which exports only the header's functions.
fn sealed_archive(options: &Options, archive: &Path, folder: &Path) -> Result<PathBuf> {
    let functions = header::functions()?;
    let each =
        |option: &str| Vec::from_iter(functions.iter().map(|name| format!("{option}={name}")));
    options
        .tool("ld --relocatable --gc-sections --force-group-allocation --strip-debug -o pqz.o")
        .args(each("--undefined"))
        .arg(archive)
        .current_dir(folder)
        .run()?;
    options
        .tool("objcopy --remove-section=.llvmbc --remove-section=.llvmcmd pqz.o")
        .args(each("--keep-global-symbol"))
        .current_dir(folder)
        .run()?;
    options.tool("ar rcsD libpqz.a pqz.o").current_dir(folder).run()?;
    Ok(folder.join("libpqz.a"))
}

fn pkg_config_file(prefix: &Path, libdir: &Path) -> String {
    let escaped = |path: &Path| path.display().to_string().replace(' ', "\\ ");
    [
        &format!("prefix={}", escaped(prefix)),
        &format!("libdir=${{prefix}}/{}", escaped(libdir)),
        "includedir=${prefix}/include",
        "",
        "Name: pqz",
        "Description: Quantum-safe cryptography for IBM Z",
        concat!("Version: ", env!("CARGO_PKG_VERSION")),
        "Cflags: -I${includedir}",
        "Libs: -L${libdir} -lpqz",
        "Libs.private: -lpthread -ldl -lm",
        "",
    ]
    .join("\n")
}

pub fn put_in_place(options: &Options, built: &Built) -> Result<()> {
    let prefix = std::path::absolute(&options.prefix)?;
    let scratch = tempfile::tempdir()?;
    let archive = sealed_archive(options, &built.archive, scratch.path())?;
    let description = scratch.path().join("pqz.pc");
    fs::write(&description, pkg_config_file(&prefix, &options.libdir))?;

    let destination = match &options.destdir {
        Some(destdir) => destdir.join(prefix.strip_prefix("/")?),
        None => prefix,
    };
    let lib = destination.join(&options.libdir);
    let files = [
        (&header::path(), destination.join("include/pqz.h"), "644"),
        (&built.shared, lib.join(SONAME), "755"),
        (&archive, lib.join("libpqz.a"), "644"),
        (&description, lib.join("pkgconfig/pqz.pc"), "644"),
    ];
    for (from, to, mode) in files {
        // Unlike a copy, `install` does not write into a library that a running program has mapped.
        let installed = command("install -D -m").arg(mode).args([from, &to]).run();
        installed.with_context(|| format!("cannot write {}", to.display()))?;
        println!("Installed {}", to.display());
    }
    command("ln -sf").arg(SONAME).arg(lib.join("libpqz.so")).run()
}

pub fn run(options: &Options) -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "this installs on Linux only; elsewhere run `cargo build --release --package pqz-ffi`"
    );
    ensure!(options.libdir.is_relative(), "--libdir is a folder within the prefix, such as lib64");
    let mut build = cargo("build --locked --release --package pqz-ffi");
    if options.s390x {
        setup::emulator()?;
        build.args(["--target", TARGET]);
    }
    put_in_place(options, &Built::by(&mut build)?)
}

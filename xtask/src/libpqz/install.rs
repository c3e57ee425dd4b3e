//! Puts the libraries, the header and a pkg-config file under a prefix.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::header;
use crate::prefix::Options;
use crate::shell::{Run, command};
use crate::workspace::Built;

/// The same as in the library's build script.
pub const SONAME: &str = "libpqz.so.1";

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
    let scratch = tempfile::tempdir()?;
    let archive = sealed_archive(options, built.file("libpqz.a")?, scratch.path())?;
    let description = pkg_config_file(&std::path::absolute(&options.prefix)?, &options.libdir);

    let lib = &options.libdir;
    options.copy(&header::path(), "include/pqz.h", "644")?;
    options.copy(built.file("libpqz.so")?, lib.join(SONAME), "755")?;
    options.copy(&archive, lib.join("libpqz.a"), "644")?;
    options.write(&description, lib.join("pkgconfig/pqz.pc"))?;
    command("ln -sf").arg(SONAME).arg(options.written_at(lib.join("libpqz.so"))?).run()
}

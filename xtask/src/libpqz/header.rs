//! `pqz.h`, which cbindgen writes from the library's source.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};

use crate::shell::root;

/// A file or folder of the library's crate.
pub fn source(name: &str) -> PathBuf {
    root().join("crates/pqz-ffi").join(name)
}

pub fn path() -> PathBuf {
    source("include/pqz.h")
}

fn generated() -> Result<Vec<u8>> {
    let config =
        cbindgen::Config::from_file(source("cbindgen.toml")).map_err(|why| anyhow!(why))?;
    let builder = cbindgen::Builder::new().with_config(config).with_src(source("src/lib.rs"));
    let mut header = Vec::new();
    builder.generate()?.write(&mut header);
    Ok(header)
}

pub fn write() -> Result<()> {
    Ok(fs::write(path(), generated()?)?)
}

pub fn check() -> Result<()> {
    ensure!(fs::read(path())? == generated()?, "pqz.h is out of date: run `cargo xtask header`");
    Ok(())
}

/// The names of the functions that it declares, in alphabetical order.
pub fn functions() -> Result<Vec<String>> {
    let header = fs::read_to_string(path())?;
    let declarations = header.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let names = declarations.filter_map(|line| line.split_once('(')?.0.rsplit([' ', '*']).next());
    let mut names = Vec::from_iter(names.map(str::to_owned));
    names.sort();
    Ok(names)
}

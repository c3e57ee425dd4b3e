//! The library's examples in Python and Java, which print the same lines.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use super::header::source;
use crate::setup::install;
use crate::shell::{Run, command, target_dir};

const WANTED: &str = "signature: 3309 bytes
valid for pay 100: true
valid for pay 900: false
ciphertext: 1088 bytes
same secret: true
";

fn check(language: &str, example: &mut Command) -> Result<()> {
    let printed = example.read()?;
    println!("\n==> The example in {language}\n{printed}");
    ensure!(printed.to_lowercase() == WANTED, "the example in {language} is wrong");
    Ok(())
}

pub fn python(library: &Path) -> Result<()> {
    install::debian_packages(&[("python3", "python3")])?;
    check("Python", command("python3").arg(source("examples/example.py")).arg(library))
}

/// The programs of a JDK that has the foreign function API, which Debian 12's has not.
fn jdk() -> Result<PathBuf> {
    let folder = target_dir().join("jdk");
    if !folder.join("bin/javac").exists() {
        install::conda_package(&folder, "openjdk>=22")?;
    }
    Ok(folder.join("bin"))
}

/// Compiles the example in Java, and gives the folder of its class. Any warning is an error.
pub fn compile_java() -> Result<PathBuf> {
    let classes = target_dir().join("libpqz-example");
    Command::new(jdk()?.join("javac"))
        .args(["--release", "22", "-Xlint:all", "-Werror", "-d"])
        .args([&classes, &source("examples/Example.java")])
        .run()?;
    Ok(classes)
}

pub fn java(library: &Path) -> Result<()> {
    let mut java = Command::new(jdk()?.join("java"));
    java.args(["--enable-native-access=ALL-UNNAMED", "--class-path"]).arg(compile_java()?);
    check("Java", java.arg("Example").arg(library))
}

//! What Cargo knows about the repository's packages.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::shell::{Run, cargo, root};

/// The workspace, and the two packages that it excludes.
pub const MANIFESTS: [&str; 3] =
    ["Cargo.toml", "checks/peers/Cargo.toml", "crates/pqz-kernels/Cargo.toml"];

/// Cargo's options for the packages that the test suite covers. xtask runs on the host only, and
/// the benchmarks, the prover and the RISC-V program have no tests.
pub const PRODUCT: &str = "--workspace --exclude xtask --exclude xtask-guest --exclude pqz-benches --exclude pqz-prover --exclude pqz-riscv-checks";

/// Packages whose own tests do nothing that depends on the processor.
const NEUTRAL: &str = "--exclude pqz-formats --exclude pqz-fuzz --exclude pqz-inventory --exclude pqz-java --exclude pqz-pki --exclude pqz-python";

/// Packages outside pqz's libraries that take much longer to optimise than to run in a test, by
/// the opt-level that they get.
const LIGHTLY_OPTIMISED: [(u8, &str); 2] = [
    (
        0,
        "clap_builder clap_complete clap_mangen cms console csv encoding_rs hpke html-escape indicatif nix p521
        pqz-cli pqz-inventory pqz-pki pqz-rustls regex-syntax rustix rustls rustls-webpki serde_json ssh-encoding ssh-key walkdir x509-cert",
    ),
    (1, "num-bigint pqz-kats pqz-testing proptest ring serde_core"),
];

/// A Cargo command over the product. The libraries are compiled as in a user's release build.
pub fn whole_in_release(arguments: &str) -> Command {
    let mut cargo = cargo(&format!("{arguments} --release {PRODUCT}"));
    for (level, names) in LIGHTLY_OPTIMISED {
        let option = |name| format!("--config=profile.release.package.{name}.opt-level={level}");
        cargo.args(names.split_whitespace().map(option));
    }
    cargo
}

/// The same over what each change builds for s390x. Such commands share what they compile.
pub fn in_release(arguments: &str) -> Command {
    whole_in_release(&format!("{arguments} {NEUTRAL} --exclude pqz"))
}

/// Builds the shared libraries for the host as the tests build the rest. `--examples` makes Cargo
/// choose the features that the tests have.
pub fn libraries_as_tested() -> Command {
    cargo(&format!("build --lib --examples --profile test {PRODUCT}"))
}

pub struct Package {
    pub name: String,
    pub folder: PathBuf,
    pub is_published: bool,
    pub targets: Vec<Target>,
}

/// A library, program, test or benchmark.
pub struct Target {
    pub name: String,
    /// Cargo's word for it, such as `lib`, `bin` or `test`.
    pub kind: String,
    pub source: PathBuf,
}

pub fn text(value: &Value) -> Result<String> {
    Ok(value.as_str().with_context(|| format!("Cargo gave {value} in place of text"))?.to_owned())
}

impl Target {
    pub fn parse(target: &Value) -> Result<Self> {
        Ok(Self {
            name: text(&target["name"])?,
            kind: text(&target["kind"][0])?,
            source: text(&target["src_path"])?.into(),
        })
    }
}

/// The folder of the package that a Cargo message or description is about.
pub fn folder(description: &Value) -> Result<PathBuf> {
    Ok(Path::new(&text(&description["manifest_path"])?).with_file_name(""))
}

fn package(package: &Value) -> Result<Package> {
    let targets = package["targets"].as_array().context("Cargo listed no targets")?;
    Ok(Package {
        name: text(&package["name"])?,
        folder: folder(package)?,
        is_published: package["publish"].is_null(),
        targets: targets.iter().map(Target::parse).collect::<Result<_>>()?,
    })
}

/// The members of the workspace that `manifest` belongs to.
pub fn packages(manifest: &str) -> Result<Vec<Package>> {
    let mut metadata = cargo("metadata --format-version 1 --no-deps --manifest-path");
    let metadata: Value = serde_json::from_str(&metadata.arg(root().join(manifest)).read()?)?;
    let packages = metadata["packages"].as_array().context("Cargo listed no packages")?;
    packages.iter().map(package).collect()
}

pub fn published() -> Result<Vec<Package>> {
    Ok(packages("Cargo.toml")?.into_iter().filter(|package| package.is_published).collect())
}

/// Runs a Cargo command that builds, and gives all that it reports.
pub fn messages(build: &mut Command) -> Result<Vec<Value>> {
    let printed = build.arg("--message-format=json-render-diagnostics").read()?;
    Ok(printed.lines().filter_map(|line| serde_json::from_str(line).ok()).collect())
}

/// The same, with only its description of each thing built.
pub fn artifacts(build: &mut Command) -> Result<Vec<Value>> {
    let all = messages(build)?.into_iter();
    Ok(all.filter(|message| message["reason"] == "compiler-artifact").collect())
}

/// The files that a Cargo command has built.
pub struct Built(Vec<PathBuf>);

impl Built {
    pub fn by(build: &mut Command) -> Result<Self> {
        let built = artifacts(build)?;
        let files = built.iter().filter_map(|artifact| artifact["filenames"].as_array()).flatten();
        Ok(Self(files.filter_map(Value::as_str).map(PathBuf::from).collect()))
    }

    pub fn file(&self, name: &str) -> Result<&Path> {
        let file = self.0.iter().find(|file| file.ends_with(name));
        Ok(file.with_context(|| format!("Cargo did not build {name}"))?)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_product_is_published() {
        let names = Vec::from_iter(super::published().unwrap().into_iter().map(|p| p.name));
        let is_published = |wanted| names.iter().any(|name| name == wanted);
        assert!(is_published("pqz") && is_published("pqz-cli"));
        assert!(!is_published("xtask") && !is_published("pqz-kats"));
    }
}

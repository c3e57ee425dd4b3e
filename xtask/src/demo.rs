//! A file signed and verified by the s390x build of the CLI, or else by the host's.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::emulator::machine::Model;
use crate::emulator::{launch, probe};
use crate::omissions::Omissions;
use crate::shell::{NATIVE, Run, TARGET, root};
use crate::workspace::{artifacts, in_release};

fn build_cli(is_emulated: bool) -> Result<PathBuf> {
    eprintln!("Building pqz-cli. The first build takes a minute or two.");
    // `--examples` makes Cargo choose the features that the tests have, so that `cargo xtask test`
    // shares this build. `--quiet` hides its remark that there are no examples.
    let mut build = in_release("build --quiet --bin pqz-cli --examples");
    if is_emulated {
        build.args(["--target", TARGET]);
    }
    let built = artifacts(&mut build)?;
    let of_cli = built.iter().filter(|artifact| artifact["target"]["name"] == "pqz-cli");
    let program = of_cli.filter_map(|artifact| artifact["executable"].as_str()).next_back();
    Ok(program.context("Cargo did not build pqz-cli")?.into())
}

pub fn run() -> Result<()> {
    let mut omissions = Omissions::new(false);
    let is_emulated = !NATIVE
        && omissions.unless_ready("the emulated z15", probe::can_run(Model::Z15))?.is_some();
    let cli = build_cli(is_emulated)?;
    let folder = tempfile::tempdir()?;
    fs::copy(root().join("README.md"), folder.path().join("README.md"))?;
    println!("On {}:", if is_emulated { "an emulated z15" } else { "this machine" });
    for arguments in [
        "info",
        "keygen --alg ML-DSA-65 --out demo",
        "sign --key demo.key README.md",
        "verify --key demo.pub README.md",
    ] {
        println!("\n$ pqz-cli {arguments}");
        let mut command = if is_emulated { launch::on_z15(&cli)? } else { Command::new(&cli) };
        command.args(arguments.split(' ')).current_dir(&folder).run()?;
    }
    omissions.repeat();
    Ok(())
}

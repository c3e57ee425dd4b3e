//! The README's commands, run by the s390x build of the CLI or else by the host's.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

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
    println!("On {}:", if is_emulated { "an emulated z15" } else { "this machine" });
    readme_jobs(|| if is_emulated { launch::on_z15(&cli) } else { Ok(Command::new(&cli)) })?;
    omissions.repeat();
    Ok(())
}

/// Runs `info` and the README's commands. `cli` starts the program.
pub fn readme_jobs(cli: impl Fn() -> Result<Command>) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let readme = fs::read_to_string(root().join("README.md"))?;
    fs::write(folder.path().join("README.md"), &readme)?;
    let commands = readme.lines().filter_map(|line| line.strip_prefix("pqz-cli "));
    // A scan is of this machine's files, and says nothing about the emulated one.
    for arguments in ["info"].into_iter().chain(commands.filter(|line| !line.starts_with("scan"))) {
        println!("\n$ pqz-cli {arguments}");
        cli()?.args(arguments.split(' ')).current_dir(&folder).run()?;
    }
    ensure!(fs::read_to_string(folder.path().join("restored.md"))? == readme, "the file changed");
    Ok(())
}

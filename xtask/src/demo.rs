//! A file signed and verified by the s390x build of the CLI.

use std::fs;

use anyhow::Result;

use crate::emulator::Machine;
use crate::setup;
use crate::shell::{NATIVE, Run, build_for_z, root};

pub fn run() -> Result<()> {
    setup::emulator()?;
    let cli = build_for_z("pqz-cli", "pqz-cli")?;
    let folder = tempfile::tempdir()?;
    fs::copy(root().join("README.md"), folder.path().join("README.md"))?;
    println!("On {}:", if NATIVE { "this machine" } else { "an emulated z15" });
    for arguments in [
        "info",
        "keygen --alg ML-DSA-65 --out demo",
        "sign --key demo.key README.md",
        "verify --key demo.pub README.md",
    ] {
        println!("\n$ pqz-cli {arguments}");
        Machine::default().command(&cli)?.args(arguments.split(' ')).current_dir(&folder).run()?;
    }
    Ok(())
}

//! Builds of `checks/peers`, and the differential runs.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::emulator::machine::Model;
use crate::emulator::{launch, probe};
use crate::shell::{NATIVE, Run, TARGET, cargo, target_dir};
use crate::workspace::messages;

/// The cases of each parameter set in a long differential run.
pub const HOST_CASES: u32 = 100_000;
pub const EMULATED_CASES: u32 = 2000;

/// How to compile pqz and its peers.
#[derive(Clone, Copy, PartialEq)]
pub enum Flags {
    /// Unoptimised, which is quickest for a few cases.
    Debug,
    /// What `cargo build --release` gives a user.
    Default,
    /// For this very processor, with fat LTO. It adds OpenSSL and the reference C.
    Best,
}

/// A command that builds something in `checks/peers`, and the folder that it builds in.
fn builder(emulated: bool, flags: Flags) -> Result<(Command, PathBuf)> {
    let mut folder = target_dir().join("peers");
    let mut build = cargo("build --locked --manifest-path checks/peers/Cargo.toml --target-dir");
    build.arg(&folder);
    if emulated {
        probe::can_run(Model::Z15)?;
        build.args(["--target", TARGET]);
        folder.push(TARGET);
    }
    let (profile, subfolder) = match flags {
        Flags::Debug => ("dev", "debug"),
        Flags::Default => ("release", "release"),
        Flags::Best => ("tuned", "tuned"),
    };
    build.args(["--profile", profile]);
    if flags == Flags::Best {
        let cpu = if emulated { "z15" } else { "native" };
        // Without these two flags, OpenSSL leaves out its vector NTT.
        let vector = if emulated || NATIVE { "-mzvector -DOPENSSL_ML_DSA_S390X" } else { "" };
        build.env("RUSTFLAGS", format!("-Ctarget-cpu={cpu}"));
        build.env("CFLAGS", format!("-O3 -march={cpu} {vector}"));
    }
    Ok((build, folder.join(subfolder)))
}

/// Builds OpenSSL 4.1 with its best flags, and gives the prefix of its headers and static libraries.
pub fn openssl(emulated: bool) -> Result<PathBuf> {
    let (mut build, _) = builder(emulated, Flags::Best)?;
    let messages = messages(build.args(["--package", "pqz-peers-openssl"]))?;
    let searched = messages.iter().find_map(|message| message["linked_paths"][0].as_str());
    let lib = searched.and_then(|path| path.strip_prefix("native="));
    Ok(Path::new(lib.context("Cargo named no folder of libraries")?).with_file_name(""))
}

/// Builds a program for the host, or for the emulated z15.
pub fn build(program: &str, emulated: bool, flags: Flags) -> Result<PathBuf> {
    let (mut build, folder) = builder(emulated, flags)?;
    build.args(match (program, flags) {
        ("tls", _) => Some("--features=tls"),
        ("compare", Flags::Best) => Some("--features=aws-lc,c"),
        ("compare", _) => Some("--features=aws-lc"),
        _ => None,
    });
    build.args(["--bin", program]).run()?;
    Ok(folder.join(program))
}

pub fn differential(prefix: &str, host_cases: u32, emulated_cases: u32) -> Result<()> {
    ensure!(host_cases > 0 || emulated_cases > 0, "there are no cases to run");
    for (emulated, cases) in [(false, host_cases), (!NATIVE, emulated_cases)] {
        if cases == 0 {
            continue;
        }
        let program = build(
            "differential",
            emulated,
            if cases <= 100 { Flags::Debug } else { Flags::Default },
        )?;
        let command = || match emulated {
            true => launch::on_z15(&program),
            false => Ok(Command::new(&program)),
        };
        let planted = command()?.args(["1", "", "planted"]).output()?;
        let seen = String::from_utf8_lossy(&planted.stderr).contains("differs");
        ensure!(seen, "the planted difference was not seen");
        println!("On {}:", if emulated { "an emulated z15" } else { "this machine" });
        command()?.args([&cases.to_string(), prefix]).run()?;
    }
    Ok(())
}

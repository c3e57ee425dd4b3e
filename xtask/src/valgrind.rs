//! Constant time on this machine, by Valgrind.

use anyhow::{Result, ensure};

use crate::setup::install;
use crate::shell::{Run, cargo, command, root, target_dir};

/// Valgrind's exit code when it has found something.
const FOUND: i32 = 9;

/// The opt-levels that are checked.
pub const LEVELS: [&str; 2] = ["3", "s"];

pub fn run(only: Option<&str>) -> Result<()> {
    install::debian_packages(&[("valgrind", "valgrind")])?;
    let folder = target_dir().join("valgrind");
    let marks = folder.join("memcheck.o");
    let host = command("rustc --print host-tuple").read()?;
    let host = host.trim();
    std::fs::create_dir_all(&folder)?;
    command("cc -O2 -Wall -Werror -c -o")
        .arg(&marks)
        .arg(root().join("xtask/c/memcheck.c"))
        .run()?;

    for level in only.map_or(LEVELS.to_vec(), |level| vec![level]) {
        println!("\n==> Valgrind, opt-level {level}");
        // With a target named, build scripts do not get `RUSTFLAGS`.
        cargo("rustc --quiet --release --package pqz-evidence --bin memcheck")
            .args(["--target", host])
            .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", level)
            .env("CARGO_PROFILE_RELEASE_DEBUG", "line-tables-only")
            .arg("--target-dir")
            .arg(&folder)
            .args(["--", &format!("-Clink-arg={}", marks.display())])
            .env("RUSTFLAGS", "--cfg pqz_valgrind")
            .run()?;
        let valgrind = || {
            let mut valgrind = command(&format!(
                "valgrind --quiet --error-exitcode={FOUND} --max-stackframe=1000000"
            ));
            valgrind.arg(folder.join(host).join("release/memcheck"));
            valgrind
        };
        let planted = valgrind().arg("planted").output()?;
        ensure!(planted.status.code() == Some(FOUND), "the planted branch was not seen");
        valgrind().run()?;
    }
    println!("no branch or address depends on a secret");
    Ok(())
}

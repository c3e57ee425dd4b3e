//! Constant time on this machine, by Valgrind.

use anyhow::{Result, ensure};

use crate::setup;
use crate::shell::{Run, cargo, command, root, target_dir};

/// Valgrind's exit code when it has found something.
const FOUND: i32 = 9;

pub fn run() -> Result<()> {
    setup::debian_packages(&[("valgrind", "valgrind")])?;
    let (folder, host) =
        (target_dir().join("valgrind"), command("rustc --print host-tuple").read()?);
    let (marks, host) = (folder.join("memcheck.o"), host.trim());
    std::fs::create_dir_all(&folder)?;
    command("cc -O2 -Wall -Werror -c -o")
        .arg(&marks)
        .arg(root().join("xtask/c/memcheck.c"))
        .run()?;

    for (level, value) in [("3", "3"), ("s", "'s'")] {
        println!("\n==> Valgrind, opt-level {level}");
        // With a target named, build scripts do not get these flags.
        let profile = format!("level-{level}");
        cargo(&format!("rustc --quiet --package pqz-evidence --bin memcheck --target {host} --profile {profile}"))
            .args(["inherits='release'", "debug='line-tables-only'", &format!("opt-level={value}")].map(|setting| format!("--config=profile.{profile}.{setting}")))
            .arg("--target-dir")
            .arg(&folder)
            .args(["--", &format!("-Clink-arg={}", marks.display())])
            .env("RUSTFLAGS", "--cfg pqz_valgrind")
            .run()?;
        let valgrind = || {
            let mut valgrind = command(&format!(
                "valgrind --quiet --error-exitcode={FOUND} --max-stackframe=1000000"
            ));
            valgrind.arg("--suppressions=checks/evidence/memcheck.supp").current_dir(root());
            valgrind.arg(folder.join(host).join(&profile).join("memcheck"));
            valgrind
        };
        let planted = valgrind().arg("planted").output()?;
        ensure!(planted.status.code() == Some(FOUND), "the planted branch was not seen");
        valgrind().run()?;
    }
    println!("no branch or address depends on a secret");
    Ok(())
}

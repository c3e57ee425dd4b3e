//! Coverage-guided fuzzing of the decoders in `checks/fuzz`.

use std::fs;

use anyhow::{Result, ensure};

use crate::parallel;
use crate::setup::install;
use crate::shell::{Run, cargo, target_dir};

pub const FILE_DECODERS: [&str; 4] = ["keys", "text", "scan", "certificates"];
pub const MESSAGE_DECODERS: [&str; 4] = ["signatures", "lms", "ciphertexts", "sealed"];
pub const REPORT_DECODERS: [&str; 1] = ["reports"];
/// How long each decoder runs, unless the user says otherwise.
pub const SECONDS: u32 = 600;

fn fuzz(decoder: &str, seconds: u32) -> Result<()> {
    eprintln!("\n==> fuzzing {decoder}");
    let folder = target_dir().join("fuzz");
    let corpus = folder.join(decoder);
    fs::create_dir_all(&corpus)?;
    // Off IBM Z the decoders are safe Rust, so overflow checks find more than a sanitizer would.
    cargo("fuzz run --fuzz-dir checks/fuzz --sanitizer none --debug-assertions --release --codegen-units 16 --target-dir")
        .arg(&folder)
        .arg("decoder")
        .arg(&corpus)
        .args(["--", "-timeout=30", "-max_len=32768", "-verbosity=0", "-print_final_stats=1"])
        .arg(format!("-max_total_time={seconds}"))
        .arg(format!("-artifact_prefix={}/{decoder}-", folder.display()))
        .env("PQZ_DECODER", decoder)
        .env("PQZ_CORPUS", &corpus)
        .run()
}

/// Fuzzes `decoders`, one to a core.
pub fn each(decoders: &[&str], seconds: u32) -> Result<()> {
    install::cargo_subcommand("fuzz", "^0.13")?;
    parallel::in_order(decoders, |decoder| fuzz(decoder, seconds), |_, outcome| outcome)
}

pub fn run(only: Option<&str>, seconds: u32) -> Result<()> {
    let all = [&FILE_DECODERS[..], &MESSAGE_DECODERS, &REPORT_DECODERS].concat();
    let Some(name) = only else {
        return each(&all, seconds);
    };
    ensure!(name == "planted" || all.contains(&name), "the decoders are {}", all.join(", "));
    each(&[name], seconds)
}

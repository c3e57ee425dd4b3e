//! Coverage-guided fuzzing of the decoders in `checks/fuzz`.

use std::fs;

use anyhow::{Result, ensure};

use crate::shell::{Run, cargo, target_dir};

const DECODERS: [&str; 5] = ["keys", "text", "signatures", "ciphertexts", "sealed"];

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
        .args(["--", "-timeout=30", "-max_len=16384", "-verbosity=0", "-print_final_stats=1"])
        .arg(format!("-max_total_time={seconds}"))
        .arg(format!("-artifact_prefix={}/{decoder}-", folder.display()))
        .env("PQZ_DECODER", decoder)
        .env("PQZ_CORPUS", &corpus)
        .run()
}

pub fn run(only: Option<&str>, seconds: u32) -> Result<()> {
    if let Some(name) = only {
        ensure!(name == "planted" || DECODERS.contains(&name), "the decoders are {DECODERS:?}");
    }
    if cargo("fuzz --version").read().is_err() {
        eprintln!("Installing with cargo: cargo-fuzz");
        cargo("install --locked cargo-fuzz").run()?;
    }
    only.map_or(DECODERS.into(), |name| vec![name]).iter().try_for_each(|name| fuzz(name, seconds))
}

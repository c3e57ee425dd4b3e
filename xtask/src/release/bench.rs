//! `cargo bench` says what it is timing.

use anyhow::{Context, Result, ensure};

use crate::emulator::machine::Model;
use crate::emulator::{launch, probe};
use crate::shell::{Run, TARGET, cargo};
use crate::workspace::artifacts;

/// It must name its backends and warn, under pqz's emulator and under a plain qemu such as `cross` has.
pub fn warns_under_qemu() -> Result<()> {
    probe::can_run(Model::Z15)?;
    let built = artifacts(&mut cargo(&format!(
        "bench --no-run --package pqz-benches --bench wall_clock --target {TARGET}"
    )))?;
    let bench = built.iter().find(|artifact| artifact["target"]["name"] == "wall_clock");
    let program = bench.and_then(|bench| bench["executable"].as_str()).context("no benchmark")?;
    let mut plain = launch::plain_qemu(Model::Z15);
    plain.arg(program);
    for (mut qemu, hash) in [(plain, "portable"), (launch::on_z15(program.as_ref())?, "CPACF")] {
        let printed = qemu.args(["--test", "dilithium/ntt"]).read()?;
        ensure!(
            printed.contains("not speed") && printed.contains(&format!("hash: {hash}")),
            "the benchmark should warn of qemu and name {hash} hashing, but printed:\n{printed}"
        );
    }
    println!("the benchmark names its backends and warns under qemu");
    Ok(())
}

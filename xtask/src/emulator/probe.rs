//! Installs the emulator, and finds out what this system's qemu and C library cannot do.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use super::launch::{SYSROOT, plain_qemu, trace_plugin};
use super::machine::{Model, name};
use crate::setup;
use crate::shell::NATIVE;

const REMEDY: &str = "use Debian 12 (a container will do)";

/// Runs the C library, which prints its version. Gives qemu's complaint if that fails.
fn complaint(qemu: &mut Command) -> Result<Option<String>> {
    // A crash may leave a core file in the current folder.
    let folder = tempfile::tempdir()?;
    qemu.arg(Path::new(SYSROOT).join("lib/libc.so.6")).current_dir(&folder);
    let output =
        qemu.env("PQZ_TRACE_FOLDER", folder.path()).output().context("cannot start qemu")?;
    let errors = String::from_utf8_lossy(&output.stderr);
    Ok((!output.status.success()).then(|| format!("{} ({})", errors.trim(), output.status)))
}

fn explain_start(model: Model, complaint: &str) -> String {
    let model = name(model);
    if complaint.starts_with("qemu-s390x:") {
        return format!("this qemu cannot imitate a {model}; {REMEDY}. It says: {complaint}");
    }
    format!(
        "the s390x C library cannot start on a {model}. Ubuntu builds it for newer machines; \
         {REMEDY}. It says: {complaint}"
    )
}

fn explain_plugin(complaint: &str) -> String {
    let cause = if complaint.contains("unknown option") {
        "this qemu was built without plugins, as Debian 13's is"
    } else if complaint.contains("API version") {
        "this qemu has a newer plugin interface than that of qemu 7.2 to 8.2"
    } else {
        "this qemu cannot load the trace plugin"
    };
    format!("{cause}, so it can run programs but not trace them; {REMEDY}. It says: {complaint}")
}

/// Makes sure that s390x programs can be built, and can start on `model`.
pub fn can_run(model: Model) -> Result<()> {
    setup::emulator()?;
    if !NATIVE && let Some(complaint) = complaint(&mut plain_qemu(model))? {
        bail!(explain_start(model, &complaint));
    }
    Ok(())
}

/// Makes sure that programs can be traced.
pub fn can_trace() -> Result<()> {
    ensure!(!NATIVE, "traces need the emulator, which a real IBM Z does not use");
    can_run(Model::Z15)?;
    match complaint(plain_qemu(Model::Z15).arg("-plugin").arg(trace_plugin()?))? {
        Some(complaint) => bail!(explain_plugin(&complaint)),
        None => Ok(()),
    }
}

/// Makes sure that cycles can be estimated.
pub fn can_estimate() -> Result<()> {
    ensure!(!NATIVE, "this is a real IBM Z: measure with `cargo bench` instead of estimating");
    can_trace()?;
    setup::llvm_mca()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_complaint_gets_its_cause() {
        let too_new = "qemu-s390x: Could not load plugin p: plugin requires API version 1, \
                       but this QEMU supports only a minimum version of 2";
        let no_vectors = "Fatal glibc error: CPU lacks VX support (z13 or later required)";
        for (explanation, cause) in [
            (explain_plugin("qemu: unknown option 'plugin'"), "without plugins"),
            (explain_plugin(too_new), "newer plugin interface"),
            (explain_start(Model::Zec12, no_vectors), "C library cannot start on a zEC12"),
            (explain_start(Model::Z13, "qemu-s390x: no such property"), "cannot imitate a z13"),
        ] {
            assert!(explanation.contains(cause) && explanation.contains(REMEDY), "{explanation}");
        }
    }
}

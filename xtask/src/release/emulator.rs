//! The emulator against code that was written for real machines: OpenSSL's own for s390x.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::emulator::machine::{Fault, Machine, Model, name};
use crate::emulator::{launch, probe};
use crate::setup::{self, install};
use crate::shell::{NATIVE, Run, command, root};

const FLAGS: &str = "-O1 -Wall -Wextra -Werror";

/// The driver for s390x, with libcrypto linked into it.
fn build_for_z(source: &Path, folder: &Path) -> Result<PathBuf> {
    let library = folder.join("usr/lib/s390x-linux-gnu/libcrypto.a");
    let program = folder.join("driver-s390x");
    command(&format!("s390x-linux-gnu-gcc {FLAGS} -Iusr/include -Iusr/include/s390x-linux-gnu -o"))
        .args([&program, source, &library])
        .current_dir(folder)
        .run()?;
    Ok(program)
}

fn build_for_host(source: &Path, folder: &Path) -> Result<PathBuf> {
    install::debian_packages(&[("/usr/include/openssl/evp.h", "libssl-dev")])?;
    let program = folder.join("driver-host");
    command(&format!("cc {FLAGS} -o")).args([&program, source]).arg("-lcrypto").run()?;
    Ok(program)
}

/// A sound machine must give the host's lines. A faulty unit must change every line that names it
/// and no other, which shows that OpenSSL gave it the work.
fn compare(machine: Machine, found: &str, wanted: &str) -> Result<()> {
    ensure!(found.lines().count() == wanted.lines().count(), "{machine} printed:\n{found}");
    let faulty_unit = format!("{} ", name(machine.fault));
    let mut changed = 0;
    for (found, wanted) in found.lines().zip(wanted.lines()) {
        if wanted.starts_with(&faulty_unit) {
            ensure!(found != wanted, "{machine} did not use that unit for\n{found}");
            changed += 1;
        } else {
            ensure!(found == wanted, "{machine} gave\n{found}\nbut the host gave\n{wanted}");
        }
    }
    ensure!(machine.fault == Fault::None || changed > 0, "{machine} had no work for that unit");
    let agreed = wanted.lines().count() - changed;
    println!("{machine}: {agreed} results are the host's, and a fault changed {changed}");
    Ok(())
}

pub fn agrees_with_openssl() -> Result<()> {
    ensure!(!NATIVE, "this checks the emulator, which a real IBM Z does not use");
    probe::can_run(Model::Z15)?;
    let source = root().join("xtask/c/openssl.c");
    let folder = setup::openssl_for_z()?;
    let wanted = std::process::Command::new(build_for_host(&source, &folder)?).read()?;
    ensure!(!wanted.contains("refused"), "the host's OpenSSL refused some work:\n{wanted}");

    let program = build_for_z(&source, &folder)?;
    let plain = Machine::default();
    let strict = Machine { strict: true, ..plain };
    let faulty = [Fault::Aes, Fault::Sha2, Fault::Pcc].map(|fault| Machine { fault, ..plain });
    for machine in [plain, strict].into_iter().chain(faulty) {
        compare(machine, &launch::command(machine, &program)?.read()?, &wanted)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_must_change_its_own_results_and_no_others() {
        let passes = |fault, found| {
            compare(Machine { fault, ..Machine::default() }, found, "aes a 1\npcc b 2").is_ok()
        };
        assert!(passes(Fault::None, "aes a 1\npcc b 2"));
        assert!(!passes(Fault::None, "aes a 0\npcc b 2"));
        assert!(!passes(Fault::None, "aes a 1"));
        assert!(passes(Fault::Aes, "aes a 0\npcc b 2"));
        assert!(!passes(Fault::Aes, "aes a 1\npcc b 2"));
        assert!(!passes(Fault::Aes, "aes a 0\npcc b 0"));
        assert!(!passes(Fault::Sha2, "aes a 1\npcc b 2"));
    }
}

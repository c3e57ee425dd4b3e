//! Makes the instructions that the guest library handles, and those a machine lacks, raise SIGILL.

use std::collections::HashSet;
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::cache;
use super::machine::{Fault, Machine, Model, name};
use super::protocol::trap;
use crate::shell::{Run, command};

/// z14 names that objdump gives to older instructions.
const RENAMED: [&str; 6] = ["prno", "vpopctb", "vflls", "vflrd", "wflls", "wflrd"];
/// The last opcode bytes of the signed and the unsigned vector multiply high.
const VMH: u8 = 0xa3;
const VMLH: u8 = 0xa1;
/// Those of a rotation, which SHA-256's lanes need, and of the shift that takes its place.
const VERLL: u8 = 0x33;
const VESL: u8 = 0x30;

/// The offset in the file and the mnemonic of each instruction in `objdump -dF`'s listing.
fn instructions(listing: &str) -> Vec<(usize, &str)> {
    let hex = |text: &str| usize::from_str_radix(text.trim(), 16).ok();
    let mut shift = 0;
    let mut parse = |line| {
        if let Some(header) = str::strip_suffix(line, "):") {
            let address = hex(header.split_once(' ')?.0)?;
            shift = hex(header.rsplit_once("0x")?.1)?.wrapping_sub(address);
            return None;
        }
        let (address, rest) = line.split_once(":\t")?;
        Some((hex(address)?.wrapping_add(shift), rest.split('\t').nth(1)?))
    };
    listing.lines().filter_map(&mut parse).collect()
}

/// A line for each instruction of `program`: its offset in the file, and its mnemonic.
/// Disassembly is slow, so the patched copies for all machines share this.
fn disassembly(program: &Path, identity: impl Hash) -> Result<String> {
    let file = cache::file(("disassembly", identity), |to| {
        let listing = command("s390x-linux-gnu-objdump -dF").arg(program).read()?;
        let lines = instructions(&listing).into_iter().map(|(at, name)| format!("{at} {name}\n"));
        Ok(fs::write(to, lines.collect::<String>())?)
    })?;
    Ok(fs::read_to_string(file)?)
}

/// Those of `mnemonics` that the assembler does not know for `model`.
fn missing(model: Model, mnemonics: HashSet<&str>) -> Result<HashSet<String>> {
    let folder = tempfile::tempdir()?;
    let lines = mnemonics.into_iter().filter(|m| !RENAMED.contains(m) && !m.starts_with('.'));
    fs::write(folder.path().join("all.s"), lines.flat_map(|m| [m, "\n"]).collect::<String>())?;
    let output = command(&format!("s390x-linux-gnu-as -march={} all.s", name(model)))
        .current_dir(&folder)
        .env("LC_ALL", "C")
        .output()
        .context("cannot start s390x-linux-gnu-as")?;
    let errors = String::from_utf8_lossy(&output.stderr);
    let unknown = errors.lines().filter_map(|line| line.split_once("Unrecognized opcode: `"));
    Ok(unknown.map(|(_, name)| name.trim_end_matches('\'').to_owned()).collect())
}

fn trap_for(code: &[u8], machine: Machine, with_addresses: bool) -> Option<u8> {
    match *code {
        [0xb9, 0x29 | 0x2c..=0x2f | 0x3a | 0x3e | 0x3f, ..] => Some(trap::CPACF),
        [0xb2, 0xb0, ..] => Some(trap::STFLE),
        [0xe7, _, size, _, _, 0xb8, ..] if size & 15 == 3 => {
            (machine.strict || machine.fault == Fault::Vector).then_some(trap::VMSL)
        }
        [0xd2, ..] if with_addresses => Some(trap::MVC),
        [0xd4, ..] if with_addresses => Some(trap::NC),
        [0xd6, ..] if with_addresses => Some(trap::OC),
        [0xd7, ..] if with_addresses => Some(trap::XC),
        _ => None,
    }
}

/// The last byte of the instruction that a faulty vector unit carries out instead.
fn faulty_opcode(last_byte: u8) -> u8 {
    match last_byte {
        VMH => VMLH,
        VERLL => VESL,
        other => other,
    }
}

/// A patched copy of `program`.
pub fn with_traps(program: &Path, machine: Machine, with_addresses: bool) -> Result<PathBuf> {
    let context = || format!("cannot read {}", program.display());
    let about = fs::metadata(program).with_context(context)?;
    let rules = include_str!("patch.rs");
    let identity = (fs::canonicalize(program)?, about.len(), about.modified()?, rules);
    // Only a faulty vector unit needs other patches. The guest library makes the other faults.
    let fault = if machine.fault == Fault::Vector { Fault::Vector } else { Fault::default() };
    let machine = Machine { fault, ..machine };
    cache::file((&identity, machine, with_addresses), |to| {
        let mut image = fs::read(program).with_context(context)?;
        let disassembly = disassembly(program, &identity)?;
        let instructions = disassembly.lines().filter_map(|line| line.split_once(' '));
        let absent = missing(machine.model, instructions.clone().map(|(_, name)| name).collect())?;
        let mut data_end = 0;
        for (at, mnemonic) in instructions {
            let at: usize = at.parse()?;
            let code = &mut image[at..];
            let lacking = absent.contains(mnemonic).then_some(trap::MISSING);
            if let Some(trap) = lacking.or(trap_for(code, machine, with_addresses)) {
                ensure!(
                    at >= data_end,
                    "cannot tell code from data at {at:#x} in {}: move the data to .rodata",
                    program.display()
                );
                code[0] = trap;
            } else if mnemonic.starts_with('.') {
                // objdump found no instruction here, so what follows closely is probably data too.
                data_end = at + 24;
            } else if machine.fault == Fault::Vector && code[0] == 0xe7 {
                code[5] = faulty_opcode(code[5]);
            }
        }
        fs::write(to, image)?;
        Ok(fs::set_permissions(to, about.permissions())?)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn listing_gives_file_offsets() {
        let listing = "0000000000002000 <f> (File Offset: 0x1000):\n\
            \x20   2000:\tb9 3f 00 24       \tklmd\t%r2,%r4\n\
            \x20   2004:\t07 fe             \tbr\t%r14\n";
        assert_eq!(super::instructions(listing), [(0x1000, "klmd"), (0x1004, "br")]);
    }
}

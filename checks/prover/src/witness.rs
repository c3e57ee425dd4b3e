//! Holds the prover's reading of the instructions against qemu's.
//!
//! Each symbolic result is worked out for some values of its inputs, and a program for s390x must give
//! the same bytes. So this tries the symbolic rules themselves, and their ranges too.

use std::collections::BTreeSet;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::process::Command;

use anyhow::{Result, bail, ensure};
use num_bigint::BigInt;

use crate::assembly::Assembly;
use crate::bytes::{Byte, byte_of, of_lanes};
use crate::form::{Form, low_bits, power_of_two};
use crate::machine::{self, Argument, Run};
use crate::unknowns::Unknowns;

const COMPILER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../.cargo/s390x-cc");
const SAMPLES: usize = 3;

fn evaluate(form: &Form, values: &[BigInt]) -> Result<BigInt> {
    let terms = form
        .terms
        .iter()
        .map(|([a, b], coefficient)| coefficient * (&values[*a as usize] * &values[*b as usize]));
    let sum: BigInt = terms.sum();
    ensure!(low_bits(&sum, form.shift) == BigInt::ZERO, "a form is no integer");
    Ok(sum >> form.shift)
}

fn concrete(bytes: &[Byte], unknowns: &Unknowns, values: &[BigInt]) -> Result<Vec<u8>> {
    let mut last: Option<(&Form, BigInt)> = None;
    let mut all = Vec::new();
    for byte in bytes {
        all.push(match byte {
            Byte::Unset => bail!("a byte of the result was never set"),
            Byte::Known(byte) => *byte,
            Byte::Part(form, place) => {
                if !last.as_ref().is_some_and(|(known, _)| std::ptr::eq(*known, &**form)) {
                    let (value, [low, high]) = (evaluate(form, values)?, unknowns.range(form));
                    ensure!(low <= value && value <= high, "a value is outside its range");
                    last = Some((form, value));
                }
                byte_of(&last.as_ref().expect("it was just set").1, *place)
            }
        });
    }
    Ok(all)
}

/// A program for s390x, and what it must print.
#[derive(Default)]
pub struct Witnesses {
    draws: u64,
    computing: BTreeSet<String>,
    functions: String,
    calls: String,
    data: String,
    wanted: Vec<(String, Vec<u8>)>,
}

impl Witnesses {
    fn random(&mut self) -> u64 {
        self.draws += 1;
        BuildHasherDefault::<DefaultHasher>::default().hash_one(self.draws)
    }

    /// A value for each unknown. An input is at one end of its range half of the time.
    fn sample(&mut self, unknowns: &Unknowns) -> Result<Vec<BigInt>> {
        let mut values = Vec::new();
        for unknown in &unknowns.all {
            let [low, high] = &unknown.range;
            values.push(match (unknown.source.as_deref(), self.random() % 4) {
                (Some((form, bits)), _) => low_bits(&evaluate(form, &values)?, *bits),
                (None, 0) => low.clone(),
                (None, 1) => high.clone(),
                (None, _) => low + self.random() % (high - low + 1),
            });
        }
        Ok(values)
    }

    pub fn add(&mut self, function: &str, run: &Run) -> Result<()> {
        self.computing.extend(run.computing.iter().cloned());
        for _ in 0..SAMPLES {
            let values = self.sample(&run.unknowns)?;
            for (register, argument) in (3..).zip(&run.arguments) {
                let label = format!("input_{}_{register}", self.wanted.len());
                match argument {
                    Argument::Number(number) => {
                        self.calls += &format!("lghi %r{register}, {number}\n")
                    }
                    Argument::Bytes(bytes) => {
                        let list = format!("{:?}", concrete(bytes, &run.unknowns, &values)?);
                        self.data += &format!(
                            ".balign 16\n{label}: .byte {}\n",
                            list.trim_matches(['[', ']'])
                        );
                        self.calls += &format!("larl %r{register}, {label}\n");
                    }
                }
            }
            self.calls += &format!("larl %r2, output\nbrasl %r14, {function}\n");
            // This is write(1, output, length).
            self.calls +=
                &format!("lghi %r2, 1\nlarl %r3, output\nlghi %r4, {}\nsvc 4\n", run.output.len());
            self.wanted.push((function.into(), concrete(&run.output, &run.unknowns, &values)?));
        }
        Ok(())
    }

    /// Three registers of any content that the instruction's rule takes, in lanes of `size` bytes.
    fn registers(&mut self, name: &str, size: usize, unknowns: &mut Unknowns) -> Vec<Byte> {
        let mut any = |size: usize, bits| {
            of_lanes((0..16 / size).map(|_| unknowns.input(0, power_of_two(bits) - 1)), size)
        };
        let mut known =
            |byte: fn(u64) -> u8| Vec::from_iter((0..16).map(|_| Byte::Known(byte(self.random()))));
        let bits = 8 * size as u32;
        match name {
            "vmslg" => [any(8, 56), any(8, 56), any(size, bits)],
            "vperm" => [any(size, bits), any(size, bits), known(|random| random as u8)],
            "vn" => [any(size, bits), known(|random| 0xff * (random % 2) as u8), any(size, bits)],
            _ => [(); 3].map(|()| any(size, bits)),
        }
        .concat()
    }

    /// Adds each instruction with which the kernels compute, alone and on any input. Gives their number.
    pub fn add_instructions(&mut self) -> Result<usize> {
        let all = self.computing.clone();
        for instruction in &all {
            let name = instruction.split(' ').next().unwrap_or_default();
            let function =
                format!("alone_{}", instruction.replace(|c: char| !c.is_alphanumeric(), "_"));
            let loads = "vl %v1, 0(%r3)\nvl %v2, 16(%r3)\nvl %v3, 32(%r3)";
            let text = format!("{function}:\n{loads}\n{instruction}\nvst %v0, 0(%r2)\nbr %r14\n");
            for size in [1, 2, 4, 8] {
                let mut unknowns = Unknowns::new();
                let arguments = vec![Argument::Bytes(self.registers(name, size, &mut unknowns))];
                self.add(
                    &function,
                    &machine::call(&Assembly::parse(&text)?, &function, unknowns, arguments, 16)?,
                )?;
            }
            self.functions += &text;
        }
        Ok(all.len())
    }

    /// Runs the program with the kernels in `source`, and gives the number of calls that agreed.
    pub fn compare(self, source: &str) -> Result<usize> {
        let Self { functions, calls, data, wanted, .. } = self;
        let start = ".machine z14\n.text\n.globl _start\n_start:\naghi %r15, -160";
        let exit = "lghi %r2, 0\nsvc 1";
        let text = format!(
            "{source}{start}\n{calls}{exit}\n{functions}.data\n{data}.balign 16\noutput: .space 1024\n"
        );
        let folder = tempfile::tempdir()?;
        let [file, program] = ["calls.s", "calls"].map(|name| folder.path().join(name));
        fs::write(&file, text)?;
        ensure!(
            Command::new(COMPILER)
                .args(["-static", "-nostdlib", "-o"])
                .args([&program, &file])
                .status()?
                .success(),
            "it does not assemble"
        );
        let output = match cfg!(target_arch = "s390x") {
            true => Command::new(program).output()?,
            false => Command::new("qemu-s390x").args(["-cpu", "max"]).arg(program).output()?,
        };
        ensure!(output.status.success(), "the program for s390x failed: {}", output.status);
        let mut printed = &output.stdout[..];
        for (function, bytes) in &wanted {
            ensure!(
                printed.split_off(..bytes.len()) == Some(bytes),
                "qemu gives another result for {function}"
            );
        }
        Ok(wanted.len())
    }
}

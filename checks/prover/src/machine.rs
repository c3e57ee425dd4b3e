//! One call of a kernel: its registers, its memory and its branches.

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};

use crate::assembly::{Assembly, DATA, Instruction, Operand};
use crate::bytes::{Byte, number, of_number};
use crate::unknowns::Unknowns;
use crate::vector;

const OUTPUT: u64 = 2 << 40;
const STACK: u64 = 1 << 44;
const RETURN: u64 = 1 << 50;
const MOST_STEPS: usize = 100_000;

/// What follows the output's address.
pub enum Argument {
    Number(u64),
    /// It can only be read.
    Bytes(Vec<Byte>),
}

/// A finished call.
pub struct Run {
    pub unknowns: Unknowns,
    pub arguments: Vec<Argument>,
    pub output: Vec<Byte>,
    /// Each instruction that computed a vector, with its registers numbered in order from 0.
    pub computing: BTreeSet<String>,
}

struct Machine<'a> {
    assembly: &'a Assembly,
    run: Run,
    general: [Vec<Byte>; 16],
    vectors: [Vec<Byte>; 32],
    /// The condition code, if the last instruction to set it is one that is followed here.
    condition: Option<u8>,
    /// Each byte, and whether it may be written.
    memory: HashMap<u64, (Byte, bool)>,
}

/// Whether a branch with this suffix is taken on this condition code.
fn is_taken(suffix: &str, condition: u8) -> Result<bool> {
    let mask = match suffix {
        "e" => 8,
        "l" => 4,
        "lh" => 6,
        "ne" => 7,
        _ => bail!("the instruction is unknown"),
    };
    Ok(mask & 8 >> condition != 0)
}

fn condition_of(order: Ordering) -> u8 {
    match order {
        Ordering::Equal => 0,
        Ordering::Less => 1,
        Ordering::Greater => 2,
    }
}

impl Machine<'_> {
    fn value(&self, register: usize) -> Result<u64> {
        number(&self.general[register])
    }

    fn address(&self, operand: &Operand) -> Result<u64> {
        match operand {
            Operand::Label(label, offset) => Ok(self.assembly.place(label)? + offset),
            Operand::Memory(displacement, registers, _) if !registers.contains(&0) => {
                let add = |sum: u64, &register: &usize| Ok(sum.wrapping_add(self.value(register)?));
                registers.iter().try_fold(*displacement as u64, add)
            }
            _ => bail!("that is no address"),
        }
    }

    fn load(&self, operand: &Operand, count: usize) -> Result<Vec<Byte>> {
        let of_data = |at: u64| {
            self.assembly.data.get(at.checked_sub(DATA)? as usize).copied()?.map(Byte::Known)
        };
        let byte = |at| self.memory.get(&at).map(|(byte, _)| byte.clone()).or_else(|| of_data(at));
        let bytes = (self.address(operand)?..).take(count).map(byte).collect::<Option<_>>();
        bytes.context("it loads from outside its arguments, its stack and its tables")
    }

    /// A signal may overwrite this at any time.
    fn unclaimed_stack(&self) -> Result<Range<u64>> {
        Ok(STACK - 4096..self.value(15)?)
    }

    /// Carries out an instruction that is no branch, and forgets what it gives back of the stack.
    fn carry_out_and_forget(&mut self, name: &str, operands: &[Operand]) -> Result<()> {
        let before = self.unclaimed_stack()?.end;
        self.carry_out(name, operands)?;
        let given_back = before..self.unclaimed_stack()?.end;
        ensure!(given_back.end <= STACK, "it gives back more stack than it took");
        self.memory.extend(given_back.map(|at| (at, (Byte::Unset, true))));
        Ok(())
    }

    fn store(&mut self, operand: &Operand, bytes: Vec<Byte>) -> Result<()> {
        let start = self.address(operand)?;
        ensure!(!self.unclaimed_stack()?.contains(&start), "it stores beneath its stack pointer");
        for (at, byte) in (start..).zip(bytes) {
            match self.memory.get_mut(&at) {
                Some((place, true)) => *place = byte,
                _ => bail!("it stores outside its output and its stack"),
            }
        }
        Ok(())
    }

    fn compute(&mut self, name: &str, target: usize, others: &[Operand]) -> Result<()> {
        let (mut inputs, mut numbers, mut pattern) =
            (Vec::new(), Vec::new(), format!("{name} %v0"));
        for operand in others {
            match *operand {
                Operand::Vector(register) => {
                    inputs.push(&self.vectors[register][..]);
                    pattern += &format!(", %v{}", inputs.len());
                }
                Operand::Number(number) => {
                    numbers.push(number);
                    pattern += &format!(", {number}");
                }
                _ => bail!("the instruction is unknown"),
            }
        }
        self.vectors[target] = vector::compute(&mut self.run.unknowns, name, &inputs, &numbers)?;
        self.run.computing.insert(pattern);
        Ok(())
    }

    /// The number after VL or VST is only a hint.
    fn carry_out(&mut self, name: &str, operands: &[Operand]) -> Result<()> {
        use Operand::*;
        match (name, operands) {
            ("la" | "lay" | "larl", [General(to), from]) => {
                self.general[*to] = of_number(self.address(from)?)
            }
            ("lghi", &[General(to), Number(value)]) => self.general[to] = of_number(value as u64),
            ("lhi", &[General(to), Number(value)]) => {
                self.general[to][4..].clone_from_slice(&of_number(value as u64)[4..])
            }
            ("lgr", &[General(to), General(from)]) => self.general[to] = self.general[from].clone(),
            ("aghi", &[General(to @ from), Number(value)])
            | ("aghik", &[General(to), General(from), Number(value)]) => {
                self.general[to] = of_number(self.value(from)?.wrapping_add_signed(value));
                self.condition = None;
            }
            ("mghi", &[General(to), Number(value)]) => {
                self.general[to] = of_number(self.value(to)?.wrapping_mul(value as u64))
            }
            ("sllg", &[General(to), General(from), Number(bits)]) => {
                self.general[to] = of_number(self.value(from)? << (bits & 63))
            }
            ("tmll", &[General(from), Number(1)]) => {
                self.condition = Some(3 * (number(&self.general[from][6..])? & 1) as u8)
            }
            ("clghsi", [from, Number(value)]) => {
                self.condition =
                    Some(condition_of(number(&self.load(from, 8)?)?.cmp(&(*value as u64))));
            }
            ("l", [General(to), from]) => {
                let low = self.load(from, 4)?;
                self.general[*to][4..].clone_from_slice(&low);
            }
            ("lg", [General(to), from]) => self.general[*to] = self.load(from, 8)?,
            ("lmg", [General(first), General(last), from]) if first <= last => {
                let bytes = self.load(from, 8 * (last + 1 - first))?;
                self.general[*first..]
                    .iter_mut()
                    .zip(bytes.chunks(8))
                    .for_each(|(to, bytes)| *to = bytes.into());
            }
            ("st", [General(from), to]) => self.store(to, self.general[*from][4..].into())?,
            ("stg", [General(from), to]) => self.store(to, self.general[*from].clone())?,
            ("stmg", [General(first), General(last), to]) if first <= last => {
                self.store(to, self.general[*first..=*last].concat())?
            }
            ("mvc", [to @ Memory(_, _, Some(length)), from]) => {
                ensure!(
                    self.address(to)?.abs_diff(self.address(from)?) >= *length as u64,
                    "its operands overlap"
                );
                self.store(to, self.load(from, *length)?)?;
            }
            ("ld", [Vector(to), from]) => {
                self.vectors[*to] = [self.load(from, 8)?, vec![Byte::Unset; 8]].concat()
            }
            ("std", [Vector(from), to]) => self.store(to, self.vectors[*from][..8].into())?,
            ("vl", [Vector(to), from, ..]) => self.vectors[*to] = self.load(from, 16)?,
            ("vllezg", [Vector(to), from]) => {
                self.vectors[*to] = [self.load(from, 8)?, of_number(0)].concat()
            }
            ("vlvgp", &[Vector(to), General(a), General(b)]) => {
                self.vectors[to] = [&self.general[a][..], &self.general[b]].concat()
            }
            ("vst", [Vector(from), to, ..]) => self.store(to, self.vectors[*from].clone())?,
            (_, [Vector(to), others @ ..]) => self.compute(name, *to, others)?,
            _ => bail!("the instruction is unknown"),
        }
        Ok(())
    }

    /// Gives the place that it branches to, if it does.
    fn step(&mut self, Instruction { name, operands, .. }: &Instruction) -> Result<Option<u64>> {
        use Operand::*;
        let is_taken = match (name.as_str(), &operands[..]) {
            ("br", &[General(register)]) => {
                ensure!(
                    self.value(register)? == RETURN && self.value(15)? == STACK,
                    "it does not return"
                );
                return Ok(Some(RETURN));
            }
            ("j", [Label(..)]) => true,
            ("brctg", &[General(counter), Label(..)]) => {
                self.general[counter] = of_number(self.value(counter)?.wrapping_sub(1));
                self.value(counter)? != 0
            }
            (_, [Label(..)]) if name.starts_with('j') => {
                is_taken(&name[1..], self.condition.context("no condition is set")?)?
            }
            (_, &[General(from), Number(value), Label(..)]) if name.starts_with("cgij") => {
                is_taken(&name[4..], condition_of((self.value(from)? as i64).cmp(&value)))?
            }
            (_, &[General(from), Number(value), Label(..)]) if name.starts_with("clgij") => {
                is_taken(&name[5..], condition_of(self.value(from)?.cmp(&(value as u64))))?
            }
            _ => return self.carry_out_and_forget(name, operands).map(|()| None),
        };
        is_taken.then(|| self.address(&operands[operands.len() - 1])).transpose()
    }
}

/// Calls `function` with room for `output_length` bytes, and then `arguments`.
pub fn call(
    assembly: &Assembly,
    function: &str,
    unknowns: Unknowns,
    arguments: Vec<Argument>,
    output_length: usize,
) -> Result<Run> {
    let mut general = [(); _].map(|()| vec![Byte::Unset; 8]);
    for (register, value) in [(2, OUTPUT), (14, RETURN), (15, STACK)] {
        general[register] = of_number(value);
    }
    // The caller lends 160 bytes above the stack pointer.
    let writable = (OUTPUT..).take(output_length).chain(STACK - 4096..STACK + 160);
    let mut memory = HashMap::from_iter(writable.map(|at| (at, (Byte::Unset, true))));
    for (register, argument) in (3..).zip(&arguments) {
        let address = (register as u64) << 40;
        general[register] = of_number(match argument {
            Argument::Number(number) => *number,
            Argument::Bytes(bytes) => {
                memory.extend((address..).zip(bytes).map(|(at, byte)| (at, (byte.clone(), false))));
                address
            }
        });
    }
    let run = Run { unknowns, arguments, output: Vec::new(), computing: BTreeSet::new() };
    let vectors = [(); _].map(|()| vec![Byte::Unset; 16]);
    let mut machine = Machine { assembly, run, general, vectors, condition: None, memory };

    let mut place = assembly.place(function)?;
    for _ in 0..MOST_STEPS {
        let instruction =
            assembly.instructions.get(place as usize).context("it leaves the code")?;
        place = machine
            .step(instruction)
            .with_context(|| instruction.text.clone())?
            .unwrap_or(place + 1);
        if place == RETURN {
            let output = (OUTPUT..).take(output_length).map(|at| machine.memory[&at].0.clone());
            return Ok(Run { output: output.collect(), ..machine.run });
        }
    }
    bail!("it does not end")
}

//! Known answers, traces, wiping and faulty units, by the program of `checks/riscv`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::build;
use super::counts::{NM, measure};
use super::machine::{self, Base, COUNTED, Extension, Machine, REFUSED};
use crate::emulator::launch::Detail;
use crate::shell::{Run, command};
use crate::symbols::Symbols;
use crate::{leaks, parallel};

const SETS: usize = 6;

const DIVISIONS: [&str; 8] = ["div", "divu", "divw", "divuw", "rem", "remu", "remw", "remuw"];

#[derive(Clone, Copy, Debug)]
enum Check {
    /// The published digests.
    LongAnswers,
    /// The first iteration of those tests.
    ShortAnswers,
    Traces,
    Wiping,
    /// A build for this machine stops on one without its proposed instructions.
    Refusal,
    /// Wrong results from Zbb and V are caught by the self-tests.
    StandardFaults,
    /// The model runs, and finds Keccak and the NTT.
    Counting,
}
use Check::*;

fn lines_after<'a>(prefix: &str, printed: &'a str) -> Vec<&'a str> {
    printed.lines().filter_map(|line| line.strip_prefix(prefix)).collect()
}

/// The digests after one iteration.
fn short_digests(printed: &str) -> Result<String> {
    let digests = lines_after("short ", printed);
    ensure!(digests.len() == SETS, "{} sets ran, not {SETS}", digests.len());
    Ok(digests.join("\n"))
}

fn traces(machine: Machine, program: &Path) -> Result<()> {
    let planted = machine.trace(program, &["planted"], Detail::Addresses)?;
    let found = planted.distinct().iter().filter(|(.., distinct)| *distinct > 1).count();
    ensure!(found == 1 + usize::from(machine.has(Extension::V)), "a planted leak was not seen");

    let trace = machine.trace(program, &["leaks"], Detail::Addresses)?;
    let regions = trace.distinct();
    ensure!(regions.len() == 12, "{} operations were traced, not 12", regions.len());
    if regions.iter().any(|&(_, runs, distinct)| runs < 2 || distinct > 1) {
        let paths = machine.trace(program, &["leaks"], Detail::Path)?;
        leaks::print_branches(&Symbols::read_by(NM, program)?, &paths);
        return trace.check_leaks();
    }
    let listing = command("riscv64-linux-gnu-objdump -dC").arg(program).read()?;
    let found = leaks::dividers(&listing, &DIVISIONS);
    ensure!(found.is_empty(), "these divide:\n{}", found.join("\n"));
    Ok(())
}

fn refusal(machine: Machine, program: &Path) -> Result<()> {
    let lacking = if machine.base == Base::Rv64 { machine::VECTOR } else { machine::RV32 };
    let output = lacking.command(program)?.args(["answers", "short"]).output()?;
    ensure!(output.status.code() == Some(REFUSED), "{lacking} ran it ({})", output.status);
    Ok(())
}

/// A copy of an RV64 program in whose kernels `andn` is `orn`, and `vnmsac.vx` is `vmacc.vx`.
fn with_standard_faults(program: &Path) -> Result<tempfile::TempPath> {
    const WITHOUT_OPERANDS: u32 = 0xfc00_707f;
    const ANDN: u32 = 0x4000_7033;
    const VNMSAC_VX: u32 = 0xbc00_6057;
    let mut bytes = fs::read(program)?;
    // The linker maps the code at its offset in the file.
    for function in Symbols::read_by(NM, program)?.ranges("pqz_riscv::") {
        let mut at = function.start;
        while at < function.end
            && let Some(code) = bytes[at..].first_chunk_mut()
        {
            let word = u32::from_le_bytes(*code);
            let flipped = match word & WITHOUT_OPERANDS {
                ANDN => 1 << 12,
                VNMSAC_VX => 1 << 27,
                _ => 0,
            };
            *code = (word ^ flipped).to_le_bytes();
            let is_compressed = word & 3 != 3;
            at += if is_compressed { 2 } else { 4 };
        }
    }
    let copy = tempfile::NamedTempFile::new()?.into_temp_path();
    fs::copy(program, &copy)?;
    fs::write(&copy, bytes)?;
    Ok(copy)
}

/// Runs one check, and gives the short digests if it made any.
fn run_one(machine: Machine, program: &Path, check: Check) -> Result<Option<String>> {
    match check {
        LongAnswers => {
            let printed = machine.read(program, &["answers", "long"])?;
            ensure!(lines_after("published ", &printed).len() == SETS, "a set was left out");
            return short_digests(&printed).map(Some);
        }
        ShortAnswers => {
            return short_digests(&machine.read(program, &["answers", "short"])?).map(Some);
        }
        StandardFaults => {
            let faulty = with_standard_faults(program)?;
            let printed = machine.command(&faulty)?.args(["answers", "short"]).read()?;
            let engines = lines_after("engines ", &printed);
            ensure!(engines == ["Fallback Fallback Fallback"], "the engines are {engines:?}");
            return short_digests(&printed).map(Some);
        }
        Traces => traces(machine, program)?,
        Wiping => {
            let printed = machine.read(program, &["stack"])?;
            ensure!(lines_after("stack ", &printed).len() == 3 * SETS, "an operation was left out");
        }
        Refusal => refusal(machine, program)?,
        Counting => {
            let counts = measure(machine, program, "part-")?;
            let is_found = |share: usize| counts.iter().any(|count| count.shares()[share] > 50.0);
            ensure!(is_found(0) && is_found(1), "the profiler found no Keccak or no NTT");
        }
    }
    Ok(None)
}

/// The first check must be a long one, since the short ones are compared with it.
fn run(plan: &[(Machine, Vec<Check>)]) -> Result<()> {
    let mut jobs = Vec::<(Machine, PathBuf, Check)>::new();
    for (machine, checks) in plan {
        let program = build::program(*machine)?;
        jobs.extend(checks.iter().map(|&check| (*machine, program.clone(), check)));
    }
    ensure!(matches!(jobs[0].2, LongAnswers), "no check would reach the published digests");
    let mut wanted = None;
    parallel::in_order(
        &jobs,
        |(machine, program, check)| run_one(*machine, program, *check),
        |(machine, _, check), outcome| {
            if let Some(digests) = outcome.with_context(|| format!("{machine}: {check:?}"))? {
                let wanted = wanted.get_or_insert_with(|| digests.clone());
                ensure!(digests == *wanted, "{machine} gives other answers:\n{digests}");
            }
            println!("{machine}: {check:?} passed");
            Ok(())
        },
    )
}

fn faulty(machine: Machine) -> Machine {
    Machine { is_faulty: true, ..machine }
}

pub fn brief() -> Result<()> {
    use machine::*;
    run(&[
        (ZBB, vec![LongAnswers, Traces, Wiping]),
        (GC, vec![ShortAnswers]),
        (VECTOR, vec![ShortAnswers, Traces, Wiping, StandardFaults, Counting]),
        (VECTOR.with_vlen(256), vec![ShortAnswers]),
        (VECTOR.with_vlen(512), vec![ShortAnswers]),
        (VECTOR_ALONE.with_vlen(1024), vec![ShortAnswers, Wiping]),
        (BOTH, vec![ShortAnswers, Refusal]),
        (BOTH.with_vlen(256), vec![ShortAnswers]),
        (faulty(BOTH), vec![ShortAnswers]),
        (FULL, vec![ShortAnswers, Refusal, Counting]),
        // It falls back to portable code, which is then checked without a build of its own.
        (faulty(FULL), vec![ShortAnswers, Traces, Wiping]),
        (THUMB, vec![ShortAnswers]),
    ])
}

pub fn whole() -> Result<()> {
    let mut plan = Vec::new();
    for machine in COUNTED {
        plan.push((machine, vec![LongAnswers, Traces, Wiping]));
        if !machine.flags().is_empty() {
            plan.push((machine, vec![Refusal]));
            plan.push((faulty(machine), vec![ShortAnswers]));
        }
    }
    for vlen in machine::WIDER {
        plan.push((machine::VECTOR.with_vlen(vlen), vec![LongAnswers, Traces, Wiping]));
        plan.push((machine::BOTH.with_vlen(vlen), vec![ShortAnswers, Wiping]));
    }
    plan.push((machine::VECTOR, vec![StandardFaults]));
    plan.push((machine::VECTOR_ALONE, vec![LongAnswers, Wiping]));
    plan.push((machine::THUMB, vec![LongAnswers, Wiping]));
    run(&plan)
}

pub fn print_stack_use() -> Result<()> {
    for machine in [machine::RV32, machine::THUMB] {
        let printed = machine.read(&build::program(machine)?, &["stack"])?;
        println!("\nBytes of stack on {}:", machine.base.target());
        lines_after("stack ", &printed).iter().for_each(|line| println!("  {line}"));
    }
    Ok(())
}

//! Estimates z15 cycles from a trace. `docs/performance.md` derives the figures here.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result, ensure};

use super::trace::{Region, Trace};
use crate::shell::{Run, command};

const HARDWARE_OVER_MODEL: f64 = 1.5;
/// The name and cycles of each kind of [`Work`](super::protocol::Work).
pub const CPACF: [(&str, f64); 10] = [
    ("hash-calls", 400.0),
    ("absorbed", 90.0),
    ("squeezed", 240.0),
    ("sha256", 141.0),
    ("sha512", 174.0),
    ("aes-calls", 470.0),
    ("aes-blocks", 7.0),
    ("p256", 159_500.0),
    ("p384", 311_800.0),
    ("x25519", 92_400.0),
];
/// A long path is sampled: this many windows of this many instructions.
const WINDOWS: usize = 600;
const WINDOW: usize = 400;

/// Figures for one repeat of a region.
pub struct Estimate {
    pub core: f64,
    pub cpacf: f64,
    pub instructions: f64,
}

impl Estimate {
    pub fn cycles(&self) -> f64 {
        self.core + self.cpacf
    }
}

/// The cycles of each kind of CPACF work, given how often it was done.
pub fn cpacf_cycles(counts: &[u64]) -> impl Iterator<Item = f64> {
    CPACF.iter().zip(counts).map(|((_, price), &count)| price * count as f64)
}

/// A trace's blocks as llvm-mca should see them.
pub struct Listing(Vec<Vec<String>>);

impl Listing {
    pub fn new(trace: &Trace) -> Result<Self> {
        // Traps and system calls are priced apart or not at all.
        let is_real = |code: &&String| !["00", "02", "03", "0a"].contains(&&code[..2]);
        let all = trace.blocks.iter().flat_map(|block| &block.code);
        let codes: BTreeSet<_> = all.filter(is_real).collect();
        let spaced = |code: &&String| {
            let bytes = (0..code.len()).step_by(2).map(|i| format!("0x{} ", &code[i..i + 2]));
            bytes.collect::<String>() + "\n"
        };
        let text = command("llvm-mc-22 --disassemble -triple=s390x -mcpu=z15")
            .filter(&codes.iter().map(spaced).collect::<String>())?;
        let lines: Vec<_> = text.lines().map(str::trim).filter(|l| !l.starts_with('.')).collect();
        ensure!(lines.len() == codes.len(), "llvm-mc does not know every instruction traced");

        let priced: HashMap<_, _> =
            codes.into_iter().zip(lines.into_iter().map(priced_as)).collect();
        let block = |code: &[String]| {
            code.iter().filter_map(|code| priced.get(code)).flatten().cloned().collect()
        };
        Ok(Self(trace.blocks.iter().map(|b| block(&b.code)).collect()))
    }

    pub fn estimate(&self, region: &Region) -> Result<Estimate> {
        let (core, instructions) = self.core_cycles(&region.path)?;
        let cpacf: f64 = cpacf_cycles(&region.work).sum();
        let repeats = region.repeats as f64;
        Ok(Estimate {
            core: core / repeats,
            cpacf: cpacf / repeats,
            instructions: instructions as f64 / repeats,
        })
    }

    /// What a path's vector arithmetic would take if it kept both pipes full.
    pub fn pipe_cycles(&self, path: &[u32]) -> f64 {
        let counts =
            self.0.iter().map(|block| block.iter().filter(|line| uses_a_pipe(line)).count());
        let counts: Vec<_> = counts.collect();
        HARDWARE_OVER_MODEL * path.iter().map(|&step| counts[step as usize]).sum::<usize>() as f64
            / 2.0
    }

    /// The cycles outside CPACF, and the instructions, of a whole path.
    pub fn core_cycles(&self, path: &[u32]) -> Result<(f64, usize)> {
        let total = path.iter().map(|&step| self.0[step as usize].len()).sum();
        if total == 0 {
            return Ok((0.0, 0));
        }
        let lines = self.sample(path, total);
        let report = command(
            "llvm-mca-22 -mtriple=s390x -mcpu=z15 -iterations=1 -all-views=0 -summary-view",
        )
        .filter(&lines.join("\n"))?;
        let cycles = report.lines().find_map(|line| line.strip_prefix("Total Cycles:"));
        let cycles: f64 = cycles.context("llvm-mca gave no total")?.trim().parse()?;
        Ok((HARDWARE_OVER_MODEL * total as f64 * cycles / lines.len() as f64, total))
    }

    fn lines<'a>(&'a self, path: &'a [u32]) -> impl Iterator<Item = &'a str> {
        path.iter().flat_map(|&step| &self.0[step as usize]).map(String::as_str)
    }

    /// The whole path if it is short, else a window at a random place in each stratum.
    fn sample<'a>(&'a self, path: &'a [u32], total: usize) -> Vec<&'a str> {
        if total <= WINDOWS * WINDOW {
            return self.lines(path).collect();
        }
        let mut random = 0_u64;
        // A step of the path, and the number of instructions before it.
        let mut index = 0;
        let mut before = 0;
        let mut lines = Vec::new();
        for stratum in 0..WINDOWS {
            random = random
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1_442_695_040_888_963_407);
            let start = (stratum * total + (random >> 16) as usize % total) / WINDOWS;
            while before + self.0[path[index] as usize].len() <= start {
                before += self.0[path[index] as usize].len();
                index += 1;
            }
            lines.extend(self.lines(&path[index..]).skip(start - before).take(WINDOW));
        }
        lines
    }
}

/// Every vector instruction uses an arithmetic pipe, except loads, stores and copies.
fn uses_a_pipe(line: &str) -> bool {
    let mnemonic = line.split('\t').next().unwrap_or_default();
    let moves = ["vl", "vll", "vlr"].contains(&mnemonic)
        || ["vst", "vlrep", "vllez"].iter().any(|m| mnemonic.starts_with(m));
    mnemonic.starts_with('v') && !moves
}

/// llvm-mca crashes on calls, and prices VLM, VSTM, MVC and XC alike for any length. So calls
/// become jumps, and the others an instruction for each 16 bytes.
fn priced_as(line: &str) -> Vec<String> {
    let (mnemonic, operands) = line.split_once('\t').unwrap_or((line, ""));
    let number = |text: &str| text.trim_start_matches("%v").parse::<usize>().unwrap_or(0);
    match (mnemonic, operands.splitn(3, ", ").collect::<Vec<_>>().as_slice()) {
        ("bras" | "brasl" | "basr", _) => vec!["j 0".to_owned()],
        ("vlm" | "vstm", [first, last, rest]) => {
            let single = mnemonic.trim_end_matches('m');
            (number(first)..=number(last)).map(|v| format!("{single} %v{v}, {rest}")).collect()
        }
        ("mvc" | "xc" | "nc" | "oc" | "clc", [first, ..]) => {
            let length = first.split(['(', ',', ')']).nth(1).map_or(0, number);
            vec![line.to_owned(); length.div_ceil(16)]
        }
        // A branch target, the only hexadecimal operand and always the last, may be out of range.
        _ => vec![line.split_once("0x").map_or(line.to_owned(), |(head, _)| format!("{head}0"))],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::emulator::protocol::Work;

    #[test]
    fn sha2_has_prices_of_its_own() {
        for (block, cycles) in [(Work::Sha256Block, 141.0), (Work::Sha512Block, 174.0)] {
            let mut counts = [0; CPACF.len()];
            counts[Work::HashCall as usize] = 1;
            counts[block as usize] = 10;
            assert_eq!(cpacf_cycles(&counts).sum::<f64>(), 400.0 + 10.0 * cycles);
        }
    }

    #[test]
    fn each_curve_has_a_price_of_its_own() {
        for (curve, cycles) in [
            (Work::P256Multiply, 159_500.0),
            (Work::P384Multiply, 311_800.0),
            (Work::X25519Multiply, 92_400.0),
        ] {
            assert_eq!(CPACF[curve as usize].1, cycles);
        }
    }

    #[test]
    fn the_floor_counts_vector_arithmetic_alone() {
        let block =
            ["vl\t%v0", "vmslg\t%v0", "vlpf\t%v0", "vst\t%v0", "agr\t%r1"].map(str::to_owned);
        assert_eq!(Listing(vec![block.into()]).pipe_cycles(&[0, 0]), 2.0 * HARDWARE_OVER_MODEL);
    }

    #[test]
    fn long_instructions_are_priced_by_length() {
        assert_eq!(priced_as("vlm\t%v2, %v3, 0(%r1)"), ["vl %v2, 0(%r1)", "vl %v3, 0(%r1)"]);
        assert_eq!(priced_as("xc\t0(256,%r2), 0(%r2)").len(), 16);
        assert_eq!(priced_as("mvc\t8(17,%r2), 0(%r3)").len(), 2);
    }

    #[test]
    fn calls_and_targets_are_made_harmless() {
        assert_eq!(priced_as("brasl\t%r14, 0x1234"), ["j 0"]);
        assert_eq!(priced_as("brctg\t%r1, 0xffffffffffffff00"), ["brctg\t%r1, 0"]);
    }
}

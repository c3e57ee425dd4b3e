//! What each executed instruction is charged.
//!
//! RV64 has no cycle model here. An instruction counts 1, except that a vector instruction is
//! weighted by the registers that it works on. RV32 is charged the cycles of the CV32E40P manual's
//! "Pipeline Details", with no waits for memory.

use anyhow::{Result, ensure};

use super::machine::Base;
use crate::emulator::trace::Trace;

/// The experimental Keccak unit loads 50 words, does a round in each cycle, and stores 50 words.
const KECCAK_UNIT_CYCLES: u64 = 50 + 24 + 50;
/// `vkeccak.vi` works on sixteen registers at VLEN 128.
const VKECCAK_WEIGHT: u64 = 16;

/// An instruction's bits. A compressed one has 16.
#[derive(Clone, Copy)]
struct Word(u32);

impl Word {
    fn parse(bytes: &str) -> Result<Self> {
        ensure!([4, 8].contains(&bytes.len()), "{bytes} is no RISC-V instruction");
        Ok(Self(u32::from_str_radix(bytes, 16)?.swap_bytes() >> (32 - 4 * bytes.len())))
    }

    fn field(self, first: u32, bits: u32) -> u32 {
        self.0 >> first & ((1 << bits) - 1)
    }

    fn size(self) -> u64 {
        if self.field(0, 2) == 3 { 4 } else { 2 }
    }
}

/// Charges instructions in the order of their execution.
trait Model {
    fn charge(&mut self, address: u64, word: Word) -> u64;
}

/// The vector unit's settings, as powers of two: SEW in bytes, and LMUL.
#[derive(Default)]
struct Weights {
    sew: i32,
    lmul: i32,
}

impl Model for Weights {
    fn charge(&mut self, _: u64, word: Word) -> u64 {
        let registers = |lmul: i32| 1_u64 << lmul.max(0);
        let funct3 = word.field(12, 3);
        match (word.field(0, 7), funct3, word.field(26, 6)) {
            // vsetvli and vsetivli.
            (0x57, 7, _) => {
                self.sew = word.field(23, 3) as i32;
                self.lmul = (word.field(20, 3) as i32 ^ 4) - 4;
                1
            }
            // vcpop and vmv.x.s read one register.
            (0x57, 2, 0x10) => 1,
            // In vrgather.vv and vcompress, any register may feed any other.
            (0x57, 0, 0x0c) | (0x57, 2, 0x17) => registers(self.lmul).pow(2),
            // Widening and narrowing.
            (0x57, 2 | 6, 0x30..) | (0x57, 0 | 3 | 4, 0x2c..=0x2f) => registers(self.lmul + 1),
            // The rest of V, and vmulq.
            (0x57 | 0x0b, ..) => registers(self.lmul),
            (0x77, ..) => VKECCAK_WEIGHT,
            // A mask's load or store.
            (0x07 | 0x27, 0, _) if word.field(20, 5) == 0x0b => 1,
            (0x07 | 0x27, 0 | 5..=7, _) => {
                let fields = u64::from(word.field(29, 3) + 1);
                fields * registers(self.lmul + (funct3 & 3) as i32 - self.sew)
            }
            _ => 1,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Simple,
    Load,
    Branch,
    Jump,
    JumpToRegister,
    /// It takes this many cycles.
    Slow(u64),
}

/// What the pipeline needs to know of an instruction. Register 0 stands for none.
#[derive(Clone, Copy, Default)]
struct Operation {
    kind: Kind,
    written: u32,
    read: [u32; 3],
}

fn decode_compressed(word: Word) -> Operation {
    const SP: u32 = 2;
    let rd = word.field(7, 5);
    let rs2 = word.field(2, 5);
    let high = 8 + word.field(7, 3);
    let low = 8 + word.field(2, 3);
    let (kind, written, [a, b]) = match (word.field(0, 2), word.field(13, 3)) {
        (0, 0) => (Kind::Simple, low, [SP, 0]),
        (0, 2) => (Kind::Load, low, [high, 0]),
        (0, _) => (Kind::Simple, 0, [high, low]),
        (1, 1 | 5) => (Kind::Jump, 0, [0, 0]),
        (1, 3) if rd == SP => (Kind::Simple, SP, [SP, 0]),
        (1, 2 | 3) => (Kind::Simple, rd, [0, 0]),
        (1, 4) if word.field(10, 2) == 3 => (Kind::Simple, high, [high, low]),
        (1, 4) => (Kind::Simple, high, [high, 0]),
        (1, 6 | 7) => (Kind::Branch, 0, [high, 0]),
        (2, 2) => (Kind::Load, rd, [SP, 0]),
        (2, 4) if rs2 == 0 => (Kind::JumpToRegister, 0, [rd, 0]),
        (2, 4) => (Kind::Simple, rd, [rs2, rd * word.field(12, 1)]),
        (2, 6) => (Kind::Simple, 0, [SP, rs2]),
        _ => (Kind::Simple, rd, [rd, 0]),
    };
    Operation { kind, written, read: [a, b, 0] }
}

fn decode(word: Word) -> Operation {
    if word.size() == 2 {
        return decode_compressed(word);
    }
    let rd = word.field(7, 5);
    let rs1 = word.field(15, 5);
    let rs2 = word.field(20, 5);
    let is_multiplier = word.field(25, 7) == 1;
    let (kind, written, read) = match (word.field(0, 7), word.field(12, 3)) {
        (0x03, _) => (Kind::Load, rd, [rs1, 0, 0]),
        (0x0b, _) => (Kind::Slow(KECCAK_UNIT_CYCLES), 0, [rs1, 0, 0]),
        (0x13, _) => (Kind::Simple, rd, [rs1, 0, 0]),
        (0x23, _) => (Kind::Simple, 0, [rs1, rs2, 0]),
        // The high half of a product, and division at its slowest.
        (0x33, 1..=3) if is_multiplier => (Kind::Slow(5), rd, [rs1, rs2, 0]),
        (0x33, 4..) if is_multiplier => (Kind::Slow(35), rd, [rs1, rs2, 0]),
        // A butterfly also reads its rd.
        (0x77, 4..) => (Kind::Simple, rd, [rs1, rs2, rd]),
        (0x33 | 0x77, _) => (Kind::Simple, rd, [rs1, rs2, 0]),
        (0x63, _) => (Kind::Branch, 0, [rs1, rs2, 0]),
        (0x67, _) => (Kind::JumpToRegister, rd, [rs1, 0, 0]),
        (0x6f, _) => (Kind::Jump, rd, [0; 3]),
        _ => (Kind::Simple, rd, [0; 3]),
    };
    Operation { kind, written, read }
}

/// The last instruction, and the address that follows it.
#[derive(Default)]
struct Pipeline {
    last: Operation,
    next_address: u64,
}

impl Model for Pipeline {
    fn charge(&mut self, address: u64, word: Word) -> u64 {
        let this = decode(word);
        let last = std::mem::replace(&mut self.last, this);
        let was_taken = last.kind == Kind::Branch && address != self.next_address;
        let is_target = was_taken || matches!(last.kind, Kind::Jump | Kind::JumpToRegister);
        let needs_last = last.written != 0 && this.read.contains(&last.written);
        self.next_address = address + word.size();

        let own = match this.kind {
            Kind::Simple | Kind::Load | Kind::Branch => 1,
            Kind::Jump | Kind::JumpToRegister => 2,
            Kind::Slow(cycles) => cycles,
        };
        own + 2 * u64::from(was_taken)
            + u64::from(is_target && word.size() == 4 && !address.is_multiple_of(4))
            + u64::from(needs_last && last.kind == Kind::Load)
            + u64::from(needs_last && this.kind == Kind::JumpToRegister)
    }
}

/// What one block has cost in all.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub instructions: u64,
    /// Weighted instructions on RV64, and cycles on RV32.
    pub charged: u64,
}

/// For each region of `trace`, the cost of each of its blocks.
pub fn costs(base: Base, trace: &Trace) -> Result<Vec<Vec<Cost>>> {
    let words = |code: &[String]| code.iter().map(|bytes| Word::parse(bytes)).collect();
    let code: Vec<Vec<_>> = trace.blocks.iter().map(|b| words(&b.code)).collect::<Result<_>>()?;
    let mut model: Box<dyn Model> = match base {
        Base::Rv64 => Box::new(Weights::default()),
        _ => Box::new(Pipeline::default()),
    };
    let mut regions = Vec::new();
    for region in &trace.regions {
        let mut costs = vec![Cost::default(); code.len()];
        for block in region.path.iter().map(|&step| step as usize) {
            let mut address = trace.blocks[block].offset;
            for &word in &code[block] {
                costs[block].instructions += 1;
                costs[block].charged += model.charge(address, word);
                address += word.size();
            }
        }
        regions.push(costs);
    }
    Ok(regions)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_charges(mut model: impl Model, steps: &[(u64, u32, u64, &str)]) {
        for &(address, word, wanted, text) in steps {
            assert_eq!(model.charge(address, Word(word)), wanted, "{text}");
        }
    }

    #[test]
    fn the_trace_has_bytes_in_memory_order() {
        assert_eq!(["0841", "3315b502"].map(|b| Word::parse(b).unwrap().0), [0x4108, 0x02b5_1533]);
    }

    #[test]
    fn the_pipeline_charges_what_the_manual_says() {
        let steps = [
            (0, 0x4108, 1, "lw a0, 0(a0)"),
            (2, 0x02b5_1533, 6, "mulh a0, a0, a1, straight after its load"),
            (6, 0x02b5_0533, 1, "mul a0, a0, a1"),
            (10, 0xe501, 1, "bnez a0, not taken"),
            (12, 0xe501, 1, "bnez a0, taken"),
            (22, 0x0015_0513, 4, "addi a0, a0, 1, as a misaligned target"),
            (26, 0x8502, 3, "jr a0, which was just written"),
            (40, 0x4108, 1, "lw a0, 0(a0)"),
            (42, 0x00c5_c577, 2, "ct_btrfly a0, a1, a2, straight after its load"),
        ];
        assert_charges(Pipeline::default(), &steps);
    }

    #[test]
    fn a_vector_instruction_is_charged_its_registers() {
        let steps = [
            (0, 0x0c90_72d7, 1, "vsetvli t0, zero, e16, m2, ta, ma"),
            (0, 0x0245_0457, 2, "vadd.vv v8, v4, v10"),
            (0, 0xc645_2857, 4, "vwadd.vv v16, v4, v10"),
            (0, 0x3245_0457, 4, "vrgather.vv v8, v4, v10"),
            (0, 0x0205_0407, 1, "vle8.v v8, (a0)"),
            (0, 0x6205_5427, 8, "vsseg4e16.v v8, (a0)"),
            (0, 0x0005_3507, 1, "fld fa0, 0(a0)"),
        ];
        assert_charges(Weights::default(), &steps);
    }
}

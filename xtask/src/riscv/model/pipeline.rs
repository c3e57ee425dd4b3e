//! RV32's cycles, from "Pipeline Details" in the CV32E40P manual, with no waits for memory.

use super::instruction::opcode::*;
use super::instruction::{Model, Word};

/// The experimental Keccak unit loads 50 words, does a round in each cycle, and stores 50 words.
const KECCAK_UNIT_CYCLES: u64 = 50 + 24 + 50;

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
    // The arms are by quadrant and funct3, as in the opcode map of the C extension.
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
    let (kind, written, read) = match (word.opcode(), word.funct3()) {
        (LOAD, _) => (Kind::Load, rd, [rs1, 0, 0]),
        (CUSTOM_0, _) => (Kind::Slow(KECCAK_UNIT_CYCLES), 0, [rs1, 0, 0]),
        (OP_IMM, _) => (Kind::Simple, rd, [rs1, 0, 0]),
        (STORE, _) => (Kind::Simple, 0, [rs1, rs2, 0]),
        // The high half of a product, and division at its slowest.
        (OP, 1..=3) if is_multiplier => (Kind::Slow(5), rd, [rs1, rs2, 0]),
        (OP, 4..) if is_multiplier => (Kind::Slow(35), rd, [rs1, rs2, 0]),
        // A butterfly also reads its rd.
        (OP_VE, 4..) => (Kind::Simple, rd, [rs1, rs2, rd]),
        (OP | OP_VE, _) => (Kind::Simple, rd, [rs1, rs2, 0]),
        (BRANCH, _) => (Kind::Branch, 0, [rs1, rs2, 0]),
        (JALR, _) => (Kind::JumpToRegister, rd, [rs1, 0, 0]),
        (JAL, _) => (Kind::Jump, rd, [0; 3]),
        _ => (Kind::Simple, rd, [0; 3]),
    };
    Operation { kind, written, read }
}

/// The last instruction, and the address that follows it.
#[derive(Default)]
pub struct Pipeline {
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
        let is_misaligned_target = is_target && word.size() == 4 && !address.is_multiple_of(4);
        let waits_for_load = needs_last && last.kind == Kind::Load;
        let waits_for_target = needs_last && this.kind == Kind::JumpToRegister;
        own + 2 * u64::from(was_taken)
            + u64::from(is_misaligned_target)
            + u64::from(waits_for_load)
            + u64::from(waits_for_target)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::riscv::model::instruction::assert_charges;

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
}

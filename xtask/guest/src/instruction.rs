//! A decoded CPACF instruction, and its operands.

use crate::cpu::memory;

/// Condition code 3: stopped early, to be executed again.
pub const INTERRUPTED: u8 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Op {
    Kma,
    Kmctr,
    Km,
    Kmc,
    Kimd,
    Klmd,
    Pcc,
    Kdsa,
}

/// An instruction with its function code and register numbers.
#[derive(Clone, Copy)]
pub struct Instruction {
    pub op: Op,
    pub code: u8,
    pub r1: usize,
    pub r2: usize,
    pub r3: usize,
}

/// The next `count` bytes of the operand in register pair `n`, which moves past them.
pub fn take(r: &mut [u64; 16], n: usize, count: u64) -> &'static mut [u8] {
    r[n] += count;
    r[n + 1] -= count;
    memory(r[n] - count, count)
}

/// Where a cipher writes the `count` bytes that it has just taken from its second operand. If the
/// first operand has a register of its own, that moves past them too.
pub fn take_output(r: &mut [u64; 16], instruction: Instruction, count: u64) -> &'static mut [u8] {
    if instruction.r1 != instruction.r2 {
        r[instruction.r1] += count;
    }
    memory(r[instruction.r1] - count, count)
}

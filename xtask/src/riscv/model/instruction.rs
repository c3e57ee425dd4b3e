//! An instruction, and what a model must do with one.

use anyhow::{Result, ensure};

/// The major opcodes, by their names in the RISC-V manual.
pub mod opcode {
    pub const LOAD: u32 = 0x03;
    /// Vector loads share it.
    pub const LOAD_FP: u32 = 0x07;
    /// pqz's experiments: `vmulq` on RV64, and the Keccak unit on RV32.
    pub const CUSTOM_0: u32 = 0x0b;
    pub const OP_IMM: u32 = 0x13;
    pub const STORE: u32 = 0x23;
    /// Vector stores share it.
    pub const STORE_FP: u32 = 0x27;
    pub const OP: u32 = 0x33;
    pub const OP_V: u32 = 0x57;
    pub const BRANCH: u32 = 0x63;
    pub const JALR: u32 = 0x67;
    pub const JAL: u32 = 0x6f;
    /// `vkeccak.vi` on RV64, and PQ.V.ALU.E on RV32.
    pub const OP_VE: u32 = 0x77;
}

/// An instruction's bits. A compressed one has 16.
#[derive(Clone, Copy)]
pub struct Word(u32);

impl Word {
    pub fn parse(bytes: &str) -> Result<Self> {
        ensure!([4, 8].contains(&bytes.len()), "{bytes} is no RISC-V instruction");
        Ok(Self(u32::from_str_radix(bytes, 16)?.swap_bytes() >> (32 - 4 * bytes.len())))
    }

    pub fn field(self, first: u32, bits: u32) -> u32 {
        self.0 >> first & ((1 << bits) - 1)
    }

    pub fn opcode(self) -> u32 {
        self.field(0, 7)
    }

    pub fn funct3(self) -> u32 {
        self.field(12, 3)
    }

    /// Its length in bytes.
    pub fn size(self) -> u64 {
        if self.field(0, 2) == 3 { 4 } else { 2 }
    }
}

/// Charges instructions in the order of their execution.
pub trait Model {
    fn charge(&mut self, address: u64, word: Word) -> u64;
}

/// Runs `model` over steps of an address, an instruction, its charge and its text.
#[cfg(test)]
pub fn assert_charges(mut model: impl Model, steps: &[(u64, u32, u64, &str)]) {
    for &(address, word, wanted, text) in steps {
        assert_eq!(model.charge(address, Word(word)), wanted, "{text}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_trace_has_bytes_in_memory_order() {
        assert_eq!(["0841", "3315b502"].map(|b| Word::parse(b).unwrap().0), [0x4108, 0x02b5_1533]);
    }
}

//! RV64's weighted instructions. An instruction counts 1, except that a vector instruction is
//! weighted by the registers that it works on.

use super::instruction::opcode::*;
use super::instruction::{Model, Word};

/// `vkeccak.vi` works on sixteen registers at VLEN 128.
const VKECCAK_WEIGHT: u64 = 16;

/// The vector unit's settings, as powers of two: SEW in bytes, and LMUL.
#[derive(Default)]
pub struct Weights {
    sew: i32,
    lmul: i32,
}

impl Model for Weights {
    fn charge(&mut self, _: u64, word: Word) -> u64 {
        let registers = |lmul: i32| 1_u64 << lmul.max(0);
        let funct3 = word.funct3();
        let funct6 = word.field(26, 6);
        match (word.opcode(), funct3, funct6) {
            // vsetvli and vsetivli.
            (OP_V, 7, _) => {
                self.sew = word.field(23, 3) as i32;
                // LMUL's three bits have a sign.
                self.lmul = (word.field(20, 3) as i32 ^ 4) - 4;
                1
            }
            // vcpop and vmv.x.s read one register.
            (OP_V, 2, 0x10) => 1,
            // In vrgather.vv and vcompress, any register may feed any other.
            (OP_V, 0, 0x0c) | (OP_V, 2, 0x17) => registers(self.lmul).pow(2),
            // Widening and narrowing.
            (OP_V, 2 | 6, 0x30..) | (OP_V, 0 | 3 | 4, 0x2c..=0x2f) => registers(self.lmul + 1),
            // The rest of V, and vmulq.
            (OP_V | CUSTOM_0, ..) => registers(self.lmul),
            (OP_VE, ..) => VKECCAK_WEIGHT,
            // A mask's load or store.
            (LOAD_FP | STORE_FP, 0, _) if word.field(20, 5) == 0x0b => 1,
            (LOAD_FP | STORE_FP, 0 | 5..=7, _) => {
                let fields = u64::from(word.field(29, 3) + 1);
                fields * registers(self.lmul + (funct3 & 3) as i32 - self.sew)
            }
            _ => 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::riscv::model::instruction::assert_charges;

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

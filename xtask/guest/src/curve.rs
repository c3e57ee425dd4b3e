//! PCC and KDSA: which function a code names, and how each is interrupted, refused or spoilt.

use p256::NistP256;
use p384::NistP384;

use crate::cpu::{memory, require};
use crate::instruction::{INTERRUPTED, Op};
use crate::plugin::count;
use crate::protocol::Work;
use crate::settings::settings;
use crate::{weierstrass, x25519};

/// KDSA's flag to use the random field as the nonce, which is all that the emulator does.
const DETERMINISTIC: u8 = 0x80;
/// The condition code for an invalid operand, signature or result.
const INVALID: u8 = 2;

pub struct Function {
    /// The size of one field of the parameter block.
    size: usize,
    /// The number of fields. The mark of an interrupted operation follows them.
    fields: usize,
    /// Does the work on the fields, or gives `None` for the condition code [`INVALID`].
    run: fn(&mut [u8]) -> Option<()>,
    /// Only PCC has a price.
    work: Option<Work>,
}

/// The function of `op` that has this code, if the emulator offers it.
pub fn function(op: Op, code: u8) -> Option<Function> {
    let pcc = |size, fields, run, work| Function { size, fields, run, work: Some(work) };
    let kdsa = |size, run| Function { size, fields: 5, run, work: None };
    match (op, code, code & !DETERMINISTIC) {
        (Op::Pcc, 64, _) => Some(pcc(32, 5, weierstrass::multiply::<NistP256>, Work::P256Multiply)),
        (Op::Pcc, 65, _) => Some(pcc(48, 5, weierstrass::multiply::<NistP384>, Work::P384Multiply)),
        (Op::Pcc, 80, _) => Some(pcc(32, 3, x25519::multiply, Work::X25519Multiply)),
        (Op::Kdsa, 1, _) => Some(kdsa(32, weierstrass::verify::<NistP256>)),
        (Op::Kdsa, 2, _) => Some(kdsa(48, weierstrass::verify::<NistP384>)),
        (Op::Kdsa, _, 9) => Some(kdsa(32, weierstrass::sign::<NistP256>)),
        (Op::Kdsa, _, 10) => Some(kdsa(48, weierstrass::sign::<NistP384>)),
        _ => None,
    }
}

impl Function {
    /// Works on the parameter block at `address`. Returns the condition code.
    pub fn execute(&self, address: u64) -> u8 {
        const RESUMED: [u8; 8] = *b"resuming";
        let block = memory(address, 4096);
        let length = self.size * self.fields;
        // As hardware may, leave the operands in the far end of the block.
        block.copy_within(..length, 4096 - length);

        let (fields, state) = block.split_at_mut(length);
        let mark = state.first_chunk_mut().expect("in the block");
        require(*mark == [0; 8] || *mark == RESUMED, "the parameter block does not start as zeros");
        if settings().strict && *mark != RESUMED {
            *mark = RESUMED;
            return INTERRUPTED;
        }
        mark.fill(0);

        if let Some(work) = self.work {
            count(work, 1);
            if settings().fault == "pcc-refuses" {
                return INVALID;
            }
        }
        if (self.run)(fields).is_none() {
            return INVALID;
        }
        fields[self.size - 1] ^= u8::from(settings().fault == "pcc");
        0
    }
}

//! KM, KMC and KMCTR, for AES encryption only.

use aes::Block;

use crate::aes_key::{AesKey, key_length};
use crate::cpu::{memory, require};
use crate::instruction::{INTERRUPTED, Instruction, Op, take, take_output};
use crate::plugin::count;
use crate::protocol::Work;
use crate::settings::settings;

fn block(bytes: &[u8]) -> Block {
    bytes.try_into().expect("16 bytes")
}

fn xor(a: Block, b: Block) -> Block {
    Block::from_fn(|i| a[i] ^ b[i])
}

/// Returns the condition code.
pub fn aes(instruction: Instruction, r: &mut [u64; 16]) -> u8 {
    let Instruction { op, code, r2, r3, .. } = instruction;
    require(r[r2 + 1].is_multiple_of(16), "AES length is not a multiple of 16");
    count(Work::AesCall, 1);
    // The parameter block is the key, which for KMC follows the chaining value.
    let chain = memory(r[1], if op == Op::Kmc { 16 } else { 0 });
    let key = AesKey::new(memory(r[1] + chain.len() as u64, key_length(code)));

    while r[r2 + 1] > 0 {
        let input = block(take(r, r2, 16));
        let output = match op {
            Op::Kmctr => {
                let counter = block(memory(r[r3], 16));
                r[r3] += 16;
                xor(input, key.encrypted(counter))
            }
            Op::Kmc => {
                let output = key.encrypted(xor(input, block(chain)));
                chain.copy_from_slice(&output);
                output
            }
            _ => key.encrypted(input),
        };
        take_output(r, instruction, 16).copy_from_slice(&output);
        count(Work::AesBlock, 1);
        if settings().strict && r[r2 + 1] > 0 {
            return INTERRUPTED;
        }
    }
    0
}

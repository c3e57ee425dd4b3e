//! KM, KMCTR and KMA, for AES-256 encryption only. KMA's tag is not computed.

use aes::Aes256Enc;
use aes::cipher::{BlockCipherEncrypt, KeyInit};

use crate::cpu::{memory, require};
use crate::instruction::{INTERRUPTED, Instruction, Op, take};
use crate::plugin::count;
use crate::protocol::Work;
use crate::settings::settings;

pub const AES256: u8 = 20;
/// KMA's flags: this is the last text, and the last associated data.
const LPC: u64 = 0x100;
const LAAD: u64 = 0x200;
/// Blocks encrypted together, which the bit-sliced cipher does for the price of one.
const BATCH: usize = 4;

/// KMA increments its 32-bit counter first, with no carry into the rest of J0.
fn next_counter(parameters: &mut [u8], block: &mut [u8]) {
    let counter = parameters[12..].first_chunk_mut().expect("in the block");
    *counter = u32::from_be_bytes(*counter).wrapping_add(1).to_be_bytes();
    block[12..].copy_from_slice(counter);
    block[..12].copy_from_slice(&parameters[64..76]);
}

/// Returns the condition code.
pub fn aes(Instruction { op, r1, r2, r3, .. }: Instruction, r: &mut [u64; 16]) -> u8 {
    require(
        r[r2 + 1].is_multiple_of(16) || (op == Op::Kma && r[0] & LPC != 0),
        "AES length is not a multiple of 16",
    );
    require(
        op != Op::Kma || (r[r3 + 1] == 0 && r[0] & LAAD != 0),
        "KMA needs LAAD set and no associated data here",
    );
    count(Work::AesCall, 1);
    let parameters = memory(r[1], if op == Op::Kma { 112 } else { 32 });
    let cipher = Aes256Enc::new_from_slice(&parameters[parameters.len() - 32..]).expect("32 bytes");

    while r[r2 + 1] > 0 {
        let most = if settings().strict { 16 } else { 16 * BATCH };
        let length = most.min(r[r2 + 1] as usize);
        let mut text = [0; 16 * BATCH];
        text[..length].copy_from_slice(take(r, r2, length as u64));

        let mut blocks = [aes::Block::default(); BATCH];
        let blocks = &mut blocks[..length.div_ceil(16)];
        for (block, text) in blocks.iter_mut().zip(text.chunks_mut(16)) {
            match op {
                Op::Kma => next_counter(parameters, block),
                Op::Kmctr => {
                    block.copy_from_slice(memory(r[r3], 16));
                    r[r3] += 16;
                }
                _ => block.swap_with_slice(text),
            }
        }
        cipher.encrypt_blocks(blocks);
        blocks[0][0] ^= u8::from(settings().fault == "aes");
        count(Work::AesBlock, blocks.len() as u64);

        if r1 != r2 {
            r[r1] += length as u64;
        }
        let output = memory(r[r1] - length as u64, length as u64);
        for (i, byte) in output.iter_mut().enumerate() {
            *byte = text[i] ^ blocks[i / 16][i % 16];
        }
        if settings().strict && r[r2 + 1] > 0 {
            return INTERRUPTED;
        }
    }
    0
}

//! KMA, which is GCM (NIST SP 800-38D), for AES-128 and AES-256.

use std::ops::Range;

use aes::Block;
use ghash::GHash;
use ghash::universal_hash::UniversalHash;

use crate::aes_key::{AesKey, key_length};
use crate::cpu::{memory, require};
use crate::instruction::{INTERRUPTED, Instruction, take, take_output};
use crate::plugin::count;
use crate::protocol::Work;
use crate::settings::settings;

/// The flag in the function code that asks for decryption.
pub const DECRYPT: u8 = 0x80;
/// Flags in r0: this is the last text; this is the last associated data; the hash key is supplied.
const LPC: u64 = 0x100;
const LAAD: u64 = 0x200;
const HS: u64 = 0x400;

/// Condition code 2: all is done, but more input may follow.
const INCOMPLETE: u8 = 2;

/// The fields of the parameter block. The key follows them.
const COUNTER: Range<usize> = 12..16;
const TAG: Range<usize> = 16..32;
const HASH_KEY: Range<usize> = 32..48;
const LENGTHS: Range<usize> = 48..64;
const J0: Range<usize> = 64..80;

/// Blocks encrypted together, which the bit-sliced cipher does for the price of one.
const BATCH: usize = 4;

/// The bytes that KMA takes in one step. In strict mode it is then interrupted.
fn step() -> u64 {
    if settings().strict { 16 } else { 16 * BATCH as u64 }
}

struct Gcm {
    parameters: &'static mut [u8],
    key: AesKey,
}

impl Gcm {
    fn field(&self, field: Range<usize>) -> Block {
        self.parameters[field].try_into().expect("16 bytes")
    }

    fn derive_hash_key(&mut self) {
        let hash_key = self.key.encrypted(Block::default());
        self.parameters[HASH_KEY].copy_from_slice(&hash_key);
    }

    /// Continues the GHASH in the tag field. A ragged end is filled out with zeros.
    fn hash(&mut self, bytes: &[u8]) {
        let mut buffer = [0; 16 * BATCH];
        buffer[..bytes.len()].copy_from_slice(bytes);
        // A new GHASH starts from zero, so the value so far joins its first block.
        xor(&mut buffer, &self.field(TAG));
        let mut ghash = GHash::new(&self.field(HASH_KEY));
        ghash.update_padded(&buffer[..bytes.len().next_multiple_of(16)]);
        self.parameters[TAG].copy_from_slice(&ghash.finalize());
    }

    /// KMA increments its 32-bit counter first, with no carry into the rest of J0.
    fn next_counter_block(&mut self) -> Block {
        let counter = self.parameters[COUNTER].try_into().expect("4 bytes");
        let counter = u32::from_be_bytes(counter).wrapping_add(1).to_be_bytes();
        self.parameters[COUNTER].copy_from_slice(&counter);
        let mut block = self.field(J0);
        block[12..].copy_from_slice(&counter);
        block
    }

    fn apply_key_stream(&mut self, text: &mut [u8]) {
        let mut blocks = [Block::default(); BATCH];
        let blocks = &mut blocks[..text.len().div_ceil(16)];
        blocks.fill_with(|| self.next_counter_block());
        self.key.encrypt(blocks);
        xor(text, Block::slice_as_flattened(blocks));
    }

    /// The lengths are the program's own: the machine does not add them up.
    fn finish_tag(&mut self) {
        self.hash(&self.field(LENGTHS));
        let mask = self.key.encrypted(self.field(J0));
        xor(&mut self.parameters[TAG], &mask);
    }
}

fn xor(bytes: &mut [u8], other: &[u8]) {
    bytes.iter_mut().zip(other).for_each(|(byte, other)| *byte ^= other);
}

/// The hardware's answer to these mistakes is not known, so no program may depend on it.
fn check_flags(flags: u64, aad_length: u64, text_length: u64) {
    let last_aad = flags & LAAD != 0;
    let last_text = flags & LPC != 0;
    require(last_aad || aad_length.is_multiple_of(16), "KMA needs LAAD for ragged associated data");
    require(last_text || text_length.is_multiple_of(16), "KMA needs LPC for ragged text");
    require(last_aad || (text_length == 0 && !last_text), "KMA needs LAAD before any text or LPC");
}

/// Returns the condition code.
pub fn execute(instruction: Instruction, r: &mut [u64; 16]) -> u8 {
    let Instruction { code, r2, r3, .. } = instruction;
    let flags = r[0];
    check_flags(flags, r[r3 + 1], r[r2 + 1]);
    count(Work::AesCall, 1);
    let parameters = memory(r[1], J0.end as u64 + key_length(code & !DECRYPT));
    let key = AesKey::new(&parameters[J0.end..]);
    let mut gcm = Gcm { parameters, key };
    if flags & HS == 0 {
        gcm.derive_hash_key();
    }

    while r[r3 + 1] > 0 {
        let length = step().min(r[r3 + 1]);
        gcm.hash(take(r, r3, length));
        count(Work::AesBlock, length.div_ceil(16));
        if settings().strict && r[r3 + 1] + r[r2 + 1] > 0 {
            return INTERRUPTED;
        }
    }
    while r[r2 + 1] > 0 {
        let length = step().min(r[r2 + 1]);
        let mut text = [0; 16 * BATCH];
        let text = &mut text[..length as usize];
        text.copy_from_slice(take(r, r2, length));
        if code & DECRYPT == 0 {
            gcm.apply_key_stream(text);
            gcm.hash(text);
        } else {
            gcm.hash(text);
            gcm.apply_key_stream(text);
        }
        take_output(r, instruction, length).copy_from_slice(text);
        count(Work::AesBlock, length.div_ceil(16));
        if settings().strict && r[r2 + 1] > 0 {
            return INTERRUPTED;
        }
    }
    if flags & LPC == 0 {
        return INCOMPLETE;
    }
    gcm.finish_tag();
    0
}

//! KIMD and KLMD.

use std::ops::RangeInclusive;

use crate::cpu::{memory, require};
use crate::instruction::{INTERRUPTED, Instruction, Op, take};
use crate::plugin::count;
use crate::protocol::Work;
use crate::settings::settings;

/// Function codes, SHA-256 and SHA-512.
pub const SHA2: RangeInclusive<u8> = 2..=3;
/// Function codes, SHA3-224 to SHAKE256.
pub const SHA3: RangeInclusive<u8> = 32..=37;
pub const SHAKE: RangeInclusive<u8> = 36..=37;
const RATES: [u64; 6] = [144, 136, 104, 72, 168, 136];
/// The flag in r0 by which KLMD knows that it has padded already.
const PADDED: u64 = 0x100;

/// The parameter block holds the state in FIPS 202 byte order: little-endian lanes.
fn permute(state: &mut [u8], work: Work) {
    let (bytes, _) = state.as_chunks_mut::<8>();
    let mut lanes: [u64; 25] = std::array::from_fn(|i| u64::from_le_bytes(bytes[i]));
    keccak::Keccak::new().with_f1600(|f1600| f1600(&mut lanes));
    lanes[0] ^= u64::from(settings().fault == "sha3");
    for (bytes, lane) in bytes.iter_mut().zip(lanes) {
        *bytes = lane.to_le_bytes();
    }
    count(work, 1);
}

fn absorb(state: &mut [u8], input: &[u8]) {
    state.iter_mut().zip(input).for_each(|(s, i)| *s ^= i);
}

/// Returns the condition code.
pub fn sha3(Instruction { op, code, r1, r2, .. }: Instruction, r: &mut [u64; 16]) -> u8 {
    let rate = RATES[usize::from(code - SHA3.start())];
    let squeezes = op == Op::Klmd && SHAKE.contains(&code);
    let padded = squeezes && r[0] & PADDED != 0;
    let state = memory(r[1], 200);
    require(
        op == Op::Klmd || r[r2 + 1].is_multiple_of(rate),
        "KIMD length is not a multiple of the rate",
    );
    require(!padded || r[r2 + 1] == 0, "KLMD has input although the padding state is set");
    count(Work::HashCall, 1);

    while r[r2 + 1] >= rate {
        absorb(state, take(r, r2, rate));
        permute(state, Work::BlockAbsorbed);
        if settings().strict && r[r2 + 1] > 0 {
            return INTERRUPTED;
        }
    }
    if op == Op::Kimd {
        return 0;
    }
    if !padded {
        let rest = r[r2 + 1];
        absorb(state, take(r, r2, rest));
        state[rest as usize] ^= if squeezes { 0x1f } else { 0x06 };
        state[rate as usize - 1] ^= 0x80;
    }
    if !squeezes {
        permute(state, Work::BlockAbsorbed);
        return 0;
    }
    r[0] |= PADDED;
    while r[r1 + 1] > 0 {
        permute(state, Work::BlockSqueezed);
        let output = take(r, r1, rate.min(r[r1 + 1]));
        output.copy_from_slice(&state[..output.len()]);
        if settings().strict && r[r1 + 1] > 0 {
            return INTERRUPTED;
        }
    }
    0
}

fn compress_sha256(state: &mut [u8], blocks: &[u8]) {
    let (bytes, _) = state.as_chunks_mut();
    let mut words = std::array::from_fn(|i| u32::from_be_bytes(bytes[i]));
    sha2::block_api::compress256(&mut words, blocks.as_chunks().0);
    bytes.copy_from_slice(&words.map(u32::to_be_bytes));
}

fn compress_sha512(state: &mut [u8], blocks: &[u8]) {
    let (bytes, _) = state.as_chunks_mut();
    let mut words = std::array::from_fn(|i| u64::from_be_bytes(bytes[i]));
    sha2::block_api::compress512(&mut words, blocks.as_chunks().0);
    bytes.copy_from_slice(&words.map(u64::to_be_bytes));
}

/// SHA-256 and SHA-512, by KIMD only. Returns the condition code.
pub fn sha2(Instruction { code, r2, .. }: Instruction, r: &mut [u64; 16]) -> u8 {
    let size = if code == *SHA2.start() { 64 } else { 128 };
    require(r[r2 + 1].is_multiple_of(size), "KIMD length is not a multiple of the block");
    count(Work::HashCall, 1);
    let state = memory(r[1], size / 2);
    let blocks = take(r, r2, if settings().strict { size.min(r[r2 + 1]) } else { r[r2 + 1] });
    let work = if size == 64 { Work::Sha256Block } else { Work::Sha512Block };
    count(work, blocks.len() as u64 / size);
    match work {
        Work::Sha256Block => compress_sha256(state, blocks),
        _ => compress_sha512(state, blocks),
    }
    state[0] ^= u8::from(settings().fault == "sha2");
    if r[r2 + 1] > 0 { INTERRUPTED } else { 0 }
}

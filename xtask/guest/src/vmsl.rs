//! VMSL, with the check that qemu omits: hardware slows down on a factor of 2^56 or more.

use crate::cpu::Cpu;
use crate::{require, settings};

pub fn execute(cpu: &mut Cpu, bytes: &[u8; 6]) {
    require(settings().generation >= 14, "VMSL does not exist on this machine");
    // The low half of byte 4 holds the fifth bit of each register number.
    let register = |field: u8, bit: u8| usize::from(field | (bytes[4] >> bit & 1) << 4);
    let (v1, v2) = (register(bytes[1] >> 4, 3), register(bytes[1] & 15, 2));
    let (v3, v4) = (register(bytes[2] >> 4, 1), register(bytes[4] >> 4, 0));

    let mut sum = u128::from(*cpu.lane(v4, 0)) << 64 | u128::from(*cpu.lane(v4, 1));
    for i in 0..2 {
        let (a, b) = (*cpu.lane(v2, i), *cpu.lane(v3, i));
        require((a | b) >> 56 == 0, "VMSL operand is wider than 56 bits");
        let doubled = bytes[3] >> (7 - i) & 1;
        sum = sum.wrapping_add((u128::from(a) * u128::from(b)) << doubled);
    }
    sum ^= u128::from(settings().fault == "vector");
    *cpu.lane(v1, 0) = (sum >> 64) as u64;
    *cpu.lane(v1, 1) = sum as u64;
}

//! VMSL, with the check that qemu omits: hardware slows down on a factor of 2^56 or more.

use crate::cpu::{Cpu, fetch, require};
use crate::detour;
use crate::settings::settings;

pub const TOO_WIDE: &str = "VMSL operand is wider than 56 bits";

/// The result, the two factors and the addend.
fn registers(bytes: &[u8; 6]) -> [usize; 4] {
    // The low half of byte 4 holds the fifth bit of each register number.
    let fields = [bytes[1] >> 4, bytes[1] & 15, bytes[2] >> 4, bytes[4] >> 4];
    std::array::from_fn(|i| usize::from(fields[i] | (bytes[4] >> (3 - i) & 1) << 4))
}

/// Gives the number of bytes to step over: none if the instruction is now a jump to a detour.
pub fn execute(cpu: &mut Cpu, at: u64) -> u64 {
    require(settings().generation >= 14, "VMSL does not exist on this machine");
    let factors = |bytes: &[u8; 6]| [registers(bytes)[1], registers(bytes)[2]];
    if settings().fault != "vector" && detour::install(at, factors).is_some() {
        return 0;
    }
    let bytes = fetch(at);
    let [v1, v2, v3, v4] = registers(&bytes);
    let mut sum = u128::from(*cpu.lane(v4, 0)) << 64 | u128::from(*cpu.lane(v4, 1));
    for i in 0..2 {
        let a = *cpu.lane(v2, i);
        let b = *cpu.lane(v3, i);
        require((a | b) >> 56 == 0, TOO_WIDE);
        let doubled = bytes[3] >> (7 - i) & 1;
        sum = sum.wrapping_add((u128::from(a) * u128::from(b)) << doubled);
    }
    sum ^= u128::from(settings().fault == "vector");
    *cpu.lane(v1, 0) = (sum >> 64) as u64;
    *cpu.lane(v1, 1) = sum as u64;
    6
}

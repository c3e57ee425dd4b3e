//! MVC, NC, OC and XC, trapped when looking for leaks because qemu hides their addresses.

use crate::cpu::{Cpu, fetch, memory, require};
use crate::plugin::tell_plugin;
use crate::protocol::{call, trap};

const EX: u8 = 0x44;
const EXRL: u8 = 0xc6;

/// Runs the instruction at `at`, or the one it executes. Returns its length and condition code.
pub fn execute(cpu: &mut Cpu, at: u64) -> (u64, Option<u8>) {
    let outer = fetch(at);
    let (size, target) = match outer {
        [EX, registers, ..] => (4, cpu.address(&outer[2..]) + cpu.base(registers & 15)),
        [EXRL, _, offset @ ..] => {
            let halfwords = i64::from(i32::from_be_bytes(offset));
            (6, at.wrapping_add_signed(2 * halfwords))
        }
        _ => (6, at),
    };
    let inner = fetch(target);
    require((trap::MVC..=trap::XC).contains(&inner[0]), "illegal instruction");

    let supplied = if target == at { 0 } else { cpu.base(outer[1] >> 4) as u8 };
    let last = u64::from(inner[1] | supplied);
    let to = cpu.address(&inner[2..]);
    let from = cpu.address(&inner[4..]);
    tell_plugin(call::TOUCH, [to, from, last]);
    let mut any = 0;
    for i in 0..=last {
        let source = memory(from + i, 1)[0];
        let byte = &mut memory(to + i, 1)[0];
        *byte = match inner[0] {
            trap::MVC => source,
            trap::NC => *byte & source,
            trap::OC => *byte | source,
            _ => *byte ^ source,
        };
        any |= *byte;
    }
    (size, (inner[0] != trap::MVC).then_some(u8::from(any != 0)))
}

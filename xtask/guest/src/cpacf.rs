//! Decodes a CPACF instruction, checks it as hardware does, and answers queries.

use crate::cpu::{Cpu, memory};
use crate::protocol::call;
use crate::{cipher, curve, hash, require, settings, tell_plugin};

/// Condition code 3: stopped early, to be executed again.
pub const INTERRUPTED: u8 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Op {
    Kma,
    Kmctr,
    Km,
    Kimd,
    Klmd,
    Pcc,
    Kdsa,
}

/// An instruction with its function code and register numbers.
#[derive(Clone, Copy)]
pub struct Instruction {
    pub op: Op,
    pub code: u8,
    pub r1: usize,
    pub r2: usize,
    pub r3: usize,
}

fn offered(op: Op, code: u8) -> bool {
    match op {
        _ if code == 0 => true,
        Op::Pcc => settings().generation >= 15 && code == curve::MULTIPLY,
        Op::Kdsa => code == curve::VERIFY || code & 0x7f == curve::SIGN,
        Op::Kimd if hash::SHA2.contains(&code) => true,
        Op::Kimd | Op::Klmd => settings().generation >= 14 && hash::SHA3.contains(&code),
        Op::Kma | Op::Kmctr | Op::Km => code == cipher::AES256,
    }
}

/// Returns the condition code.
pub fn execute(cpu: &mut Cpu, bytes: &[u8; 6]) -> u8 {
    let r = cpu.r();
    let op = match bytes[1] {
        0x29 => Op::Kma,
        0x2c => Op::Pcc,
        0x3a => Op::Kdsa,
        0x2d => Op::Kmctr,
        0x2e => Op::Km,
        0x3e => Op::Kimd,
        other => {
            require(other == 0x3f, "illegal instruction");
            Op::Klmd
        }
    };
    let [r1, r2, r3] = [bytes[3] >> 4, bytes[3] & 15, bytes[2] >> 4].map(usize::from);
    let code = r[0] as u8;
    let hashes = matches!(op, Op::Kimd | Op::Klmd);
    let curves = matches!(op, Op::Pcc | Op::Kdsa);
    let has_output = !(hashes || curves) || (op == Op::Klmd && hash::SHAKE.contains(&code));
    let has_third = matches!(op, Op::Kma | Op::Kmctr);

    let pair = |n: usize| n != 0 && n.is_multiple_of(2);
    let since = if op == Op::Kdsa {
        15
    } else if op == Op::Kma {
        14
    } else {
        12
    };
    require(settings().generation >= since, "instruction does not exist on this machine");
    require(offered(op, code), "CPACF function not offered here");
    require(
        (op == Op::Pcc || pair(r2)) && (!has_output || pair(r1)) && (!has_third || pair(r3)),
        "a CPACF operand is not an even register above 0",
    );
    let distinct = op != Op::Kma || (r3 != r1 && r3 != r2);
    require(distinct, "KMA's third operand repeats a register");

    if code == 0 {
        let functions = (0..128).fold(0, |all, f| all << 1 | u128::from(offered(op, f)));
        memory(r[1], 16).copy_from_slice(&functions.to_be_bytes());
        return 0;
    }
    if curves {
        tell_plugin(call::TOUCH, [r[1], 0, 0]);
        return curve::execute(code, r[1]);
    }
    tell_plugin(call::TOUCH, [r[1], r[r2], r[r2 + 1]]);
    if has_output {
        let length = if hashes { r[r1 + 1] } else { 0 };
        let counters = if op == Op::Kmctr { r[r3] } else { 0 };
        tell_plugin(call::TOUCH, [r[r1], length, counters]);
    }
    let instruction = Instruction { op, code, r1, r2, r3 };
    match hashes {
        true if hash::SHA2.contains(&code) => hash::sha2(instruction, r),
        true => hash::sha3(instruction, r),
        false => cipher::aes(instruction, r),
    }
}

/// The next `count` bytes of the operand in register pair `n`, which moves past them.
pub fn take(r: &mut [u64; 16], n: usize, count: u64) -> &'static mut [u8] {
    r[n] += count;
    r[n + 1] -= count;
    memory(r[n] - count, count)
}

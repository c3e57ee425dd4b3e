//! Decodes a CPACF instruction, checks it as hardware does, and answers queries.

use crate::aes_key::{AES128, AES256};
use crate::cpu::{Cpu, memory, require};
use crate::instruction::{Instruction, Op};
use crate::plugin::tell_plugin;
use crate::protocol::call;
use crate::settings::settings;
use crate::{cipher, curve, gcm, hash};

fn offered(op: Op, code: u8) -> bool {
    match op {
        _ if code == 0 => true,
        Op::Pcc | Op::Kdsa => settings().generation >= 15 && curve::function(op, code).is_some(),
        Op::Kimd if hash::SHA2.contains(&code) => true,
        Op::Kimd | Op::Klmd => settings().generation >= 14 && hash::SHA3.contains(&code),
        Op::Kma => matches!(code & !gcm::DECRYPT, AES128 | AES256),
        // OpenSSL uses KMA only for the keys that KM and KMC take too.
        Op::Kmctr | Op::Km | Op::Kmc => matches!(code, AES128 | AES256),
    }
}

/// Returns the condition code.
pub fn execute(cpu: &mut Cpu, bytes: &[u8; 6]) -> u8 {
    let r = cpu.registers();
    let op = match bytes[1] {
        0x29 => Op::Kma,
        0x2c => Op::Pcc,
        0x3a => Op::Kdsa,
        0x2d => Op::Kmctr,
        0x2e => Op::Km,
        0x2f => Op::Kmc,
        0x3e => Op::Kimd,
        other => {
            require(other == 0x3f, "illegal instruction");
            Op::Klmd
        }
    };
    let [r1, r2, r3] = [bytes[3] >> 4, bytes[3] & 15, bytes[2] >> 4].map(usize::from);
    let code = r[0] as u8;
    let is_hash = matches!(op, Op::Kimd | Op::Klmd);
    let is_curve = matches!(op, Op::Pcc | Op::Kdsa);
    let has_output = !(is_hash || is_curve) || (op == Op::Klmd && hash::SHAKE.contains(&code));
    let has_third = matches!(op, Op::Kma | Op::Kmctr);

    let pair = |n: usize| n != 0 && n.is_multiple_of(2);
    let since = match op {
        Op::Kdsa => 15,
        Op::Kma => 14,
        _ => 12,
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
    if let Some(function) = curve::function(op, code) {
        tell_plugin(call::TOUCH, [r[1], 0, 0]);
        return function.execute(r[1]);
    }
    tell_plugin(call::TOUCH, [r[1], r[r2], r[r2 + 1]]);
    if has_output {
        let length = if is_hash { r[r1 + 1] } else { 0 };
        let counters = if op == Op::Kmctr { r[r3] } else { 0 };
        tell_plugin(call::TOUCH, [r[r1], length, counters]);
    }
    if op == Op::Kma {
        tell_plugin(call::TOUCH, [r[r3], r[r3 + 1], 0]);
    }
    let instruction = Instruction { op, code, r1, r2, r3 };
    match op {
        Op::Kimd if hash::SHA2.contains(&code) => hash::sha2(instruction, r),
        Op::Kimd | Op::Klmd => hash::sha3(instruction, r),
        Op::Kma => gcm::execute(instruction, r),
        _ => cipher::aes(instruction, r),
    }
}

//! The targets, and the published figures that the counts are shown beside.

use super::machine::{BUTTERFLIES, Base, Extension, Machine, VECTOR, VKECCAK, ZBB};

pub const KECCAK: &str = "part-keccak/f1600";

/// The whole operations, in the order of every row here.
pub const OPERATIONS: [&str; 7] = [
    "ML-KEM-768/keygen",
    "ML-KEM-768/encaps",
    "ML-KEM-768/decaps",
    "ML-DSA-44/sign",
    "ML-DSA-44/verify",
    "ML-DSA-87/sign",
    "ML-DSA-87/verify",
];

/// Thousands of instructions of the reference C with V and Zbb, from Saarinen's talk.
pub const TALK: [u32; 7] = [600, 734, 921, 4600, 1160, 8370, 3090];

/// The most that each operation may be charged, in thousands.
const TARGETS: [(Machine, &[u32]); 4] = [
    (ZBB, &[330, 370, 460, 2200, 670, 4500, 1850]),
    (VECTOR, &[200, 215, 265, 1250, 480, 2700, 1380]),
    (VKECCAK, &[60, 70, 90, 600, 150, 1200, 350]),
    (BUTTERFLIES, &[880, 930, 1150, 4400, 1850]),
];

/// The same for parts, in units. Those of the vector NTTs are for plain instructions.
const PART_TARGETS: [(Machine, &str, u32); 11] = [
    (ZBB, KECCAK, 3450),
    (VECTOR, KECCAK, 3450),
    (VECTOR, "part-mlkem/ntt", 1350),
    (VECTOR, "part-mlkem/inverse-ntt", 1600),
    (VECTOR, "part-dilithium/ntt", 2900),
    (VECTOR, "part-dilithium/inverse-ntt", 3100),
    (BUTTERFLIES, KECCAK, 15_500),
    (BUTTERFLIES, "part-mlkem-unconverted/ntt", 2577),
    (BUTTERFLIES, "part-mlkem-unconverted/inverse-ntt", 3000),
    (BUTTERFLIES, "part-dilithium-unconverted/ntt", 2850),
    (BUTTERFLIES, "part-dilithium-unconverted/inverse-ntt", 3300),
];

/// Each region of `machine` that has a target, and that target.
pub fn targets(machine: Machine) -> Vec<(&'static str, u32)> {
    let rows = TARGETS.iter().filter(|row| row.0.name == machine.name);
    let operations =
        rows.flat_map(|row| OPERATIONS.into_iter().zip(row.1.iter().map(|k| 1000 * k)));
    let parts = PART_TARGETS.iter().filter(|row| row.0.name == machine.name);
    operations.chain(parts.map(|row| (row.1, row.2))).collect()
}

/// The talk's figure on RV64, and that of PQ.V.ALU.E's slides on RV32.
pub fn published(machine: Machine, region: &str) -> Option<u32> {
    let has_butterflies = machine.has(Extension::Butterflies);
    match (machine.base, region) {
        (Base::Rv64, KECCAK) => Some(if machine.has(Extension::Zbb) { 4123 } else { 6127 }),
        (Base::Rv64, _) => Some(1000 * TALK[OPERATIONS.iter().position(|&name| name == region)?]),
        (_, "part-mlkem-unconverted/ntt") if has_butterflies => Some(2577),
        (_, "part-mlkem-unconverted/inverse-ntt") if has_butterflies => Some(3851),
        _ => None,
    }
}

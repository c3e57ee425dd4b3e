//! What the patcher, the guest library and the qemu plugin agree on.
//!
//! The guest library includes this file by path; `c/trace.c` repeats the system call numbers.
#![allow(dead_code, reason = "each side uses a part")]

/// The illegal first byte that replaces the real one of a trapped instruction.
pub mod trap {
    pub const CPACF: u8 = 0x00;
    pub const VMSL: u8 = 0x02;
    pub const STFLE: u8 = 0x03;
    /// Reached when a VMSL factor is too wide.
    pub const WIDE: u8 = 0x09;
    /// An instruction that the chosen machine lacks.
    pub const MISSING: u8 = 0x08;
    pub const MVC: u8 = 0xf4;
    pub const NC: u8 = 0xf5;
    pub const OC: u8 = 0xf6;
    pub const XC: u8 = 0xf7;
}

/// Unassigned system call numbers by which the guest library talks to the plugin.
pub mod call {
    /// Arguments: start and end of the guest library's code, and the program's load address.
    pub const LAYOUT: u64 = 9000;
    /// Stops the trace until the signal handler returns.
    pub const PAUSE: u64 = 9001;
    /// Arguments: a [`Work`](super::Work) and an amount.
    pub const COUNT: u64 = 9002;
    /// Arguments: three addresses or lengths that belong in the trace.
    pub const TOUCH: u64 = 9003;
}

/// CPACF work, which the model prices apart from ordinary instructions.
#[derive(Clone, Copy)]
pub enum Work {
    /// KIMD or KLMD, for SHA-2 or SHA-3.
    HashCall,
    BlockAbsorbed,
    BlockSqueezed,
    Sha256Block,
    Sha512Block,
    AesCall,
    AesBlock,
    P256Multiply,
    P384Multiply,
    X25519Multiply,
}

/// Environment variables of the emulated process.
pub mod env {
    /// `zEC12`, `z13`, `z14` or `z15`.
    pub const MACHINE: &str = "PQZ_MACHINE";
    /// `true` or `false`.
    pub const STRICT: &str = "PQZ_STRICT";
    /// `none`, `pcc-refuses`, or the unit that gives wrong answers: `sha3`, `sha2`, `aes`, `pcc`
    /// or `vector`.
    pub const FAULT: &str = "PQZ_FAULT";
    /// Set when the plugin is listening.
    pub const TRACED: &str = "PQZ_TRACED";
    /// The `xtask` program, which an emulated process needs to start another s390x one.
    pub const EMULATOR: &str = "PQZ_EMULATOR";
    /// The guest library, once built.
    pub const GUEST: &str = "PQZ_GUEST";
    /// Before a library's name: its patched copy. `c/libraries.c` repeats this.
    pub const PATCHED: &str = "PQZ_PATCHED_";
}

//! Instructions of the Central Processor Assist for Cryptographic Function.
//!
//! Each may stop early with condition code 3, and is then executed again with its registers as it
//! left them.

mod aes;
mod sha3;

pub use aes::{AesCtr, CounterBlock};
pub use sha3::{Function, KeccakState, Sha3};

/// KMA's function code for AES-256.
#[cfg(target_arch = "s390x")]
pub(crate) const AES256: u64 = 20;

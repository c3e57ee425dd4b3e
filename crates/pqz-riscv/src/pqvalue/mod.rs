//! PQ.V.ALU.E: modular arithmetic for both rings in a small core's ALU.
//!
//! Its operands must lie in `[0, q)`, and so do its results. Every value in the NTT domain stays
//! in that range, so signed coefficients are converted only on the way in and on the way out.
//!
//! The instructions are meant for RV32. They also assemble for RV64, where the property tests run.

mod alu;
pub mod dilithium;
pub mod mlkem;

pub use alu::PqValue;

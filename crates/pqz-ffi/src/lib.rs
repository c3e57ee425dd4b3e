//! libpqz, the C interface of pqz. `include/pqz.h` describes it.
//!
//! The header's rules for pointers are the safety contract of every exported function. Those
//! functions only hand each pointer to `pointers`, whose functions have the same contract.
#![allow(unsafe_code, reason = "C passes pointers")]
#![allow(unsafe_op_in_unsafe_fn, reason = "each exported function has one contract, stated above")]

mod algorithms;
mod kem;
mod keys;
mod pointers;
mod signing;
mod status;

//! ML-DSA and Dilithium: four coefficients to a vector, 64 vectors to a polynomial.
//!
//! `pqz-dilithium`'s `Kernels` trait states what each kernel computes, and for which bounds.

mod ntt;
#[path = "../../../pqz-zarch/src/dilithium/order.rs"]
mod order;
mod pack;
mod round;
mod sample;
#[path = "../../../pqz-core/src/dilithium.rs"]
mod shared;
mod small;
mod t0;

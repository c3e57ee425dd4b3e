//! ML-DSA and Dilithium: four coefficients to a vector, 64 vectors to a polynomial.
//!
//! `pqz-dilithium`'s `Arithmetic` trait states what each kernel computes, and for which bounds.

mod ntt;
mod pack;
mod round;
mod sample;
#[path = "../../../pqz-zarch/src/dilithium/shared.rs"]
mod shared;
mod small;

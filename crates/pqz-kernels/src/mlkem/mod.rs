//! ML-KEM: eight coefficients to a vector, 32 vectors to a polynomial.
//!
//! `pqz-mlkem`'s `Kernels` trait states what each kernel computes, and for which bounds.

mod compress;
mod ntt;
mod sample;
#[path = "../../../pqz-core/src/mlkem.rs"]
mod shared;

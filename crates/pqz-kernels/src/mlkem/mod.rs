//! ML-KEM: eight coefficients to a vector, 32 vectors to a polynomial.
//!
//! `pqz-mlkem`'s `Arithmetic` trait states what each kernel computes, and for which bounds.

mod compress;
mod ntt;
mod sample;
#[path = "../../../pqz-zarch/src/mlkem/shared.rs"]
mod shared;

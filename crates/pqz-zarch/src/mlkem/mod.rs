//! Vector kernels for ML-KEM.
//!
//! `pqz-mlkem`'s `Arithmetic` trait states what each computes, and for which bounds. Outside those
//! bounds a result is wrong but memory stays safe.
#![allow(missing_docs, reason = "documented once, on the trait")]

mod shared;

pub use shared::*;

use crate::Vx;
use crate::memory::Plain;

// SAFETY: each wraps an array of integers.
unsafe impl Plain for Poly {}
// SAFETY: as above.
unsafe impl Plain for NttPoly {}
// SAFETY: as above.
unsafe impl Plain for Factor {}

include_kernels!("mlkem");

kernels! { "mlkem":
    pub fn ntt(f_hat: &mut NttPoly, f: &Poly);
    pub fn inverse_ntt(f: &mut Poly, f_hat: &NttPoly);
    pub fn factor(factor: &mut Factor, f_hat: &NttPoly);
    // Private, and an exception to the macro's rule: `dot` answers for the pointers.
    fn dot_terms(sum: &mut NttPoly, a: *const NttPoly, b: *const Factor, terms: usize);

    pub fn sample_uniform(a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> usize;
    pub fn sample_cbd2(f: &mut Poly, stream: &[u8; 128]);
    pub fn sample_cbd3(f: &mut Poly, stream: &[u8; 192]);

    pub fn encode_sum(bytes: &mut [u8; POLY_BYTES], a: &NttPoly, b: &NttPoly);
    pub fn decode(f_hat: &mut NttPoly, bytes: &[u8; POLY_BYTES]) -> bool;
    pub fn compress_sum4(bytes: &mut [u8; 128], a: &Poly, b: &Poly);
    pub fn compress_sum5(bytes: &mut [u8; 160], a: &Poly, b: &Poly);
    pub fn compress_sum10(bytes: &mut [u8; 320], a: &Poly, b: &Poly);
    pub fn compress_sum11(bytes: &mut [u8; 352], a: &Poly, b: &Poly);
    pub fn decompress4(f: &mut Poly, bytes: &[u8; 128]);
    pub fn decompress5(f: &mut Poly, bytes: &[u8; 160]);
    pub fn decompress10(f: &mut Poly, bytes: &[u8; 320]);
    pub fn decompress11(f: &mut Poly, bytes: &[u8; 352]);
    pub fn add_message(f: &mut Poly, m: &[u8; 32]);
    pub fn recover_message(m: &mut [u8; 32], v: &Poly, w: &Poly);
}

/// # Panics
/// Unless `a` and `b` have the same length, of at least 1.
#[inline]
pub fn dot(vx: Vx, sum: &mut NttPoly, a: &[NttPoly], b: &[Factor]) {
    assert!(a.len() == b.len() && !a.is_empty());
    dot_terms(vx, sum, a.as_ptr(), b.as_ptr(), a.len());
}

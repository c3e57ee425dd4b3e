//! Vector kernels for ML-KEM.
//!
//! `pqz-mlkem`'s `Kernels` trait states what each computes, and for which bounds. Outside those
//! bounds a result is wrong but memory stays safe.
#![allow(missing_docs, reason = "documented once, on the trait")]

use pqz_core::mlkem::*;

use crate::detect::Vx;

include_kernels!("mlkem");

kernels! { "mlkem":
    safe fn ntt(f_hat: &mut NttPoly, f: &Poly);
    safe fn inverse_ntt(f: &mut Poly, f_hat: &NttPoly);
    safe fn factor(factor: &mut Factor, f_hat: &NttPoly);
    /// # Safety
    /// `a` and `b` each point to `terms` values, and `terms` is at least 1.
    unsafe fn dot_terms(sum: &mut NttPoly, a: *const NttPoly, b: *const Factor, terms: usize);

    safe fn sample_uniform(a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> usize;
    safe fn sample_cbd2(f: &mut Poly, stream: &[u8; 128]);
    safe fn sample_cbd3(f: &mut Poly, stream: &[u8; 192]);

    safe fn encode_sum(bytes: &mut [u8; POLY_BYTES], a: &NttPoly, b: &NttPoly);
    safe fn decode(f_hat: &mut NttPoly, bytes: &[u8; POLY_BYTES]) -> bool;
    safe fn compress_sum4(bytes: &mut [u8; 128], a: &Poly, b: &Poly);
    safe fn compress_sum5(bytes: &mut [u8; 160], a: &Poly, b: &Poly);
    safe fn compress_sum10(bytes: &mut [u8; 320], a: &Poly, b: &Poly);
    safe fn compress_sum11(bytes: &mut [u8; 352], a: &Poly, b: &Poly);
    safe fn decompress4(f: &mut Poly, bytes: &[u8; 128]);
    safe fn decompress5(f: &mut Poly, bytes: &[u8; 160]);
    safe fn decompress10(f: &mut Poly, bytes: &[u8; 320]);
    safe fn decompress11(f: &mut Poly, bytes: &[u8; 352]);
    safe fn add_message(f: &mut Poly, m: &[u8; 32]);
    safe fn recover_message(m: &mut [u8; 32], v: &Poly, w: &Poly);
}

/// # Panics
/// Unless `a` and `b` have the same length, of at least 1.
#[inline]
pub fn dot(vx: Vx, sum: &mut NttPoly, a: &[NttPoly], b: &[Factor]) {
    assert!(a.len() == b.len() && !a.is_empty());
    // SAFETY: both slices have that many values, and there is at least one.
    unsafe { dot_terms(vx, sum, a.as_ptr(), b.as_ptr(), a.len()) }
}

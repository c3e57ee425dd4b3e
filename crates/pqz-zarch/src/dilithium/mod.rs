//! Vector kernels for ML-DSA and Dilithium.
//!
//! `pqz-dilithium`'s `Kernels` trait states what each computes, and for which bounds. Outside
//! those bounds a result is wrong but memory stays safe.
#![allow(missing_docs, reason = "documented once, on the trait")]

mod order;

pub use order::vector_position;
use pqz_core::dilithium::*;

use crate::detect::Vx;

include_kernels!("dilithium");

kernels! { "dilithium":
    safe fn ntt(w_hat: &mut NttPoly, w: &Poly);
    safe fn inverse_ntt(w: &mut Poly, w_hat: &NttPoly);
    /// # Safety
    /// `a` and `b` each point to `terms` values, and `terms` is at least 1.
    unsafe fn dot_terms(sum: &mut NttPoly, a: *const NttPoly, b: *const NttPoly, terms: usize);

    safe fn sample_uniform(a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> bool;
    safe fn sample_eta2(s: &mut SmallPoly, stream: &[u8; ETA_BYTES]) -> bool;
    safe fn sample_eta4(s: &mut SmallPoly, stream: &[u8; ETA_BYTES]) -> bool;

    safe fn widen(w: &mut Poly, s: &SmallPoly);
    safe fn rotations(table: &mut Rotations, s: &SmallPoly, sign: i32);
    safe fn power2round(t1: &mut [u8; 320], t0: &mut [u8; 416], a_s1: &Poly, s2: &SmallPoly);
    safe fn decompose(w1: &mut SmallPoly, w: &mut Poly, gamma2: i32, multiplier: u32);
    safe fn norm(w: &Poly) -> i32;
    safe fn respond2(w: &mut Poly, c: &Challenge, tau: usize, s: &Rotations) -> i32;
    safe fn respond4(w: &mut Poly, c: &Challenge, tau: usize, s: &Rotations) -> i32;
    safe fn times_t0(ct0: &mut Poly, c: &Challenge, tau: usize, bytes: &[u8; 416]);
    safe fn make_hints(h: &mut Hints, r0: &Poly, ct0: &Poly, w1: &SmallPoly, gamma2: i32) -> u32;

    safe fn pack_eta2(bytes: &mut [u8; 96], s: &SmallPoly);
    safe fn pack_eta4(bytes: &mut [u8; 128], s: &SmallPoly);
    safe fn pack_w1_4(bytes: &mut [u8; 128], w1: &SmallPoly);
    safe fn pack_w1_6(bytes: &mut [u8; 192], w1: &SmallPoly);
    safe fn pack_z18(bytes: &mut [u8; 576], z: &Poly);
    safe fn pack_z20(bytes: &mut [u8; 640], z: &Poly);
    safe fn unpack_eta2(s: &mut SmallPoly, bytes: &[u8; 96]);
    safe fn unpack_eta4(s: &mut SmallPoly, bytes: &[u8; 128]);
    safe fn unpack_t0(t0: &mut Poly, bytes: &[u8; 416]);
    safe fn unpack_minus_t1(t1: &mut Poly, bytes: &[u8; 320]);
    safe fn unpack_z18(z: &mut Poly, bytes: &[u8; 576]);
    safe fn unpack_z20(z: &mut Poly, bytes: &[u8; 640]);
}

/// # Panics
/// Unless `a` and `b` have the same length, of at least 1.
#[inline]
pub fn dot(vx: Vx, sum: &mut NttPoly, a: &[NttPoly], b: &[NttPoly]) {
    assert!(a.len() == b.len() && !a.is_empty());
    // SAFETY: both slices have that many values, and there is at least one.
    unsafe { dot_terms(vx, sum, a.as_ptr(), b.as_ptr(), a.len()) }
}

//! Vector kernels for ML-DSA and Dilithium.
//!
//! `pqz-dilithium`'s `Arithmetic` trait states what each computes, and for which bounds. Outside
//! those bounds a result is wrong but memory stays safe.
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
unsafe impl Plain for SmallPoly {}
// SAFETY: as above.
unsafe impl Plain for Hints {}
// SAFETY: as above.
unsafe impl Plain for Rotations {}
// SAFETY: both fields are integers.
unsafe impl Plain for Challenge {}

include_kernels!("dilithium");

kernels! { "dilithium":
    pub fn ntt(w_hat: &mut NttPoly, w: &Poly);
    pub fn inverse_ntt(w: &mut Poly, w_hat: &NttPoly);
    // Private, and an exception to the macro's rule: `dot` answers for the pointers.
    fn dot_terms(sum: &mut NttPoly, a: *const NttPoly, b: *const NttPoly, terms: usize);

    pub fn sample_uniform(a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> bool;
    pub fn sample_eta2(s: &mut SmallPoly, stream: &[u8; ETA_BYTES]) -> bool;
    pub fn sample_eta4(s: &mut SmallPoly, stream: &[u8; ETA_BYTES]) -> bool;

    pub fn widen(w: &mut Poly, s: &SmallPoly);
    pub fn rotations(table: &mut Rotations, s: &SmallPoly, sign: i32);
    pub fn power2round(t1: &mut [u8; 320], t0: &mut [u8; 416], a_s1: &Poly, s2: &SmallPoly);
    pub fn decompose(w1: &mut SmallPoly, w: &mut Poly, gamma2: i32, multiplier: u32);
    pub fn norm(w: &Poly) -> i32;
    pub fn respond2(w: &mut Poly, c: &Challenge, tau: usize, s: &Rotations) -> i32;
    pub fn respond4(w: &mut Poly, c: &Challenge, tau: usize, s: &Rotations) -> i32;
    pub fn make_hints(h: &mut Hints, r0: &Poly, ct0: &Poly, w1: &SmallPoly, gamma2: i32) -> u32;

    pub fn pack_eta2(bytes: &mut [u8; 96], s: &SmallPoly);
    pub fn pack_eta4(bytes: &mut [u8; 128], s: &SmallPoly);
    pub fn pack_w1_4(bytes: &mut [u8; 128], w1: &SmallPoly);
    pub fn pack_w1_6(bytes: &mut [u8; 192], w1: &SmallPoly);
    pub fn pack_z18(bytes: &mut [u8; 576], z: &Poly);
    pub fn pack_z20(bytes: &mut [u8; 640], z: &Poly);
    pub fn unpack_eta2(s: &mut SmallPoly, bytes: &[u8; 96]);
    pub fn unpack_eta4(s: &mut SmallPoly, bytes: &[u8; 128]);
    pub fn unpack_t0(t0: &mut Poly, bytes: &[u8; 416]);
    pub fn unpack_minus_t1(t1: &mut Poly, bytes: &[u8; 320]);
    pub fn unpack_z18(z: &mut Poly, bytes: &[u8; 576]);
    pub fn unpack_z20(z: &mut Poly, bytes: &[u8; 640]);
}

/// # Panics
/// Unless `a` and `b` have the same length, of at least 1.
#[inline]
pub fn dot(vx: Vx, sum: &mut NttPoly, a: &[NttPoly], b: &[NttPoly]) {
    assert!(a.len() == b.len() && !a.is_empty());
    dot_terms(vx, sum, a.as_ptr(), b.as_ptr(), a.len());
}

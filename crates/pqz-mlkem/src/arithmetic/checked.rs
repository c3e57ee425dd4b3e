//! The chosen backend, held to its contract.

use core::ops::Deref;

use pqz_core::Backend;
use pqz_core::mlkem::bounds::*;
use pqz_core::mlkem::*;

use super::arch::BACKENDS;
use super::kernels::Kernels;

/// A backend whose every stated bound is asserted in debug builds, before and after each call.
/// Operations with no bounds reach the backend through `Deref`.
#[derive(Clone, Copy)]
pub struct Arithmetic(pub &'static dyn Kernels);

impl Deref for Arithmetic {
    type Target = dyn Kernels;

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        self.0
    }
}

fn within(f: &[i16; 256], size: i32) -> bool {
    f.iter().all(|&x| i32::from(x).abs() <= size)
}

fn is_reduced(f: &[i16]) -> bool {
    f.iter().all(|x| (0..Q).contains(x))
}

/// Whether `-q < a + sign * b < 2q` throughout.
fn can_be_compressed(a: &Poly, sign: i32, b: &Poly) -> bool {
    let range = 1 - i32::from(Q)..2 * i32::from(Q);
    a.0.iter().zip(&b.0).all(|(&a, &b)| range.contains(&(i32::from(a) + sign * i32::from(b))))
}

impl Arithmetic {
    #[inline]
    pub fn new(backend: Backend) -> Self {
        Self(BACKENDS.choose(backend))
    }

    #[inline(always)]
    pub fn ntt(self, f_hat: &mut NttPoly, f: &Poly) {
        debug_assert!(within(&f.0, BELOW_Q));
        self.0.ntt(f_hat, f);
        debug_assert!(within(&f_hat.0, TRANSFORMED));
    }

    #[inline(always)]
    pub fn factor(self, factor: &mut Factor, f_hat: &NttPoly) {
        self.0.factor(factor, f_hat);
        debug_assert!(factor.0.iter().all(|half| within(half, FACTOR)));
    }

    #[inline(always)]
    pub fn dot(self, sum: &mut NttPoly, a: &[NttPoly], b: &[Factor]) {
        debug_assert!(a.len() == b.len() && (1..=MOST_TERMS).contains(&a.len()));
        debug_assert!(a.iter().all(|a| within(&a.0, BELOW_Q)));
        self.0.dot(sum, a, b);
        debug_assert!(within(&sum.0, SUM));
    }

    #[inline(always)]
    pub fn inverse_ntt(self, f: &mut Poly, f_hat: &NttPoly) {
        debug_assert!(within(&f_hat.0, SUM));
        self.0.inverse_ntt(f, f_hat);
        debug_assert!(within(&f.0, REDUCED));
    }

    #[inline(always)]
    pub fn sample_uniform(self, a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> usize {
        let count = self.0.sample_uniform(a, stream);
        debug_assert!(is_reduced(&a.0[..count]));
        count
    }

    #[inline(always)]
    pub fn sample_cbd(self, f: &mut Poly, stream: &[u8]) {
        self.0.sample_cbd(f, stream);
        debug_assert!(f.0.iter().all(|&x| 64 * usize::from(x.unsigned_abs()) <= stream.len()));
    }

    #[inline(always)]
    pub fn encode_sum(self, bytes: &mut [u8; POLY_BYTES], a: &NttPoly, b: &NttPoly) {
        debug_assert!(a.0.iter().zip(&b.0).all(|(a, &b)| a.checked_add(b).is_some()));
        self.0.encode_sum(bytes, a, b);
    }

    #[inline(always)]
    pub fn decode(self, f_hat: &mut NttPoly, bytes: &[u8; POLY_BYTES]) -> bool {
        let reduced = self.0.decode(f_hat, bytes);
        debug_assert_eq!(reduced, is_reduced(&f_hat.0));
        reduced
    }

    #[inline(always)]
    pub fn compress_sum(self, bytes: &mut [u8], a: &Poly, b: &Poly) {
        debug_assert!(can_be_compressed(a, 1, b));
        self.0.compress_sum(bytes, a, b);
    }

    #[inline(always)]
    pub fn decompress(self, f: &mut Poly, bytes: &[u8]) {
        self.0.decompress(f, bytes);
        debug_assert!(is_reduced(&f.0));
    }

    #[inline(always)]
    pub fn recover_message(self, m: &mut [u8; 32], v: &Poly, w: &Poly) {
        debug_assert!(can_be_compressed(v, -1, w));
        self.0.recover_message(m, v, w);
    }
}

//! The chosen backend, held to its contract.

use core::ops::Deref;

use pqz_core::Backend;
use pqz_core::dilithium::bounds::*;
use pqz_core::dilithium::*;

use super::arch::BACKENDS;
use super::kernels::Kernels;
use crate::params::{Eta, Gamma1, Gamma2, T0_BYTES, T1_BYTES};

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

fn between<T: Copy + Into<i32>>(low: i32, values: &[T], high: i32) -> bool {
    values.iter().all(|&x| low <= x.into() && x.into() <= high)
}

fn within<T: Copy + Into<i32>>(values: &[T], size: i32) -> bool {
    between(-size, values, size)
}

/// The distance between the least entry and the greatest, which is twice the largest size in `s`.
fn spread(Rotations(table): &Rotations) -> i32 {
    let entries = || table.as_flattened().iter().map(|&x| i32::from(x));
    entries().fold(i32::MIN, i32::max) - entries().fold(i32::MAX, i32::min)
}

/// Only the last factor on the left may be as large as those on the right.
fn are_factors(a: &[NttPoly], b: &[NttPoly]) -> bool {
    let bound = |term| if term + 1 == a.len() { TRANSFORMED } else { BELOW_Q };
    let fit = |(term, (a, b)): (usize, (&NttPoly, &NttPoly))| {
        within(&a.0, bound(term)) && within(&b.0, TRANSFORMED)
    };
    a.len() == b.len()
        && (1..=MOST_TERMS).contains(&a.len())
        && a.iter().zip(b).enumerate().all(fit)
}

impl Arithmetic {
    #[inline]
    pub fn new(backend: Backend) -> Self {
        Self(BACKENDS.choose(backend))
    }

    #[inline(always)]
    pub fn ntt(self, w_hat: &mut NttPoly, w: &Poly) {
        debug_assert!(within(&w.0, BELOW_Q));
        self.0.ntt(w_hat, w);
        debug_assert!(within(&w_hat.0, TRANSFORMED));
    }

    #[inline(always)]
    pub fn dot(self, sum: &mut NttPoly, a: &[NttPoly], b: &[NttPoly]) {
        debug_assert!(are_factors(a, b));
        self.0.dot(sum, a, b);
        debug_assert!(within(&sum.0, BELOW_Q));
    }

    #[inline(always)]
    pub fn inverse_ntt(self, w: &mut Poly, w_hat: &NttPoly) {
        debug_assert!(within(&w_hat.0, BELOW_Q));
        self.0.inverse_ntt(w, w_hat);
        debug_assert!(within(&w.0, REDUCED));
    }

    #[inline(always)]
    pub fn sample_uniform(self, a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> bool {
        let whole = self.0.sample_uniform(a, stream);
        debug_assert!(!whole || between(0, &a.0, Q - 1));
        whole
    }

    #[inline(always)]
    pub fn sample_eta(self, eta: Eta, s: &mut SmallPoly, stream: &[u8; ETA_BYTES]) -> bool {
        let whole = self.0.sample_eta(eta, s, stream);
        debug_assert!(!whole || within(&s.0, eta as i32));
        whole
    }

    #[inline(always)]
    pub fn rotations(self, table: &mut Rotations, s: &SmallPoly, sign: i8) {
        debug_assert!(sign.abs() == 1 && within(&s.0, 4));
        self.0.rotations(table, s, sign);
    }

    #[inline(always)]
    pub fn power2round(
        self,
        t1: &mut [u8; T1_BYTES],
        t0: &mut [u8; T0_BYTES],
        a_s1: &Poly,
        s2: &SmallPoly,
    ) {
        debug_assert!(within(&a_s1.0, REDUCED));
        self.0.power2round(t1, t0, a_s1, s2);
    }

    #[inline(always)]
    pub fn decompose(self, gamma2: Gamma2, w1: &mut SmallPoly, w: &mut Poly) {
        debug_assert!(within(&w.0, REDUCED));
        self.0.decompose(gamma2, w1, w);
        debug_assert!(within(&w.0, gamma2 as i32));
        debug_assert!(between(0, &w1.0, i32::from(gamma2.steps()) - 1));
    }

    #[inline(always)]
    pub fn is_below(self, w: &Poly, bound: i32) -> bool {
        debug_assert!(within(&w.0, (1 << 30) - 1));
        self.0.is_below(w, bound)
    }

    #[inline(always)]
    pub fn respond(
        self,
        eta: Eta,
        w: &mut Poly,
        c: &Challenge,
        tau: usize,
        s: &Rotations,
        bound: i32,
    ) -> bool {
        debug_assert!(within(&w.0, (1 << 29) - 1) && spread(s) <= 2 * eta as i32 && tau <= 62);
        let short = self.0.respond(eta, w, c, tau, s, bound);
        debug_assert_eq!(short, within(&w.0, bound - 1));
        short
    }

    #[inline(always)]
    pub fn pack_eta(self, eta: Eta, bytes: &mut [u8], s: &SmallPoly) {
        debug_assert!(within(&s.0, eta as i32));
        self.0.pack_eta(eta, bytes, s);
    }

    #[inline(always)]
    pub fn pack_w1(self, gamma2: Gamma2, bytes: &mut [u8], w1: &SmallPoly) {
        debug_assert!(between(0, &w1.0, i32::from(gamma2.steps()) - 1));
        self.0.pack_w1(gamma2, bytes, w1);
    }

    #[inline(always)]
    pub fn pack_z(self, gamma1: Gamma1, bytes: &mut [u8], z: &Poly) {
        debug_assert!(between(1 - gamma1 as i32, &z.0, gamma1 as i32));
        self.0.pack_z(gamma1, bytes, z);
    }
}

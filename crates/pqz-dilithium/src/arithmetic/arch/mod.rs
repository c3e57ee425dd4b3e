//! The IBM Z backend: each operation is one kernel. A processor that has no file of its own gets
//! this one, and finds no vector unit.

use pqz_core::dilithium::*;
use pqz_core::memory::{exact, exact_mut};
use pqz_core::{Engine, Family, Gate};
use pqz_zarch::{Vx, dilithium as kernel};

use super::kernels::{Kernels, Portable, TimesT0};
use super::self_test::self_test;
use crate::params::{Eta, Gamma1, Gamma2, T0_BYTES, T1_BYTES};

pub static BACKENDS: Family<&dyn Kernels, 1> = Family::new(
    [Gate::new(Engine::Vector, || Some(Vx::detect()?.as_static()), self_test)],
    &Portable,
);

impl TimesT0 for Vx {
    fn multiply(&self, ct0: &mut Poly, c: &Challenge, tau: usize, t0: &[u8; T0_BYTES]) {
        kernel::times_t0(*self, ct0, c, tau, t0);
    }
}

impl Kernels for Vx {
    #[cfg(test)]
    fn position(&self, i: usize) -> usize {
        kernel::vector_position(i)
    }

    fn ntt(&self, w_hat: &mut NttPoly, w: &Poly) {
        kernel::ntt(*self, w_hat, w);
    }

    fn dot(&self, sum: &mut NttPoly, a: &[NttPoly], b: &[NttPoly]) {
        kernel::dot(*self, sum, a, b);
    }

    fn inverse_ntt(&self, w: &mut Poly, w_hat: &NttPoly) {
        kernel::inverse_ntt(*self, w, w_hat);
    }

    fn sample_uniform(&self, a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> bool {
        kernel::sample_uniform(*self, a, stream)
    }

    fn sample_eta(&self, eta: Eta, s: &mut SmallPoly, stream: &[u8; ETA_BYTES]) -> bool {
        match eta {
            Eta::Two => kernel::sample_eta2(*self, s, stream),
            Eta::Four => kernel::sample_eta4(*self, s, stream),
        }
    }

    fn widen(&self, w: &mut Poly, s: &SmallPoly) {
        kernel::widen(*self, w, s);
    }

    fn rotations(&self, table: &mut Rotations, s: &SmallPoly, sign: i8) {
        kernel::rotations(*self, table, s, sign.into());
    }

    fn power2round(
        &self,
        t1: &mut [u8; T1_BYTES],
        t0: &mut [u8; T0_BYTES],
        a_s1: &Poly,
        s2: &SmallPoly,
    ) {
        kernel::power2round(*self, t1, t0, a_s1, s2);
    }

    fn decompose(&self, gamma2: Gamma2, w1: &mut SmallPoly, w: &mut Poly) {
        let multiplier = match gamma2 {
            Gamma2::Over88 => const { decompose_multiplier(Gamma2::Over88 as i32) },
            Gamma2::Over32 => const { decompose_multiplier(Gamma2::Over32 as i32) },
        };
        kernel::decompose(*self, w1, w, gamma2 as i32, multiplier);
    }

    fn is_below(&self, w: &Poly, bound: i32) -> bool {
        kernel::norm(*self, w) < bound
    }

    fn respond(
        &self,
        eta: Eta,
        w: &mut Poly,
        c: &Challenge,
        tau: usize,
        s: &Rotations,
        bound: i32,
    ) -> bool {
        let norm = match eta {
            Eta::Two => kernel::respond2(*self, w, c, tau, s),
            Eta::Four => kernel::respond4(*self, w, c, tau, s),
        };
        norm < bound
    }

    fn times_t0(&self) -> Option<&dyn TimesT0> {
        Some(self)
    }

    fn make_hints(
        &self,
        gamma2: Gamma2,
        h: &mut Hints,
        r0: &Poly,
        ct0: &Poly,
        w1: &SmallPoly,
    ) -> u32 {
        kernel::make_hints(*self, h, r0, ct0, w1, gamma2 as i32)
    }

    fn pack_eta(&self, eta: Eta, bytes: &mut [u8], s: &SmallPoly) {
        match eta {
            Eta::Two => kernel::pack_eta2(*self, exact_mut(bytes), s),
            Eta::Four => kernel::pack_eta4(*self, exact_mut(bytes), s),
        }
    }

    fn unpack_eta(&self, eta: Eta, s: &mut SmallPoly, bytes: &[u8]) {
        match eta {
            Eta::Two => kernel::unpack_eta2(*self, s, exact(bytes)),
            Eta::Four => kernel::unpack_eta4(*self, s, exact(bytes)),
        }
    }

    fn unpack_t0(&self, t0: &mut Poly, bytes: &[u8; T0_BYTES]) {
        kernel::unpack_t0(*self, t0, bytes);
    }

    fn unpack_minus_t1(&self, t1: &mut Poly, bytes: &[u8; T1_BYTES]) {
        kernel::unpack_minus_t1(*self, t1, bytes);
    }

    fn pack_w1(&self, gamma2: Gamma2, bytes: &mut [u8], w1: &SmallPoly) {
        match gamma2 {
            Gamma2::Over88 => kernel::pack_w1_6(*self, exact_mut(bytes), w1),
            Gamma2::Over32 => kernel::pack_w1_4(*self, exact_mut(bytes), w1),
        }
    }

    fn pack_z(&self, gamma1: Gamma1, bytes: &mut [u8], z: &Poly) {
        match gamma1 {
            Gamma1::Pow17 => kernel::pack_z18(*self, exact_mut(bytes), z),
            Gamma1::Pow19 => kernel::pack_z20(*self, exact_mut(bytes), z),
        }
    }

    fn unpack_z(&self, gamma1: Gamma1, z: &mut Poly, bytes: &[u8]) {
        match gamma1 {
            Gamma1::Pow17 => kernel::unpack_z18(*self, z, exact(bytes)),
            Gamma1::Pow19 => kernel::unpack_z20(*self, z, exact(bytes)),
        }
    }
}

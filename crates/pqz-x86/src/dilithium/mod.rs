//! The kernels of ML-DSA and Dilithium, on eight coefficients at a time and in the standard's order.
//!
//! `ETA` is the bound on a secret's coefficients, and `WIDTH` the bits of a packed one.

mod ntt;
mod pack;
mod round;
mod sample;
mod small;

use pqz_core::dilithium::*;

use crate::detect::kernels;

kernels! {
    fn ntt(w_hat: &mut NttPoly, w: &Poly) = ntt::forward;
    fn dot(sum: &mut NttPoly, a: &[NttPoly], b: &[NttPoly]) = ntt::dot;
    fn inverse_ntt(w: &mut Poly, w_hat: &NttPoly) = ntt::inverse;
    fn sample_uniform(a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> bool = sample::uniform;
    fn sample_eta<ETA>(s: &mut SmallPoly, stream: &[u8; ETA_BYTES]) -> bool = sample::eta::<ETA>;
    fn widen(w: &mut Poly, s: &SmallPoly) = small::widen;
    fn rotations(table: &mut Rotations, s: &SmallPoly, sign: i8) = small::rotations;
    fn add_product<ETA>(w: &mut Poly, c: &Challenge, tau: usize, s: &Rotations) = small::add_product::<ETA>;
    fn power2round(t1: &mut [u8; 320], t0: &mut [u8; 416], a_s1: &Poly, s2: &SmallPoly) = round::power2round;
    fn decompose<GAMMA2>(w1: &mut SmallPoly, w: &mut Poly) = round::decompose::<GAMMA2>;
    fn is_below(w: &Poly, bound: i32) -> bool = round::is_below;
    fn make_hints(gamma2: i32, h: &mut Hints, r0: &Poly, ct0: &Poly, w1: &SmallPoly) -> u32 = round::make_hints;
    fn pack_eta<ETA>(bytes: &mut [u8], s: &SmallPoly) = pack::pack_eta::<ETA>;
    fn unpack_eta<ETA>(s: &mut SmallPoly, bytes: &[u8]) = pack::unpack_eta::<ETA>;
    fn unpack_minus_t1(t1: &mut Poly, bytes: &[u8; 320]) = pack::unpack_minus_t1;
    fn pack_w1<WIDTH>(bytes: &mut [u8], w1: &SmallPoly) = pack::pack_w1::<WIDTH>;
    fn pack_centred<WIDTH>(bytes: &mut [u8], z: &Poly) = pack::pack_centred::<WIDTH>;
    fn unpack_centred<WIDTH>(z: &mut Poly, bytes: &[u8]) = pack::unpack_centred::<WIDTH>;
}

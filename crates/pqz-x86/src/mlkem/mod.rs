//! ML-KEM's kernels, on sixteen coefficients at a time and in the standard's order.

mod compress;
mod ntt;
mod sample;

use pqz_core::mlkem::{Factor, NttPoly, POLY_BYTES, Poly, UNIFORM_BYTES};

use crate::detect::kernels;

kernels! {
    fn ntt(f_hat: &mut NttPoly, f: &Poly) = ntt::forward;
    fn factor(factor: &mut Factor, f_hat: &NttPoly) = ntt::factor;
    fn dot(sum: &mut NttPoly, a: &[NttPoly], b: &[Factor]) = ntt::dot;
    fn inverse_ntt(f: &mut Poly, f_hat: &NttPoly) = ntt::inverse;
    fn sample_uniform(a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> usize = sample::uniform;
    fn sample_cbd(f: &mut Poly, stream: &[u8]) = sample::cbd;
    fn encode_sum(bytes: &mut [u8; POLY_BYTES], a: &NttPoly, b: &NttPoly) = compress::encode_sum;
    fn decode(f_hat: &mut NttPoly, bytes: &[u8; POLY_BYTES]) -> bool = compress::decode;
    fn compress_sum(bytes: &mut [u8], a: &Poly, b: &Poly) = compress::compress_sum;
    fn decompress(f: &mut Poly, bytes: &[u8]) = compress::decompress;
    fn add_message(f: &mut Poly, m: &[u8; 32]) = compress::add_message;
    fn recover_message(m: &mut [u8; 32], v: &Poly, w: &Poly) = compress::recover_message;
}

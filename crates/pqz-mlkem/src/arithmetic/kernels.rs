//! What a backend computes, a whole polynomial at a time.

use pqz_core::mlkem::*;

use super::portable;

/// The one contract that every backend meets. Algorithm numbers are those of FIPS 203.
///
/// Byte slices have exactly the packed length. Only `sample_uniform` branches on its input, and
/// nothing divides. A coefficient's 16 bits hold up to `9.84q`.
///
/// Every backend keeps the standard's order, so it may be partial: each operation has a portable default.
/// One that replaces `factor` or `dot` replaces both.
pub trait Kernels: Sync {
    /// `x` as this backend may meet it in an [`NttPoly`]. The samplers and `decode` give values in
    /// `[0, q)`, so a backend whose own results stay there need take no others.
    #[cfg(test)]
    fn representative(&self, x: i16) -> i16 {
        x
    }

    /// NTT (Algorithm 9). Takes `|f| < q` and gives `|f_hat| < 8.75q`.
    fn ntt(&self, f_hat: &mut NttPoly, f: &Poly) {
        portable::ntt(f_hat, f);
    }

    /// Prepares any polynomial for [`dot`](Self::dot). Gives `|factor| <= 1.25q`.
    fn factor(&self, factor: &mut Factor, f_hat: &NttPoly) {
        portable::factor(factor, f_hat);
    }

    /// The sum of up to four MultiplyNTTs (Algorithm 11). Takes `|a| < q` and gives `|sum| < 1.01q`.
    fn dot(&self, sum: &mut NttPoly, a: &[NttPoly], b: &[Factor]) {
        portable::dot(sum, a, b);
    }

    /// The inverse NTT (Algorithm 10). Takes `|f_hat| < 1.01q` and gives `|f| < 3q/4`.
    fn inverse_ntt(&self, f: &mut Poly, f_hat: &NttPoly) {
        portable::inverse_ntt(f, f_hat);
    }

    /// The loop of SampleNTT (Algorithm 7), as far as `stream` goes. Gives the number of coefficients made.
    fn sample_uniform(&self, a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> usize {
        portable::sample_uniform(a, stream)
    }

    /// SamplePolyCBD (Algorithm 8), from `64 * eta` bytes.
    fn sample_cbd(&self, f: &mut Poly, stream: &[u8]) {
        portable::sample_cbd(f, stream);
    }

    /// ByteEncode12 (Algorithm 5) of `a + b` modulo q, for any sum that fits a coefficient.
    fn encode_sum(&self, bytes: &mut [u8; POLY_BYTES], a: &NttPoly, b: &NttPoly) {
        portable::encode_sum(bytes, a, b);
    }

    /// ByteDecode12 (Algorithm 6) without its reduction. True if all coefficients are below q.
    fn decode(&self, f_hat: &mut NttPoly, bytes: &[u8; POLY_BYTES]) -> bool {
        portable::decode(f_hat, bytes)
    }

    /// Compress and ByteEncode of `a + b`, into `32 d` bytes. Takes `-q < a + b < 2q`.
    fn compress_sum(&self, bytes: &mut [u8], a: &Poly, b: &Poly) {
        portable::compress_sum(bytes, a, b);
    }

    /// ByteDecode and Decompress, from `32 d` bytes. Gives `0 <= f < q`.
    fn decompress(&self, f: &mut Poly, bytes: &[u8]) {
        portable::decompress(f, bytes);
    }

    /// Adds the message at one bit for each coefficient: 0 or `(q + 1) / 2`.
    fn add_message(&self, f: &mut Poly, m: &[u8; 32]) {
        portable::add_message(f, m);
    }

    /// The message in `v - w`, for `-q < v - w < 2q`.
    fn recover_message(&self, m: &mut [u8; 32], v: &Poly, w: &Poly) {
        portable::recover_message(m, v, w);
    }
}

/// The backend that every machine has.
pub struct Portable;

impl Kernels for Portable {}

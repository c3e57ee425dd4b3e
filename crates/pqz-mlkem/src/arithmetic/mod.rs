//! What a backend computes, a whole polynomial at a time.

#[cfg(test)]
mod bounds;
mod portable;
mod self_test;
#[cfg(test)]
mod tests;
mod vector;

pub use portable::{Portable, parse_uniform};
pub use pqz_zarch::mlkem::{Factor, NttPoly, POLY_BYTES, Poly, Q, UNIFORM_BYTES};
pub use self_test::GATE;
#[cfg(feature = "unstable-internals")]
pub use self_test::self_test;

/// The one contract that every backend meets. Algorithm numbers are those of FIPS 203.
///
/// Byte slices have exactly the packed length. Only `sample_uniform` branches on its input, and
/// nothing divides. A coefficient holds `9.84q`.
pub trait Arithmetic: Copy {
    /// NTT (Algorithm 9). Takes `|f| <= q` and gives `|f_hat| < 8.75q`.
    fn ntt(self, f_hat: &mut NttPoly, f: &Poly);

    /// Prepares any polynomial for [`dot`](Self::dot), with coefficients within `1.25q`.
    fn factor(self, factor: &mut Factor, f_hat: &NttPoly);

    /// The sum of up to four MultiplyNTTs (Algorithm 11). Takes `|a| < q` and gives `|sum| < 1.01q`.
    fn dot(self, sum: &mut NttPoly, a: &[NttPoly], b: &[Factor]);

    /// The inverse NTT (Algorithm 10). Takes `|f_hat| < 1.01q` and gives `|f| < 3q/4`.
    fn inverse_ntt(self, f: &mut Poly, f_hat: &NttPoly);

    /// The loop of SampleNTT (Algorithm 7), as far as `stream` goes. Gives the coefficients made.
    fn sample_uniform(self, a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> usize;

    /// SamplePolyCBD (Algorithm 8), from `64 * eta` bytes.
    fn sample_cbd(self, f: &mut Poly, stream: &[u8]);

    /// ByteEncode12 (Algorithm 5) of `a + b` modulo q, for any sum that fits a coefficient.
    fn encode_sum(self, bytes: &mut [u8; POLY_BYTES], a: &NttPoly, b: &NttPoly);

    /// ByteDecode12 (Algorithm 6) without its reduction. True if all coefficients are below q.
    fn decode(self, f_hat: &mut NttPoly, bytes: &[u8; POLY_BYTES]) -> bool;

    /// Compress and ByteEncode of `a + b`, into `32 d` bytes. Takes `-q < a + b < 2q`.
    fn compress_sum(self, bytes: &mut [u8], a: &Poly, b: &Poly);

    /// ByteDecode and Decompress, from `32 d` bytes. Gives `0 <= f < q`.
    fn decompress(self, f: &mut Poly, bytes: &[u8]);

    /// Adds the message at one bit for each coefficient: 0 or `(q + 1) / 2`.
    fn add_message(self, f: &mut Poly, m: &[u8; 32]);

    /// The message in `v - w`, for `-q < v - w < 2q`.
    fn recover_message(self, m: &mut [u8; 32], v: &Poly, w: &Poly);
}

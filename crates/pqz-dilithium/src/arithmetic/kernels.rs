//! What a backend computes, a whole polynomial at a time.

use pqz_core::dilithium::*;

use super::portable;
use crate::params::{Eta, Gamma1, Gamma2, T0_BYTES, T1_BYTES};

/// The one contract that every backend meets. Algorithm numbers are those of FIPS 204.
///
/// An [`NttPoly`] is in its backend's own order and means nothing to another. Byte slices have
/// exactly the packed length. Only the samplers branch on their input, and the only other addresses
/// that depend on it are those that the challenge picks.
///
/// A backend may be partial: what does not depend on that order has a portable default.
pub trait Kernels: Sync {
    /// Where this backend keeps coefficient `i` of an [`NttPoly`].
    #[cfg(test)]
    fn position(&self, i: usize) -> usize;

    /// `x` as this backend may meet it in an [`NttPoly`]. The sampler gives values in `[0, q)`, so
    /// a backend whose own results stay there need take no others.
    #[cfg(test)]
    fn representative(&self, x: i32) -> i32 {
        x
    }

    /// NTT (Algorithm 41). Takes `|w| < q` and gives `|w_hat| < 10q`.
    fn ntt(&self, w_hat: &mut NttPoly, w: &Poly);

    /// The sum of the products `a[i] * b[i]`, divided by 2^32. Gives `|sum| < q`. It takes up to seven terms of
    /// `q * 10q` and then one of `10q * 10q`, which is what verification forms.
    fn dot(&self, sum: &mut NttPoly, a: &[NttPoly], b: &[NttPoly]) {
        portable::dot(sum, a, b);
    }

    /// The inverse NTT (Algorithm 42), times 2^32. Takes `|w_hat| < q` and gives `|w| < 3q/4`, so a
    /// coefficient whose true value is within `q/4` comes out as exactly that.
    fn inverse_ntt(&self, w: &mut Poly, w_hat: &NttPoly);

    /// RejNTTPoly (Algorithm 30), or false if `stream` holds too few candidates below q.
    fn sample_uniform(&self, a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> bool;

    /// RejBoundedPoly (Algorithm 31), or false if `stream` holds too few candidates in range.
    fn sample_eta(&self, eta: Eta, s: &mut SmallPoly, stream: &[u8; ETA_BYTES]) -> bool {
        portable::sample_eta(eta, s, stream)
    }

    /// Copies the coefficients of `s` into 32-bit words.
    fn widen(&self, w: &mut Poly, s: &SmallPoly) {
        portable::widen(w, s);
    }

    /// The rotations of `sign * s`, for a sign of 1 or -1 and `|s| <= 4`. A backend may add one
    /// constant to every entry, so it replaces this and [`respond`](Self::respond) together.
    fn rotations(&self, table: &mut Rotations, s: &SmallPoly, sign: i8) {
        portable::rotations(table, s, sign);
    }

    /// Power2Round (Algorithm 35) of `a_s1 + s2`, with both parts packed. Takes `|a_s1| < 3q/4`.
    fn power2round(
        &self,
        t1: &mut [u8; T1_BYTES],
        t0: &mut [u8; T0_BYTES],
        a_s1: &Poly,
        s2: &SmallPoly,
    ) {
        portable::power2round(t1, t0, a_s1, s2);
    }

    /// Decompose (Algorithm 36). Takes `|w| < 3q/4` and leaves the low parts in `w`.
    fn decompose(&self, gamma2: Gamma2, w1: &mut SmallPoly, w: &mut Poly) {
        portable::decompose(gamma2, w1, w);
    }

    /// Whether `|w| < bound` throughout. Takes `|w| < 2^30`.
    fn is_below(&self, w: &Poly, bound: i32) -> bool {
        portable::is_below(w, bound)
    }

    /// Adds `c * s` to `w`, and tells whether `|w| < bound` then. Takes `|w| < 2^29`, `|s| <= eta`
    /// and a challenge of `tau` terms, from 2 to 62.
    fn respond(
        &self,
        eta: Eta,
        w: &mut Poly,
        c: &Challenge,
        tau: usize,
        s: &Rotations,
        bound: i32,
    ) -> bool {
        portable::respond(eta, w, c, tau, s, bound)
    }

    /// The exact product of a challenge and a packed t0, if this backend has a quicker way to it than the NTT.
    fn times_t0(&self) -> Option<&dyn TimesT0> {
        None
    }

    /// MakeHint (Algorithm 39), from `r0 = w0 - c * s2` and the high part of `w`: a hint is needed
    /// where `r0 + ct0` is not a low part for `w1`. Gives the number of hints.
    fn make_hints(
        &self,
        gamma2: Gamma2,
        h: &mut Hints,
        r0: &Poly,
        ct0: &Poly,
        w1: &SmallPoly,
    ) -> u32 {
        portable::make_hints(gamma2, h, r0, ct0, w1)
    }

    /// BitPack (Algorithm 17) for `|s| <= eta`.
    fn pack_eta(&self, eta: Eta, bytes: &mut [u8], s: &SmallPoly) {
        portable::pack_eta(eta, bytes, s);
    }

    /// BitUnpack (Algorithm 19). Malformed input gives coefficients below `-eta`.
    fn unpack_eta(&self, eta: Eta, s: &mut SmallPoly, bytes: &[u8]) {
        portable::unpack_eta(eta, s, bytes);
    }

    /// BitUnpack for t0.
    fn unpack_t0(&self, t0: &mut Poly, bytes: &[u8; T0_BYTES]) {
        portable::unpack_t0(t0, bytes);
    }

    /// SimpleBitUnpack (Algorithm 18) for t1, times `-2^d`.
    fn unpack_minus_t1(&self, t1: &mut Poly, bytes: &[u8; T1_BYTES]) {
        portable::unpack_minus_t1(t1, bytes);
    }

    /// SimpleBitPack (Algorithm 16) for high parts.
    fn pack_w1(&self, gamma2: Gamma2, bytes: &mut [u8], w1: &SmallPoly) {
        portable::pack_w1(gamma2, bytes, w1);
    }

    /// BitPack for `-gamma1 < z <= gamma1`.
    fn pack_z(&self, gamma1: Gamma1, bytes: &mut [u8], z: &Poly) {
        portable::pack_z(gamma1, bytes, z);
    }

    /// BitUnpack for z, and for the mask y.
    fn unpack_z(&self, gamma1: Gamma1, z: &mut Poly, bytes: &[u8]) {
        portable::unpack_z(gamma1, z, bytes);
    }
}

/// See [`Kernels::times_t0`].
pub trait TimesT0 {
    /// The product with the first `tau` terms of `c`, which may be up to 63.
    fn multiply(&self, ct0: &mut Poly, c: &Challenge, tau: usize, t0: &[u8; T0_BYTES]);
}

/// The backend that every machine has. It keeps the standard's order.
pub struct Portable;

impl Kernels for Portable {
    #[cfg(test)]
    fn position(&self, i: usize) -> usize {
        i
    }

    fn ntt(&self, w_hat: &mut NttPoly, w: &Poly) {
        portable::ntt(w_hat, w);
    }

    fn inverse_ntt(&self, w: &mut Poly, w_hat: &NttPoly) {
        portable::inverse_ntt(w, w_hat);
    }

    fn sample_uniform(&self, a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> bool {
        portable::sample_uniform(a, stream)
    }
}

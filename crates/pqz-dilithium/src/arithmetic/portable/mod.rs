//! The backend for every other machine, in safe Rust.

mod ntt;

use pqz_xof::bits::{pack, unpack};
use pqz_zarch::dilithium::decompose_multiplier;

use super::*;

#[derive(Clone, Copy)]
pub struct Portable;

/// The representative in `[0, q)`, for `-q <= x < q`.
#[inline(always)]
fn lift(x: i32) -> i32 {
    x + (x >> 31 & Q)
}

/// Negative if `|x| < bound`, with no comparison for a compiler to turn into a branch.
#[inline(always)]
fn below(x: i32, bound: i32) -> i32 {
    (x - bound) & (-x - bound)
}

/// With `u = (w + gamma2) mod q`, the standard's special case needs no test: it lands in
/// `u < gamma2`, beside the other values whose high part is 0.
fn decompose<const GAMMA2: i32>(w1: &mut SmallPoly, w: &mut Poly) {
    let multiplier = u64::from(const { decompose_multiplier(GAMMA2) });
    for (high, low) in w1.0.iter_mut().zip(&mut w.0) {
        let u = lift(*low + GAMMA2);
        let r1 = ((u64::from(u as u32) * multiplier) >> 48) as i32;
        (*high, *low) = (r1 as i8, u - GAMMA2 - r1 * 2 * GAMMA2);
    }
}

/// The loop of RejBoundedPoly. Its addresses depend on which half-bytes are refused, as in the
/// standard. That says nothing about the values of the others.
#[inline(always)]
fn sample_eta(s: &mut SmallPoly, stream: &[u8], limit: u8, value: impl Fn(u8) -> i8) -> bool {
    let (mut taken, mut count) = ([0; 258], 0);
    for byte in stream {
        for half in [byte & 15, byte >> 4] {
            taken[count] = half;
            count += usize::from(half < limit);
        }
        if count >= 256 {
            s.0.iter_mut().zip(taken).for_each(|(s, half)| *s = value(half));
            return true;
        }
    }
    false
}

impl Arithmetic for Portable {
    fn ntt(self, w_hat: &mut NttPoly, w: &Poly) {
        debug_assert!(self.is_below(w, Q));
        w_hat.0 = w.0;
        ntt::forward(&mut w_hat.0);
    }

    fn dot(self, sum: &mut NttPoly, a: &[NttPoly], b: &[NttPoly]) {
        ntt::dot(sum, a, b);
    }

    fn inverse_ntt(self, w: &mut Poly, w_hat: &NttPoly) {
        w.0 = w_hat.0;
        debug_assert!(self.is_below(w, Q));
        ntt::inverse(&mut w.0);
    }

    fn sample_uniform(self, a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> bool {
        let mut count = 0;
        for &[b0, b1, b2] in stream.as_chunks().0 {
            a.0[count] = i32::from_le_bytes([b0, b1, b2 & 0x7f, 0]);
            count += usize::from(a.0[count] < Q);
            if count >= 256 {
                return true;
            }
        }
        false
    }

    fn sample_eta(self, eta: Eta, s: &mut SmallPoly, stream: &[u8; ETA_BYTES]) -> bool {
        match eta {
            // `13 * b >> 6` is `b / 5` for every half-byte.
            Eta::Two => sample_eta(s, stream, 15, |b| 2 - (b - 5 * ((13 * b) >> 6)) as i8),
            Eta::Four => sample_eta(s, stream, 9, |b| 4 - b as i8),
        }
    }

    fn pair(self, w: &mut Poly, low: &SmallPoly, high: &SmallPoly) {
        for (i, w) in w.0.iter_mut().enumerate() {
            *w = i32::from(low.0[i]) + (i32::from(high.0[i]) << PAIR_SHIFT);
        }
    }

    fn power2round(
        self,
        t1: &mut [u8; T1_BYTES],
        t0: &mut [u8; T0_BYTES],
        a_s1: &Poly,
        s2: &SmallPoly,
    ) {
        let rounded: [u32; 256] = core::array::from_fn(|i| {
            (lift(a_s1.0[i] + i32::from(s2.0[i])) + (1 << (D - 1)) - 1) as u32
        });
        pack::<10, _>(t1, &rounded, |t| t >> D);
        // The low bits hold `t0 + 2^12 - 1`, so their complement is `2^12 - t0`.
        pack::<D, _>(t0, &rounded, |t| !t & ((1 << D) - 1));
    }

    fn decompose(self, gamma2: Gamma2, w1: &mut SmallPoly, w: &mut Poly) {
        match gamma2 {
            Gamma2::Over88 => decompose::<{ Gamma2::Over88 as i32 }>(w1, w),
            Gamma2::Over32 => decompose::<{ Gamma2::Over32 as i32 }>(w1, w),
        }
    }

    fn is_below(self, w: &Poly, bound: i32) -> bool {
        w.0.iter().fold(-1, |all, &x| all & below(x, bound)) < 0
    }

    fn respond(self, y: &mut Poly, w0: &mut Poly, cs: &Poly, z_bound: i32, r0_bound: i32) -> bool {
        let mut all = -1;
        for ((z, r0), cs) in y.0.iter_mut().zip(&mut w0.0).zip(&cs.0) {
            let cs2 = (cs + (1 << (PAIR_SHIFT - 1))) >> PAIR_SHIFT;
            *z += cs - (cs2 << PAIR_SHIFT);
            *r0 -= cs2;
            all &= below(*z, z_bound) & below(*r0, r0_bound);
        }
        all < 0
    }

    fn make_hints(
        self,
        gamma2: Gamma2,
        h: &mut Hints,
        r0: &Poly,
        ct0: &Poly,
        w1: &SmallPoly,
    ) -> u32 {
        let gamma2 = gamma2 as i32;
        for (part, word) in h.0.iter_mut().enumerate() {
            *word = (64 * part..64 * (part + 1)).fold(0, |word, i| {
                // -gamma2 itself belongs to the step below, except where the high part is 0.
                let (low, least) = (r0.0[i] + ct0.0[i], -gamma2 - (-i32::from(w1.0[i]) >> 31));
                word << 1 | u64::from(((gamma2 - low) | (low - least)) as u32 >> 31)
            });
        }
        h.0.iter().map(|word| word.count_ones()).sum()
    }

    fn pack_eta(self, eta: Eta, bytes: &mut [u8], s: &SmallPoly) {
        match eta {
            Eta::Two => pack::<3, _>(bytes, &s.0, |s| (2 - s) as u32),
            Eta::Four => pack::<4, _>(bytes, &s.0, |s| (4 - s) as u32),
        }
    }

    fn unpack_eta(self, eta: Eta, s: &mut SmallPoly, bytes: &[u8]) {
        match eta {
            Eta::Two => unpack::<3, _>(&mut s.0, bytes, |x| 2 - x as i8),
            Eta::Four => unpack::<4, _>(&mut s.0, bytes, |x| 4 - x as i8),
        }
    }

    fn unpack_t0(self, t0: &mut Poly, bytes: &[u8; T0_BYTES]) {
        unpack::<D, _>(&mut t0.0, bytes, |x| (1 << (D - 1)) - x as i32);
    }

    fn unpack_minus_t1(self, t1: &mut Poly, bytes: &[u8; T1_BYTES]) {
        unpack::<10, _>(&mut t1.0, bytes, |x| -(x as i32) << D);
    }

    fn pack_w1(self, gamma2: Gamma2, bytes: &mut [u8], w1: &SmallPoly) {
        match gamma2 {
            Gamma2::Over88 => pack::<6, _>(bytes, &w1.0, |w1| u32::from(w1 as u8)),
            Gamma2::Over32 => pack::<4, _>(bytes, &w1.0, |w1| u32::from(w1 as u8)),
        }
    }

    fn pack_z(self, gamma1: Gamma1, bytes: &mut [u8], z: &Poly) {
        let encode = |z| (gamma1 as i32 - z) as u32;
        match gamma1 {
            Gamma1::Pow17 => pack::<18, _>(bytes, &z.0, encode),
            Gamma1::Pow19 => pack::<20, _>(bytes, &z.0, encode),
        }
    }

    fn unpack_z(self, gamma1: Gamma1, z: &mut Poly, bytes: &[u8]) {
        let decode = |x| gamma1 as i32 - x as i32;
        match gamma1 {
            Gamma1::Pow17 => unpack::<18, _>(&mut z.0, bytes, decode),
            Gamma1::Pow19 => unpack::<20, _>(&mut z.0, bytes, decode),
        }
    }
}

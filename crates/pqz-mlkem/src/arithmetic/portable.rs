//! The backend for every other machine, in safe Rust shaped for the compiler's vectoriser.

use core::array::from_fn;

use pqz_xof::bits::{layer, pack, unpack};
use pqz_zarch::mlkem::{
    BARRETT, INVERSE_SCALE, Q_INV, compress_multiplier, gamma, montgomery, twiddle,
};

use super::*;

#[derive(Clone, Copy)]
pub struct Portable;

macro_rules! table {
    (|$i:ident| $entry:expr) => {{
        let (mut table, mut $i) = ([0; _], 0);
        while $i < size_of_val(&table) >> 1 {
            (table[$i], $i) = ($entry, $i + 1);
        }
        table
    }};
}

/// The twiddles, and the scales of a [`Factor`]'s first half, for [`multiply`].
static ZETAS: [i16; 128] = table!(|k| montgomery(twiddle(k)));
static GAMMAS: [i16; 256] =
    table!(|i| montgomery(montgomery(if i & 1 == 0 { 1 } else { gamma(i >> 1) })));

#[inline(always)]
fn high(a: i16, b: i16) -> i16 {
    ((i32::from(a) * i32::from(b)) >> 16) as i16
}

/// `a * b / 2^16`. For a centred `b` and any `a`, the result is within `3q/4`.
#[inline(always)]
fn multiply(a: i16, b: i16) -> i16 {
    high(a, b) - high(a.wrapping_mul(b.wrapping_mul(Q_INV)), Q)
}

/// The representative in `[0, q]`.
#[inline(always)]
fn reduce(x: i16) -> i16 {
    x.wrapping_sub((high(x, BARRETT) >> 10).wrapping_mul(Q))
}

/// Compress_d for `-q < x < 2q`.
#[inline(always)]
fn compress<const D: usize>(x: i16) -> u16 {
    let x = (x + Q) as u16;
    let quotient = ((u32::from(x) * u32::from(const { compress_multiplier(D) })) >> 16) as u16;
    let remainder = (x << D).wrapping_sub(quotient.wrapping_mul(Q as u16));
    (quotient + ((Q as u16 >> 1).wrapping_sub(remainder) >> 15)) & ((1 << D) - 1)
}

fn compress_sum<const D: usize>(bytes: &mut [u8], a: &Poly, b: &Poly) {
    pack::<D, _>(bytes, &from_fn(|i| compress::<D>(a.0[i] + b.0[i])), u32::from);
}

fn decompress<const D: usize>(f: &mut Poly, bytes: &[u8]) {
    unpack::<D, _>(&mut f.0, bytes, |y| ((y * Q as u32 + (1 << (D - 1))) >> D) as i16);
}

/// Goes on with SampleNTT from coefficient `count`, and gives the new count. The matrix is public.
pub fn parse_uniform(a: &mut NttPoly, mut count: usize, stream: &[u8]) -> usize {
    for &[b0, b1, b2] in stream.as_chunks().0 {
        let both = u32::from_le_bytes([b0, b1, b2, 0]);
        for candidate in [(both & 0xfff) as i16, (both >> 12) as i16] {
            let Some(place) = a.0.get_mut(count) else { return count };
            *place = candidate;
            count += usize::from(candidate < Q);
        }
    }
    count
}

impl Arithmetic for Portable {
    /// Each layer adds less than `3q/4`.
    fn ntt(self, f_hat: &mut NttPoly, f: &Poly) {
        fn step<const LEN: usize>(f: &mut [i16; 256]) {
            layer::<LEN, _>(f, |a, b, block| {
                let t = multiply(*b, ZETAS[(128 >> LEN.ilog2()) + block]);
                (*a, *b) = (*a + t, *a - t);
            });
        }
        f_hat.0 = f.0;
        for step in
            [step::<128>, step::<64>, step::<32>, step::<16>, step::<8>, step::<4>, step::<2>]
        {
            step(&mut f_hat.0);
        }
    }

    fn factor(self, factor: &mut Factor, f_hat: &NttPoly) {
        factor.0[0] = from_fn(|i| multiply(f_hat.0[i], GAMMAS[i]));
        factor.0[1] = from_fn(|i| multiply(f_hat.0[i ^ 1], GAMMAS[0]));
    }

    fn dot(self, sum: &mut NttPoly, a: &[NttPoly], b: &[Factor]) {
        let mut wide = [[0_i32; 128]; 2];
        for (a, b) in a.iter().zip(b) {
            for (wide, b) in wide.iter_mut().zip(&b.0) {
                for (i, wide) in wide.iter_mut().enumerate() {
                    *wide += i32::from(a.0[2 * i]) * i32::from(b[2 * i])
                        + i32::from(a.0[2 * i + 1]) * i32::from(b[2 * i + 1]);
                }
            }
        }
        for (i, pair) in sum.0.as_chunks_mut().0.iter_mut().enumerate() {
            *pair = [wide[0][i], wide[1][i]]
                .map(|x| (x >> 16) as i16 - high((x as i16).wrapping_mul(Q_INV), Q));
        }
    }

    /// Sums double in each layer, so they are reduced after every third, at `8.08q` at most.
    fn inverse_ntt(self, f: &mut Poly, f_hat: &NttPoly) {
        fn step<const LEN: usize>(f: &mut [i16; 256]) {
            layer::<LEN, _>(f, |a, b, block| {
                let sum = if LEN == 8 || LEN == 64 { reduce(*a + *b) } else { *a + *b };
                (*a, *b) = (sum, multiply(*b - *a, ZETAS[(256 >> LEN.ilog2()) - 1 - block]));
            });
        }
        const SCALE: i16 = montgomery(INVERSE_SCALE);
        const SCALED_ZETA: i16 = pqz_zarch::mlkem::centred(SCALE as i32 * twiddle(1) as i32);
        f.0 = f_hat.0;
        for step in [step::<2>, step::<4>, step::<8>, step::<16>, step::<32>, step::<64>] {
            step(&mut f.0);
        }
        layer::<128, _>(&mut f.0, |a, b, _| {
            (*a, *b) = (multiply(*a + *b, SCALE), multiply(*b - *a, SCALED_ZETA))
        });
    }

    fn sample_uniform(self, a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> usize {
        parse_uniform(a, 0, stream)
    }

    fn sample_cbd(self, f: &mut Poly, stream: &[u8]) {
        if let Ok(stream) = <&[u8; 128]>::try_from(stream) {
            for (pair, &byte) in f.0.as_chunks_mut().0.iter_mut().zip(stream) {
                let sums = i16::from((byte & 0x55) + (byte >> 1 & 0x55));
                *pair = [(sums & 3) - (sums >> 2 & 3), (sums >> 4 & 3) - (sums >> 6)];
            }
        } else {
            unpack::<6, _>(&mut f.0, stream, |bits| bits as i16);
            for x in &mut f.0 {
                let sums = (*x & 0o11) + (*x >> 1 & 0o11) + (*x >> 2 & 0o11);
                *x = (sums & 7) - (sums >> 3);
            }
        }
    }

    fn encode_sum(self, bytes: &mut [u8; POLY_BYTES], a: &NttPoly, b: &NttPoly) {
        let least = |x: i16| x + (x >> 15 & Q);
        pack::<12, _>(bytes, &from_fn(|i| least(reduce(a.0[i] + b.0[i]) - Q) as u16), u32::from);
    }

    fn decode(self, f_hat: &mut NttPoly, bytes: &[u8; POLY_BYTES]) -> bool {
        unpack::<12, _>(&mut f_hat.0, bytes, |x| x as i16);
        f_hat.0.iter().fold(-1, |all, x| all & (x - Q)) < 0
    }

    fn compress_sum(self, bytes: &mut [u8], a: &Poly, b: &Poly) {
        match bytes.len() >> 5 {
            4 => compress_sum::<4>(bytes, a, b),
            5 => compress_sum::<5>(bytes, a, b),
            10 => compress_sum::<10>(bytes, a, b),
            _ => compress_sum::<11>(bytes, a, b),
        }
    }

    fn decompress(self, f: &mut Poly, bytes: &[u8]) {
        match bytes.len() >> 5 {
            4 => decompress::<4>(f, bytes),
            5 => decompress::<5>(f, bytes),
            10 => decompress::<10>(f, bytes),
            _ => decompress::<11>(f, bytes),
        }
    }

    fn add_message(self, f: &mut Poly, m: &[u8; 32]) {
        // Hidden, or a compiler may see one bit times a constant, and branch on it.
        let one = core::hint::black_box(1);
        for (f, &byte) in f.0.as_chunks_mut::<8>().0.iter_mut().zip(m) {
            f.iter_mut()
                .enumerate()
                .for_each(|(i, x)| *x += (i16::from(byte) >> i & one) * ((Q + 1) >> 1));
        }
    }

    fn recover_message(self, m: &mut [u8; 32], v: &Poly, w: &Poly) {
        pack::<1, _>(m, &from_fn(|i| compress::<1>(v.0[i] - w.0[i])), u32::from);
    }
}

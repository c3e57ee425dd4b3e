//! The operations that have another portable form on processors without SIMD.

use pqz_core::mlkem::{
    Factor, INVERSE_SCALE, NttPoly, POLY_BYTES, Poly, Q, Q_INV, centred, gamma, montgomery, twiddle,
};
use pqz_core::scalar_ntt::{self, Butterflies, Twiddles};
use pqz_core::{table, twiddles};

/// It takes factors up to 2^19 even in 32 bits.
type Fraction = pqz_core::fraction::Fraction<{ Q as i64 }>;

const fn fraction(c: i16) -> Fraction {
    Fraction::new(c as i64)
}

static TWIDDLES: Twiddles<Fraction> = twiddles!(fraction(0), |k| fraction(twiddle(k)));
static GAMMAS: [Fraction; 128] = table!(fraction(0), |i| fraction(montgomery(gamma(i))));

struct ByFractions;

impl Butterflies for ByFractions {
    type Twiddle = Fraction;
    const LAYERS: usize = 7;
    const TWIDDLES: &Twiddles<Fraction> = &TWIDDLES;

    #[inline(always)]
    fn times(x: isize, zeta: Fraction) -> isize {
        zeta.times(x)
    }

    #[inline(always)]
    fn last(a: isize, b: isize) -> (isize, isize) {
        const SCALE: Fraction = fraction(INVERSE_SCALE);
        const ZETA: Fraction = fraction(centred(twiddle(1) as i32 * INVERSE_SCALE as i32));
        (SCALE.centred_times(a + b), ZETA.centred_times(b - a))
    }
}

/// Each layer adds less than q.
pub fn ntt(f_hat: &mut NttPoly, f: &Poly) {
    scalar_ntt::forward::<ByFractions, _>(&mut f_hat.0, &f.0, |x| x);
}

/// Sums double in each layer. They are stored after the third, at `8.08q`, and end below 2^19.
pub fn inverse_ntt(f: &mut Poly, f_hat: &NttPoly) {
    scalar_ntt::inverse::<ByFractions, _>(&mut f.0, &f_hat.0, |x| x);
}

pub fn factor(Factor([straight, crossed]): &mut Factor, f_hat: &NttPoly) {
    const MONTGOMERY: Fraction = fraction(montgomery(1));
    for (i, (&[b0, b1], gamma)) in f_hat.0.as_chunks().0.iter().zip(&GAMMAS).enumerate() {
        let first = MONTGOMERY.times(b0.into()) as i16;
        straight[2 * i] = first;
        straight[2 * i + 1] = gamma.times(b1.into()) as i16;
        crossed[2 * i] = MONTGOMERY.times(b1.into()) as i16;
        crossed[2 * i + 1] = first;
    }
}

/// `wide / 2^16` modulo q, within `|wide| / 2^16 + q/2`.
#[inline(always)]
fn reduce(wide: i32) -> i16 {
    let multiple = i32::from((wide as i16).wrapping_mul(Q_INV)) * i32::from(Q);
    ((wide - multiple) >> 16) as i16
}

pub fn dot(sum: &mut NttPoly, a: &[NttPoly], b: &[Factor]) {
    for (part, sum) in sum.0.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        let mut wide = [0; 8];
        for (a, Factor([straight, crossed])) in a.iter().zip(b) {
            for (pair, [c0, c1]) in wide.as_chunks_mut().0.iter_mut().enumerate() {
                let i = 8 * part + 2 * pair;
                let a0 = i32::from(a.0[i]);
                let a1 = i32::from(a.0[i + 1]);
                let b0 = i32::from(straight[i]);
                *c0 += a0 * b0 + a1 * i32::from(straight[i + 1]);
                *c1 += a0 * i32::from(crossed[i]) + a1 * b0;
            }
        }
        sum.iter_mut().zip(wide).for_each(|(sum, wide)| *sum = reduce(wide));
    }
}

/// Continues SampleNTT from coefficient `count`. It may branch, since the matrix is public.
pub fn parse_uniform(NttPoly(a): &mut NttPoly, mut count: usize, stream: &[u8]) -> usize {
    let candidates = |&[b0, b1, b2]: &[u8; 3]| {
        [i16::from(b0) | i16::from(b1 & 15) << 8, i16::from(b1 >> 4) | i16::from(b2) << 4]
    };
    let mut rest = stream.as_chunks().0;
    // While eight more fit, the count is not tested for each.
    while let (..=248, Some((run, later))) = (count, rest.split_first_chunk::<4>()) {
        for bytes in run {
            for candidate in candidates(bytes) {
                a[count] = candidate;
                count += usize::from(candidate < Q);
            }
        }
        rest = later;
    }
    let kept = rest.iter().flat_map(candidates).filter(|&candidate| candidate < Q);
    for (x, candidate) in a[count..].iter_mut().zip(kept) {
        *x = candidate;
        count += 1;
    }
    count
}

pub fn encode_sum(bytes: &mut [u8; POLY_BYTES], a: &NttPoly, b: &NttPoly) {
    let residue = |i: usize| const { fraction(1) }.times(isize::from(a.0[i]) + isize::from(b.0[i]));
    for (pair, bytes) in bytes.as_chunks_mut().0.iter_mut().enumerate() {
        let bits = residue(2 * pair) | residue(2 * pair + 1) << 12;
        *bytes = [bits as u8, (bits >> 8) as u8, (bits >> 16) as u8];
    }
}

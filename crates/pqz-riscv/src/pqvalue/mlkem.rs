//! ML-KEM's NTT and products. `pqz-mlkem`'s `Kernels` trait states what each computes.
#![allow(missing_docs, reason = "documented once, on the trait")]

use pqz_core::mlkem::*;
use pqz_core::scalar_ntt::Twiddles;
use pqz_core::{table, twiddles};

use super::alu::{Alu, PqValue, Ring};

struct MlKem;

static TWIDDLES: Twiddles<i16> = twiddles!(0, |k| twiddle(k).rem_euclid(Q));
static GAMMAS: [i16; 128] = table!(0, |i| gamma(i).rem_euclid(Q));

impl Ring for MlKem {
    const Q: isize = Q as isize;
    const FUNCT7: u32 = 1;
    type Twiddle = i16;
    const LAYERS: usize = 7;
    const TWIDDLES: &Twiddles<i16> = &TWIDDLES;
    const SCALES: [isize; 2] = [
        (INVERSE_SCALE as isize).rem_euclid(Self::Q),
        (INVERSE_SCALE as isize * twiddle(1) as isize).rem_euclid(Self::Q),
    ];
}

type Arithmetic = Alu<MlKem, false>;

/// Without `SIGNED`, it takes coefficients in `[0, q)`.
#[inline(never)]
pub fn ntt<const B: bool, const SIGNED: bool>(_: PqValue<B>, f_hat: &mut NttPoly, f: &Poly) {
    Alu::<MlKem, B>::ntt::<SIGNED, _>(&mut f_hat.0, &f.0);
}

/// Without `SIGNED`, it gives coefficients in `[0, q)`.
#[inline(never)]
pub fn inverse_ntt<const B: bool, const SIGNED: bool>(
    _: PqValue<B>,
    f: &mut Poly,
    f_hat: &NttPoly,
) {
    Alu::<MlKem, B>::inverse_ntt::<SIGNED, _>(&mut f.0, &f_hat.0);
}

/// The factor holds `f_hat`, and then the product of each pair's second part with its gamma.
pub fn factor<const B: bool>(_: PqValue<B>, factor: &mut Factor, f_hat: &NttPoly) {
    let Factor([pairs, twisted]) = factor;
    *pairs = f_hat.0;
    for (i, &gamma) in GAMMAS.iter().enumerate() {
        twisted[2 * i] = Arithmetic::mul(f_hat.0[2 * i + 1].into(), gamma.into()) as i16;
    }
}

pub fn dot<const B: bool>(_: PqValue<B>, sum: &mut NttPoly, a: &[NttPoly], b: &[Factor]) {
    let add_product =
        |sum, a: i16, b: i16| Arithmetic::add(sum, Arithmetic::mul(a.into(), b.into()));
    for (part, sum) in sum.0.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        let mut sums = [0; 8];
        for (NttPoly(a), Factor([b, twisted])) in a.iter().zip(b) {
            for (pair, [c0, c1]) in sums.as_chunks_mut().0.iter_mut().enumerate() {
                let i = 8 * part + 2 * pair;
                *c0 = add_product(*c0, a[i], b[i]);
                *c0 = add_product(*c0, a[i + 1], twisted[i]);
                *c1 = add_product(*c1, a[i], b[i + 1]);
                *c1 = add_product(*c1, a[i + 1], b[i]);
            }
        }
        sum.iter_mut().zip(sums).for_each(|(sum, x)| *sum = x as i16);
    }
}

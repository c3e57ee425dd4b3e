//! ML-DSA's NTT and products. `pqz-dilithium`'s `Kernels` trait states what each computes.
#![allow(missing_docs, reason = "documented once, on the trait")]

use pqz_core::dilithium::*;
use pqz_core::scalar_ntt::Twiddles;
use pqz_core::twiddles;

use super::alu::{Alu, PqValue, Ring};

struct Dilithium;

const fn residue(x: i64) -> isize {
    x.rem_euclid(Q as i64) as isize
}

static TWIDDLES: Twiddles<i32> = twiddles!(0, |k| twiddle(k).rem_euclid(Q));
/// 2^-32 modulo q, since `Q * Q_INV - 1` is a multiple of 2^32.
const MONTGOMERY_INVERSE: isize = residue(-((Q as i64 * Q_INV as i64) >> 32));

impl Ring for Dilithium {
    const Q: isize = Q as isize;
    const FUNCT7: u32 = 0;
    type Twiddle = i32;
    const LAYERS: usize = 8;
    const TWIDDLES: &Twiddles<i32> = &TWIDDLES;
    const SCALES: [isize; 2] =
        [residue(INVERSE_SCALE as i64), residue(INVERSE_SCALE as i64 * twiddle(1) as i64)];
}

type Arithmetic = Alu<Dilithium, false>;

/// Without `SIGNED`, it takes coefficients in `[0, q)`.
#[inline(never)]
pub fn ntt<const B: bool, const SIGNED: bool>(_: PqValue<B>, w_hat: &mut NttPoly, w: &Poly) {
    Alu::<Dilithium, B>::ntt::<SIGNED, _>(&mut w_hat.0, &w.0);
}

/// Without `SIGNED`, it gives coefficients in `[0, q)`.
#[inline(never)]
pub fn inverse_ntt<const B: bool, const SIGNED: bool>(
    _: PqValue<B>,
    w: &mut Poly,
    w_hat: &NttPoly,
) {
    Alu::<Dilithium, B>::inverse_ntt::<SIGNED, _>(&mut w.0, &w_hat.0);
}

pub fn dot<const B: bool>(_: PqValue<B>, sum: &mut NttPoly, a: &[NttPoly], b: &[NttPoly]) {
    for (part, sum) in sum.0.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        let mut sums = [0; 8];
        for (NttPoly(a), NttPoly(b)) in a.iter().zip(b) {
            for (i, sum) in sums.iter_mut().enumerate() {
                let product = Arithmetic::mul(a[8 * part + i] as isize, b[8 * part + i] as isize);
                *sum = Arithmetic::add(*sum, product);
            }
        }
        for (sum, x) in sum.iter_mut().zip(sums) {
            *sum = Arithmetic::mul(x, MONTGOMERY_INVERSE) as i32;
        }
    }
}

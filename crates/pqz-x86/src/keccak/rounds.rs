//! Keccak-f[1600] (FIPS 202, section 3), on any lanes.
//!
//! It is written out, since every index must be a constant at any opt-level.

use core::hint::black_box;

use pqz_core::keccak::{OFFSETS, ROUND_CONSTANTS};

use super::lanes::Lanes;

/// One lane of `B`, which theta, rho and pi make: column `X` of row `Y`.
#[inline(always)]
fn moved<L: Lanes, const X: usize, const Y: usize>(a: &[L; 25], c: &[L; 5], rotated: &[L; 5]) -> L {
    let column = const { (X + 3 * Y) % 5 };
    let left = const { (X + 3 * Y + 4) % 5 };
    let right = const { (X + 3 * Y + 1) % 5 };
    let offset = const { OFFSETS[5 * X + (X + 3 * Y) % 5] };
    a[5 * X + column].xor_both(c[left], rotated[right]).rotate_left(offset)
}

/// Row `Y` of the next state, before iota.
#[inline(always)]
fn row<L: Lanes, const Y: usize>(a: &[L; 25], c: &[L; 5], rotated: &[L; 5]) -> [L; 5] {
    let b0 = moved::<L, 0, Y>(a, c, rotated);
    let b1 = moved::<L, 1, Y>(a, c, rotated);
    let b2 = moved::<L, 2, Y>(a, c, rotated);
    let b3 = moved::<L, 3, Y>(a, c, rotated);
    let b4 = moved::<L, 4, Y>(a, c, rotated);
    [b0.chi(b1, b2), b1.chi(b2, b3), b2.chi(b3, b4), b3.chi(b4, b0), b4.chi(b0, b1)]
}

#[inline(always)]
fn parity<L: Lanes>(a: &[L; 25], x: usize) -> L {
    a[x].xor(a[x + 5]).xor(a[x + 10]).xor(a[x + 15]).xor(a[x + 20])
}

/// Theta's `C`.
#[inline(always)]
fn parities<L: Lanes>(a: &[L; 25]) -> [L; 5] {
    [parity(a, 0), parity(a, 1), parity(a, 2), parity(a, 3), parity(a, 4)]
}

/// Makes the next state `e` from `a`, whose parities are `c`.
#[inline(always)]
fn round<L: Lanes>(e: &mut [L; 25], a: &[L; 25], c: &[L; 5], constant: u64) {
    let rotated = &[
        c[0].rotate_left(1),
        c[1].rotate_left(1),
        c[2].rotate_left(1),
        c[3].rotate_left(1),
        c[4].rotate_left(1),
    ];
    let rows = e.as_chunks_mut().0;
    rows[0] = row::<L, 0>(a, c, rotated);
    rows[0][0] = rows[0][0].xor_constant(constant);
    rows[1] = row::<L, 1>(a, c, rotated);
    rows[2] = row::<L, 2>(a, c, rotated);
    rows[3] = row::<L, 3>(a, c, rotated);
    rows[4] = row::<L, 4>(a, c, rotated);
}

#[inline(always)]
pub fn permute<L: Lanes>(a: &mut [L; 25]) {
    let e = &mut a.clone();
    if L::FITS_REGISTERS {
        for constant in ROUND_CONSTANTS {
            round(e, a, &parities(a), constant);
            *a = *e;
        }
        return;
    }
    // The state goes back and forth between two places in memory, and only the parities stay in
    // registers. Left to itself, the compiler would spill far more.
    let mut c = parities(a);
    for &[even, odd] in ROUND_CONSTANTS.as_chunks().0 {
        round(e, a, &c, even);
        c = parities(e);
        black_box(&mut *e);
        round(a, e, &c, odd);
        c = parities(a);
        black_box(&mut *a);
    }
}

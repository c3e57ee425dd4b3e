//! The NTTs of both rings, with V alone or with `vmulq`. They keep the standards' order.
//!
//! Each scheme's `Kernels` trait states what they compute, and for which bounds.
#![allow(missing_docs, reason = "documented once, on the traits")]

use core::mem::MaybeUninit;

use pqz_core::{dilithium, mlkem, table};

use super::passes::{self, Lane, Twiddles, entry, twiddle_index};
use crate::detect::Vector;

impl Lane for i16 {
    const Q: isize = mlkem::Q as isize;
    const Q_INV: isize = mlkem::Q_INV as isize;
    const LAST_LAYERS: usize = 1;
    const IS_TIGHT: bool = true;
    const SCALES: [isize; 2] = [
        mlkem::INVERSE_SCALE as isize,
        mlkem::centred(mlkem::INVERSE_SCALE as i32 * mlkem::twiddle(1) as i32) as isize,
    ];
}

impl Lane for i32 {
    const Q: isize = dilithium::Q as isize;
    const Q_INV: isize = dilithium::Q_INV as isize;
    const LAST_LAYERS: usize = 2;
    const IS_TIGHT: bool = false;
    const SCALES: [isize; 2] = [
        dilithium::INVERSE_SCALE as isize,
        dilithium::centred(dilithium::INVERSE_SCALE as i64 * dilithium::twiddle(1) as i64) as isize,
    ];
}

/// The forward tables of a ring, and then the inverse ones.
macro_rules! tables {
    ($lane:ty, $twiddle:path) => {
        table!([[[0; 64]; 6]; 4], |direction| table!([[0; 64]; 6], |pass| table!([0; 64], |row| {
            table!(0, |place| {
                let zeta = $twiddle(twiddle_index(direction == 1, pass, row, place));
                entry::<$lane>(row, zeta as i64) as $lane
            })
        })))
    };
}

static MLKEM: [[Twiddles<i16>; 4]; 2] = tables!(i16, mlkem::twiddle);
static DILITHIUM: [[Twiddles<i32>; 4]; 2] = tables!(i32, dilithium::twiddle);

#[inline(always)]
fn forward<L: Lane, const VMULQ: bool>(
    _: Vector<VMULQ>,
    to: &mut [L; 256],
    from: &[L; 256],
    [twiddles, _]: &[[Twiddles<L>; 4]; 2],
) {
    let mut between = MaybeUninit::uninit();
    let between = between.as_mut_ptr();
    // SAFETY: the token shows that the instructions exist. The three buffers are distinct, and each
    // pass fills the one that the next reads.
    unsafe {
        passes::forward::<L, 0, VMULQ>(between, from, twiddles);
        passes::forward::<L, 1, VMULQ>(to, between, twiddles);
        passes::forward::<L, 2, VMULQ>(between, to, twiddles);
        passes::forward::<L, 3, VMULQ>(to, between, twiddles);
    }
}

#[inline(always)]
fn inverse<L: Lane, const VMULQ: bool>(
    _: Vector<VMULQ>,
    to: &mut [L; 256],
    from: &[L; 256],
    [_, twiddles]: &[[Twiddles<L>; 4]; 2],
) {
    let mut between = MaybeUninit::uninit();
    let between = between.as_mut_ptr();
    // SAFETY: as in `forward`.
    unsafe {
        passes::inverse::<L, 3, VMULQ>(between, from, twiddles);
        passes::inverse::<L, 2, VMULQ>(to, between, twiddles);
        passes::inverse::<L, 1, VMULQ>(between, to, twiddles);
        passes::inverse::<L, 0, VMULQ>(to, between, twiddles);
    }
}

#[inline(never)]
pub fn mlkem_ntt<const VMULQ: bool>(
    token: Vector<VMULQ>,
    f_hat: &mut mlkem::NttPoly,
    f: &mlkem::Poly,
) {
    forward(token, &mut f_hat.0, &f.0, &MLKEM);
}

/// Sums reach `8.08q` in the second pass. From then on each pass takes less than `2.3q`.
#[inline(never)]
pub fn mlkem_inverse_ntt<const VMULQ: bool>(
    token: Vector<VMULQ>,
    f: &mut mlkem::Poly,
    f_hat: &mlkem::NttPoly,
) {
    inverse(token, &mut f.0, &f_hat.0, &MLKEM);
}

#[inline(never)]
pub fn dilithium_ntt<const VMULQ: bool>(
    token: Vector<VMULQ>,
    w_hat: &mut dilithium::NttPoly,
    w: &dilithium::Poly,
) {
    forward(token, &mut w_hat.0, &w.0, &DILITHIUM);
}

/// Sums double in each layer, to less than `256q < 2^31`.
#[inline(never)]
pub fn dilithium_inverse_ntt<const VMULQ: bool>(
    token: Vector<VMULQ>,
    w: &mut dilithium::Poly,
    w_hat: &dilithium::NttPoly,
) {
    inverse(token, &mut w.0, &w_hat.0, &DILITHIUM);
}

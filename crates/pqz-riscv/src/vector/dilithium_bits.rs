//! ML-DSA's encodings. `N` bytes hold 256 values of `BITS` bits. A value that does not fit gives a
//! wrong result, but memory stays safe.

use pqz_core::dilithium::*;

use super::packing::{check_length, gathers};
use crate::detect::Rvv;

/// Packs `top - w`.
#[inline(never)]
pub fn pack_words<const BITS: usize, const N: usize>(
    _: Rvv,
    bytes: &mut [u8; N],
    w: &Poly,
    top: i32,
) {
    check_length::<BITS, N>();
    // SAFETY: the token shows that the machine has V. The strips cover each argument once.
    unsafe {
        vector_asm!(
            "
            start_packing {bits}, a3
        2:  strip       vle32.v, v8, a1, t4
            vrsub.vx    v8, v8, a2
            pack        {bits}, a0
            next_strip
            ",
            bits = const BITS,
            in("a0") bytes,
            in("a1") w,
            in("a2") top,
            in("a3") gathers::<BITS>(),
        );
    }
}

/// Packs `ETA - s`, or `s` itself if `ETA` is 0.
#[inline(never)]
pub fn pack_small<const BITS: usize, const ETA: usize, const N: usize>(
    _: Rvv,
    bytes: &mut [u8; N],
    s: &SmallPoly,
) {
    check_length::<BITS, N>();
    // SAFETY: the token shows that the machine has V. The strips cover each argument once.
    unsafe {
        vector_asm!(
            "
            start_packing {bits}, a2
        2:  strip       vle8.v, v6, a1, t1
            vsext.vf4   v8, v6
            .if {eta}
            vrsub.vi    v8, v8, {eta}
            .endif
            pack        {bits}, a0
            next_strip
            ",
            bits = const BITS,
            eta = const ETA,
            in("a0") bytes,
            in("a1") s,
            in("a2") gathers::<BITS>(),
        );
    }
}

/// Sets each coefficient to `top - x * 2^SHIFT`, for its packed value `x`.
#[inline(never)]
pub fn unpack_words<const BITS: usize, const SHIFT: usize, const N: usize>(
    _: Rvv,
    w: &mut Poly,
    bytes: &[u8; N],
    top: i32,
) {
    check_length::<BITS, N>();
    // SAFETY: the token shows that the machine has V. The strips cover each argument once.
    unsafe {
        vector_asm!(
            "
            start_unpacking {bits}
        2:  unpack      a1
            .if {shift}
            vsll.vi     v8, v8, {shift}
            .endif
            vrsub.vx    v8, v8, a2
            strip       vse32.v, v8, a0, t4
            next_strip
            ",
            bits = const BITS,
            shift = const SHIFT,
            in("a0") w,
            in("a1") bytes,
            in("a2") top,
        );
    }
}

/// Sets each coefficient to `eta - x`, for its packed value `x`.
#[inline(never)]
pub fn unpack_small<const BITS: usize, const N: usize>(
    _: Rvv,
    s: &mut SmallPoly,
    bytes: &[u8; N],
    eta: i32,
) {
    check_length::<BITS, N>();
    // SAFETY: the token shows that the machine has V. The strips cover each argument once.
    unsafe {
        vector_asm!(
            "
            start_unpacking {bits}
        2:  unpack      a1
            vrsub.vx    v8, v8, a2
            store_bytes a0
            next_strip
            ",
            bits = const BITS,
            in("a0") s,
            in("a1") bytes,
            in("a2") eta,
        );
    }
}

/// One part of Power2Round of `a_s1 + s2`, packed: t1 at 10 bits, or t0 at 13.
#[inline(never)]
pub fn power2round<const BITS: usize, const N: usize>(
    _: Rvv,
    bytes: &mut [u8; N],
    a_s1: &Poly,
    s2: &SmallPoly,
) {
    check_length::<BITS, N>();
    // SAFETY: the token shows that the machine has V. The strips cover each argument once.
    unsafe {
        vector_asm!(
            "
            start_packing {bits}, a3
        2:  strip       vle32.v, v8, a1, t4
            strip       vle8.v, v6, a2, t1
            vsext.vf4   v10, v6
            vadd.vv     v8, v8, v10
            vsra.vi     v10, v8, 31
            vnmsac.vx   v8, a4, v10     # adds q where it is negative
            .if {bits} == {d}
            vrsub.vx    v8, v8, a5      # 2^12 - t0, modulo 2^13
            vand.vx     v8, v8, a6
            .else
            vadd.vx     v8, v8, a7
            vsrl.vi     v8, v8, {d}
            .endif
            pack        {bits}, a0
            next_strip
            ",
            bits = const BITS,
            d = const D,
            in("a0") bytes,
            in("a1") a_s1,
            in("a2") s2,
            in("a3") gathers::<BITS>(),
            in("a4") Q,
            in("a5") 1 << (D - 1),
            in("a6") (1 << D) - 1,
            in("a7") (1 << (D - 1)) - 1,
        );
    }
}

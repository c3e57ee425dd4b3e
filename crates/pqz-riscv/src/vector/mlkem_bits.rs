//! ML-KEM's encodings. `pqz-mlkem`'s `Kernels` trait states what each computes, and for which
//! bounds. Outside those bounds a result is wrong but memory stays safe.
#![allow(missing_docs, reason = "documented once, on the trait")]

use pqz_core::mlkem::*;

use super::packing::{check_length, gathers};
use crate::detect::Rvv;

/// `x * RECIPROCAL >> 43` is `x / q` rounded down for every `x` below 2^31, since the constant is
/// too large by less than 1 and `2^31 q < 2^43`.
const RECIPROCAL: usize = (1_usize << 43).div_ceil(Q as usize);

#[inline(never)]
pub fn encode_sum(_: Rvv, bytes: &mut [u8; POLY_BYTES], a: &NttPoly, b: &NttPoly) {
    // SAFETY: the token shows that the machine has V. The strips cover each argument once.
    unsafe {
        vector_asm!(
            "
            start_packing 12, a3
        2:  lanes       e16, m1
            strip       vle16.v, v6, a1, t6
            strip       vle16.v, v7, a2, t6
            vwadd.vv    v8, v6, v7
            lanes       e32, m2
            vadd.vx     v8, v8, a6      # now positive
            vmulhu.vx   v10, v8, a5
            vsrl.vi     v10, v10, 11
            vnmsac.vx   v8, a4, v10
            pack        12, a0
            next_strip
            ",
            in("a0") bytes,
            in("a1") a,
            in("a2") b,
            in("a3") gathers::<12>(),
            in("a4") Q as usize,
            in("a5") RECIPROCAL,
            in("a6") 10 * Q as usize,
        );
    }
}

#[inline(never)]
pub fn decode(_: Rvv, f_hat: &mut NttPoly, bytes: &[u8; POLY_BYTES]) -> bool {
    let all_below: isize;
    // SAFETY: the token shows that the machine has V. The strips cover each argument once.
    unsafe {
        vector_asm!(
            "
            start_unpacking 12
            vmv.v.i     v16, -1
        2:  unpack      a1
            store_halves a0
            vsub.vx     v10, v10, a2
            vand.vv     v16, v16, v10
            next_strip
            vredand.vs  v16, v16, v16
            vmv.x.s     a3, v16
            ",
            in("a0") f_hat,
            in("a1") bytes,
            in("a2") Q,
            out("a3") all_below,
        );
    }
    all_below < 0
}

/// Compress is `((x + q) 2^D + q/2) / q` modulo `2^D`, where adding q makes `x` positive.
#[inline(never)]
pub fn compress_sum<const D: usize, const N: usize>(
    _: Rvv,
    bytes: &mut [u8; N],
    a: &Poly,
    b: &Poly,
) {
    check_length::<D, N>();
    // SAFETY: the token shows that the machine has V. The strips cover each argument once.
    unsafe {
        vector_asm!(
            "
            start_packing {d}, a3
        2:  lanes       e16, m1
            strip       vle16.v, v6, a1, t6
            strip       vle16.v, v7, a2, t6
            vwadd.vv    v8, v6, v7
            lanes       e32, m2
            vsll.vi     v8, v8, {d}
            vadd.vx     v8, v8, a4
            vmulhu.vx   v8, v8, a5
            vsrl.vi     v8, v8, 11
            vand.vx     v8, v8, a6
            pack        {d}, a0
            next_strip
            ",
            d = const D,
            in("a0") bytes,
            in("a1") a,
            in("a2") b,
            in("a3") gathers::<D>(),
            in("a4") ((Q as usize) << D) + (Q as usize >> 1),
            in("a5") RECIPROCAL,
            in("a6") (1_usize << D) - 1,
        );
    }
}

#[inline(never)]
pub fn decompress<const D: usize, const N: usize>(_: Rvv, f: &mut Poly, bytes: &[u8; N]) {
    check_length::<D, N>();
    // SAFETY: the token shows that the machine has V. The strips cover each argument once.
    unsafe {
        vector_asm!(
            "
            start_unpacking {d}
            vmv.v.x     v16, a3
        2:  unpack      a1
            vmadd.vx    v8, a2, v16
            lanes       e16, m1
            vnsrl.wi    v10, v8, {d}
            strip       vse16.v, v10, a0, t6
            next_strip
            ",
            d = const D,
            in("a0") f,
            in("a1") bytes,
            in("a2") Q as usize,
            in("a3") 1_usize << (D - 1),
        );
    }
}

/// The message is the selector of a merge, which unlike a mask is data to the processor.
#[inline(never)]
pub fn add_message(_: Rvv, f: &mut Poly, m: &[u8; 32]) {
    // SAFETY: the token shows that the machine has V. The strips cover each argument once.
    unsafe {
        vector_asm!(
            "
            start_strips e16, m8
            srli        t2, t1, 3
            vmv.v.i     v24, 0
        2:  strip       vlm.v, v0, a1, t2
            vle16.v     v8, (a0)
            vmerge.vxm  v16, v24, a2, v0
            vadd.vv     v8, v8, v16
            strip       vse16.v, v8, a0, t6
            next_strip
            ",
            in("a0") f,
            in("a1") m,
            in("a2") (Q + 1) >> 1,
        );
    }
}

/// For `x = v - w`, Compress gives 1 where `(x + q) 2 + q/2` holds q an odd number of times.
#[inline(never)]
pub fn recover_message(_: Rvv, m: &mut [u8; 32], v: &Poly, w: &Poly) {
    // SAFETY: the token shows that the machine has V. The strips cover each argument once.
    unsafe {
        vector_asm!(
            "
            start_strips e32, m8
            srli        t2, t1, 3
        2:  lanes       e16, m4
            strip       vle16.v, v16, a1, t6
            strip       vle16.v, v20, a2, t6
            vwsub.vv    v8, v16, v20
            lanes       e32, m8
            vadd.vv     v8, v8, v8
            vadd.vx     v8, v8, a3
            vmulhu.vx   v8, v8, a4
            vsll.vi     v8, v8, 31 - 11
            vmslt.vx    v0, v8, zero
            strip       vsm.v, v0, a0, t2
            next_strip
            ",
            in("a0") m,
            in("a1") v,
            in("a2") w,
            in("a3") 2 * Q as usize + (Q as usize >> 1),
            in("a4") RECIPROCAL,
        );
    }
}

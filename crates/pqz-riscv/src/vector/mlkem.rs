//! ML-KEM's products and samplers. `pqz-mlkem`'s `Kernels` trait states what each computes, and for
//! which bounds. Outside those bounds a result is wrong but memory stays safe.
#![allow(missing_docs, reason = "documented once, on the trait")]

use pqz_core::mlkem::*;
use pqz_core::table;

use super::passes::entry;
use crate::detect::Rvv;

/// Each pair's gamma times 2^16, and then the quotients of those.
static GAMMAS: [[i16; 128]; 2] =
    table!([0; 128], |row| table!(0, |i| entry::<i16>(row, montgomery(gamma(i)) as i64) as i16));

/// The factor holds 128 values each of `b0`, `b1` and `b1 gamma`, all times 2^16.
#[inline(never)]
pub fn factor(_: Rvv, factor: &mut Factor, f_hat: &NttPoly) {
    // SAFETY: the token shows that the machine has V. The strips cover the 128 pairs of `f_hat`,
    // both rows of `GAMMAS`, and the first three quarters of `factor`.
    unsafe {
        vector_asm!(
            "
            start_strips e16, m4, 128, 128
        2:  strip       vlseg2e16.v, v8, a1, t4
            addi        t0, a2, 256
            vle16.v     v20, (t0)
            strip       vle16.v, v16, a2, t6
            vmulh.vx    v0, v8, a5
            vmulh.vx    v4, v12, a5
            vmulh.vv    v20, v12, v20
            vmul.vv     v16, v12, v16
            vmul.vx     v8, v8, a4
            vmul.vx     v12, v12, a4
            vnmsac.vx   v16, a3, v20
            vnmsac.vx   v8, a3, v0
            vnmsac.vx   v12, a3, v4
            addi        t0, a0, 512
            vse16.v     v16, (t0)
            addi        t0, a0, 256
            vse16.v     v12, (t0)
            strip       vse16.v, v8, a0, t6
            next_strip
            ",
            in("a0") factor,
            in("a1") f_hat,
            in("a2") &GAMMAS,
            in("a3") Q,
            in("a4") const { montgomery(1) },
            in("a5") const { entry::<i16>(1, montgomery(1) as i64) },
        );
    }
}

/// # Panics
/// Unless `a` and `b` have the same length, of at least 1.
#[inline(never)]
pub fn dot(_: Rvv, sum: &mut NttPoly, a: &[NttPoly], b: &[Factor]) {
    assert!(a.len() == b.len() && !a.is_empty());
    // SAFETY: the token shows that the machine has V. The strips cover the 128 pairs of `sum` and
    // of each term. Both slices have that many terms, and there is at least one.
    unsafe {
        vector_asm!(
            "
            start_strips e16, m2, 128, 128
        2:  lanes       e32, m4
            vmv.v.i     v16, 0
            vmv.v.i     v20, 0
            lanes       e16, m2
            mv          t2, a1
            mv          t3, a2
            mv          a6, a3
        3:  vlseg2e16.v v8, (t2)
            vle16.v     v2, (t3)
            addi        t0, t3, 256
            vle16.v     v4, (t0)
            addi        t0, t3, 512
            vle16.v     v6, (t0)
            vwmacc.vv   v16, v8, v2     # a0 b0
            vwmacc.vv   v20, v8, v4     # a0 b1
            vwmacc.vv   v16, v10, v6    # a1 b1 gamma
            vwmacc.vv   v20, v10, v2    # a1 b0
            addi        t2, t2, 512
            addi        t3, t3, 1024
            addi        a6, a6, -1
            bnez        a6, 3b

            # Montgomery reduction.
            vnsrl.wi    v8, v16, 0
            vnsrl.wi    v10, v20, 0
            vmul.vx     v8, v8, a5
            vmul.vx     v10, v10, a5
            vwmacc.vx   v16, a4, v8
            vwmacc.vx   v20, a4, v10
            vnsra.wi    v8, v16, 16
            vnsra.wi    v10, v20, 16
            strip       vsseg2e16.v, v8, a0, t4
            add         a1, a1, t4
            add         a2, a2, t6
            next_strip
            ",
            in("a0") sum,
            in("a1") a.as_ptr(),
            in("a2") b.as_ptr(),
            in("a3") a.len(),
            in("a4") -Q,
            in("a5") Q_INV,
        );
    }
}

#[inline(never)]
pub fn sample_uniform(_: Rvv, a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> usize {
    const { assert!(UNIFORM_BYTES.is_multiple_of(24)) };
    let wanted: usize;
    // SAFETY: the token shows that the machine has V. A strip has 24 bytes, which divides
    // the stream, and `accept` lets through 256 values at most.
    unsafe {
        vector_asm!(
            "
            # This is `unpack` in 16-bit lanes, which hold any 12 bits of two bytes.
            vsetivli    zero, 16, e16, m2, ta, ma
            vid.v       v2
            li          t0, 12
            vmul.vx     v2, v2, t0
            vand.vi     v4, v2, 7
            vsrl.vi     v2, v2, 3
            li          t0, 0x0101
            vmul.vx     v2, v2, t0
            li          t0, 0x0100
            vadd.vx     v2, v2, t0
            li          t2, 24
            li          t3, 0xfff
            li          t4, 32
            li          t5, 256
        2:  vsetvli     zero, t2, e8, m2, ta, ma
            strip       vle8.v, v6, a1, t2
            vsetvli     zero, t4, e8, m2, ta, ma
            vrgather.vv v8, v6, v2
            vsetivli    zero, 16, e16, m2, ta, ma
            vsrl.vv     v8, v8, v4
            vand.vx     v8, v8, t3
            accept      a3, e16
            slli        t0, t0, 1
            strip       vse16.v, v12, a0, t0
            next_candidates a1, a2
            ",
            in("a0") a,
            in("a1") stream,
            in("a2") stream.as_ptr_range().end,
            in("a3") Q as usize,
            out("t5") wanted,
        );
    }
    256 - wanted
}

#[inline(never)]
pub fn sample_cbd2(_: Rvv, f: &mut Poly, stream: &[u8; 128]) {
    // SAFETY: the token shows that the machine has V. The strips cover 128 bytes and 128 pairs.
    unsafe {
        vector_asm!(
            "
            start_strips e8, m2, 128, 128
            li          t2, 0x55
        2:  strip       vle8.v, v2, a1, t1
            vsrl.vi     v4, v2, 1
            vand.vx     v2, v2, t2
            vand.vx     v4, v4, t2
            vadd.vv     v2, v2, v4      # four sums of two bits
            vsrl.vi     v4, v2, 2
            vsrl.vi     v6, v2, 4
            vsrl.vi     v16, v2, 6
            vand.vi     v2, v2, 3
            vand.vi     v4, v4, 3
            vand.vi     v6, v6, 3
            vwsub.vv    v8, v2, v4
            vwsub.vv    v12, v6, v16
            strip       vsseg2e16.v, v8, a0, t4
            next_strip
            ",
            in("a0") f,
            in("a1") stream,
        );
    }
}

#[inline(never)]
pub fn sample_cbd3(_: Rvv, f: &mut Poly, stream: &[u8; 192]) {
    // SAFETY: the token shows that the machine has V. The strips cover 256 values of 6 bits, and `f`.
    unsafe {
        vector_asm!(
            "
            start_unpacking 6
        2:  unpack      a1
            lanes       e16, m1
            vnsrl.wi    v10, v8, 0
            vnsrl.wi    v11, v8, 1
            vnsrl.wi    v12, v8, 2
            vand.vi     v10, v10, 9
            vand.vi     v11, v11, 9
            vand.vi     v12, v12, 9
            vadd.vv     v10, v10, v11
            vadd.vv     v10, v10, v12   # two sums of three bits
            vsrl.vi     v11, v10, 3
            vand.vi     v10, v10, 7
            vsub.vv     v10, v10, v11
            strip       vse16.v, v10, a0, t6
            next_strip
            ",
            in("a0") f,
            in("a1") stream,
        );
    }
}

//! ML-DSA's products, samplers and rounding. `pqz-dilithium`'s `Kernels` trait states what each
//! computes, and for which bounds. Outside those bounds a result is wrong but memory stays safe.
#![allow(missing_docs, reason = "documented once, on the trait")]

use pqz_core::dilithium::*;

use crate::detect::Rvv;

/// # Panics
/// Unless `a` and `b` have the same length, of at least 1.
#[inline(never)]
pub fn dot(_: Rvv, sum: &mut NttPoly, a: &[NttPoly], b: &[NttPoly]) {
    assert!(a.len() == b.len() && !a.is_empty());
    // SAFETY: the token shows that the machine has V. The strips cover `sum` and each term once.
    // Both slices have that many terms, and there is at least one.
    unsafe {
        vector_asm!(
            "
            start_strips e32, m4
        2:  mv          t2, a1
            mv          t3, a2
            strip       vle32.v, v8, a1, t4
            strip       vle32.v, v12, a2, t4
            vwmul.vv    v16, v8, v12
            mv          t0, a3
            beqz        t0, 4f
        3:  addi        t2, t2, 1024
            addi        t3, t3, 1024
            vle32.v     v8, (t2)
            vle32.v     v12, (t3)
            addi        t0, t0, -1
            vwmacc.vv   v16, v8, v12
            bnez        t0, 3b

            # Montgomery reduction.
        4:  vnsrl.wi    v8, v16, 0
            vmul.vx     v8, v8, a5
            vwmacc.vx   v16, a4, v8
            vnsra.wx    v8, v16, a6
            strip       vse32.v, v8, a0, t4
            next_strip
            ",
            in("a0") sum,
            in("a1") a.as_ptr(),
            in("a2") b.as_ptr(),
            in("a3") a.len() - 1,
            in("a4") -Q,
            in("a5") Q_INV,
            in("a6") 32_usize,
        );
    }
}

#[inline(never)]
pub fn sample_uniform(_: Rvv, a: &mut NttPoly, stream: &[u8; UNIFORM_BYTES]) -> bool {
    const { assert!(UNIFORM_BYTES.is_multiple_of(48)) };
    let wanted: usize;
    // SAFETY: the token shows that the machine has V. A strip has 24 or 48 bytes, which divides
    // the stream, and `accept` lets through 256 values at most.
    unsafe {
        vector_asm!(
            "
            start_unpacking 24, 16
            srli        t3, t3, 1       # the top bit is ignored
        2:  unpack      a1
            accept      a3
            slli        t0, t0, 2
            strip       vse32.v, v12, a0, t0
            next_candidates a1, a2
            ",
            in("a0") a,
            in("a1") stream,
            in("a2") stream.as_ptr_range().end,
            in("a3") Q,
            out("t5") wanted,
        );
    }
    wanted == 0
}

/// Its addresses depend on which half-bytes are refused, as in the standard.
#[inline(never)]
pub fn sample_eta<const ETA: usize>(_: Rvv, s: &mut SmallPoly, stream: &[u8; ETA_BYTES]) -> bool {
    const { assert!(ETA_BYTES.is_multiple_of(16)) };
    let wanted: usize;
    // SAFETY: the token shows that the machine has V. A strip has 4, 8 or 16 bytes, which divides
    // the stream, and `accept` lets through 256 values at most.
    unsafe {
        vector_asm!(
            "
            start_unpacking 4, 32
        2:  unpack      a1
            accept      a3
            lanes       e16, m1
            vnsrl.wi    v10, v12, 0
            lanes       e8, mf2
            vnsrl.wi    v11, v10, 0
            .if {eta} == 2
            vmulhu.vx   v10, v11, a4    # 52 b >> 8 is b / 5
            vnmsac.vx   v11, a5, v10
            .endif
            vrsub.vi    v11, v11, {eta}
            strip       vse8.v, v11, a0, t0
            next_candidates a1, a2
            ",
            eta = const ETA,
            in("a0") s,
            in("a1") stream,
            in("a2") stream.as_ptr_range().end,
            in("a3") if ETA == 2 { 15 } else { 9 },
            in("a4") 52,
            in("a5") 5,
            out("t5") wanted,
        );
    }
    wanted == 0
}

#[inline(never)]
pub fn widen(_: Rvv, w: &mut Poly, s: &SmallPoly) {
    // SAFETY: the token shows that the machine has V. The strips cover each argument once.
    unsafe {
        vector_asm!(
            "
            start_strips e32, m8
        2:  strip       vle8.v, v2, a1, t1
            vsext.vf4   v8, v2
            strip       vse32.v, v8, a0, t4
            next_strip
            ",
            in("a0") w,
            in("a1") s,
        );
    }
}

#[inline(never)]
pub fn rotations(_: Rvv, table: &mut Rotations, s: &SmallPoly, sign: i8) {
    // SAFETY: the token shows that the machine has V. The strips cover `s` and each third of `table`.
    unsafe {
        vector_asm!(
            "
            start_strips e8, m8
        2:  strip       vle8.v, v8, a1, t1
            vmul.vx     v8, v8, a2
            vrsub.vi    v16, v8, 0
            addi        t0, a0, 512
            vse8.v      v8, (t0)
            addi        t0, a0, 256
            vse8.v      v16, (t0)
            strip       vse8.v, v8, a0, t1
            next_strip
            ",
            in("a0") table,
            in("a1") s,
            in("a2") sign,
        );
    }
}

/// With `u = (w + gamma2) mod q`, the high part is `u * multiplier >> 48`.
#[inline(never)]
pub fn decompose<const GAMMA2: i32>(_: Rvv, w1: &mut SmallPoly, w: &mut Poly) {
    // SAFETY: the token shows that the machine has V. The strips cover each argument once.
    unsafe {
        vector_asm!(
            "
            start_strips e32, m8
            slli        t2, a2, 1
        2:  lanes       e32, m8
            vle32.v     v8, (a1)
            vadd.vx     v8, v8, a2
            vsra.vi     v16, v8, 31
            vnmsac.vx   v8, a4, v16     # adds q where it is negative
            vmulhu.vx   v16, v8, a3
            vsrl.vi     v16, v16, 16
            vsub.vx     v8, v8, a2
            vnmsac.vx   v8, t2, v16
            strip       vse32.v, v8, a1, t4
            lanes       e16, m4
            vnsrl.wi    v4, v16, 0
            lanes       e8, m2
            vnsrl.wi    v2, v4, 0
            strip       vse8.v, v2, a0, t1
            next_strip
            ",
            in("a0") w1,
            in("a1") w,
            in("a2") GAMMA2,
            in("a3") const { decompose_multiplier(GAMMA2) },
            in("a4") Q,
        );
    }
}

/// `|x| < bound` exactly where both `x - bound` and `-bound - x` are negative.
#[inline(never)]
pub fn is_below(_: Rvv, w: &Poly, bound: i32) -> bool {
    let all_below: isize;
    // SAFETY: the token shows that the machine has V. The strips cover `w` once.
    unsafe {
        vector_asm!(
            "
            start_strips e32, m8
            vmv.v.i     v24, -1
        2:  strip       vle32.v, v8, a0, t4
            vadd.vx     v16, v8, a1
            vrsub.vx    v8, v8, a1
            vand.vv     v24, v24, v16
            vand.vv     v24, v24, v8
            next_strip
            vredand.vs  v8, v24, v24
            vmv.x.s     a2, v8
            ",
            in("a0") w,
            in("a1") bound.wrapping_neg(),
            out("a2") all_below,
        );
    }
    all_below < 0
}

/// Adds `c * s` to `w`. The terms are summed in two halves, each of which fits a byte. Addresses
/// depend on the challenge.
///
/// # Panics
/// Unless `tau` is from 2 to 64.
#[inline(never)]
pub fn add_product(_: Rvv, w: &mut Poly, c: &Challenge, tau: usize, s: &Rotations) {
    assert!(tau >= 2);
    let mut starts = [0_u16; 64];
    let starts = &mut starts[..tau];
    for (n, start) in starts.iter_mut().enumerate() {
        *start = Rotations::start(c, n) as u16;
    }
    // SAFETY: the token shows that the machine has V. The strips cover `w` once, and 256 bytes of
    // `s` from each start, which is below 512. Each half of `starts` has at least one entry.
    unsafe {
        vector_asm!(
            r"
            .macro sum_terms sum, first, end
            lhu         t0, (\first)
            addi        t2, \first, 2
            add         t0, t0, a1
            vle8.v      \sum, (t0)
            beq         t2, \end, 4f
        3:  lhu         t0, (t2)
            addi        t2, t2, 2
            add         t0, t0, a1
            vle8.v      v24, (t0)
            vadd.vv     \sum, \sum, v24
            bne         t2, \end, 3b
        4:
            .endm

            .macro add_sums first, second
            lanes       e8, m2
            vwadd.vv    v16, \first, \second
            lanes       e16, m4
            vle32.v     v24, (a0)
            vwadd.wv    v24, v24, v16
            strip       vse32.v, v24, a0, t2
            .endm

            start_strips e8, m8
        2:  vsetvli     zero, t1, e8, m8, ta, ma
            sum_terms   v0, a2, a3
            sum_terms   v8, a3, a4
            add         a1, a1, t1

            # The sums are widened two registers at a time, until the strip is used up.
            vsetvli     t2, t1, e8, m2, ta, ma
            slli        t2, t2, 2
            add         t3, a0, t4
            add_sums    v0, v8
            beq         a0, t3, 5f
            add_sums    v2, v10
            beq         a0, t3, 5f
            add_sums    v4, v12
            add_sums    v6, v14
        5:  next_strip
            .purgem sum_terms
            .purgem add_sums
            ",
            in("a0") w,
            in("a1") s,
            in("a2") starts.as_ptr(),
            in("a3") starts[tau >> 1..].as_ptr(),
            in("a4") starts.as_ptr_range().end,
        );
    }
}

/// -gamma2 itself belongs to the step below, except where the high part is 0.
#[inline(never)]
pub fn make_hints(
    _: Rvv,
    h: &mut Hints,
    r0: &Poly,
    ct0: &Poly,
    w1: &SmallPoly,
    gamma2: i32,
) -> u32 {
    // SAFETY: the token shows that the machine has V. The strips cover each argument once.
    unsafe {
        vector_asm!(
            "
            start_strips e32, m8
            srli        t2, t1, 3
        2:  strip       vle32.v, v8, a1, t4
            strip       vle32.v, v16, a2, t4
            strip       vle8.v, v2, a3, t1
            vadd.vv     v8, v8, v16     # the low part
            vsext.vf4   v16, v2
            vrsub.vi    v16, v16, 0
            vsra.vi     v16, v16, 31    # -1 unless the high part is 0
            vadd.vx     v16, v16, a4
            vadd.vv     v16, v16, v8    # negative if it is too low
            vrsub.vx    v8, v8, a4      # negative if it is too high
            vor.vv      v8, v8, v16
            vmslt.vx    v0, v8, zero
            strip       vsm.v, v0, a0, t2
            next_strip
            ",
            in("a0") &raw mut *h,
            in("a1") r0,
            in("a2") ct0,
            in("a3") w1,
            in("a4") gamma2,
        );
    }
    // A mask starts at a word's lowest bit, and hints at its highest.
    h.0 = h.0.map(u64::reverse_bits);
    h.0.iter().map(|word| word.count_ones()).sum()
}

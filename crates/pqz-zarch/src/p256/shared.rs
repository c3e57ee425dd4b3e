//! P-256's field in six limbs of 48 bits. The kernel crate includes this file by path.
//!
//! VMSL takes 56 bits, so such limbs leave 8 to spare: sums and differences need no carries, and
//! `R = 2^288` is so far above p that they need no reduction either.

/// Least significant first. In a [`Point`] it stands for `x * R` modulo p.
pub type Element = [u64; 6];

/// The largest carried limb.
pub const MASK: u64 = (1 << 48) - 1;

/// A stored coordinate has five limbs below this many times 2^48, and a top one below as many times
/// 2^18. Only a negated `y` may have twice that.
#[allow(dead_code, reason = "only the kernels and their prover need it")]
pub const STORED: usize = 20;

/// `2^256 - 2^224 + 2^192 + 2^96 - 1`
pub const P: Element = [MASK, MASK, 0, 0, 0xffff_0000_0001, 0xffff];
/// `R` and `R^2` modulo p.
pub const ONE: Element = power_of_two(288);
/// See [`ONE`].
pub const R_SQUARED: Element = power_of_two(2 * 288);

/// The generator's coordinates (SP 800-186), not in Montgomery form.
pub const GENERATOR: [Element; 2] = [
    [
        0x3945_d898_c296,
        0x2deb_33a0_f4a1,
        0x40f2_7703_7d81,
        0xf8bc_e6e5_63a4,
        0xd1f2_e12c_4247,
        0x6b17,
    ],
    [
        0x4068_37bf_51f5,
        0x6b31_5ece_cbb6,
        0x9e16_2bce_3357,
        0x8ee7_eb4a_7c0f,
        0x42e2_fe1a_7f9b,
        0x4fe3,
    ],
];

/// A scalar is 52 signed digits of 5 bits. The generator has a table for every fourth digit.
pub const DIGITS: usize = 52;
/// See [`DIGITS`].
pub const PASSES: usize = 4;

/// `(x / z^2, y / z^3)`, or the identity if `z` is a multiple of p.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Point {
    pub x: Element,
    pub y: Element,
    pub z: Element,
}

/// `a + times * b` with carried limbs, and all ones if that is negative.
pub const fn carried(a: &Element, times: i64, b: &Element) -> (Element, u64) {
    let mut sum = [0; 6];
    let mut carry = 0;
    let mut i = 0;
    while i < 6 {
        carry += a[i] as i64 + times * b[i] as i64;
        sum[i] = carry as u64 & MASK;
        carry >>= 48;
        i += 1;
    }
    (sum, carry as u64)
}

/// The representative below p of a value below 2p. For constants only: it branches.
pub const fn canonical(x: &Element) -> Element {
    match carried(x, -1, &P) {
        (less, 0) => less,
        _ => carried(x, 0, x).0,
    }
}

const fn power_of_two(exponent: usize) -> Element {
    let mut x = [1, 0, 0, 0, 0, 0];
    let mut i = 0;
    while i < exponent {
        x = canonical(&carried(&x, 1, &x).0);
        i += 1;
    }
    x
}

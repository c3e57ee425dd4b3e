//! Types and constants of the ML-KEM ring. The kernel crate includes this file by path.

/// The modulus.
pub const Q: i16 = 3329;
/// The inverse of `Q` modulo 2^16.
pub const Q_INV: i16 = -3327;
/// `x * BARRETT >> 26` is `x / Q` rounded down for every 16-bit `x`, or one less at a negative multiple.
pub const BARRETT: i16 = ((1 << 26) / Q as i32 + 1) as i16;

/// The greatest sizes that the transforms and the product take and give. The scheme asserts them of every
/// backend, and `cargo xtask prove` proves them of IBM Z's.
pub mod bounds {
    const Q: i32 = super::Q as i32;
    /// What the NTT takes, and the product on its left.
    pub const BELOW_Q: i32 = Q - 1;
    /// What the NTT gives.
    pub const TRANSFORMED: i32 = 875 * Q / 100;
    /// What the product takes on its right.
    pub const FACTOR: i32 = 125 * Q / 100;
    /// What the product gives, and the inverse NTT takes.
    pub const SUM: i32 = 101 * Q / 100;
    /// What that gives.
    pub const REDUCED: i32 = 75 * Q / 100;
    /// The terms of a product.
    pub const MOST_TERMS: usize = 4;
}

/// Bytes of stream first offered for a uniform polynomial: three SHAKE128 blocks, enough 99 times in 100.
pub const UNIFORM_BYTES: usize = 504;
/// Bytes of a polynomial at 12 bits.
pub const POLY_BYTES: usize = 384;

/// An element of R_q.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
#[cfg_attr(target_arch = "x86_64", repr(align(32)))]
pub struct Poly(pub [i16; 256]);

/// An element of T_q, in the standard's order.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
#[cfg_attr(target_arch = "x86_64", repr(align(32)))]
pub struct NttPoly(pub [i16; 256]);

/// An element of T_q made ready to be multiplied. For each pair `(b0, b1)` and its `gamma` it has
/// `(b0, b1 gamma)` and `(b1, b0)`, times 2^16: the factors for the two parts of a product.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
#[cfg_attr(target_arch = "x86_64", repr(align(32)))]
pub struct Factor(pub [[i16; 256]; 2]);

/// The representative of `x` nearest to zero. For tables only: it divides.
pub const fn centred(x: i32) -> i16 {
    ((x + Q as i32 / 2).rem_euclid(Q as i32) - Q as i32 / 2) as i16
}

/// `x * 2^16`, centred. For tables only.
pub const fn montgomery(x: i16) -> i16 {
    centred((x as i32) << 16)
}

/// 17, a primitive 256th root of unity, to any power, centred. For tables only.
pub const fn zeta_power(exponent: i32) -> i16 {
    let mut power = 1;
    let mut square = 17;
    let mut bits = exponent.rem_euclid(256);
    while bits > 0 {
        if bits & 1 == 1 {
            power = power * square % Q as i32;
        }
        square = square * square % Q as i32;
        bits >>= 1;
    }
    centred(power)
}

/// `zeta^BitRev7(k)` of FIPS 203, Appendix A, centred.
pub const fn twiddle(k: usize) -> i16 {
    zeta_power((k as u8).reverse_bits() as i32 >> 1)
}

/// The constant of pair `i`'s modulus `X^2 - gamma`.
pub const fn gamma(i: usize) -> i16 {
    zeta_power((i as u8).reverse_bits() as i32 + 1)
}

/// 1 / 128 modulo `Q`.
pub const INVERSE_SCALE: i16 = centred(3303);

/// `2^(16 + d) / Q`, rounded down. For `x < 3Q`, `x * m >> 16` then falls short of `x * 2^d / Q`
/// by less than 1.2, and one comparison of the remainder rounds it.
pub const fn compress_multiplier(d: usize) -> u16 {
    ((1 << (16 + d)) / Q as u32) as u16
}

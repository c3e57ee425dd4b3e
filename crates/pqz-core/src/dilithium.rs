//! Types and constants of the Dilithium ring. The kernel crate includes this file by path.

/// The modulus, 2^23 - 2^13 + 1.
pub const Q: i32 = 8_380_417;
/// The inverse of `Q` modulo 2^32.
pub const Q_INV: i32 = 58_728_449;
/// Bits dropped from t.
pub const D: usize = 13;
/// A primitive 512th root of unity.
const ZETA: i64 = 1753;

/// The greatest sizes that the transforms and the product take and give. The scheme asserts them of every
/// backend, and `cargo xtask prove` proves them of IBM Z's.
pub mod bounds {
    /// What both transforms take, and the product gives.
    pub const BELOW_Q: i32 = super::Q - 1;
    /// What the NTT gives.
    pub const TRANSFORMED: i32 = 10 * super::Q - 1;
    /// What its inverse gives.
    pub const REDUCED: i32 = 3 * super::Q / 4;
    /// The terms of a product.
    pub const MOST_TERMS: usize = 8;
}

/// Bytes of stream offered for a uniform polynomial: 16 spare candidates, in five SHAKE128 blocks.
pub const UNIFORM_BYTES: usize = 816;
/// Bytes of stream offered for a secret polynomial: two SHAKE256 blocks.
pub const ETA_BYTES: usize = 272;

/// An element of R_q.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
#[cfg_attr(target_arch = "x86_64", repr(align(32)))]
pub struct Poly(pub [i32; 256]);

/// An element of T_q, in the order of the backend that made it.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
#[cfg_attr(target_arch = "x86_64", repr(align(32)))]
pub struct NttPoly(pub [i32; 256]);

/// A polynomial with small coefficients: a part of s1, s2 or w1.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
#[cfg_attr(target_arch = "x86_64", repr(align(32)))]
pub struct SmallPoly(pub [i8; 256]);

/// A small polynomial `s`, then `-s`, then `s` again. As `X^256 = -1`, its product with any signed
/// power of `X` is 256 neighbouring entries.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
#[cfg_attr(target_arch = "x86_64", repr(align(32)))]
pub struct Rotations(pub [[i8; 256]; 3]);

/// The challenge as a sum of signed powers of `X`. Term `n` is negative if bit `n` of `signs` is set.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Challenge {
    /// A bit for each term.
    pub signs: u64,
    /// The power of `X` in each term.
    pub powers: [u8; 64],
}

impl Rotations {
    /// The product with term `n` of `c`.
    #[inline(always)]
    pub fn times(&self, c: &Challenge, n: usize) -> &[i8; 256] {
        let power = usize::from(c.powers[n % 64]) | ((c.signs >> (n % 64)) as usize) << 8;
        self.0.as_flattened()[power.wrapping_neg() % 512..].first_chunk().expect("it has 768")
    }

    /// Where [`times`](Self::times) starts in the flattened table. It is below 512.
    #[inline(always)]
    pub fn start(c: &Challenge, n: usize) -> usize {
        let sign = (c.signs >> (n % 64)) as usize;
        (usize::from(c.powers[n % 64]) | sign << 8).wrapping_neg() % 512
    }
}

/// One hint for each coefficient, from the top bit of the first word down.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Hints(pub [u64; 4]);

/// The representative of `x` nearest to zero. For tables only: it divides.
pub const fn centred(x: i64) -> i32 {
    ((x + Q as i64 / 2).rem_euclid(Q as i64) - Q as i64 / 2) as i32
}

/// `ZETA` to any power, centred. For tables only.
pub const fn zeta_power(exponent: i32) -> i32 {
    let mut power = 1;
    let mut square = ZETA;
    let mut bits = exponent.rem_euclid(512);
    while bits > 0 {
        if bits & 1 == 1 {
            power = power * square % Q as i64;
        }
        square = square * square % Q as i64;
        bits >>= 1;
    }
    centred(power)
}

/// `zetas[k]` of FIPS 204, Appendix B, centred.
pub const fn twiddle(k: usize) -> i32 {
    zeta_power((k as u8).reverse_bits() as i32)
}

/// 2^32 / 256 modulo `Q`: the inverse NTT's scaling, which also undoes a Montgomery reduction.
pub const INVERSE_SCALE: i32 = centred(1 << 24);

/// The multiplier by which `u * m >> 48` is `max(u - 1, 0) / (2 * gamma2)` for `0 <= u < Q`.
///
/// It falls short of 2^48 / (2 * gamma2), which is no integer, by less than 1. So the product
/// falls short of the true quotient by more than 0 and less than 2^-25 < 1 / (2 * gamma2).
pub const fn decompose_multiplier(gamma2: i32) -> u32 {
    ((1 << 47) / gamma2 as u64) as u32
}

//! Primes `2^e2 * 3^e3 - 1` in 56-bit limbs. The kernel crate includes this file by path.

/// Bits in a limb: the most that VMSL multiplies at full speed.
pub const LIMB_BITS: u32 = 56;
/// The largest limb.
pub const MASK: u64 = (1 << LIMB_BITS) - 1;

/// A product takes factors below this multiple of p.
pub const FACTOR_MULTIPLE: u32 = 6;
/// Its result is below this one.
pub const PRODUCT_MULTIPLE: u32 = 3;

/// `N` limbs, least significant first, of `W` numbers side by side: one for an element of Fp, and
/// the real and imaginary parts for one of Fp2.
pub type Limbs<const N: usize, const W: usize> = [[u64; W]; N];

/// `e2` and `e3` of p434, p503, p610 and p751, which have kernels.
pub const SIKE_PRIMES: [(u32, u32); 4] = [(216, 137), (250, 159), (305, 192), (372, 239)];
/// Their limbs. p503 would fit in 9, but without the headroom for unreduced sums.
pub const SIKE_LIMBS: [usize; 4] = [8, 10, 11, 14];

/// `x * factor + addend`, for a small factor and addend.
///
/// # Panics
/// If that is negative or does not fit.
pub const fn multiply_add<const N: usize>(mut x: [u64; N], factor: i64, addend: i64) -> [u64; N] {
    let mut carry = addend;
    let mut i = 0;
    while i < N {
        carry += x[i] as i64 * factor;
        x[i] = carry as u64 & MASK;
        carry >>= LIMB_BITS;
        i += 1;
    }
    assert!(carry == 0, "too few limbs for this prime");
    x
}

/// `multiple * p + addend`.
pub const fn prime<const N: usize>(e2: u32, e3: u32, multiple: i64, addend: i64) -> [u64; N] {
    let mut x = multiply_add([0; N], 0, multiple);
    let mut i = 0;
    // The compiler runs this slowly, so each step multiplies by as much as a limb can take.
    while i < e2 + e3 {
        let (base, most, left) = if i < e2 { (2, 6, e2 - i) } else { (3, 4, e2 + e3 - i) };
        let steps = if left < most { left } else { most };
        x = multiply_add(x, i64::pow(base, steps), 0);
        i += steps;
    }
    multiply_add(x, 1, addend - multiple)
}

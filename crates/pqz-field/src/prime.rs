//! Primes and their Montgomery constants.
//!
//! # Bounds
//! Every limb is below 2^56. An element is held as `x * R` modulo p, with `R = 2^(56 N) > 64p`.
//!
//! | Operation | Takes | Gives |
//! |---|---|---|
//! | `add`, `sub` | `< 3p` | `< 3p` |
//! | `sum`, `difference` | `< 3p` | `< 6p` |
//! | `mul`, `square` | `< 6p` | `< 3p` |
//!
//! Reduction turns `t` into `t / R` plus less than p. The imaginary part of a product is below
//! `72 p^2 < 2pR`. The real part lies within `36 p^2 < pR` of zero, and gets `pR` added.

use pqz_core::field::{LIMB_BITS, MASK, multiply_add, prime};

/// The prime `2^E2 * 3^E3 - 1`, held in `LIMBS` limbs of 56 bits.
///
/// The limbs need 6 bits to spare, and `E2` is at least 2; a program that breaks either rule does
/// not compile. That the number is prime is not checked: inversion is wrong if it is not.
///
/// ```compile_fail
/// let _ = pqz_field::Fp::<pqz_field::Prime<250, 159, 9>>::from_u64(1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prime<const E2: u32, const E3: u32, const LIMBS: usize> {}

/// `2^216 * 3^137 - 1`
pub type P434 = Prime<216, 137, 8>;
/// `2^250 * 3^159 - 1`
pub type P503 = Prime<250, 159, 10>;
/// `2^305 * 3^192 - 1`
pub type P610 = Prime<305, 192, 11>;
/// `2^372 * 3^239 - 1`
pub type P751 = Prime<372, 239, 14>;

impl<const E2: u32, const E3: u32, const N: usize> Prime<E2, E3, N> {
    /// 0, p, 2p and 3p.
    pub(crate) const MULTIPLES: [[u64; N]; 4] = {
        assert!(E2 >= 2, "Fp(i) is a field only if p = 3 modulo 4");
        assert!(N <= 64, "columns of more than 64 limbs are not analysed");
        // It panics unless 64p fits.
        prime::<N>(E2, E3, 64, 0);
        [[0; N], prime(E2, E3, 1, 0), prime(E2, E3, 2, 0), prime(E2, E3, 3, 0)]
    };
    pub(crate) const P_PLUS_1: [u64; N] = prime(E2, E3, 1, 1);

    pub(crate) const BIT_LENGTH: usize = {
        let mut top = N - 1;
        while Self::MULTIPLES[1][top] == 0 {
            top -= 1;
        }
        top * LIMB_BITS as usize + Self::MULTIPLES[1][top].ilog2() as usize + 1
    };

    /// `-1 / p` modulo 2^56, by Newton's iteration. It is 1 once `E2 >= 56`.
    pub(crate) const MINUS_INVERSE: u64 = {
        let p = Self::MULTIPLES[1][0];
        let mut inverse = 1_u64;
        let mut bits = 1;
        while bits < LIMB_BITS {
            inverse = inverse.wrapping_mul(2_u64.wrapping_sub(p.wrapping_mul(inverse)));
            bits = 2 * bits;
        }
        inverse.wrapping_neg() & MASK
    };

    /// `2^(56 * limbs)` modulo p, by doubling the greatest power of two below p.
    pub(crate) const fn power_of_two(limbs: usize) -> [u64; N] {
        let p = Self::MULTIPLES[1];
        let mut x = [0; N];
        let mut doublings = Self::BIT_LENGTH - 1;
        x[doublings / LIMB_BITS as usize] = 1 << (doublings % LIMB_BITS as usize);
        while doublings < limbs * LIMB_BITS as usize {
            x = multiply_add(x, 2, 0);
            doublings += 1;
            let mut less = [0; N];
            let mut borrow = 0;
            let mut i = 0;
            while i < N {
                borrow += x[i] as i64 - p[i] as i64;
                less[i] = borrow as u64 & MASK;
                borrow >>= LIMB_BITS;
                i += 1;
            }
            if borrow == 0 {
                x = less;
            }
        }
        x
    }
}

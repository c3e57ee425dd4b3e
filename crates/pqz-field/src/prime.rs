//! Primes, their Montgomery constants, and the choice of code for each operation.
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

use core::fmt::Debug;

use pqz_zarch::field::{Kernels, LIMB_BITS, Limbs, MASK, multiply_add, prime};
use pqz_zarch::memory::Plain;
use pqz_zarch::{Backend, Engine};

use crate::self_test::gate;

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

/// Any [`Prime`]. Other crates cannot implement it.
#[allow(private_bounds, reason = "that seals it, and hides the rest")]
pub trait Modulus: Sealed + Copy + Debug + Eq + Send + Sync + 'static {
    /// The exponent of 2 in `p + 1`.
    const TWO_EXPONENT: u32;
    /// The exponent of 3 in `p + 1`.
    const THREE_EXPONENT: u32;
    /// Bits in p.
    const BITS: usize;
    /// Bytes in an encoded element of Fp. One of Fp2 has twice as many.
    const BYTES: usize = Self::BITS.div_ceil(8);
}

/// Declares the operations that have a kernel, and implements each by it or by portable code.
macro_rules! operations {
    (declare) => {
        operations!(@each declare);
    };
    (define) => {
        operations!(@each define);
    };
    (@each $how:ident) => {
        operations!(@$how add -> Self::Limbs<W>);
        operations!(@$how sub -> Self::Limbs<W>);
        operations!(@$how mul -> Self::Limbs<W>);
        operations!(@$how square -> Self::Limbs<W>);
        operations!(@$how sum -> Self::Limbs<W>);
        operations!(@$how difference -> Self::Limbs<W>);
        operations!(@$how sum_and_difference -> [Self::Limbs<W>; 2]);
    };
    (@declare $name:ident -> $result:ty) => {
        fn $name<const W: usize>(_: Option<Self::Kernels>, a: &Self::Limbs<W>, b: &Self::Limbs<W>) -> $result;
    };
    (@define $name:ident -> $result:ty) => {
        // Out of line, both arms write straight to the caller's place for the result.
        #[inline(never)]
        fn $name<const W: usize>(kernels: Option<Kernels<N>>, a: &Limbs<N, W>, b: &Limbs<N, W>) -> $result {
            match kernels {
                Some(kernels) => kernels.$name(a, b),
                None => crate::portable::$name::<E2, E3, N, W>(a, b),
            }
        }
    };
}

/// The part of [`Modulus`] that is not public.
pub(crate) trait Sealed {
    type Limbs<const W: usize>: Plain + Copy + AsRef<[[u64; W]]> + AsMut<[[u64; W]]>;
    type Kernels: Copy + Send + Sync;
    /// p, and `R^2` modulo p.
    const P: Self::Limbs<1>;
    const R_SQUARED: Self::Limbs<1>;
    /// The exponent of inversion.
    const P_MINUS_2: Self::Limbs<1>;
    type Constant<const W: usize>: One<Self::Limbs<W>>;

    fn kernels(backend: Backend) -> Option<Self::Kernels>;
    fn engine(backend: Backend) -> Engine;
    /// The least representative of a value below 3p.
    fn least<const W: usize>(a: &Self::Limbs<W>) -> Self::Limbs<W>;
    fn swap(
        kernels: Option<Self::Kernels>,
        a: &mut Self::Limbs<2>,
        b: &mut Self::Limbs<2>,
        mask: u64,
    );
    operations!(declare);
}

/// The field's 1, for a width of limbs.
pub trait One<L> {
    const ONE: L;
}

pub struct Width<P, const W: usize>(P);

impl<const E2: u32, const E3: u32, const N: usize, const W: usize> One<Limbs<N, W>>
    for Width<Prime<E2, E3, N>, W>
{
    const ONE: Limbs<N, W> = first_part(Prime::<E2, E3, N>::power_of_two(N));
}

const fn first_part<const N: usize, const W: usize>(x: [u64; N]) -> Limbs<N, W> {
    let mut limbs = [[0; W]; N];
    let mut i = 0;
    while i < N {
        limbs[i][0] = x[i];
        i += 1;
    }
    limbs
}

impl<const E2: u32, const E3: u32, const N: usize> Prime<E2, E3, N> {
    pub(crate) const MULTIPLES: [[u64; N]; 4] = {
        assert!(E2 >= 2, "Fp(i) is a field only if p = 3 modulo 4");
        assert!(N <= 64, "columns of more than 64 limbs are not analysed");
        // It panics unless 64p fits.
        prime::<N>(E2, E3, 64, 0);
        [[0; N], prime(E2, E3, 1, 0), prime(E2, E3, 2, 0), prime(E2, E3, 3, 0)]
    };
    pub(crate) const P_PLUS_1: [u64; N] = prime(E2, E3, 1, 1);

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
    const fn power_of_two(limbs: usize) -> [u64; N] {
        let p = Self::MULTIPLES[1];
        let mut x = [0; N];
        let mut doublings = Self::BITS - 1;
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

impl<const E2: u32, const E3: u32, const N: usize> Modulus for Prime<E2, E3, N> {
    const TWO_EXPONENT: u32 = E2;
    const THREE_EXPONENT: u32 = E3;
    const BITS: usize = {
        let mut top = N - 1;
        while Self::MULTIPLES[1][top] == 0 {
            top -= 1;
        }
        top * LIMB_BITS as usize + Self::MULTIPLES[1][top].ilog2() as usize + 1
    };
}

impl<const E2: u32, const E3: u32, const N: usize> Sealed for Prime<E2, E3, N> {
    type Limbs<const W: usize> = Limbs<N, W>;
    type Kernels = Kernels<N>;
    type Constant<const W: usize> = Width<Self, W>;
    const P: Limbs<N, 1> = first_part(Self::MULTIPLES[1]);
    const R_SQUARED: Limbs<N, 1> = first_part(Self::power_of_two(2 * N));
    const P_MINUS_2: Limbs<N, 1> = first_part(prime(E2, E3, 1, -2));

    #[inline]
    fn kernels(backend: Backend) -> Option<Kernels<N>> {
        Kernels::new(gate(E2, E3, N)?.open(backend)?, E2, E3)
    }

    fn engine(backend: Backend) -> Engine {
        gate(E2, E3, N).map_or(Engine::Portable, |gate| gate.engine(backend))
    }

    fn least<const W: usize>(a: &Limbs<N, W>) -> Limbs<N, W> {
        crate::portable::least::<E2, E3, N, W>(a)
    }

    #[inline(always)]
    fn swap(kernels: Option<Kernels<N>>, a: &mut Limbs<N, 2>, b: &mut Limbs<N, 2>, mask: u64) {
        match kernels {
            Some(kernels) => kernels.swap(a, b, &mask),
            None => crate::portable::swap(a, b, mask),
        }
    }

    operations!(define);
}

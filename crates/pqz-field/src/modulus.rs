//! The trait that stands for any prime.

use core::fmt::Debug;

use pqz_core::field::{Limbs, prime};
use pqz_core::{Backend, Engine};

use crate::backends::backends;
use crate::operations::{Code, Operations};
use crate::prime::Prime;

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

/// The part of [`Modulus`] that is not public.
pub(crate) trait Sealed: Operations {
    const P: Self::Limbs<1>;
    /// `R^2` modulo p.
    const R_SQUARED: Self::Limbs<1>;
    /// The exponent of inversion.
    const P_MINUS_2: Self::Limbs<1>;
    type Constant<const W: usize>: One<Self::Limbs<W>>;

    fn code(backend: Backend) -> Code;
    fn engine(backend: Backend) -> Engine;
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

impl<const E2: u32, const E3: u32, const N: usize> Modulus for Prime<E2, E3, N> {
    const TWO_EXPONENT: u32 = E2;
    const THREE_EXPONENT: u32 = E3;
    const BITS: usize = Self::BIT_LENGTH;
}

impl<const E2: u32, const E3: u32, const N: usize> Sealed for Prime<E2, E3, N> {
    type Constant<const W: usize> = Width<Self, W>;
    const P: Limbs<N, 1> = first_part(Self::MULTIPLES[1]);
    const R_SQUARED: Limbs<N, 1> = first_part(Self::power_of_two(2 * N));
    const P_MINUS_2: Limbs<N, 1> = first_part(prime(E2, E3, 1, -2));

    #[inline]
    fn code(backend: Backend) -> Code {
        backends(E2, E3, N).map_or(Code::Portable, |family| family.choose(backend))
    }

    fn engine(backend: Backend) -> Engine {
        backends(E2, E3, N).map_or(Engine::Portable, |family| family.engine(backend))
    }
}

//! Each operation on limbs, by the chosen backend. [`crate::prime`] states their bounds.

use pqz_core::field::Limbs;
use pqz_core::memory::Plain;
use pqz_zarch::Vx;
use pqz_zarch::field::Kernels;

use crate::portable;
use crate::prime::Prime;

/// A backend. Only the four primes with kernels are ever given another than the portable one.
#[derive(Clone, Copy)]
pub enum Code {
    Vector(Vx),
    Portable,
}

pub(crate) trait Operations {
    type Limbs<const W: usize>: Plain + Copy + AsRef<[[u64; W]]> + AsMut<[[u64; W]]>;

    fn add<const W: usize>(code: Code, a: &Self::Limbs<W>, b: &Self::Limbs<W>) -> Self::Limbs<W>;
    fn sub<const W: usize>(code: Code, a: &Self::Limbs<W>, b: &Self::Limbs<W>) -> Self::Limbs<W>;
    fn mul<const W: usize>(code: Code, a: &Self::Limbs<W>, b: &Self::Limbs<W>) -> Self::Limbs<W>;
    fn square<const W: usize>(code: Code, a: &Self::Limbs<W>, b: &Self::Limbs<W>)
    -> Self::Limbs<W>;
    fn sum<const W: usize>(code: Code, a: &Self::Limbs<W>, b: &Self::Limbs<W>) -> Self::Limbs<W>;
    fn difference<const W: usize>(
        code: Code,
        a: &Self::Limbs<W>,
        b: &Self::Limbs<W>,
    ) -> Self::Limbs<W>;
    fn sum_and_difference<const W: usize>(
        code: Code,
        a: &Self::Limbs<W>,
        b: &Self::Limbs<W>,
    ) -> [Self::Limbs<W>; 2];
    fn swap(code: Code, a: &mut Self::Limbs<2>, b: &mut Self::Limbs<2>, mask: u64);
    /// The representative below p of a value below 3p.
    fn canonical<const W: usize>(a: &Self::Limbs<W>) -> Self::Limbs<W>;
}

// These are kept out of line, so that each arm writes straight to the caller's place for the result.
impl<const E2: u32, const E3: u32, const N: usize> Operations for Prime<E2, E3, N> {
    type Limbs<const W: usize> = Limbs<N, W>;

    #[inline(never)]
    fn add<const W: usize>(code: Code, a: &Limbs<N, W>, b: &Limbs<N, W>) -> Limbs<N, W> {
        match code {
            Code::Vector(vx) => Kernels(vx).add(a, b),
            Code::Portable => portable::add::<E2, E3, N, W>(a, b),
        }
    }

    #[inline(never)]
    fn sub<const W: usize>(code: Code, a: &Limbs<N, W>, b: &Limbs<N, W>) -> Limbs<N, W> {
        match code {
            Code::Vector(vx) => Kernels(vx).sub(a, b),
            Code::Portable => portable::sub::<E2, E3, N, W>(a, b),
        }
    }

    #[inline(never)]
    fn mul<const W: usize>(code: Code, a: &Limbs<N, W>, b: &Limbs<N, W>) -> Limbs<N, W> {
        match code {
            Code::Vector(vx) => Kernels(vx).mul(a, b),
            Code::Portable => portable::mul::<E2, E3, N, W>(a, b),
        }
    }

    #[inline(never)]
    fn square<const W: usize>(code: Code, a: &Limbs<N, W>, b: &Limbs<N, W>) -> Limbs<N, W> {
        match code {
            Code::Vector(vx) => Kernels(vx).square(a, b),
            Code::Portable => portable::square::<E2, E3, N, W>(a, b),
        }
    }

    #[inline(never)]
    fn sum<const W: usize>(code: Code, a: &Limbs<N, W>, b: &Limbs<N, W>) -> Limbs<N, W> {
        match code {
            Code::Vector(vx) => Kernels(vx).sum(a, b),
            Code::Portable => portable::sum::<E2, E3, N, W>(a, b),
        }
    }

    #[inline(never)]
    fn difference<const W: usize>(code: Code, a: &Limbs<N, W>, b: &Limbs<N, W>) -> Limbs<N, W> {
        match code {
            Code::Vector(vx) => Kernels(vx).difference(a, b),
            Code::Portable => portable::difference::<E2, E3, N, W>(a, b),
        }
    }

    #[inline(never)]
    fn sum_and_difference<const W: usize>(
        code: Code,
        a: &Limbs<N, W>,
        b: &Limbs<N, W>,
    ) -> [Limbs<N, W>; 2] {
        match code {
            Code::Vector(vx) => Kernels(vx).sum_and_difference(a, b),
            Code::Portable => portable::sum_and_difference::<E2, E3, N, W>(a, b),
        }
    }

    #[inline(always)]
    fn swap(code: Code, a: &mut Limbs<N, 2>, b: &mut Limbs<N, 2>, mask: u64) {
        match code {
            Code::Vector(vx) => Kernels(vx).swap(a, b, &mask),
            Code::Portable => portable::swap(a, b, mask),
        }
    }

    fn canonical<const W: usize>(a: &Limbs<N, W>) -> Limbs<N, W> {
        portable::canonical::<E2, E3, N, W>(a)
    }
}

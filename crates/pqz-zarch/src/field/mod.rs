//! VMSL kernels for the four SIKE primes.
//!
//! `pqz-field` states what each computes, and for which bounds. Outside those bounds a result is
//! wrong, and hardware may be slow, but memory stays safe.
#![allow(missing_docs, reason = "documented once, in pqz-field")]
#![cfg_attr(not(target_arch = "s390x"), allow(unused_variables))]

mod shared;

pub use shared::*;

use crate::Vx;
#[cfg(target_arch = "s390x")]
use crate::inventory::{Shape, Visit};

include_kernels!("field");

/// Evidence that there are kernels for the prime with `N` limbs, and that they may run.
#[derive(Clone, Copy)]
pub struct Kernels<const N: usize>(Vx);

/// A kernel that takes an output address and two inputs.
#[cfg(target_arch = "s390x")]
type Kernel = unsafe extern "C" fn(*mut u64, *const u64, *const u64);

/// The kernel of this name for the prime with `N` limbs.
#[cfg(target_arch = "s390x")]
macro_rules! kernel {
    ($name:literal) => {
        match N {
            8 => kernel!("p434", $name),
            10 => kernel!("p503", $name),
            11 => kernel!("p610", $name),
            14 => kernel!("p751", $name),
            _ => unreachable!("`Kernels::new` refuses other sizes"),
        }
    };
    ($prime:literal, $name:literal) => {{
        unsafe extern "C" {
            #[link_name = symbol!("field", $prime, "_", $name)]
            fn kernel(_: *mut u64, _: *const u64, _: *const u64);
        }
        kernel as Kernel
    }};
}

#[cfg(target_arch = "s390x")]
pub(crate) fn each_kernel(visit: Visit<'_>) {
    let primes =
        [Kernels::<8>::each, Kernels::<10>::each, Kernels::<11>::each, Kernels::<14>::each];
    for (prime, each) in ["p434", "p503", "p610", "p751"].into_iter().zip(primes) {
        each(&mut |[_, name], address, arguments| visit([prime, name], address, arguments));
    }
}

macro_rules! operations {
    ($(fn $name:ident($a:ident, $b:ident) -> $result:ty = $($width:literal: $kernel:literal),+;)*) => {
        #[cfg(target_arch = "s390x")]
        fn each(visit: Visit<'_>) {
            $($({
                const W: usize = $width;
                let input = <&Limbs<N, W>>::shape();
                visit(["", $kernel], kernel!($kernel) as *const (), &[<&mut $result>::shape(), input, input]);
            })+)*
            let element = <&mut Limbs<N, 2>>::shape();
            visit(["", "fp2_swap"], kernel!("fp2_swap") as *const (), &[element, element, <&u64>::shape()]);
        }

        $(#[inline(always)]
        pub fn $name<const W: usize>(self, $a: &Limbs<N, W>, $b: &Limbs<N, W>) -> $result {
            #[cfg(not(target_arch = "s390x"))]
            match self.0.0 {}
            #[cfg(target_arch = "s390x")]
            {
                let crate::detect::Proof = self.0.0;
                let kernel = match W {
                    $($width => kernel!($kernel),)+
                    _ => unreachable!("no kernel of this width"),
                };
                let mut result = core::mem::MaybeUninit::<$result>::uninit();
                // SAFETY: the token shows VX and VXE. The kernel chosen by `N` and `W` reads limbs
                // of that shape behind `a` and `b`, and writes every limb of the result.
                unsafe {
                    kernel(result.as_mut_ptr().cast(), $a.as_ptr().cast(), $b.as_ptr().cast());
                    result.assume_init()
                }
            }
        })*
    };
}

impl<const N: usize> Kernels<N> {
    /// The kernels for `2^e2 * 3^e3 - 1`, if it is one of the four, in its usual number of limbs.
    #[inline]
    pub fn new(vx: Vx, e2: u32, e3: u32) -> Option<Self> {
        SIKE_PRIMES
            .into_iter()
            .zip(SIKE_LIMBS)
            .any(|known| known == ((e2, e3), N))
            .then_some(Self(vx))
    }

    operations! {
        fn add(a, b) -> Limbs<N, W> = 1: "fp_add", 2: "fp2_add";
        fn sub(a, b) -> Limbs<N, W> = 1: "fp_sub", 2: "fp2_sub";
        fn mul(a, b) -> Limbs<N, W> = 1: "fp_mul", 2: "fp2_mul";
        fn square(a, _unread) -> Limbs<N, W> = 1: "fp_square", 2: "fp2_square";
        fn sum(a, b) -> Limbs<N, W> = 2: "fp2_sum";
        fn difference(a, b) -> Limbs<N, W> = 2: "fp2_difference";
        fn sum_and_difference(a, b) -> [Limbs<N, W>; 2] = 2: "fp2_sum_and_difference";
    }

    /// Swaps where `mask` is all ones, and does nothing where it is zero.
    #[inline(always)]
    pub fn swap(self, a: &mut Limbs<N, 2>, b: &mut Limbs<N, 2>, mask: &u64) {
        #[cfg(not(target_arch = "s390x"))]
        match self.0.0 {}
        // SAFETY: the token shows VX and VXE. This kernel reads `mask`, and updates `N` pairs of
        // limbs behind each of the other two, which both come from exclusive borrows.
        #[cfg(target_arch = "s390x")]
        unsafe {
            kernel!("fp2_swap")(a.as_mut_ptr().cast(), b.as_mut_ptr().cast(), mask);
        }
    }
}

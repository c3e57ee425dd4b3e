//! VMSL kernels for the four primes of SIKE, which is broken.
//!
//! `pqz-field` states what each computes, and for which bounds. Outside those bounds a result is
//! wrong, and hardware may be slow, but memory stays safe.
#![allow(missing_docs, reason = "documented once, in pqz-field")]
#![cfg_attr(not(target_arch = "s390x"), allow(unused_variables))]

use pqz_core::field::Limbs;

use crate::detect::Vx;
#[cfg(target_arch = "s390x")]
use crate::shape::{Shape, Visit};

include_kernels!("field");

/// The kernels for the SIKE prime that has `N` limbs. They panic if no such prime has that many.
#[derive(Clone, Copy)]
pub struct Kernels<const N: usize>(pub Vx);

/// The kernel of this name for the prime with so many limbs.
#[cfg(target_arch = "s390x")]
macro_rules! field_kernel {
    ($name:literal for $limbs:expr) => {
        match $limbs {
            8 => field_kernel!("p434", $name),
            10 => field_kernel!("p503", $name),
            11 => field_kernel!("p610", $name),
            14 => field_kernel!("p751", $name),
            _ => unreachable!("no SIKE prime has so many limbs"),
        }
    };
    ($prime:literal, $name:literal) => {{
        unsafe extern "C" {
            #[link_name = symbol!("field", $prime, "_", $name)]
            fn kernel(_: *mut u64, _: *const u64, _: *const u64);
        }
        kernel as unsafe extern "C" fn(*mut u64, *const u64, *const u64)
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

/// Defines a method for each operation, which calls the kernel for its width.
macro_rules! field_operations {
    (impl $kernels:ident<$n:ident> { $(
        fn $name:ident<$w:ident>() -> $result:ty = $($width:literal: $kernel:literal),+;
    )* }) => {
        impl<const $n: usize> $kernels<$n> {
            #[cfg(target_arch = "s390x")]
            fn each_operation(visit: $crate::shape::Visit<'_>) {
                use $crate::shape::Shape;
                $($({
                    const $w: usize = $width;
                    let input = <&[[u64; $w]; $n]>::shape();
                    let shapes = [<&mut $result>::shape(), input, input];
                    visit(["", $kernel], field_kernel!($kernel for $n) as *const (), &shapes);
                })+)*
            }

            $(#[inline(always)]
            pub fn $name<const $w: usize>(self, a: &[[u64; $w]; $n], b: &[[u64; $w]; $n]) -> $result {
                #[cfg(not(target_arch = "s390x"))]
                match self.0.0 {}
                #[cfg(target_arch = "s390x")]
                {
                    let kernel = match $w {
                        $($width => field_kernel!($kernel for $n),)+
                        _ => unreachable!("no kernel of this width"),
                    };
                    let mut result = core::mem::MaybeUninit::<$result>::uninit();
                    // SAFETY: the token shows VX and VXE. The kernel for this length and width reads
                    // limbs of that shape behind `a` and `b`, and writes every limb of the result.
                    unsafe {
                        kernel(result.as_mut_ptr().cast(), a.as_ptr().cast(), b.as_ptr().cast());
                        result.assume_init()
                    }
                }
            })*
        }
    };
}

field_operations! {
    impl Kernels<N> {
        fn add<W>() -> Limbs<N, W> = 1: "fp_add", 2: "fp2_add";
        fn sub<W>() -> Limbs<N, W> = 1: "fp_sub", 2: "fp2_sub";
        fn mul<W>() -> Limbs<N, W> = 1: "fp_mul", 2: "fp2_mul";
        // It does not read `b`.
        fn square<W>() -> Limbs<N, W> = 1: "fp_square", 2: "fp2_square";
        fn sum<W>() -> Limbs<N, W> = 2: "fp2_sum";
        fn difference<W>() -> Limbs<N, W> = 2: "fp2_difference";
        fn sum_and_difference<W>() -> [Limbs<N, W>; 2] = 2: "fp2_sum_and_difference";
    }
}

impl<const N: usize> Kernels<N> {
    /// Swaps where `mask` is all ones, and does nothing where it is zero.
    #[inline(always)]
    pub fn swap(self, a: &mut Limbs<N, 2>, b: &mut Limbs<N, 2>, mask: &u64) {
        #[cfg(not(target_arch = "s390x"))]
        match self.0.0 {}
        // SAFETY: the token shows VX and VXE. This kernel reads `mask`, and updates `N` pairs of
        // limbs behind each of the other two, which both come from exclusive borrows.
        #[cfg(target_arch = "s390x")]
        unsafe {
            field_kernel!("fp2_swap" for N)(a.as_mut_ptr().cast(), b.as_mut_ptr().cast(), mask);
        }
    }

    #[cfg(target_arch = "s390x")]
    fn each(visit: Visit<'_>) {
        Self::each_operation(visit);
        let element = <&mut Limbs<N, 2>>::shape();
        let shapes = [element, element, <&u64>::shape()];
        visit(["", "fp2_swap"], field_kernel!("fp2_swap" for N) as *const (), &shapes);
    }
}

//! VMSL kernels for the four SIKE primes.
//!
//! `pqz-field` states what each computes, and for which bounds. Outside those bounds a result is
//! wrong, and hardware may be slow, but memory stays safe.
#![allow(missing_docs, reason = "documented once, in pqz-field")]
#![cfg_attr(not(target_arch = "s390x"), allow(unused_variables))]

mod shared;

pub use shared::*;

use crate::Vx;

include_kernels!("field");

/// Evidence that there are kernels for the prime with `N` limbs, and that they may run.
#[derive(Clone, Copy)]
pub struct Kernels<const N: usize>(Vx);

/// Calls the kernel for `N` and `W` with an output address and two inputs.
#[cfg(target_arch = "s390x")]
macro_rules! call {
    ($name:literal, $arguments:tt) => {
        match N {
            8 => call!("p434", $name, $arguments),
            10 => call!("p503", $name, $arguments),
            11 => call!("p610", $name, $arguments),
            14 => call!("p751", $name, $arguments),
            _ => unreachable!("`Kernels::new` refuses other sizes"),
        }
    };
    ($prime:literal, $name:literal, ($($argument:expr),*)) => {{
        unsafe extern "C" {
            #[link_name = symbol!("field", $prime, "_", $name)]
            fn kernel(_: *mut u64, _: *const u64, _: *const u64);
        }
        kernel($($argument),*)
    }};
}

macro_rules! operations {
    ($(fn $name:ident($a:ident, $b:ident) -> $result:ty = $($width:literal: $kernel:literal),+;)*) => {$(
        #[inline(always)]
        pub fn $name<const W: usize>(self, $a: &Limbs<N, W>, $b: &Limbs<N, W>) -> $result {
            #[cfg(not(target_arch = "s390x"))]
            match self.0.0 {}
            #[cfg(target_arch = "s390x")]
            {
                let crate::detect::Proof = self.0.0;
                let mut result = core::mem::MaybeUninit::<$result>::uninit();
                let (out, a, b) = (result.as_mut_ptr().cast(), $a.as_ptr().cast(), $b.as_ptr().cast());
                // SAFETY: the token shows VX and VXE. The kernel chosen by `N` and `W` reads limbs
                // of that shape behind `a` and `b`, and writes every limb of the result.
                unsafe {
                    match W {
                        $($width => call!($kernel, (out, a, b)),)+
                        _ => unreachable!("no kernel of this width"),
                    }
                    result.assume_init()
                }
            }
        }
    )*};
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
            call!("fp2_swap", (a.as_mut_ptr().cast(), b.as_mut_ptr().cast(), mask));
        }
    }
}

//! Fp and Fp2 for the SIKE primes, in 56-bit limbs and Montgomery form with `R = 2^(56 N)`.
//!
//! An element of Fp2 has limb `i` of both parts in vector `i`, so one VMSL is one term of either
//! part of a product, and one addition serves both parts. `pqz-field` states the bounds on values.

mod add;
mod multiply;
mod prime;
mod schedule;
#[path = "../../../pqz-core/src/field.rs"]
mod shared;

use prime::Prime;
use shared::{Limbs, SIKE_LIMBS};

macro_rules! export {
    ($($name:literal $index:literal)*) => {$(
        const _: () = {
            const N: usize = SIKE_LIMBS[$index];
            type P = Prime<$index, N>;
            type Fp = Limbs<N, 1>;
            type Fp2 = Limbs<N, 2>;
            export!($name "fp_add" (out: &mut Fp, a: &Fp, b: &Fp) P::add);
            export!($name "fp_sub" (out: &mut Fp, a: &Fp, b: &Fp) P::sub);
            export!($name "fp_mul" (out: &mut Fp, a: &Fp, b: &Fp) P::fp_mul);
            export!($name "fp_square" (out: &mut Fp, a: &Fp) P::fp_square);
            export!($name "fp2_add" (out: &mut Fp2, a: &Fp2, b: &Fp2) P::add);
            export!($name "fp2_sub" (out: &mut Fp2, a: &Fp2, b: &Fp2) P::sub);
            export!($name "fp2_mul" (out: &mut Fp2, a: &Fp2, b: &Fp2) P::fp2_mul);
            export!($name "fp2_square" (out: &mut Fp2, a: &Fp2) P::fp2_square);
            export!($name "fp2_sum" (out: &mut Fp2, a: &Fp2, b: &Fp2) P::sum);
            export!($name "fp2_difference" (out: &mut Fp2, a: &Fp2, b: &Fp2) P::difference);
            export!($name "fp2_sum_and_difference" (out: &mut [Fp2; 2], a: &Fp2, b: &Fp2) P::sum_and_difference);
            export!($name "fp2_swap" (a: &mut Fp2, b: &mut Fp2, mask: &u64) P::swap);
        };
    )*};
    ($prime:literal $name:literal ($($argument:ident: $type:ty),*) $function:path) => {
        const _: () = {
            #[unsafe(export_name = concat!($prime, "_", $name))]
            extern "C" fn kernel($($argument: $type),*) {
                $function($($argument),*);
            }
        };
    };
}

export!("p434" 0 "p503" 1 "p610" 2 "p751" 3);

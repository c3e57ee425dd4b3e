//! Constant-time arithmetic in Fp and Fp2 = Fp(i), for primes `p = 2^e2 * 3^e3 - 1`.
//!
//! These are the fields of SIDH and SIKE. **Both schemes were broken in 2022** (Castryck and Decru);
//! the fields remain useful for isogeny research. On IBM Z, from z14 on, the four SIKE primes run
//! on the VMSL instruction. Other primes and other machines get portable code.
//!
//! ```
//! use pqz_field::{Backend, Field, Fp, Fp2, P434, Prime};
//!
//! let i = Fp2::<P434>::new(Fp::ZERO, Fp::ONE);
//! assert_eq!(i * i, -Fp2::ONE);
//!
//! // A `Field` chooses its backend once, and has the other operations.
//! let field = Field::<P434>::new(Backend::Auto);
//! assert_eq!(field.invert(&i), -i);
//!
//! // A further prime: 431, in one limb.
//! type Toy = Prime<4, 3, 1>;
//! assert_eq!(Fp::<Toy>::from_u64(400) + Fp::from_u64(32), Fp::ONE);
//! ```
//!
//! Elements are plain `Copy` values: nothing here wipes them.
#![no_std]
#![forbid(unsafe_code)]

#[cfg(test)]
extern crate std;

mod backends;
mod element;
mod field;
mod modulus;
mod operations;
mod operators;
mod portable;
mod prime;
#[cfg(test)]
mod tests;

pub use element::{Element, Factor, Fp, Fp2, SumAndDifference, Unreduced};
pub use field::Field;
pub use modulus::Modulus;
pub use pqz_core::{Backend, Engine};
pub use prime::{P434, P503, P610, P751, Prime};
pub use subtle::Choice;

/// Runs the field's self-test again.
#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub fn self_test<P: Modulus>(field: Field<P>) -> bool {
    backends::self_test::<P>(field.code)
}

//! A prime's kernels must agree with the portable code before they are used.

use pqz_zarch::field::{Kernels, MASK, SIKE_LIMBS, SIKE_PRIMES};
use pqz_zarch::self_test::{Fingerprint, Gate};
use pqz_zarch::{Engine, Vx};

use crate::{Field, Fp, Fp2, Modulus, P434, P503, P610, P751, Prime};

static GATES: [Gate<Vx>; 4] = [P434::gate(), P503::gate(), P610::gate(), P751::gate()];

impl<const E2: u32, const E3: u32, const N: usize> Prime<E2, E3, N> {
    const fn gate() -> Gate<Vx> {
        Gate::new(Engine::Vector, Vx::detect, |vx| {
            self_test(Field::<Self> { kernels: Kernels::new(vx, E2, E3) })
        })
    }
}

/// The gate of a prime that has kernels.
#[inline]
pub fn gate(e2: u32, e3: u32, limbs: usize) -> Option<&'static Gate<Vx>> {
    (0..4).find(|&i| SIKE_PRIMES[i] == (e2, e3) && SIKE_LIMBS[i] == limbs).map(|i| &GATES[i])
}

/// Runs every kernel, in one chain.
fn chain<P: Modulus>(f: Field<P>) -> (Fp2<P>, Fp<P>) {
    let mut pattern = Fingerprint::default();
    let mut a = Fp2::<P>::ZERO;
    // Whole limbs below p's top one.
    for limb in a.0.as_mut()[..P::BITS / 56].as_flattened_mut() {
        pattern.add(1);
        *limb = pattern.value() & MASK;
    }
    let mut b = f.square(&a);
    f.swap_if(&mut a, &mut b, 1.into());
    let both = f.sum_and_difference(&a, &b);
    let c = f.add(
        &f.mul(&both.sum(), &f.difference(&b, &a)),
        &f.mul(&both.difference(), &f.sum(&a, &a)),
    );
    let c = f.sub(&c, &b);
    let x: Fp<P> = c.real();
    let y: Fp<P> = c.imaginary();
    (c, f.sub(&f.mul(&f.add(&x, &y), &y), &f.square(&x)))
}

/// Whether `field` agrees with the portable code.
pub fn self_test<P: Modulus>(field: Field<P>) -> bool {
    chain(field) == chain(Field { kernels: None })
}

//! The backends of the primes that have kernels, and their self-test.

use pqz_core::field::{MASK, SIKE_LIMBS, SIKE_PRIMES};
use pqz_core::memory::zeroed;
use pqz_core::{Engine, Family, Fingerprint, Gate};
use pqz_zarch::Vx;

use crate::operations::{Code, Operations};
use crate::prime::{P434, P503, P610, P751};

/// In the order of [`SIKE_PRIMES`].
static FAMILIES: [Family<Code, 1>; 4] =
    [family::<P434>(), family::<P503>(), family::<P610>(), family::<P751>()];

const fn family<P: Operations>() -> Family<Code, 1> {
    let vector = Gate::new(Engine::Vector, || Vx::detect().map(Code::Vector), self_test::<P>);
    Family::new([vector], Code::Portable)
}

/// The backends of a prime, if it has any but the portable one.
#[inline]
pub fn backends(e2: u32, e3: u32, limbs: usize) -> Option<&'static Family<Code, 1>> {
    (0..4).find(|&i| SIKE_PRIMES[i] == (e2, e3) && SIKE_LIMBS[i] == limbs).map(|i| &FAMILIES[i])
}

/// Whether `code` agrees with the portable code.
pub(crate) fn self_test<P: Operations>(code: Code) -> bool {
    fingerprint::<P>(code) == fingerprint::<P>(Code::Portable)
}

/// An operand with a pattern in all but its top two limbs, and so below p.
fn operand<P: Operations, const W: usize>(pattern: &mut Fingerprint) -> P::Limbs<W> {
    let mut x: P::Limbs<W> = zeroed();
    for limb in x.as_mut().iter_mut().rev().skip(2).flatten() {
        pattern.add(1);
        *limb = pattern.value() & MASK;
    }
    x
}

/// Runs every kernel, in one chain for Fp2 and one for Fp.
fn fingerprint<P: Operations>(code: Code) -> u64 {
    let mut fingerprint = Fingerprint::default();
    let mut a = operand::<P, 2>(&mut fingerprint);
    let mut b = P::square(code, &a, &a);
    P::swap(code, &mut a, &mut b, u64::MAX);
    let [sum, difference] = P::sum_and_difference(code, &a, &b);
    let first = P::mul(code, &sum, &P::difference(code, &b, &a));
    let second = P::mul(code, &difference, &P::sum(code, &a, &a));
    let in_fp2 = P::canonical(&P::sub(code, &P::add(code, &first, &second), &b));

    let x = operand::<P, 1>(&mut fingerprint);
    let y = P::square(code, &x, &x);
    let product = P::mul(code, &P::add(code, &x, &y), &y);
    let in_fp = P::canonical(&P::sub(code, &product, &y));

    for &limb in in_fp2.as_ref().iter().flatten().chain(in_fp.as_ref().iter().flatten()) {
        fingerprint.add(limb);
    }
    fingerprint.value()
}

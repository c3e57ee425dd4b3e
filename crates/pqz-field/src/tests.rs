//! Each backend against a big-integer library, on limbs set directly so that every bound is met.

use std::vec;
use std::vec::Vec;

use num_bigint::BigUint;
use pqz_core::field::MASK;
use pqz_testing::{Work, backends_for, emulated, expected, seeded};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use subtle::ConditionallySelectable;

use crate::*;

fn prime<P: Modulus>() -> BigUint {
    (BigUint::from(3_u8).pow(P::THREE_EXPONENT) << P::TWO_EXPONENT) - 1_u8
}

fn element<P: Modulus, const D: usize>(parts: [&BigUint; D]) -> Element<P, D> {
    let mut x = Element::<P, D>::ZERO;
    for (i, limbs) in x.0.as_mut().iter_mut().enumerate() {
        *limbs = parts.map(|part| (part >> (56 * i)).iter_u64_digits().next().unwrap_or(0) & MASK);
    }
    x
}

/// The numbers in the limbs modulo p, once shown to be below `multiple * p` in limbs of 56 bits.
fn value<P: Modulus, const D: usize>(limbs: &P::Limbs<D>, multiple: u8) -> [BigUint; D] {
    assert!(limbs.as_ref().as_flattened().iter().all(|&limb| limb <= MASK));
    core::array::from_fn(|w| {
        let x = limbs.as_ref().iter().rev().fold(BigUint::ZERO, |x, limbs| (x << 56) + limbs[w]);
        assert!(x < prime::<P>() * multiple);
        x % prime::<P>()
    })
}

/// Numbers below `multiple * p`: the edges, limbs that are each empty or full, and any.
fn number<P: Modulus>(multiple: u8) -> BoxedStrategy<BigUint> {
    let p = prime::<P>();
    let bound = prime::<P>() * multiple;
    let ones = (BigUint::from(1_u8) << (bound.bits() - 1)) - 1_u8;
    let edges = vec![
        BigUint::ZERO,
        1_u8.into(),
        &p - 1_u8,
        p.clone(),
        &p * 2_u8,
        &bound - 1_u8,
        ones.clone(),
    ];
    let limbs = |limb: BoxedStrategy<u64>| {
        let join =
            |limbs: Vec<u64>| limbs.into_iter().fold(BigUint::ZERO, |x, limb| (x << 56) + limb);
        prop::collection::vec(limb, P::BITS / 56 + 2).prop_map(join)
    };
    let extreme = limbs(prop_oneof![Just(0), Just(MASK)].boxed()).prop_map(move |x| x & &ones);
    prop_oneof![
        prop::sample::select(edges),
        extreme,
        limbs((0..=MASK).boxed()).prop_map(move |x| x % &bound)
    ]
    .boxed()
}

/// Checks a property of four numbers on each backend.
fn check<P: Modulus>(cases: u32, multiple: u8, property: impl Fn(Field<P>, [&BigUint; 4])) {
    let has_kernels = [434, 503, 610, 751].contains(&P::BITS);
    for backend in backends_for(Work::Fields) {
        let engine = if has_kernels { expected(backend, Work::Fields) } else { Engine::Portable };
        assert_eq!(Field::<P>::engine(backend), engine);
        let portable = matches!(Field::<P>::new(backend).code, operations::Code::Portable);
        assert_eq!(portable, engine == Engine::Portable);
        let numbers = [(); 4].map(|()| number::<P>(multiple));
        let outcome = TestRunner::new(seeded(if emulated() { cases / 4 } else { cases })).run(
            &numbers,
            |numbers| {
                property(Field::new(backend), numbers.each_ref());
                Ok(())
            },
        );
        outcome.unwrap();
    }
}

fn products<P: Modulus>() {
    let p = &prime::<P>();
    let r_inverse = (BigUint::from(1_u8) << (56 * P::P.as_ref().len())).modinv(p).unwrap();
    let reduce = |x: BigUint| x * &r_inverse % p;
    let times = |a0: &BigUint, a1: &BigUint, b0: &BigUint, b1: &BigUint| {
        [a0 * b0 + a1 * (p * 6_u8 - b1), a0 * b1 + a1 * b0].map(reduce)
    };
    check::<P>(1200, 6, |f, [a0, a1, b0, b1]| {
        let a = Unreduced::<P>(element::<P, 2>([a0, a1]).0);
        let b = Unreduced::<P>(element::<P, 2>([b0, b1]).0);
        assert_eq!(value::<P, 2>(&f.mul(&a, &b).0, 3), times(a0, a1, b0, b1));
        assert_eq!(value::<P, 2>(&f.square(&a).0, 3), times(a0, a1, a0, a1));
        assert_eq!(value::<P, 1>(&f.mul(&element([a0]), &element([b0])).0, 3), [reduce(a0 * b0)]);
        assert_eq!(value::<P, 1>(&f.square(&element([a1])).0, 3), [reduce(a1 * a1)]);
    });
}

fn sums<P: Modulus>() {
    let p = &prime::<P>();
    check::<P>(800, 3, |f, [a0, a1, b0, b1]| {
        let a = element::<P, 2>([a0, a1]);
        let b = element([b0, b1]);
        let sum = [(a0 + b0) % p, (a1 + b1) % p];
        let difference = [(a0 + p * 3_u8 - b0) % p, (a1 + p * 3_u8 - b1) % p];
        let both = f.sum_and_difference(&a, &b);
        for (limbs, multiple) in [(f.add(&a, &b).0, 3), (f.sum(&a, &b).0, 6), (both.0[0], 6)] {
            assert_eq!(value::<P, 2>(&limbs, multiple), sum);
        }
        for (limbs, multiple) in [(f.sub(&a, &b).0, 3), (f.difference(&a, &b).0, 6), (both.0[1], 6)]
        {
            assert_eq!(value::<P, 2>(&limbs, multiple), difference);
        }
        assert_eq!(value::<P, 1>(&f.add(&a.real(), &b.real()).0, 3)[0], sum[0]);
        assert_eq!(value::<P, 1>(&f.sub(&a.imaginary(), &b.imaginary()).0, 3)[0], difference[1]);

        assert_eq!(a == b, difference == [BigUint::ZERO; 2]);
        assert_eq!(a, element([&(a0 % p), &(a1 % p + p)]));
        for bit in [0, 1] {
            let mut x = a;
            let mut y = b;
            f.swap_if(&mut x, &mut y, bit.into());
            let (first, second) = if bit == 1 { (b, a) } else { (a, b) };
            assert_eq!((x.0.as_ref(), y.0.as_ref()), (first.0.as_ref(), second.0.as_ref()));
            assert_eq!(Fp2::conditional_select(&a, &b, bit.into()).0.as_ref(), first.0.as_ref());
        }
    });
}

fn inverses<P: Modulus>() {
    check::<P>(24, 3, |f, [a0, a1, b0, b1]| {
        let values = [element::<P, 2>([a0, a1]), Fp2::ZERO, element([b0, b1])];
        let mut inverses = [Fp2::ONE; 3];
        f.invert_all(&values, &mut inverses);
        for (x, inverse) in values.into_iter().zip(inverses) {
            assert_eq!(inverse, f.invert(&x));
            assert!(if x == Fp2::ZERO { inverse == x } else { x * inverse == Fp2::ONE });
        }
        let x = element::<P, 1>([a0]);
        assert_eq!(x * f.invert(&x), if x == Fp::ZERO { x } else { Fp::ONE });
    });
}

fn encodings<P: Modulus>() {
    let p = &prime::<P>();
    let bytes = |x: &BigUint| {
        let mut bytes = x.to_bytes_le();
        bytes.resize(P::BYTES.max(bytes.len()), 0);
        bytes
    };
    assert_eq!((P::BITS, Fp::<P>::from_u64(1)), (p.bits() as usize, Fp::ONE));
    check::<P>(200, 3, |f, [a0, a1, ..]| {
        assert_eq!(f.decode::<2>(&[bytes(a0), bytes(a1)].concat()).is_some(), a0 < p && a1 < p);
        let x: Fp2<P> = f.decode(&[bytes(&(a0 % p)), bytes(&(a1 % p))].concat()).unwrap();
        let mut encoded = vec![0xaa; 2 * P::BYTES];
        f.encode(&f.add(&f.square(&x), &Fp2::from_u64(u64::MAX)), &mut encoded);
        let wanted = [a0 * a0 + a1 * (p * 3_u8 - a1) + u64::MAX, a0 * a1 * 2_u8];
        assert_eq!(encoded, wanted.map(|part| bytes(&(part % p))).concat());
        assert_eq!(f.decode::<2>(&encoded[1..]), None);
    });
}

macro_rules! for_primes {
    ($($name:ident: $prime:ty),*) => {
        /// `cargo xtask test` repeats tests in a module of this name in strict mode.
        mod limbs {
            use super::*;
            $(#[test]
            fn $name() {
                products::<$prime>();
                sums::<$prime>();
                inverses::<$prime>();
                encodings::<$prime>();
            })*
        }
    };
}

// Then primes that a user might name: 431, one whose low limb is all ones, and one where it is not.
for_primes!(p434: P434, p503: P503, p610: P610, p751: P751, toy: Prime<4, 3, 1>, p182: Prime<91, 57, 4>, p64: Prime<33, 19, 2>);

//! P-256 on each engine, against the `p256` crate and a big-integer library. `cargo xtask test`
//! repeats these in strict mode.

use num_bigint::BigUint;
use p256::elliptic_curve::ops::Reduce;
use p256::{ProjectivePoint, Scalar};
use pqz_core::{Backend, Engine};
use pqz_testing::{Work, array, backends_for, emulated, expected, seeded};
use proptest::prelude::*;

use crate::p256::prepared::PreparedKey;
use crate::p256::{CURVE, vector};
use crate::{Engines, P256, PublicKey};

fn from_point(point: ProjectivePoint) -> [[u8; 32]; 2] {
    crate::nist::portable::from_point_vartime::<p256::NistP256, 32>(point)
}

/// Each backend, shown to run where it should.
fn backends() -> impl Iterator<Item = Backend> {
    backends_for(Work::Points).into_iter().inspect(|&backend| {
        let generator = expected(backend, Work::Fields);
        let points = expected(backend, Work::Points);
        assert_eq!(P256.engines(backend), Engines { generator, points });
    })
}

/// Bytes that make extreme limbs and digits, or any.
fn bytes() -> impl Strategy<Value = [u8; 32]> {
    prop_oneof![
        array(any::<u8>()),
        array(prop::sample::select(&[0, 0xff, 0x80, 0x10][..])),
        array(Just(0xff))
    ]
}

fn scalar() -> impl Strategy<Value = Scalar> {
    let small = (0..70_u64, 0..256_u32).prop_map(|(n, shift)| {
        Scalar::from(n) * Scalar::from(2_u64).pow_vartime(&p256::U256::from(shift))
    });
    let any = prop_oneof![
        bytes().prop_map(|bytes| Scalar::reduce(&p256::FieldBytes::from(bytes))),
        small
    ];
    (any, prop::bool::ANY).prop_map(|(k, negate)| if negate { -k } else { k })
}

fn nonzero() -> impl Strategy<Value = Scalar> {
    scalar().prop_filter("not 0", |k| *k != Scalar::ZERO)
}

proptest! {
    #![proptest_config(seeded(if emulated() { 60 } else { 200 }))]

    #[test]
    fn multiples(a in scalar(), b in nonzero(), c in nonzero()) {
        let g = ProjectivePoint::GENERATOR;
        let point = from_point(ProjectivePoint::GENERATOR * c);
        let wanted = [g * a, g * (b * c)].map(from_point);
        for backend in backends() {
            assert_eq!([CURVE.multiply_base(backend, &a), CURVE.multiply(backend, &b, &point)], wanted);
            let key = PublicKey::new(&P256, backend, &[&[4], point.as_flattened()].concat()).unwrap();
            let prepared = PreparedKey::new(&key);
            assert_eq!(prepared.is_some(), P256.engines(backend).generator == Engine::Vector);
            let has_x = |a: Scalar, r: Scalar| {
                let verdict = CURVE.sum_has_x_vartime(backend, [&a, &b], &point, &r);
                assert!(prepared.iter().all(|key| key.sum_has_x_vartime(&a, &b, &r) == verdict));
                verdict
            };
            for a in [a, b * c].into_iter().filter(|a| *a != -b * c) {
                let [x, _] = from_point(g * (a + b * c));
                let r = Scalar::reduce(&p256::FieldBytes::from(x));
                assert!(has_x(a, r));
                assert!(!has_x(a, r.double()));
            }
            assert!(!has_x(-b * c, c), "the identity has no x");
        }
    }

    #[test]
    fn field_products(a in bytes(), b in bytes(), edge in 0..6_u8) {
        let p = (BigUint::from(1_u8) << 256) - (BigUint::from(1_u8) << 224) + (BigUint::from(1_u8) << 192) + (BigUint::from(1_u8) << 96) - 1_u8;
        let a: [u8; 32] = if edge < 3 { BigUint::to_bytes_be(&(&p + edge - 1_u8)).try_into().unwrap() } else { a };
        if let Some(vx) = pqz_testing::vector() {
            let product = vector::product_bytes(vx, &vector::element(vx, &a), &vector::element(vx, &b));
            assert_eq!(BigUint::from_bytes_be(&product), BigUint::from_bytes_be(&a) * BigUint::from_bytes_be(&b) % p);
        }
    }
}

/// Such an x is as rare as one in 2^128, so no signature shows it.
#[test]
fn an_x_beyond_the_order_is_reduced_and_none_wraps_around() {
    use p256::elliptic_curve::point::DecompressPoint;
    let number = |bytes: &[u8]| BigUint::from_bytes_be(bytes);
    let bytes = |n: &BigUint| {
        p256::FieldBytes::from_iter(
            (0..32).rev().map(|i| n.to_bytes_le().get(i).copied().unwrap_or(0)),
        )
    };
    let order = number(&(-Scalar::ONE).to_bytes()) + 1_u8;
    let first_point_after = |start: &BigUint| {
        let point_at =
            |x: BigUint| p256::AffinePoint::decompress(&bytes(&x), 0.into()).into_option();
        from_point((1..99_u8).find_map(|step| point_at(start + step)).unwrap().into())
    };
    let p = (BigUint::from(1_u8) << 256) - (BigUint::from(1_u8) << 224)
        + (BigUint::from(1_u8) << 192)
        + (BigUint::from(1_u8) << 96)
        - 1_u8;
    let (high, low) = (first_point_after(&order), first_point_after(&BigUint::ZERO));
    for backend in backends() {
        let has_x = |point, r: BigUint| {
            CURVE.sum_has_x_vartime(
                backend,
                [&Scalar::ZERO, &Scalar::ONE],
                point,
                &Scalar::reduce(&bytes(&r)),
            )
        };
        assert!(has_x(&high, number(&high[0]) - &order));
        assert!(has_x(&low, number(&low[0])));
        // With the order added, this is the low x modulo p.
        assert!(!has_x(&low, number(&low[0]) + &p - &order));
    }
}

/// With `n - 2^225`, one of the generator's last additions has equal points.
#[test]
fn a_scalar_that_adds_equal_points() {
    let k = -Scalar::from(2_u64).pow_vartime(&p256::U256::from(225_u32));
    for backend in backends() {
        assert_eq!(CURVE.multiply_base(backend, &k), from_point(ProjectivePoint::GENERATOR * k));
    }
}

#[test]
fn scalars_near_zero_and_the_order() {
    let g = ProjectivePoint::GENERATOR;
    let vector = Backend::OnlyVector;
    let mut multiple = g;
    for n in 1..=70_u64 {
        for (k, wanted) in [(Scalar::from(n), multiple), (-Scalar::from(n), -multiple)] {
            assert_eq!(
                [CURVE.multiply_base(vector, &k), CURVE.multiply(vector, &k, &from_point(g))],
                [from_point(wanted); 2],
                "{n}"
            );
        }
        multiple += g;
    }
}

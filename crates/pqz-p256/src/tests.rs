//! Each engine against the `p256` crate and a big-integer library. `cargo xtask test` repeats tests
//! in a module named `limbs` in strict mode.

use num_bigint::BigUint;
use p256::ecdsa::signature::{Signer, Verifier};
use p256::elliptic_curve::ops::Reduce;
use p256::elliptic_curve::sec1::ToSec1Point;
use p256::{ProjectivePoint, Scalar};
use pqz_testing::{Work, array, backends_for, emulated, expected, seeded};
use proptest::prelude::*;
use std::vec::Vec;

use crate::curve::Curve;
use crate::*;

fn from_point(point: ProjectivePoint) -> [[u8; 32]; 2] {
    pqz_curves::nist::from_point_vartime::<p256::NistP256, 32>(point)
}

/// The curve on each backend, shown to run where it should.
fn curves() -> Vec<Curve> {
    let curve = |backend| {
        let generator = expected(backend, Work::Fields);
        let points = expected(backend, Work::Points);
        assert_eq!(Engines::of(backend), Engines { generator, points });
        Curve::new(backend)
    };
    backends_for(Work::Points).into_iter().map(curve).collect()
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

mod limbs {
    use super::*;

    proptest! {
        #![proptest_config(seeded(if emulated() { 60 } else { 200 }))]

        #[test]
        fn multiples(a in scalar(), b in nonzero(), c in nonzero()) {
            let g = ProjectivePoint::GENERATOR;
            let point = from_point(ProjectivePoint::GENERATOR * c);
            let wanted = [g * a, g * (b * c), g * (a + b * c), g * (b * c).double(), ProjectivePoint::IDENTITY].map(from_point);
            for curve in curves() {
                let combine = |a: Scalar| curve.combine_vartime(&a, &b, &point);
                assert_eq!([curve.multiply_base(&a), curve.multiply(&b, &point), combine(a), combine(b * c), combine(-b * c)], wanted);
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

    /// With `n - 2^225`, one of the generator's last additions has equal points.
    #[test]
    fn a_scalar_that_adds_equal_points() {
        let k = -Scalar::from(2_u64).pow_vartime(&p256::U256::from(225_u32));
        for curve in curves() {
            assert_eq!(curve.multiply_base(&k), from_point(ProjectivePoint::GENERATOR * k));
        }
    }

    #[test]
    fn scalars_near_zero_and_the_order() {
        let g = ProjectivePoint::GENERATOR;
        let vector = Curve::new(Backend::OnlyVector);
        let mut multiple = g;
        for n in 1..=70_u64 {
            for (k, wanted) in [(Scalar::from(n), multiple), (-Scalar::from(n), -multiple)] {
                assert_eq!(
                    [vector.multiply_base(&k), vector.multiply(&k, &from_point(g))],
                    [from_point(wanted); 2],
                    "{n}"
                );
            }
            multiple += g;
        }
    }
}

proptest! {
    #![proptest_config(seeded(if emulated() { 12 } else { 100 }))]

    #[test]
    fn keys_and_signatures_agree_with_rustcrypto(d in nonzero(), message: Vec<u8>) {
        let theirs = p256::ecdsa::SigningKey::from_bytes(&d.to_bytes()).unwrap();
        let signature: p256::ecdsa::Signature = theirs.sign(&message);
        for backend in backends_for(Work::Points) {
            let key = SecretKey::from_bytes_on(backend, &d.to_bytes().into()).unwrap();
            for compress in [false, true] {
                let encoded = theirs.verifying_key().as_affine().to_sec1_point(compress);
                assert_eq!(PublicKey::from_sec1_on(backend, encoded.as_bytes()), Ok(*key.public_key()));
            }
            assert_eq!(key.sign_deterministic(&message).as_der(), signature.to_der().as_bytes());
            let digest = pqz_xof::sha256(backend, &message);
            let ours = key.sign_digest_deterministic(&digest).unwrap();
            assert_eq!(ours.to_raw()[..], signature.to_bytes()[..]);
            assert_eq!(Signature::from_raw(&ours.to_raw()).as_ref(), Ok(&ours));
            assert_eq!(Signature::from_der(ours.as_der()), Ok(ours));
            assert_eq!(key.public_key().verify_message(&message, key.sign_digest(&digest).unwrap().as_der()), Ok(()));
            let hedged = key.sign_message(&message).unwrap();
            assert_ne!(hedged, key.sign_message(&message).unwrap());
            assert!(theirs.verifying_key().verify(&message, &p256::ecdsa::Signature::from_der(hedged.as_der()).unwrap()).is_ok());
            assert_eq!(key.public_key().verify_message(&message, hedged.as_der()), Ok(()));
        }
    }
}

#[test]
fn bad_points_scalars_and_signatures_are_refused() {
    let mut order: [u8; 32] = (-Scalar::ONE).to_bytes().into();
    order[31] += 1;
    for backend in backends_for(Work::Points) {
        for scalar in [[0; 32], order, [0xff; 32]] {
            assert_eq!(
                SecretKey::from_bytes_on(backend, &scalar).err(),
                Some(Error::InvalidScalar)
            );
        }
        let key = SecretKey::from_bytes_on(backend, &[1; 32]).unwrap();
        let good = key.public_key().to_sec1();
        let mut off_curve = key.public_key().to_sec1();
        off_curve[64] ^= 1;
        let tagged = |tag: u8, rest: &[u8]| [&[tag], rest].concat();
        for point in [
            &[][..],
            &[0],
            &off_curve,
            &good[..64],
            &tagged(4, &[0; 64]),
            &tagged(6, &good[1..]),
            &tagged(2, &[0xff; 32]),
        ] {
            assert_eq!(PublicKey::from_sec1_on(backend, point), Err(Error::InvalidPoint));
        }

        let signature = key.sign_deterministic(b"m");
        let (r, s) = signature.as_der()[2..].split_at(2 + usize::from(signature.as_der()[3]));
        let integer = |bytes: &[u8]| [&[2, bytes.len() as u8], bytes].concat();
        let verify = |fields: &[&[u8]]| {
            key.public_key().verify_message(
                b"m",
                &[&[0x30, fields.concat().len() as u8], &fields.concat()[..]].concat(),
            )
        };
        assert_eq!(verify(&[r, s]), Ok(()));
        assert_eq!(key.sign_digest(&[0; 19]), Err(Error::DigestTooShort));
        for halves in [[[0; 32], [1; 32]], [[1; 32], order]] {
            let raw = halves.as_flattened().try_into().unwrap();
            assert_eq!(Signature::from_raw(raw), Err(Error::InvalidSignature));
        }
        let short = key.sign_with(&[], &[]);
        assert_eq!(key.public_key().verify_digest(&[0; 20], short.as_der()), Ok(()));
        assert_eq!(
            key.public_key().verify_digest(&[0; 19], short.as_der()),
            Err(Error::DigestTooShort)
        );
        let plus_order = |n: &[u8]| {
            integer(
                &(BigUint::from_bytes_be(&n[2..]) + BigUint::from_bytes_be(&order)).to_bytes_be(),
            )
        };
        let zero = integer(&[0]);
        let n = integer(&tagged(0, &order));
        let padded = integer(&tagged(0, &r[2..]));
        for fields in [
            &[&zero[..], s][..],
            &[r, &zero],
            &[&zero, &zero],
            &[&n, s],
            &[r, &n],
            &[&plus_order(r), s],
            &[r, &plus_order(s)],
            &[&padded, s],
            &[r],
            &[r, s, s],
        ] {
            assert_eq!(verify(fields), Err(Error::InvalidSignature));
        }
        assert!(
            key.public_key().verify_message(b"m", &[signature.as_der(), &[0]].concat()).is_err()
        );
    }
}

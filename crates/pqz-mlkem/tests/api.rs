//! The public interface, with good input and bad, on every backend.

use pqz_mlkem::*;
use pqz_testing::{Work, backends_for, expected, for_every_set};
use shake::{ExtendableOutput, Shake256};

for_every_set! {
    [MlKem512, MlKem768, MlKem1024]:
    every_changed_byte_gives_the_rejection_key,
    prepared_keys_change_nothing,
    wrong_lengths_are_named,
    imported_keys_are_checked,
    a_key_fits_a_small_stack_with_any_features,
}

fn keys<P: ParameterSet>() -> impl Iterator<Item = (DecapsulationKey<P>, Backend)> {
    backends_for(Work::Arithmetic).into_iter().map(|backend| {
        let key = DecapsulationKey::from_seed_on(backend, &core::array::from_fn(|i| i as u8));
        let Engines { arithmetic, hash, .. } = key.encapsulation_key().engines();
        assert_eq!(
            (arithmetic, hash),
            (expected(backend, Work::Arithmetic), expected(backend, Work::Sha3))
        );
        (key, backend)
    })
}

fn a_key_fits_a_small_stack_with_any_features<P: ParameterSet>() {
    for backend in backends_for(Work::Arithmetic) {
        pqz_testing::on_small_stack(move || {
            let key = DecapsulationKey::<P>::from_seed_on(backend, &[7; 64]);
            let (ciphertext, sent) = key.encapsulation_key().encaps_with_randomness(&[1; 32]);
            assert_eq!(key.decaps(ciphertext.as_bytes()), Ok(sent));
        });
    }
}

fn every_changed_byte_gives_the_rejection_key<P: ParameterSet>() {
    for (key, _) in keys::<P>() {
        let (ciphertext, sent) = key.encapsulation_key().encaps_with_randomness(&[1; 32]);
        assert_eq!(key.decaps(ciphertext.as_bytes()), Ok(sent));
        for at in 0..P::CIPHERTEXT_LEN {
            let mut forged = ciphertext.as_bytes().to_vec();
            let mut wanted = [0; 32];
            forged[at] ^= 1 << (at % 8);
            Shake256::digest_xof([&key.seed().unwrap()[32..], &forged].concat(), &mut wanted);
            assert_eq!(key.decaps(&forged).unwrap().as_bytes(), wanted, "byte {at}");
        }
    }
}

fn prepared_keys_change_nothing<P: ParameterSet>() {
    for (key, backend) in keys::<P>() {
        let public = key.encapsulation_key();
        let forged = vec![7; P::CIPHERTEXT_LEN];
        let (ciphertext, sent) = public.encaps_with_randomness(&[1; 32]);
        assert_eq!(
            public.with_prepared(|key| key.encaps_with_randomness(&[1; 32])),
            (ciphertext.clone(), sent.clone())
        );
        key.with_prepared(|prepared| {
            assert_eq!(prepared.encapsulation_key().engines(), public.engines());
            assert_eq!(prepared.decaps(ciphertext.as_bytes()), Ok(sent));
            assert_eq!(prepared.decaps(&forged), key.decaps(&forged));
        });
        #[cfg(feature = "alloc")]
        {
            let (same, prepared) =
                DecapsulationKey::<P>::from_seed_prepared(backend, key.seed().unwrap());
            assert_eq!(same.expanded(), key.expanded());
            assert_eq!(prepared.encapsulation_key().engines(), public.engines());
            for ciphertext in [ciphertext.as_bytes(), &forged] {
                assert_eq!(prepared.decaps(ciphertext), key.decaps(ciphertext));
            }
        }
        #[cfg(not(feature = "alloc"))]
        let _ = backend;
    }
}

fn wrong_lengths_are_named<P: ParameterSet>() {
    use pqz_testing::refuses_other_lengths as check;
    check("public key", P::PUBLIC_KEY_LEN, EncapsulationKey::<P>::from_bytes);
    check("expanded private key", P::EXPANDED_KEY_LEN, DecapsulationKey::<P>::from_expanded);
    for (key, _) in keys::<P>() {
        check("ciphertext", P::CIPHERTEXT_LEN, |bytes| key.decaps(bytes));
        key.with_prepared(|key| check("ciphertext", P::CIPHERTEXT_LEN, |bytes| key.decaps(bytes)));
    }
}

fn imported_keys_are_checked<P: ParameterSet>() {
    let vector = P::PUBLIC_KEY_LEN - 32;
    for (key, backend) in keys::<P>() {
        // 3328 and 3329 in the first coefficient and in the last.
        for (at, edges) in
            [(0, [[0x00, 0x0d], [0x01, 0x0d]]), (vector - 2, [[0x00, 0xd0], [0x10, 0xd0]])]
        {
            let errors = edges.map(|edge| {
                let mut bytes = key.encapsulation_key().as_bytes().to_vec();
                bytes[at..at + 2].copy_from_slice(&edge);
                EncapsulationKey::<P>::from_bytes_on(backend, &bytes).err()
            });
            assert_eq!(errors, [None, Some(Error::Modulus)]);
        }
        let read = |change: &dyn Fn(&mut [u8])| {
            let mut bytes = key.expanded().to_vec();
            change(&mut bytes);
            DecapsulationKey::<P>::from_expanded_on(backend, &bytes)
        };
        let copy = read(&|_| ()).unwrap();
        assert_eq!((copy.encapsulation_key(), copy.seed()), (key.encapsulation_key(), None));
        let reason = |change: &dyn Fn(&mut [u8])| read(change).unwrap_err().to_string();
        assert!(reason(&|key| key[..3].fill(0)).contains("pairwise"));
        assert!(reason(&|key| key[..3].fill(0xff)).contains("modulus"));
        assert!(reason(&|key| key[vector] ^= 1).contains("hash check"));
        assert!(reason(&|key| key[P::EXPANDED_KEY_LEN - 33] ^= 1).contains("hash check"));
    }
}

#[test]
fn secrets_do_not_print() {
    let key = DecapsulationKey::<MlKem512>::from_seed(&[7; 64]);
    assert_eq!(
        format!("{key:?} {:?}", key.decaps(&[0; 768])),
        "DecapsulationKey<ML-KEM-512>(..) Ok(SharedSecret(..))"
    );
}

#[cfg(feature = "kem-03")]
#[test]
fn the_kem_traits_agree_and_a_failing_generator_is_an_error() {
    use kem::{Decapsulate, Encapsulate, FromSeed, Generate, KeyExport, TryKeyInit};
    use pqz_testing::Replay;

    let (private, public) = MlKem768::from_seed(&[7; 64].into());
    let public = EncapsulationKey::<MlKem768>::new(&public.to_bytes()).unwrap();
    let (ciphertext, sent) =
        public.encapsulate_with_rng(&mut rand_core::UnwrapErr(Replay(&[1; 32])));
    assert_eq!(private.decapsulate(&ciphertext), sent);
    assert_eq!(public.encaps_with_rng(&mut Replay(&[1; 32])).unwrap().1.as_bytes(), &sent[..]);

    assert_eq!(
        DecapsulationKey::generate_with_rng(&mut Replay(&[7; 64])).unwrap().encapsulation_key(),
        &public
    );
    assert!(DecapsulationKey::<MlKem768>::try_generate_from_rng(&mut Replay(&[7; 63])).is_err());
    assert_eq!(
        DecapsulationKey::<MlKem768>::generate_with_rng(&mut Replay(&[])).err(),
        Some(Error::Random)
    );
    assert_eq!(public.encaps_with_rng(&mut Replay(&[])).err(), Some(Error::Random));
}

//! The public interface, with good input and bad, on every backend.

use pqz_sike::*;
use pqz_testing::{Work, backends_for, emulated, expected};
use shake::{ExtendableOutput, Shake256};

pqz_testing::for_every_set! {
    [SikeP434, SikeP503, SikeP610, SikeP751]:
    forgeries_get_the_rejection_secret,
    bad_lengths_and_coordinates_are_errors,
    a_key_fits_a_small_stack_with_any_features,
}

fn a_key_fits_a_small_stack_with_any_features<P: ParameterSet>() {
    for backend in backends_for(Work::Fields) {
        pqz_testing::on_small_stack(move || {
            let key = DecapsulationKey::<P>::from_seed_on(backend, &vec![7; P::SEED_LEN]).unwrap();
            let key = DecapsulationKey::<P>::from_bytes_on(backend, key.as_bytes()).unwrap();
            let (ciphertext, sent) = key
                .encapsulation_key()
                .encaps_with_randomness(&vec![1; P::SHARED_SECRET_LEN])
                .unwrap();
            assert_eq!(key.decaps(ciphertext.as_bytes()), Ok(sent));
        });
    }
}

fn keys<P: ParameterSet>() -> impl Iterator<Item = DecapsulationKey<P>> {
    backends_for(Work::Fields).into_iter().map(|backend| {
        let key = DecapsulationKey::from_seed_on(backend, &vec![0xf7; P::SEED_LEN]).unwrap();
        assert_eq!(key.encapsulation_key().engines().arithmetic, expected(backend, Work::Fields));
        key
    })
}

fn encaps<P: ParameterSet>(key: &EncapsulationKey<P>) -> (Vec<u8>, SharedSecret) {
    let (ciphertext, secret) = key.encaps_with_randomness(&vec![1; P::SHARED_SECRET_LEN]).unwrap();
    (ciphertext.as_bytes().into(), secret)
}

fn assert_rejected<P: ParameterSet>(key: &DecapsulationKey<P>, ciphertext: &[u8]) {
    let mut wanted = vec![0; P::SHARED_SECRET_LEN];
    Shake256::digest_xof([&key.as_bytes()[..wanted.len()], ciphertext].concat(), &mut wanted);
    assert_eq!(key.decaps(ciphertext).unwrap().as_bytes(), wanted);
}

fn forgeries_get_the_rejection_secret<P: ParameterSet>() {
    for key in keys::<P>() {
        let (ciphertext, secret) = encaps(key.encapsulation_key());
        assert_eq!(key.decaps(&ciphertext), Ok(secret));
        let places = [P::CIPHERTEXT_LEN - 1, 0, P::PUBLIC_KEY_LEN - 2];
        for &at in &places[..if emulated() { 1 } else { 3 }] {
            let mut forged = ciphertext.clone();
            forged[at] ^= 1;
            assert_rejected(&key, &forged);
        }
    }
}

#[test]
fn degenerate_curves_and_points_are_survived() {
    let element = |x: u8| [&[x][..], &[0; 109]].concat();
    for key in keys::<SikeP434>() {
        // No curve; the singular one with A = -2; points of order 2 and 4; a repeated point.
        for xs in [[0, 0, 0], [1, 1, 1], [0, 1, 1], [5, 5, 0]] {
            let triple = xs.map(element).concat();
            assert_rejected(&key, &[&triple[..], &[0; 16]].concat());
            assert_rejected(
                &key,
                &encaps(&EncapsulationKey::<SikeP434>::from_bytes(&triple).unwrap()).0,
            );
        }
    }
}

fn bad_lengths_and_coordinates_are_errors<P: ParameterSet>() {
    let key = keys::<P>().next().unwrap();
    let public = key.encapsulation_key();
    type Read<'a> = &'a dyn Fn(&[u8]) -> Option<Error>;
    let readers: [(&str, Vec<u8>, usize, Read<'_>); 3] = [
        ("public key", public.as_bytes().into(), 0, &|bytes| {
            EncapsulationKey::<P>::from_bytes(bytes).err()
        }),
        ("private key", key.as_bytes().into(), P::SEED_LEN, &|bytes| {
            DecapsulationKey::<P>::from_bytes(bytes).err()
        }),
        ("ciphertext", vec![0; P::CIPHERTEXT_LEN], 0, &|bytes| key.decaps(bytes).err()),
    ];
    let size = P::PUBLIC_KEY_LEN / 6;
    for (what, good, start, read) in readers {
        pqz_testing::refuses_other_lengths(what, good.len(), |bytes| {
            read(bytes).map_or(Ok(()), Err)
        });
        for part in 0..6 {
            let mut bad = good.clone();
            bad[start + part * size..][..size].fill(0xff);
            assert_eq!(read(&bad), Some(Error::Coordinate), "{what}, part {part}");
        }
    }
}

#[test]
fn a_private_key_is_checked_on_import() {
    let key = keys::<SikeP434>().next().unwrap();
    let read = |at: usize, change: u8| {
        let mut bytes = key.as_bytes().to_vec();
        bytes[at] ^= change;
        DecapsulationKey::<SikeP434>::from_bytes(&bytes)
    };
    assert_eq!(read(0, 0).unwrap().encapsulation_key(), key.encapsulation_key());
    assert!(read(16, 1).unwrap_err().to_string().contains("does not give the public key"));
    assert!(read(43, 2).unwrap_err().to_string().contains("too large"));
    assert_eq!(format!("{key:?}"), "DecapsulationKey<SIKEp434>(..)");
}

#[cfg(feature = "kem-03")]
#[test]
fn the_kem_traits_agree_and_a_failing_generator_is_an_error() {
    use kem::{Encapsulate, Generate, Kem, KeyExport, TryDecapsulate, TryKeyInit};
    use pqz_testing::Replay;

    fn exchange<K: Kem>() {
        let mut rng = rand_core::UnwrapErr(Replay(&[9; 200]));
        let (private, public) = K::generate_keypair_from_rng(&mut rng);
        let (ciphertext, sent) =
            K::EncapsulationKey::new(&public.to_bytes()).unwrap().encapsulate_with_rng(&mut rng);
        assert_eq!(private.try_decapsulate(&ciphertext).unwrap(), sent);
    }
    exchange::<SikeP434>();
    exchange::<SikeP503>();
    exchange::<SikeP610>();

    assert!(DecapsulationKey::<SikeP434>::try_generate_from_rng(&mut Replay(&[0; 20])).is_err());
    assert_eq!(
        DecapsulationKey::<SikeP434>::generate_with_rng(&mut Replay(&[])).err(),
        Some(Error::Random)
    );
    let key = DecapsulationKey::<SikeP434>::generate_with_rng(&mut Replay(&[3; 44])).unwrap();
    assert_eq!(
        key.encapsulation_key().encaps_with_rng(&mut Replay(&[])).err(),
        Some(Error::Random)
    );
}

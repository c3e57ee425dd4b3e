//! Prepared keys, the caller's generator, and what can be asked of an algorithm.

use pqz::{Algorithm, Backend, ErrorKind, Part, PrivateKey, Purpose, SealOptions};
use pqz_testing::{Replay, Work, backends, expected, signs_quickly};

const RANDOM: &[u8] = &[7; 256];

/// A signature, or a ciphertext and its secret, shown to be accepted.
fn output(key: &PrivateKey) -> Vec<u8> {
    let public = key.public_key();
    if key.algorithm().purpose() == Purpose::Signature {
        let signature = key.sign_with_rng(b"m", b"", &mut Replay(RANDOM)).unwrap();
        assert_eq!(public.verify(b"m", b"", &signature), Ok(()));
        assert!(public.verify(b"other", b"", &signature).is_err());

        let mut hasher = public.hasher(b"").unwrap();
        hasher.update(b"m");
        let digest = hasher.finish();
        assert_eq!(key.sign_digest_with_rng(&digest, &mut Replay(RANDOM)).unwrap(), signature);
        assert_eq!(public.verify_digest(&digest, &signature), Ok(()));
        return [signature, key.sign_digest_deterministic(&digest).unwrap()].concat();
    }
    let (ciphertext, secret) = public.encapsulate_with_rng(&mut Replay(RANDOM)).unwrap();
    assert_eq!(key.decapsulate(&ciphertext).as_ref(), Ok(&secret));
    [&ciphertext[..], &secret].concat()
}

fn quick_algorithms() -> impl Iterator<Item = Algorithm> {
    Algorithm::ALL.iter().copied().filter(|algorithm| signs_quickly(algorithm.name()))
}

fn main_work(algorithm: Algorithm) -> (Part, Work) {
    match algorithm.name() {
        name if name.starts_with("SLH-DSA-SHA2") => (Part::Sha2Lanes, Work::Sha2Lanes),
        name if name.starts_with("SLH-DSA") => (Part::Hash, Work::Sha3),
        // SIKE, which is broken, has no lattice.
        _ if algorithm.is_broken() => (Part::Arithmetic, Work::Fields),
        _ => (Part::Arithmetic, Work::Arithmetic),
    }
}

#[test]
fn a_prepared_key_gives_the_same_results() {
    for backend in backends() {
        for algorithm in quick_algorithms() {
            let (part, work) = main_work(algorithm);
            assert!(algorithm.parts(backend).contains(&(part, expected(backend, work))));
            let key = PrivateKey::generate_on(backend, algorithm).unwrap();
            let prepared = key.prepare();
            assert_eq!(output(&prepared), output(&key), "{algorithm}");
            assert_eq!(prepared.public_key(), key.public_key());
            assert_eq!((prepared.seed(), prepared.expanded()), (key.seed(), key.expanded()));
        }
    }
}

#[test]
fn the_documented_sizes_of_prepared_state_are_right() {
    use pqz::dilithium::{MlDsa44, MlDsa65, MlDsa87, PreparedSigningKey, PreparedVerifyingKey};
    use pqz::mlkem::{
        MlKem512, MlKem768, MlKem1024, PreparedDecapsulationKey, PreparedEncapsulationKey,
    };

    fn kib<Private, Public>() -> [usize; 2] {
        [size_of::<Private>(), size_of::<Public>()].map(|bytes| (bytes + 512) / 1024)
    }
    assert_eq!(kib::<PreparedSigningKey<MlDsa44>, PreparedVerifyingKey<MlDsa44>>(), [26, 20]);
    assert_eq!(kib::<PreparedSigningKey<MlDsa65>, PreparedVerifyingKey<MlDsa65>>(), [44, 36]);
    assert_eq!(kib::<PreparedSigningKey<MlDsa87>, PreparedVerifyingKey<MlDsa87>>(), [75, 64]);
    assert_eq!(
        kib::<PreparedDecapsulationKey<MlKem512>, PreparedEncapsulationKey<MlKem512>>(),
        [4, 3]
    );
    assert_eq!(
        kib::<PreparedDecapsulationKey<MlKem768>, PreparedEncapsulationKey<MlKem768>>(),
        [8, 6]
    );
    assert_eq!(
        kib::<PreparedDecapsulationKey<MlKem1024>, PreparedEncapsulationKey<MlKem1024>>(),
        [12, 10]
    );
}

#[test]
fn the_callers_generator_decides_and_its_failure_is_an_error() {
    for algorithm in quick_algorithms().filter(|algorithm| !algorithm.is_broken()) {
        let generate = |random| PrivateKey::generate_with_rng(algorithm, &mut Replay(random));
        let key = generate(RANDOM).unwrap();
        let public = key.public_key();
        assert_eq!(generate(RANDOM).unwrap().public_key(), public);
        assert_ne!(generate(&[8; 256]).unwrap().public_key(), public);
        assert_eq!(generate(&[7; 31]).unwrap_err().kind(), ErrorKind::Random);

        let failure = match algorithm.purpose() {
            Purpose::Signature => key.sign_with_rng(b"m", b"", &mut Replay(&[])).err(),
            _ => public.encapsulate_with_rng(&mut Replay(&[])).err(),
        };
        assert_eq!(failure.map(|error| error.kind()), Some(ErrorKind::Random));
    }
}

#[test]
fn sealing_takes_the_callers_generator() {
    let key = PrivateKey::generate(Algorithm::MlKem768P256).unwrap();
    let seal =
        || key.public_key().seal_with_rng(b"secret", &SealOptions::new(), &mut Replay(RANDOM));
    assert_eq!(seal(), seal());
    assert_eq!(*key.open(&seal().unwrap(), b"").unwrap(), *b"secret");
}

#[test]
fn lengths_are_given_by_purpose() {
    let lengths = |algorithm: Algorithm| (algorithm.signature_len(), algorithm.ciphertext_len());
    assert_eq!(lengths(Algorithm::MlDsa44), (Some(2420..=2420), None));
    assert_eq!(lengths(Algorithm::MlDsa44EcdsaP256), (Some(2428..=2492), None));
    assert_eq!(lengths(Algorithm::MlKem768P256), (None, Some(1153)));
}

#[test]
fn a_hybrid_refuses_a_point_off_the_curve_and_hides_any_other_change() {
    let key = PrivateKey::generate_on(Backend::Auto, Algorithm::MlKem768P256).unwrap();
    let (mut ciphertext, secret) = key.public_key().encapsulate().unwrap();
    ciphertext[0] ^= 1;
    assert_ne!(key.decapsulate(&ciphertext).unwrap(), secret);
    ciphertext[1152] ^= 1;
    assert_eq!(key.decapsulate(&ciphertext).unwrap_err().kind(), ErrorKind::Malformed);
}

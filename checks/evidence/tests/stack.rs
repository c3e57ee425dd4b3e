//! Every operation fits a small thread, first use and its self-tests included.

use pqz::{Algorithm, Encoding, PrivateKey, PublicKey, Purpose};
use pqz_testing::{Work, backends, backends_for, on_small_stack, signs_quickly};

fn dilithium<P: pqz_dilithium::ParameterSet>() {
    use pqz_dilithium::{Signature, SigningKey, VerifyingKey};
    for backend in backends_for(Work::Arithmetic) {
        on_small_stack(move || {
            let key = SigningKey::<P>::from_seed_on(backend, &[7; 32]);
            let signature = key.sign_deterministic(b"message", b"").unwrap();
            key.verifying_key().verify_message(b"message", b"", signature.as_bytes()).unwrap();
        });
    }
    // From here on, keys are made and kept elsewhere, as a service would.
    for backend in backends_for(Work::Arithmetic) {
        let key: &SigningKey<P> = Box::leak(Box::new(SigningKey::from_seed_on(backend, &[7; 32])));
        let signature = key.sign_deterministic(b"message", b"").unwrap().as_bytes().to_vec().leak();
        let signature: &[u8] = signature;
        let public = key.verifying_key();
        on_small_stack(move || {
            assert_eq!(
                SigningKey::from_expanded_on(backend, key.expanded()).unwrap().verifying_key(),
                public
            );
            assert_eq!(&VerifyingKey::from_bytes_on(backend, public.as_bytes()).unwrap(), public);
        });
        on_small_stack(move || {
            key.with_prepared(|key| {
                let signed = key.sign_deterministic(b"message", b"");
                assert_eq!(signed.as_ref().map(Signature::as_bytes), Ok(signature));
            });
        });
        on_small_stack(move || {
            public.with_prepared(|key| key.verify_message(b"message", b"", signature)).unwrap()
        });
        on_small_stack(move || {
            let signature = key.prepare().sign_message(b"message", b"").unwrap();
            public.prepare().verify_message(b"message", b"", signature.as_bytes()).unwrap();
        });
        on_small_stack(|| {
            assert!(SigningKey::<P>::generate().unwrap().sign_message(b"", b"").is_ok())
        });
    }
}

#[test]
fn typed_signature_keys_fit() {
    use pqz_dilithium::*;
    dilithium::<MlDsa44>();
    dilithium::<MlDsa65>();
    dilithium::<MlDsa87>();
    dilithium::<Dilithium2>();
    dilithium::<Dilithium3>();
    dilithium::<Dilithium5>();
    dilithium::<Dilithium2Aes>();
    dilithium::<Dilithium3Aes>();
    dilithium::<Dilithium5Aes>();
}

fn ml_kem<P: pqz_mlkem::ParameterSet>() {
    use pqz_mlkem::DecapsulationKey;
    for backend in backends_for(Work::Arithmetic) {
        on_small_stack(move || {
            let key = DecapsulationKey::<P>::from_seed_on(backend, &[7; 64]);
            let key = DecapsulationKey::<P>::from_expanded_on(backend, key.expanded()).unwrap();
            let (ciphertext, sent) = key.encapsulation_key().encaps_with_randomness(&[1; 32]);
            assert_eq!(key.with_prepared(|key| key.decaps(ciphertext.as_bytes())), Ok(sent));
        });
    }
}

#[test]
fn typed_kem_keys_fit() {
    ml_kem::<pqz_mlkem::MlKem512>();
    ml_kem::<pqz_mlkem::MlKem768>();
    ml_kem::<pqz_mlkem::MlKem1024>();
}

/// A set's frames depend on its hash function and its `n`, and not on the size of its trees.
#[test]
fn slh_dsa_fits_with_each_hash_function_and_n() {
    use pqz_slhdsa::*;

    fn trial<P: ParameterSet>(backend: Backend) {
        on_small_stack(move || {
            let room = &mut vec![0; P::SIGNATURE_LEN];
            let params = internals::params::<P>();
            assert_eq!(internals::trial(params, backend, room, &mut |_| ()), Ok(true));
        });
    }
    for backend in backends_for(Work::Sha2Lanes) {
        trial::<SlhDsaSha2_128s>(backend);
        trial::<SlhDsaSha2_192s>(backend);
        trial::<SlhDsaSha2_256s>(backend);
        trial::<SlhDsaShake128s>(backend);
        trial::<SlhDsaShake192s>(backend);
        trial::<SlhDsaShake256s>(backend);
    }
}

fn use_both_ways(key: &PrivateKey) {
    let public = key.public_key();
    if key.algorithm().purpose() == Purpose::Signature {
        let signature = key.sign(b"message", b"").unwrap();
        return public.verify(b"message", b"", &signature).unwrap();
    }
    let (ciphertext, sent) = public.encapsulate().unwrap();
    assert_eq!(key.decapsulate(&ciphertext), Ok(sent));
    if let Ok(sealed) = public.seal(b"message", b"") {
        assert_eq!(*key.open(&sealed, b"").unwrap(), *b"message");
    }
}

#[test]
fn every_algorithm_fits_with_its_key_files() {
    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| signs_quickly(algorithm.name())) {
        for backend in backends() {
            on_small_stack(move || {
                let key = PrivateKey::generate_on(backend, algorithm).unwrap();
                use_both_ways(&key);
                use_both_ways(&key.prepare());
                let file = key.encode(Encoding::Pem, key.default_form()).unwrap();
                assert_eq!(PrivateKey::decode(&file).unwrap().public_key(), key.public_key());
                let file = key.public_key().encode(Encoding::Pem).unwrap();
                assert_eq!(&PublicKey::decode(&file).unwrap(), key.public_key());
            });
        }
    }
}

/// An overflow ends the process, so the planted one has its own.
#[test]
fn a_planted_overflow_is_found() {
    const NAME: &str = "a_planted_overflow_is_found";
    if std::env::var_os(NAME).is_some() {
        const SIZE: usize = pqz_testing::SMALL_STACK + (16 << 10);
        return on_small_stack(|| _ = std::hint::black_box(&mut [0_u8; SIZE]));
    }
    let this = std::env::args().next().unwrap();
    let child = pqz_testing::command(&this).arg(NAME).env(NAME, "1").output().unwrap();
    assert!(child.status.code().is_none(), "no signal: {child:?}");
}

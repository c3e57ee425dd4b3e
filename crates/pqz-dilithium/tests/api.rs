//! The public interface, with good input and bad, on every backend.

use pqz_dilithium::*;
use pqz_testing::{Work, backends_for, expected, for_every_set, on_small_stack};

for_every_set! {
    [MlDsa44, MlDsa65, MlDsa87, Dilithium2, Dilithium3, Dilithium5, Dilithium2Aes, Dilithium3Aes, Dilithium5Aes]:
    only_the_signed_message_verifies,
    prepared_keys_and_pieces_change_nothing,
    contexts_are_bound_or_refused,
    wrong_lengths_are_named,
    malformed_hints_are_refused,
    inconsistent_keys_are_refused,
    a_key_fits_a_small_stack_with_any_features,
}

const INVALID: Result<(), Error> = Err(Error::InvalidSignature);

/// The same key on each backend, shown to run where it should.
fn keys<P: ParameterSet>() -> impl Iterator<Item = SigningKey<P>> {
    backends_for(Work::Arithmetic).into_iter().map(|backend| {
        let key = SigningKey::from_seed_on(backend, &[7; 32]);
        assert_eq!(key.engines().arithmetic, expected(backend, Work::Arithmetic));
        assert_eq!(key.engines().hash, expected(backend, Work::Sha3));
        assert_eq!(
            key.engines().aes,
            P::NAME.ends_with("AES").then(|| expected(backend, Work::Aes))
        );
        key
    })
}

fn a_key_fits_a_small_stack_with_any_features<P: ParameterSet>() {
    for backend in backends_for(Work::Arithmetic) {
        on_small_stack(move || {
            let key = SigningKey::<P>::from_seed_on(backend, &[7; 32]);
            let signature = key.sign_deterministic(b"m", b"").unwrap();
            key.verifying_key().verify_message(b"m", b"", signature.as_bytes()).unwrap();
        });
    }
}

fn only_the_signed_message_verifies<P: ParameterSet>() {
    for key in keys::<P>() {
        let public = key.verifying_key();
        let signature = key.sign_deterministic(b"yes", b"").unwrap();
        assert_eq!(public.verify_message(b"yes", b"", signature.as_bytes()), Ok(()));
        assert_eq!(public.verify_message(b"no", b"", signature.as_bytes()), INVALID);
        for at in [0, 31, 64, P::SIGNATURE_LEN / 2] {
            let mut changed = signature.as_bytes().to_vec();
            changed[at] ^= 1;
            assert_eq!(public.verify_message(b"yes", b"", &changed), INVALID);
        }
    }
}

fn prepared_keys_and_pieces_change_nothing<P: ParameterSet>() {
    let message: Vec<u8> = (0..1000).map(|i| i as u8).collect();
    for key in keys::<P>() {
        let signature = key.sign_deterministic(&message, b"").unwrap();
        let mut hasher = key.hasher(b"").unwrap();
        message.chunks(99).for_each(|piece| hasher.update(piece));
        let mu = Mu::from_bytes(*hasher.finish().as_bytes());
        key.with_prepared(|prepared| {
            assert_eq!(prepared.engines(), key.engines());
            assert_eq!(prepared.sign_mu_deterministic(&mu), signature);
        });
        key.verifying_key().with_prepared(|prepared| {
            assert_eq!(prepared.engines(), key.engines());
            assert_eq!(prepared.verify_message(&message, b"", signature.as_bytes()), Ok(()));
            assert_eq!(prepared.verify_message(b"", b"", signature.as_bytes()), INVALID);
        });
    }
}

fn contexts_are_bound_or_refused<P: ParameterSet>() {
    for key in keys::<P>() {
        let public = key.verifying_key();
        let signed = key.sign_deterministic(b"m", &[1; 255]);
        let prehashed = public.mu_of_digest(PreHash::Sha256, &[0; 31], b"");
        if P::NAME.starts_with("Dilithium") {
            assert_eq!(
                (signed, prehashed),
                (Err(Error::ContextUnsupported), Err(Error::PreHashUnsupported))
            );
            continue;
        }
        let signature = signed.unwrap();
        assert_eq!(public.verify_message(b"m", &[1; 255], signature.as_bytes()), Ok(()));
        assert_eq!(public.verify_message(b"m", &[1; 254], signature.as_bytes()), INVALID);
        assert_eq!(key.sign_deterministic(b"m", &[1; 256]), Err(Error::ContextTooLong));
        assert_eq!(prehashed.unwrap_err().to_string(), "the digest has 31 bytes instead of 32");
    }
}

fn wrong_lengths_are_named<P: ParameterSet>() {
    use pqz_testing::refuses_other_lengths as check;
    check("public key", P::PUBLIC_KEY_LEN, VerifyingKey::<P>::from_bytes);
    check("expanded private key", P::EXPANDED_KEY_LEN, SigningKey::<P>::from_expanded);
    check("signature", P::SIGNATURE_LEN, Signature::<P>::from_bytes);
    for key in keys::<P>() {
        check("signature", P::SIGNATURE_LEN, |bytes| {
            key.verifying_key().verify_message(b"", b"", bytes)
        });
    }
}

/// Order and padding leave the hints as they were, so only strict decoding sees those changes.
fn malformed_hints_are_refused<P: ParameterSet>() {
    let (k, omega) = match P::PUBLIC_KEY_LEN {
        1312 => (4, 80),
        1952 => (6, 55),
        _ => (8, 75),
    };
    let start = P::SIGNATURE_LEN - omega - k;
    for key in keys::<P>() {
        // A signature with room for one more hint, and two or more in its first and last rows.
        let suits = |h: &[u8]| {
            usize::from(h[omega + k - 1]) < omega
                && h[omega] > 1
                && h[omega + k - 1] > h[omega + k - 2] + 1
        };
        let signed = (0..).map(|m: u8| ([m], key.sign_deterministic(&[m], b"").unwrap()));
        let (message, signature) =
            signed.into_iter().find(|(_, s)| suits(&s.as_bytes()[start..])).unwrap();
        let verify = |change: &dyn Fn(&mut [u8], &mut [u8])| {
            let mut bytes = signature.as_bytes().to_vec();
            let (positions, ends) = bytes[start..].split_at_mut(omega);
            change(positions, ends);
            key.verifying_key().verify_message(&message, b"", &bytes)
        };
        assert_eq!(verify(&|_, _| ()), Ok(()));
        assert_eq!(verify(&|positions, _| positions.swap(0, 1)), INVALID, "unordered");
        assert_eq!(verify(&|positions, _| positions[omega - 1] = 1), INVALID, "padding");
        let repeat = |positions: &mut [u8], ends: &mut [u8]| {
            positions[usize::from(ends[k - 1])] = positions[usize::from(ends[k - 1]) - 1];
            ends[k - 1] += 1;
        };
        assert_eq!(verify(&repeat), INVALID, "repeated");
        assert_eq!(verify(&|_, ends| ends[1] = ends[0] - 1), INVALID, "ends out of order");
        for surplus in [omega as u8 + 1, 255] {
            assert_eq!(verify(&|_, ends| ends[k - 1] = surplus), INVALID, "surplus");
        }
    }
}

fn inconsistent_keys_are_refused<P: ParameterSet>() {
    let s1 = if P::NAME.starts_with("ML") { 128 } else { 96 };
    for (key, backend) in keys::<P>().zip(backends_for(Work::Arithmetic)) {
        let read = |change: &dyn Fn(&mut [u8])| {
            let mut bytes = key.expanded().to_vec();
            change(&mut bytes);
            SigningKey::<P>::from_expanded_on(backend, &bytes)
        };
        let copy = read(&|_| ()).unwrap();
        assert_eq!((copy.seed(), key.seed()), (None, Some(&[7; 32])));
        assert_eq!(copy.verifying_key(), key.verifying_key());
        assert_eq!(copy.clone().sign_deterministic(b"m", b""), key.sign_deterministic(b"m", b""));
        let reason = |change: &dyn Fn(&mut [u8])| read(change).unwrap_err().to_string();
        assert!(reason(&|key| key[0] ^= 1).contains("t0 does not follow"));
        assert!(reason(&|key| key[s1 - 1] ^= 1).contains("tr is not the hash"));
        assert!(reason(&|key| key[s1] = 0xff).contains("out of range"));
        assert!(reason(&|key| key[P::EXPANDED_KEY_LEN - 1] ^= 1).contains("t0 does not follow"));
    }
}

#[test]
fn secrets_do_not_print() {
    let key = SigningKey::<MlDsa44>::from_seed(&[7; 32]);
    assert_eq!(format!("{key:?}"), "SigningKey<ML-DSA-44>(..)");
    assert_eq!(key.with_prepared(|key| format!("{key:?}")), "PreparedSigningKey<ML-DSA-44>(..)");
}

#[cfg(all(feature = "signature-3", feature = "getrandom"))]
mod traits {
    use pqz_testing::Replay;
    use signature::{
        Keypair, MultipartSigner, RandomizedSigner, SignatureEncoding, Signer, Verifier,
    };

    use super::*;

    #[test]
    fn signing_is_hedged_by_default() {
        let key = SigningKey::<MlDsa44>::generate().unwrap();
        assert_ne!(key.seed(), SigningKey::<MlDsa44>::generate().unwrap().seed());
        let signatures = [key.sign(b"ab"), key.sign(b"ab"), key.multipart_sign(&[b"a", b"b"])];
        assert_ne!(signatures[0], signatures[1]);
        for signature in signatures {
            let copy = Signature::try_from(signature.to_bytes().as_ref()).unwrap();
            Keypair::verifying_key(&key).verify(b"ab", &copy).unwrap();
            assert!(key.verifying_key().verify(b"ba", &copy).is_err());
        }
    }

    #[test]
    fn a_failing_generator_is_an_error() {
        assert_eq!(
            SigningKey::<MlDsa44>::generate_with_rng(&mut Replay(&[1; 31])).err(),
            Some(Error::Random)
        );
        let key = SigningKey::<MlDsa44>::generate_with_rng(&mut Replay(&[1; 32])).unwrap();
        let mu = Mu::from_bytes([0; 64]);
        assert_eq!(key.sign_mu_with_rng(&mu, &mut Replay(&[])), Err(Error::Random));
        assert!(key.try_sign_with_rng(&mut Replay(&[]), b"m").is_err());
        assert_eq!(
            key.sign_mu_with_rng(&mu, &mut Replay(&[0; 32])),
            Ok(key.sign_mu_deterministic(&mu))
        );
    }
}

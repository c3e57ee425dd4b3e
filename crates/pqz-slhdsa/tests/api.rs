//! The public interface, with good input and bad. NIST's cases are in `kats`.

use std::sync::LazyLock;

use pqz_slhdsa::*;
use pqz_testing::{for_every_set, refuses_other_lengths};

for_every_set! {
    [
        SlhDsaSha2_128s, SlhDsaSha2_128f, SlhDsaSha2_192s, SlhDsaSha2_192f,
        SlhDsaSha2_256s, SlhDsaSha2_256f, SlhDsaShake128s, SlhDsaShake128f,
        SlhDsaShake192s, SlhDsaShake192f, SlhDsaShake256s, SlhDsaShake256f
    ]:
    wrong_lengths_are_named,
}

type Set = SlhDsaSha2_128f;

static KEY: LazyLock<SigningKey<Set>> = LazyLock::new(|| SigningKey::from_seed(&[7; 48]).unwrap());
static SIGNATURE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut signature = vec![0; Set::SIGNATURE_LEN];
    let input = Input::new(b"message", b"context").unwrap();
    KEY.sign_input_deterministic(&input, &mut signature).unwrap();
    signature
});

fn wrong_lengths_are_named<P: ParameterSet>() {
    let public = VerifyingKey::<P>::from_bytes(&vec![0; P::PUBLIC_KEY_LEN]).unwrap();
    refuses_other_lengths("seed", P::SEED_LEN, SigningKey::<P>::from_seed);
    refuses_other_lengths("private key", P::PRIVATE_KEY_LEN, SigningKey::<P>::from_bytes);
    refuses_other_lengths("public key", P::PUBLIC_KEY_LEN, VerifyingKey::<P>::from_bytes);
    refuses_other_lengths("signature", P::SIGNATURE_LEN, |s| public.verify_message(b"", b"", s));
    #[cfg(feature = "alloc")]
    refuses_other_lengths("signature", P::SIGNATURE_LEN, Signature::<P>::from_bytes);
}

#[test]
fn a_wrong_buffer_digest_or_context_is_refused() {
    let input = Input::new(b"", &[0; 255]).unwrap();
    refuses_other_lengths("signature", Set::SIGNATURE_LEN, |room| {
        KEY.sign_input_deterministic(&input, &mut room.to_vec())
    });
    refuses_other_lengths("digest", 32, |digest| {
        Input::pre_hashed(PreHash::Sha256, digest, b"").map(drop)
    });
    assert_eq!(Input::new(b"", &[0; 256]).err(), Some(Error::ContextTooLong));
}

#[test]
fn a_change_to_any_part_of_a_private_key_that_can_be_checked_is_refused() {
    assert_eq!(
        SigningKey::from_bytes(KEY.as_bytes()).unwrap().verifying_key(),
        KEY.verifying_key()
    );
    // SK.seed, PK.seed and PK.root. Nothing depends on SK.prf.
    for at in [0, 32, 63] {
        let mut bytes = KEY.as_bytes().to_vec();
        bytes[at] ^= 1;
        assert!(matches!(
            SigningKey::<Set>::from_bytes(&bytes),
            Err(Error::InconsistentKey { .. })
        ));
    }
}

#[test]
fn only_the_signed_message_context_and_mode_verify() {
    let public = KEY.verifying_key();
    let verdict = |message, context| public.verify_message(message, context, &SIGNATURE);
    assert_eq!(verdict(b"message", b"context"), Ok(()));
    assert_eq!(verdict(b"massage", b"context"), Err(Error::InvalidSignature));
    assert_eq!(verdict(b"tmessage", b"contex"), Err(Error::InvalidSignature));
    let digest = Input::pre_hashed(PreHash::Sha256, &[0; 32], b"context").unwrap();
    assert_eq!(public.verify_input(&digest, &SIGNATURE), Err(Error::InvalidSignature));
}

#[test]
fn a_change_to_any_node_of_a_signature_is_refused() {
    // Each node on the host, and a few under an emulator.
    let step = if pqz_testing::emulated() { 16 * 89 } else { 16 };
    for at in (0..Set::SIGNATURE_LEN).step_by(step) {
        let mut forged = SIGNATURE.clone();
        forged[at + at / 16 % 16] ^= 1;
        let verdict = KEY.verifying_key().verify_message(b"message", b"context", &forged);
        assert_eq!(verdict, Err(Error::InvalidSignature), "byte {at}");
    }
}

#[test]
fn a_message_verifies_in_pieces() {
    let mut verifier = KEY.verifying_key().verifier(b"context", &SIGNATURE).unwrap();
    verifier.update(b"mess");
    assert_eq!(verifier.clone().finish(), Err(Error::InvalidSignature));
    verifier.update(b"age");
    assert_eq!(verifier.finish(), Ok(()));
}

#[test]
fn a_private_key_is_not_printed() {
    assert_eq!(format!("{:?}", *KEY), "SigningKey<SLH-DSA-SHA2-128f>(..)");
}

#[test]
fn a_key_fits_a_small_stack_with_any_features() {
    pqz_testing::on_small_stack(|| {
        let key = SigningKey::<Set>::from_seed(&[7; 48]).unwrap();
        let mut signature = [0; Set::SIGNATURE_LEN];
        let input = Input::pre_hashed(PreHash::Sha256, &[1; 32], b"").unwrap();
        key.sign_input_deterministic(&input, &mut signature).unwrap();
        assert_eq!(key.verifying_key().verify_input(&input, &signature), Ok(()));
    });
}

#[test]
#[cfg(all(feature = "getrandom", feature = "signature-3"))]
fn the_signature_traits_hedge() {
    use pqz_testing::Replay;
    use signature::{RandomizedSigner, Signer, Verifier};

    let key = SigningKey::<Set>::generate().unwrap();
    let signature = key.sign(b"message");
    assert!(key.verifying_key().verify(b"message", &signature).is_ok());
    assert!(key.verifying_key().verify(b"other", &signature).is_err());
    assert_ne!(key.sign(b"message"), signature);
    assert!(key.try_sign_with_rng(&mut Replay(&[0; 15]), b"message").is_err());
    assert_eq!(
        SigningKey::<Set>::generate_with_rng(&mut Replay(&[7; 47])).err(),
        Some(Error::Random)
    );
}

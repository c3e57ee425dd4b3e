//! Dilithium 3.1 against PQClean's C code, both ways, with fresh keys from each side.
#![cfg(not(target_arch = "s390x"))]

use pqcrypto_traits::sign::{DetachedSignature, PublicKey, SecretKey};
use pqz_dilithium::*;

macro_rules! cross_check {
    ($($theirs:ident $ours:ident),*) => {$(
        #[test]
        fn $theirs() {
            use pqcrypto_dilithium::$theirs as c;
            for n in 0..20_u8 {
                let message = vec![n; 50 * usize::from(n)];
                let (public, private) = c::keypair();
                let key = SigningKey::<$ours>::from_expanded(private.as_bytes()).unwrap();
                assert_eq!(key.verifying_key().as_bytes(), public.as_bytes());
                let signature = c::detached_sign(&message, &private);
                assert_eq!(key.sign_deterministic(&message, b"").unwrap().as_bytes(), signature.as_bytes());
                assert_eq!(key.verifying_key().verify_message(&message, b"", signature.as_bytes()), Ok(()));

                let key = SigningKey::<$ours>::from_seed(&[n; 32]);
                let public = PublicKey::from_bytes(key.verifying_key().as_bytes()).unwrap();
                let mut hasher = key.hasher(b"").unwrap();
                hasher.update(&message);
                let randomized = key.sign_mu_with_rng(&hasher.finish(), &mut pqz_testing::Replay(&[n; 64])).unwrap();
                let signature = DetachedSignature::from_bytes(randomized.as_bytes()).unwrap();
                assert!(c::verify_detached_signature(&signature, &message, &public).is_ok());
            }
        }
    )*};
}

cross_check!(
    dilithium2 Dilithium2, dilithium3 Dilithium3, dilithium5 Dilithium5,
    dilithium2aes Dilithium2Aes, dilithium3aes Dilithium3Aes, dilithium5aes Dilithium5Aes
);

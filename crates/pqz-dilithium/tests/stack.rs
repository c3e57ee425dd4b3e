//! Every operation of every set fits a small thread, first use and its self-tests included.

#[macro_use]
mod common;

use pqz_dilithium::*;
use pqz_testing::{BACKENDS, on_small_stack};

for_every_set!(every_operation_fits);

fn every_operation_fits<P: ParameterSet>() {
    for &backend in BACKENDS {
        on_small_stack(move || {
            let key = SigningKey::<P>::from_seed_on(backend, &[7; 32]);
            let signature = key.sign_deterministic(b"message", b"").unwrap();
            key.verifying_key().verify_message(b"message", b"", signature.as_bytes()).unwrap();
        });
    }
    // From here on, keys are made and kept elsewhere, as a service would.
    for (key, &backend) in common::keys::<P>().zip(BACKENDS) {
        let key: &SigningKey<P> = Box::leak(Box::new(key));
        let signature = key.sign_deterministic(b"message", b"").unwrap().as_bytes().to_vec().leak();
        let signature = &*signature;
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
        #[cfg(all(feature = "alloc", feature = "getrandom"))]
        on_small_stack(move || {
            let signature = key.prepare().sign_message(b"message", b"").unwrap();
            public.prepare().verify_message(b"message", b"", signature.as_bytes()).unwrap();
        });
        #[cfg(feature = "getrandom")]
        on_small_stack(|| {
            assert!(SigningKey::<P>::generate().unwrap().sign_message(b"", b"").is_ok())
        });
    }
}

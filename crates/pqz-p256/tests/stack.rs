//! Every operation fits a small thread.

use pqz_p256::SecretKey;
use pqz_testing::{BACKENDS, on_small_stack};

#[test]
fn every_operation_fits() {
    for &backend in BACKENDS {
        on_small_stack(move || {
            let [a, b] = [1, 2].map(|byte| SecretKey::from_bytes_on(backend, &[byte; 32]).unwrap());
            assert_eq!(a.diffie_hellman(b.public_key()), b.diffie_hellman(a.public_key()));
            assert_eq!(
                a.public_key().verify_message(b"m", a.sign_deterministic(b"m").as_der()),
                Ok(())
            );
        });
    }
}

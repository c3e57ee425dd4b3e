//! Every operation of every set fits a small thread.

use pqz_sike::*;
use pqz_testing::{BACKENDS, on_small_stack};

fn exchange<P: ParameterSet>() {
    for &backend in BACKENDS {
        on_small_stack(move || {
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

#[test]
fn every_operation_fits() {
    exchange::<SikeP434>();
    exchange::<SikeP503>();
    exchange::<SikeP610>();
    exchange::<SikeP751>();
}

//! Every operation of every set fits a small thread.

use pqz_mlkem::*;
use pqz_testing::{BACKENDS, for_every_set, on_small_stack};

for_every_set!([MlKem512, MlKem768, MlKem1024]: every_operation_fits);

fn every_operation_fits<P: ParameterSet>() {
    for &backend in BACKENDS {
        on_small_stack(move || {
            let key = DecapsulationKey::<P>::from_seed_on(backend, &[7; 64]);
            let key = DecapsulationKey::<P>::from_expanded_on(backend, key.expanded()).unwrap();
            let (ciphertext, sent) = key.encapsulation_key().encaps_with_randomness(&[1; 32]);
            assert_eq!(key.with_prepared(|key| key.decaps(ciphertext.as_bytes())), Ok(sent));
        });
    }
}

//! C2SP/CCTV's accumulated test, run on final FIPS 203. (The values in CCTV's own README are for the
//! draft standard, and a correct implementation does not match them.)

use pqz_mlkem::{Backend, DecapsulationKey, EncapsulationKey, ParameterSet};
use pqz_testing::{Work, expected};

/// Shows that a key runs where it should.
pub fn check_engines<P: ParameterSet>(key: &EncapsulationKey<P>, backend: Backend) {
    assert_eq!(key.engines().arithmetic, expected(backend, Work::Arithmetic));
    assert_eq!(key.engines().hash, expected(backend, Work::Sha3));
}

/// Runs 100 or 10,000 iterations. Go's version of the test leaves the private key out.
pub fn check_accumulated<P: ParameterSet>(
    backend: Backend,
    iterations: usize,
    with_private_key: bool,
) {
    let wanted = crate::digests::ml_kem(P::NAME, iterations, with_private_key);
    let found = crate::accumulate(iterations, |draw, absorb| {
        let mut seed = [0; 64];
        let mut m = [0; 32];
        let mut forged = vec![0; P::CIPHERTEXT_LEN];
        [&mut seed[..], &mut m, &mut forged].into_iter().for_each(draw);
        let key = DecapsulationKey::<P>::from_seed_on(backend, &seed);
        check_engines(key.encapsulation_key(), backend);
        let (ciphertext, secret) = key.encapsulation_key().encaps_with_randomness(&m);
        assert_eq!(key.decaps(ciphertext.as_bytes()).as_ref(), Ok(&secret));
        absorb(key.encapsulation_key().as_bytes());
        absorb(if with_private_key { key.expanded() } else { &[] });
        absorb(ciphertext.as_bytes());
        absorb(secret.as_bytes());
        absorb(key.decaps(&forged).expect("the right length").as_bytes());
    });
    assert_eq!(found, wanted, "{}", P::NAME);
}

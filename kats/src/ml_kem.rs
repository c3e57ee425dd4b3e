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
    let wanted = match (P::NAME, iterations, with_private_key) {
        ("ML-KEM-512", 100, true) => {
            "449120c6e320ef3e9fbfa2316e5f2d2e1e6dd37d8ff5d086d5d2db7d42aff0a1"
        }
        ("ML-KEM-512", 10_000, true) => {
            "705dcffc87f4e67e35a09dcaa31772e86f3341bd3ccf1e78a5fef99ae6a35a13"
        }
        ("ML-KEM-768", 100, true) => {
            "8d65b902f28edc683cebee2872962fd165a4d197c9e24ec74caa4470270df0b7"
        }
        ("ML-KEM-768", 10_000, true) => {
            "f959d18d3d1180121433bf0e05f11e7908cf9d03edc150b2b07cb90bef5bc1c1"
        }
        ("ML-KEM-1024", 100, true) => {
            "c3ffe9ebecfa479c142656cbfbc6417efa05b77e994fe538eef4daed166363df"
        }
        ("ML-KEM-1024", 10_000, true) => {
            "e3bf82b013307b2e9d47dde791ff6dfc82e694e6382404abdb948b908b75bad5"
        }
        ("ML-KEM-768", 100, false) => {
            "1114b1b6699ed191734fa339376afa7e285c9e6acf6ff0177d346696ce564415"
        }
        ("ML-KEM-768", 10_000, false) => {
            "8a518cc63da366322a8e7a818c7a0d63483cb3528d34a4cf42f35d5ad73f22fc"
        }
        other => panic!("no published digest for {other:?}"),
    };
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

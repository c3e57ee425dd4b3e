//! ML-KEM. Unless it says "prepared", a region starts from an encoded key and makes FIPS 203's input
//! checks on it, but not the pairwise test.

use pqz_mlkem::*;

use crate::region::{Region, Work, counter, work};

/// Enough keys for the matrix sampler's rare fourth block to count as it should.
const KEYS: usize = 100;

fn key<P: ParameterSet>(n: usize) -> DecapsulationKey<P> {
    DecapsulationKey::from_seed(&counter(n))
}

/// An expanded key, its public key and a ciphertext, for each seed.
fn encoded<P: ParameterSet>() -> Vec<[Vec<u8>; 3]> {
    let encode = |key: DecapsulationKey<P>| {
        let (ciphertext, _) = key.encapsulation_key().encaps_with_randomness(&counter(0));
        [key.expanded(), key.encapsulation_key().as_bytes(), ciphertext.as_bytes()].map(Vec::from)
    };
    (0..KEYS).map(key).map(encode).collect()
}

fn region(name: String, set_up: fn() -> (Work, String)) -> Region {
    Region { name, family: "mlkem", repeats: KEYS, batch: 1, set_up: Box::new(set_up) }
}

fn set<P: ParameterSet>() -> Vec<Region> {
    let name = |operation| format!("{}/{operation}", P::NAME);
    vec![
        region(name("keygen"), || work(key::<P>)),
        region(name("encaps"), || {
            let all = encoded::<P>();
            work(move |n| {
                let key = EncapsulationKey::<P>::from_bytes(&all[n % KEYS][1]);
                key.as_ref().expect("a key").encaps_with_randomness(&counter(n))
            })
        }),
        region(name("decaps"), || {
            let all = encoded::<P>();
            work(move |n| {
                let key = internals::without_pairwise_test::<P>(Backend::Auto, &all[n % KEYS][0]);
                key.as_ref().expect("a key").decaps(&all[n % KEYS][2])
            })
        }),
        // What a TLS client does.
        region(name("keygen-and-decaps"), || {
            let all = encoded::<P>();
            work(move |n| {
                let (_, key) =
                    DecapsulationKey::<P>::from_seed_prepared(Backend::Auto, &counter(n % KEYS));
                key.decaps(&all[n % KEYS][2])
            })
        }),
        region(name("encaps-prepared"), || {
            let key = key::<P>(0).encapsulation_key().prepare();
            work(move |n| key.encaps_with_randomness(&counter(n)))
        }),
        region(name("decaps-prepared"), || {
            let key = key::<P>(0).prepare();
            let all = encoded::<P>();
            work(move |_| key.decaps(&all[0][2]))
        }),
    ]
}

pub fn regions() -> Vec<Region> {
    let self_test =
        region("self-test/mlkem".to_owned(), || work(|_| assert!(internals::self_test())));
    [set::<MlKem512>(), set::<MlKem768>(), set::<MlKem1024>(), vec![self_test]]
        .into_iter()
        .flatten()
        .collect()
}

//! SIKE, which is broken, and its fields.

use std::hint::black_box;

use pqz_field::{Backend, Field, Fp, Fp2, Modulus, P434, P503, P610, P751};
use pqz_sike::*;

use crate::region::{Region, Work, counter, work};

fn key<P: ParameterSet>(n: usize) -> DecapsulationKey<P> {
    DecapsulationKey::from_seed(&counter::<80>(n)[..P::SEED_LEN]).expect("the right length")
}

fn encaps<P: ParameterSet>(public: &[u8], n: usize) -> (Ciphertext<P>, SharedSecret) {
    let key = EncapsulationKey::from_bytes(public).expect("a key");
    key.encaps_with_randomness(&counter::<32>(n)[..P::SHARED_SECRET_LEN]).expect("the right length")
}

fn broken<R>(step: impl FnMut(usize) -> R + 'static) -> (Work, String) {
    (work(step).0, "SIKE is broken".to_owned())
}

/// Operations in one repeat of a field region, so that the benchmark's own loop counts for little.
const BATCH: usize = 32;

/// Independent operations, so this is throughput, as a chain of isogenies mostly sees.
fn field<M: Modulus, T: Copy + 'static>(
    x: T,
    operation: impl Fn(Field<M>, &T, &T) -> T + 'static,
) -> (Work, String) {
    let f = Field::new(Backend::Auto);
    work(move |_| {
        for _ in 0..BATCH {
            black_box(&operation(f, black_box(&x), black_box(&x)));
        }
    })
}

fn set<P: ParameterSet, M: Modulus>() -> Vec<Region> {
    let region = |name, batch, set_up: fn() -> (Work, String)| Region {
        name,
        family: "sike",
        repeats: 1,
        batch,
        set_up: Box::new(set_up),
    };
    let whole = |name, set_up| region(format!("{}/{name}", P::NAME), 1, set_up);
    let part = |name, set_up| region(format!("p{}/{name}", M::BITS), BATCH, set_up);
    vec![
        whole("keygen", || broken(key::<P>)),
        whole("encaps", || {
            let key = key::<P>(0);
            broken(move |n| encaps::<P>(key.encapsulation_key().as_bytes(), n))
        }),
        whole("decaps", || {
            let key = key::<P>(0);
            let (ciphertext, _) = encaps::<P>(key.encapsulation_key().as_bytes(), 0);
            broken(move |_| key.decaps(ciphertext.as_bytes()).expect("valid"))
        }),
        part("fp-mul", || field::<M, _>(Fp::ONE, |f, a, b| f.mul(a, b))),
        part("fp2-add", || field::<M, _>(Fp2::ONE, |f, a, b| f.add(a, b))),
        part("fp2-sub", || field::<M, _>(Fp2::ONE, |f, a, b| f.sub(a, b))),
        part("fp2-mul", || field::<M, _>(Fp2::ONE, |f, a, b| f.mul(a, b))),
        part("fp2-square", || field::<M, _>(Fp2::ONE, |f, a, _| f.square(a))),
        region(format!("self-test/p{}", M::BITS), 1, || {
            work(|_| assert!(pqz_field::self_test(Field::<M>::new(Backend::Auto))))
        }),
    ]
}

pub fn regions() -> Vec<Region> {
    let sets = [
        set::<SikeP434, P434>,
        set::<SikeP503, P503>,
        set::<SikeP610, P610>,
        set::<SikeP751, P751>,
    ];
    sets.into_iter().flat_map(|regions| regions()).collect()
}

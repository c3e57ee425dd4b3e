//! The .rsp files of SIKE, which is broken. The digests are those of the round-3 submission's files.

use pqz_sike::{Backend, DecapsulationKey, ParameterSet};
use pqz_testing::{Work, expected};
use rand_core::Rng;

use crate::rsp;

/// Regenerates the set's first record, or all 100.
pub fn check_rsp<P: ParameterSet>(backend: Backend, records: usize) {
    let wanted = match (P::NAME, records) {
        ("SIKEp434", 1) => "6f467a94ec7edebe2722963dbe63edf4c0d7585075c1a490b31efc9297cb5008",
        ("SIKEp434", 100) => "99ccad44bc88d1d2871ec4d9cead0cb21e9f398f18b15b0df523de568fa03297",
        ("SIKEp503", 1) => "1d3cf07bdc02d7bf25d39d24e9da82630180987aa736e7e1c01ce07c2793d51a",
        ("SIKEp503", 100) => "6368f9bfe5347f0ad2aabe8d963186b50f0c7250edc1161715368f4592d373ba",
        ("SIKEp610", 1) => "531e0c552de4eb1b6ec2532d33d631157f96315725701c81bf21b819321126b6",
        ("SIKEp610", 100) => "08369a50dcd77250d76795db27ed8533f44cafb960df3e864f15015867c72b9f",
        ("SIKEp751", 1) => "9cab6bd714fbc118861f78cf13c146b93b1e7f8bba4f0d3cf953f0349c41ca11",
        ("SIKEp751", 100) => "ded12da3077ac0f74315e7142f5d3a877fc907bc5546657f1cac9ca8986a2984",
        other => panic!("no published digest for {other:?}"),
    };
    let found = rsp::digest(P::NAME, records, |record| {
        let mut seed = vec![0; P::SEED_LEN];
        let (s, scalar) = seed.split_at_mut(P::SHARED_SECRET_LEN);
        record.rng.fill_bytes(s);
        record.rng.fill_bytes(scalar);
        let key = DecapsulationKey::<P>::from_seed_on(backend, &seed).expect("the right length");
        let public = key.encapsulation_key();
        assert_eq!(public.engines().arithmetic, expected(backend, Work::Fields));
        assert_eq!(public.engines().hash, expected(backend, Work::Sha3));
        let (ciphertext, secret) = public.encaps_with_rng(&mut record.rng).expect("it cannot fail");
        assert_eq!(key.decaps(ciphertext.as_bytes()).as_ref(), Ok(&secret));
        record.bytes("pk", public.as_bytes());
        record.bytes("sk", key.as_bytes());
        record.bytes("ct", ciphertext.as_bytes());
        record.bytes("ss", secret.as_bytes());
    });
    assert_eq!(found, wanted, "{}", P::NAME);
}

//! SLH-DSA. Every signature of a set takes the same work to make, and nearly the same to verify.

use pqz_slhdsa::*;

use crate::region::{Region, Work, counter, work};

fn key<P: ParameterSet>(n: usize) -> SigningKey<P> {
    key_on(Backend::Auto, n)
}

fn key_on<P: ParameterSet>(backend: Backend, n: usize) -> SigningKey<P> {
    SigningKey::from_seed_on(backend, &counter::<96>(n)[..P::SEED_LEN]).expect("the right length")
}

fn sign<P: ParameterSet>(backend: Backend) -> (Work, String) {
    let key = key_on::<P>(backend, 0);
    work(move |n| key.sign_deterministic(&counter::<59>(n), b"").expect("a short context"))
}

fn verify<P: ParameterSet>() -> (Work, String) {
    let key = key::<P>(0);
    let signature = key.sign_deterministic(&[0; 59], b"").expect("a short context");
    let public = key.verifying_key().clone();
    work(move |_| public.verify_message(&[0; 59], b"", signature.as_bytes()).expect("valid"))
}

fn region<P: ParameterSet>(operation: &str, set_up: fn() -> (Work, String)) -> Region {
    Region {
        name: format!("{}/{operation}", P::NAME),
        family: "slh-dsa",
        repeats: 1,
        batch: 1,
        set_up: Box::new(set_up),
    }
}

fn all_of<P: ParameterSet>() -> Vec<Region> {
    vec![
        region::<P>("keygen", || work(key::<P>)),
        region::<P>("sign", || sign::<P>(Backend::Auto)),
        region::<P>("verify", verify::<P>),
    ]
}

/// An `s` set's key or signature is more instructions than the cycle model can follow in good time.
fn verifying<P: ParameterSet>() -> Vec<Region> {
    vec![region::<P>("verify", verify::<P>)]
}

/// What the vector unit's four lanes of SHA-256 must beat.
fn without_lanes<P: ParameterSet>() -> Vec<Region> {
    vec![region::<P>("sign-kimd", || sign::<P>(Backend::OnlyCpacf))]
}

pub fn regions() -> Vec<Region> {
    [
        all_of::<SlhDsaSha2_128f>,
        without_lanes::<SlhDsaSha2_128f>,
        verifying::<SlhDsaSha2_128s>,
        all_of::<SlhDsaSha2_256f>,
        all_of::<SlhDsaShake128f>,
        verifying::<SlhDsaShake128s>,
        all_of::<SlhDsaShake256f>,
    ]
    .into_iter()
    .flat_map(|regions| regions())
    .collect()
}

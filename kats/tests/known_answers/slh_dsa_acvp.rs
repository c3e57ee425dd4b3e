//! NIST's ACVP cases for SLH-DSA.
//!
//! A set whose name ends in `s` takes up to a second to sign, and a minute under an emulator. So some
//! runs take a sample: each set's first case. `PQZ_LONG` asks for more.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use pqz_kats::acvp::{Case, run};
use pqz_slhdsa::*;
use pqz_testing::{Replay, Work, backends_for, emulated, expected, is_long_run};

use crate::pre_hash::{digest, function};

type Checks = HashMap<&'static str, fn(Case<'_>, Backend)>;

/// A generic check for each set, by the set's name.
macro_rules! by_set {
    ($check:ident) => {
        by_set!($check: SlhDsaSha2_128s SlhDsaSha2_128f SlhDsaSha2_192s SlhDsaSha2_192f
            SlhDsaSha2_256s SlhDsaSha2_256f SlhDsaShake128s SlhDsaShake128f
            SlhDsaShake192s SlhDsaShake192f SlhDsaShake256s SlhDsaShake256f)
    };
    ($check:ident: $($set:ident)*) => {
        Checks::from([$(($set::NAME, $check::<$set> as _)),*])
    };
}

/// Which of a set's cases run.
#[derive(Clone, Copy, PartialEq)]
enum Cases {
    /// All, on every backend.
    All,
    /// The first, on the fastest backend.
    First,
    None,
}

/// The cases that run of each `f` set, and of each `s` set.
#[derive(Clone, Copy)]
struct Plan {
    fast: Cases,
    small: Cases,
}

impl Plan {
    fn for_private_keys() -> Self {
        match (emulated(), is_long_run()) {
            (false, true) => Self { fast: Cases::All, small: Cases::All },
            (false, false) => Self { fast: Cases::All, small: Cases::First },
            (true, true) => Self { fast: Cases::First, small: Cases::First },
            (true, false) => Self { fast: Cases::First, small: Cases::None },
        }
    }

    fn for_public_keys() -> Self {
        let cases = if emulated() { Cases::First } else { Cases::All };
        Self { fast: cases, small: cases }
    }

    /// Runs this part of a file, which must have so many `cases` in so many `sets`.
    fn run(self, file: &str, cases: usize, sets: usize, checks: Checks) {
        let seen = RefCell::new(HashSet::new());
        run(&format!("SLH-DSA-{file}"), cases, |case| {
            let set = case.text("parameterSet");
            let is_first = seen.borrow_mut().insert(set.to_owned());
            let backends = match if set.ends_with('f') { self.fast } else { self.small } {
                Cases::All => backends_for(Work::Sha2Lanes),
                Cases::First if is_first => vec![Backend::Auto],
                Cases::First | Cases::None => Vec::new(),
            };
            backends.into_iter().for_each(|backend| checks[set](case, backend));
        });
        // Without the file, `run` has said that it skips.
        assert!([0, sets].contains(&seen.borrow().len()), "sets in {file}");
    }
}

fn assert_engines<P: ParameterSet>(engines: Engines, backend: Backend) {
    let wanted = match P::NAME.contains("SHA2") {
        true => (expected(backend, Work::Sha2), Some(expected(backend, Work::Sha2Lanes))),
        false => (expected(backend, Work::Sha3), None),
    };
    assert_eq!((engines.hash, engines.sha2_lanes), wanted);
}

/// Calls `work` with what is signed, by whichever of the three interfaces the case uses.
fn with_input<R>(case: Case<'_>, work: impl FnOnce(&Input<'_>) -> R) -> R {
    let message = case.bytes("message");
    let context = case.bytes("context");
    match (case.text("signatureInterface"), case.text("preHash")) {
        ("external", "preHash") => {
            let name = case.text("hashAlg");
            work(&Input::pre_hashed(function!(name), &digest(name, &message), &context).unwrap())
        }
        ("external", _) => work(&Input::new(&message, &context).unwrap()),
        _ => work(&internals::bare_input(&message)),
    }
}

fn keygen<P: ParameterSet>(case: Case<'_>, backend: Backend) {
    let seed = ["skSeed", "skPrf", "pkSeed"].map(|part| case.bytes(part)).concat();
    let key = SigningKey::<P>::from_seed_on(backend, &seed).unwrap();
    assert_engines::<P>(key.engines(), backend);
    assert_eq!(key.verifying_key().as_bytes(), case.bytes("pk"));
    assert_eq!(key.as_bytes(), case.bytes("sk"));
}

fn sign<P: ParameterSet>(case: Case<'_>, backend: Backend) {
    let key = SigningKey::<P>::from_bytes_on(backend, &case.bytes("sk")).unwrap();
    assert_engines::<P>(key.engines(), backend);
    let randomness = case.bytes("additionalRandomness");
    let mut signature = vec![0; P::SIGNATURE_LEN];
    let signed = with_input(case, |input| match case.field("deterministic") == true {
        true => key.sign_input_deterministic(input, &mut signature),
        false => key.sign_input_with_rng(input, &mut signature, &mut Replay(&randomness)),
    });
    assert_eq!(signed, Ok(()));
    assert!(signature == case.bytes("signature"));
}

fn is_valid<P: ParameterSet>(case: Case<'_>, backend: Backend, public_key: &[u8]) -> bool {
    let key = VerifyingKey::<P>::from_bytes_on(backend, public_key).unwrap();
    assert_engines::<P>(key.engines(), backend);
    with_input(case, |input| key.verify_input(input, &case.bytes("signature"))).is_ok()
}

fn verify<P: ParameterSet>(case: Case<'_>, backend: Backend) {
    assert_eq!(case.field("testPassed"), is_valid::<P>(case, backend, &case.bytes("pk")));
}

/// The files for verifying lack three sets, so the signatures of the files for signing are verified too.
fn verify_signed<P: ParameterSet>(case: Case<'_>, backend: Backend) {
    assert!(is_valid::<P>(case, backend, &case.bytes("sk")[P::PUBLIC_KEY_LEN..]));
}

#[test]
fn key_generation() {
    Plan::for_private_keys().run("keyGen-FIPS205-SHA2", 60, 6, by_set!(keygen));
    Plan::for_private_keys().run("keyGen-FIPS205-SHAKE", 60, 6, by_set!(keygen));
}

#[test]
fn signing_with_sha2() {
    Plan::for_private_keys().run("sigGen-FIPS205-SHA2", 36, 6, by_set!(sign));
}

#[test]
fn signing_with_shake() {
    Plan::for_private_keys().run("sigGen-FIPS205-SHAKE", 36, 6, by_set!(sign));
}

#[test]
fn verification() {
    let plan = Plan::for_public_keys();
    plan.run("sigVer-FIPS205-SHA2", 87, 6, by_set!(verify));
    plan.run("sigVer-FIPS205-2024-SHAKE", 27, 3, by_set!(verify));
    plan.run("sigGen-FIPS205-SHA2", 36, 6, by_set!(verify_signed));
    plan.run("sigGen-FIPS205-SHAKE", 36, 6, by_set!(verify_signed));
}

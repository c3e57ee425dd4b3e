//! NIST's ACVP cases for ML-DSA.

use pqz_dilithium::*;
use pqz_kats::acvp::{Case, run};
use pqz_kats::dilithium::checked;
use pqz_testing::{Replay, Work, backends_for, expected};
use shake::Shake256;

use crate::pre_hash::{digest, function, xof};

/// Calls a generic function with the case's set, on each backend.
macro_rules! by_set {
    ($check:ident) => {
        |case: Case<'_>| {
            let check = match case.text("parameterSet") {
                "ML-DSA-44" => $check::<MlDsa44>,
                "ML-DSA-65" => $check::<MlDsa65>,
                "ML-DSA-87" => $check::<MlDsa87>,
                other => panic!("unknown set {other}"),
            };
            backends_for(Work::Arithmetic).into_iter().for_each(|backend| check(case, backend));
        }
    };
}

/// The message representative, by whichever of the four interfaces the case uses.
fn mu<P: ParameterSet>(case: Case<'_>, key: &VerifyingKey<P>) -> Mu {
    let message = case.bytes("message");
    let context = case.bytes("context");
    match (case.text("signatureInterface"), case.text("preHash")) {
        ("internal", _) if case.field("externalMu") == true => Mu::from_bytes(case.array("mu")),
        ("internal", _) => {
            let tr = xof::<Shake256, 64>(key.as_bytes());
            Mu::from_bytes(xof::<Shake256, 64>(&[&tr[..], &message].concat()))
        }
        (_, "preHash") => {
            let name = case.text("hashAlg");
            key.mu_of_digest(function!(name), &digest(name, &message), &context).unwrap()
        }
        _ => {
            let mut hasher = key.hasher(&context).unwrap();
            hasher.update(&message);
            hasher.finish()
        }
    }
}

fn keygen<P: ParameterSet>(case: Case<'_>, backend: Backend) {
    let key = checked(SigningKey::<P>::from_seed_on(backend, &case.array("seed")), backend);
    assert_eq!(key.verifying_key().as_bytes(), case.bytes("pk"));
    assert_eq!(key.expanded(), case.bytes("sk"));
}

fn sign<P: ParameterSet>(case: Case<'_>, backend: Backend) {
    let key = match case.text("keyFormat") {
        "seed" => SigningKey::<P>::from_seed_on(backend, &case.array("seed")),
        _ => SigningKey::from_expanded_on(backend, &case.bytes("sk")).unwrap(),
    };
    let key = checked(key, backend);
    let mu = mu(case, key.verifying_key());
    let signature = match case.field("deterministic") == true {
        true => key.sign_mu_deterministic(&mu),
        false => key.sign_mu_with_rng(&mu, &mut Replay(&case.bytes("rnd"))).unwrap(),
    };
    assert_eq!(signature.as_bytes(), case.bytes("signature"));
}

fn verify<P: ParameterSet>(case: Case<'_>, backend: Backend) {
    let key = VerifyingKey::<P>::from_bytes_on(backend, &case.bytes("pk")).unwrap();
    assert_eq!(key.engines().arithmetic, expected(backend, Work::Arithmetic));
    let mu = mu(case, &key);
    let signature = case.bytes("signature");
    assert_eq!(case.field("testPassed"), key.verify_mu(&mu, &signature).is_ok());
    assert_eq!(case.field("testPassed"), key.prepare().verify_mu(&mu, &signature).is_ok());
}

#[test]
fn key_generation() {
    run("ML-DSA-keyGen-FIPS204", 75, by_set!(keygen));
}

#[test]
fn signing() {
    for (part, count) in [("44", 120), ("65", 120), ("87", 120), ("tr1-seed", 72)] {
        run(&format!("ML-DSA-sigGen-FIPS204-{part}"), count, by_set!(sign));
    }
}

#[test]
fn verification() {
    for set in [44, 65, 87] {
        run(&format!("ML-DSA-sigVer-FIPS204-{set}"), 60, by_set!(verify));
    }
}

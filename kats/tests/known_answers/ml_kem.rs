//! ML-KEM: the accumulated tests and NIST's ACVP cases.

use pqz_kats::acvp::{Case, run};
use pqz_kats::ml_kem::{check_accumulated, check_engines};
use pqz_mlkem::*;
use pqz_testing::{Work, backends_for, iterations};

#[test]
fn accumulated() {
    let iterations = iterations();
    for backend in backends_for(Work::Arithmetic) {
        check_accumulated::<MlKem512>(backend, iterations, true);
        check_accumulated::<MlKem768>(backend, iterations, true);
        check_accumulated::<MlKem768>(backend, iterations, false);
        check_accumulated::<MlKem1024>(backend, iterations, true);
    }
}

fn check<P: ParameterSet>(case: Case<'_>, backend: Backend) {
    let from_seed = || {
        let seed = [case.bytes("d"), case.bytes("z")].concat();
        DecapsulationKey::<P>::from_seed_on(backend, &seed.try_into().unwrap())
    };
    let expanded = || DecapsulationKey::<P>::from_expanded_on(backend, &case.bytes("dk"));
    let public = || EncapsulationKey::<P>::from_bytes_on(backend, &case.bytes("ek"));
    check_engines(
        DecapsulationKey::<P>::from_seed_on(backend, &[0; 64]).encapsulation_key(),
        backend,
    );
    match case.text("function") {
        "" => {
            assert_eq!(from_seed().encapsulation_key().as_bytes(), case.bytes("ek"));
            assert_eq!(from_seed().expanded(), case.bytes("dk"));
        }
        "encapsulation" => {
            let (ciphertext, secret) = public().unwrap().encaps_with_randomness(&case.array("m"));
            assert_eq!(
                [ciphertext.as_bytes(), secret.as_bytes()],
                [case.bytes("c"), case.bytes("k")]
            );
        }
        "decapsulation" => {
            let key =
                if case.text("keyFormat") == "seed" { from_seed() } else { expanded().unwrap() };
            assert_eq!(key.decaps(&case.bytes("c")).unwrap().as_bytes(), case.bytes("k"));
        }
        "encapsulationKeyCheck" => assert_eq!(case.field("testPassed"), public().is_ok()),
        "decapsulationKeyCheck" => assert_eq!(case.field("testPassed"), expanded().is_ok()),
        other => panic!("unknown function {other}"),
    }
}

#[test]
fn acvp() {
    for (file, count) in
        [("keyGen-FIPS203", 75), ("encapDecap-FIPS203", 165), ("encapDecap-FIPS203-tr1-seed", 30)]
    {
        run(&format!("ML-KEM-{file}"), count, |case| {
            let check = match case.text("parameterSet") {
                "ML-KEM-512" => check::<MlKem512>,
                "ML-KEM-768" => check::<MlKem768>,
                "ML-KEM-1024" => check::<MlKem1024>,
                other => panic!("unknown set {other}"),
            };
            backends_for(Work::Arithmetic).into_iter().for_each(|backend| check(case, backend));
        });
    }
}

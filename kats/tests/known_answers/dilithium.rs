//! The .rsp files and accumulated tests of all nine sets.

use pqz_dilithium::*;
use pqz_kats::dilithium::{check_accumulated, check_rsp};
use pqz_testing::{Work, backends_for, emulated, iterations};

fn round_3<P: ParameterSet>() {
    let (records, files) = if emulated() { (10, 3) } else { (100, 5) };
    backends_for(Work::Arithmetic)
        .into_iter()
        .for_each(|backend| assert_eq!(check_rsp::<P>(backend, records), files));
}

fn ml_dsa<P: ParameterSet>() {
    for backend in backends_for(Work::Arithmetic) {
        assert_eq!(check_rsp::<P>(backend, 100), 1);
        check_accumulated::<P>(backend, iterations());
    }
}

#[test]
fn round_3_with_shake() {
    round_3::<Dilithium2>();
    round_3::<Dilithium3>();
    round_3::<Dilithium5>();
}

#[test]
fn round_3_with_aes() {
    round_3::<Dilithium2Aes>();
    round_3::<Dilithium3Aes>();
    round_3::<Dilithium5Aes>();
}

#[test]
fn ml_dsa_44() {
    ml_dsa::<MlDsa44>();
}

#[test]
fn ml_dsa_65() {
    ml_dsa::<MlDsa65>();
}

#[test]
fn ml_dsa_87() {
    ml_dsa::<MlDsa87>();
}

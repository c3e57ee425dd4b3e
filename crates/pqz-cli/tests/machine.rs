//! One binary on every machine.

mod common;

use common::Folder;
use pqz_testing::{Backend, Engine, Unit, Work, emulated, expected, is_faulty};
use serde_json::Value;

#[test]
fn it_signs_and_reports_the_backends_it_used() {
    let folder = Folder::with_key("ML-DSA-65");
    folder.ok("sign --key k.key m");
    folder.ok("verify --key k.pub m");

    let info = String::from_utf8(folder.ok("info").stdout).unwrap();
    let [vector, sha3, aes] =
        [Work::Arithmetic, Work::Sha3, Work::Aes].map(|work| expected(Backend::Auto, work));
    let line =
        |name: &str| info.lines().find_map(|line| line.trim().strip_prefix(name)).unwrap().trim();
    assert_eq!(line("ML-DSA-65"), format!("arithmetic: {vector}, hash: {sha3}"));
    assert_eq!(line("Dilithium2-AES"), format!("arithmetic: {vector}, hash: {sha3}, AES: {aes}"));
    let features = Vec::from_iter(pqz::facilities());
    assert_eq!(info.contains("CPACF SHA-3"), cfg!(target_arch = "s390x"));
    assert_eq!(info.contains("AVX2 with BMI"), cfg!(target_arch = "x86_64"));
    for (feature, is_found) in features {
        assert_eq!(line(&format!("{feature}  ")), if is_found { "yes" } else { "no" });
    }
    let points = expected(Backend::Auto, Work::Points);
    assert!(line("MLKEM768-P256").ends_with(&format!("P-256 points: {points}")), "{info}");
}

#[test]
fn the_self_test_fails_exactly_when_a_unit_is_faulty() {
    let faulty =
        [Unit::Vector, Unit::Sha3, Unit::Aes, Unit::Sha2, Unit::Pcc].into_iter().any(is_faulty);
    let outcome = Folder::new().piped("selftest", b"");
    let report = String::from_utf8(outcome.stdout).unwrap();
    assert_eq!(
        (outcome.status, report.contains("FAILED")),
        (i32::from(faulty), faulty),
        "{report}"
    );
    assert!(pqz::Algorithm::ALL.iter().all(|algorithm| report.contains(algorithm.name())));
}

#[test]
fn speed_measures_each_unit_and_says_when_it_is_emulated() {
    let speed = "speed --alg ML-KEM-512 --seconds 0.001 --threads 2 --mhz 5200 --json";
    let found: Value = serde_json::from_slice(&Folder::new().ok(speed).stdout).unwrap();
    let is_z = cfg!(target_arch = "s390x");
    assert_eq!(
        found["warning"].as_str().is_some_and(|text| text.contains("not speed")),
        emulated()
    );

    let operations = &found["operations"].as_array().unwrap()[..5];
    assert_eq!(operations[4]["operation"], "decaps-prepared");
    for operation in operations {
        let cycles = 2.0 * 5.2e9 / operation["per_second"].as_f64().unwrap();
        assert!((operation["cycles"].as_f64().unwrap() - cycles).abs() < 1.0);
        assert_eq!(operation["estimated_z15_cycles"].is_number(), is_z);
    }

    let prices = found["prices"].as_array().unwrap();
    assert!(prices.iter().all(|price| price["estimated_z15_cycles"].is_number()));
    let has = |name: &str| prices.iter().any(|price| price["name"] == name);
    let has_feature = |wanted| pqz::facilities().any(|feature| feature == (wanted, true));
    assert_eq!(has("SHAKE128 block, squeezed"), has_feature("CPACF SHA-3 and SHAKE"));
    assert_eq!(has("KLMD call, SHAKE128"), has_feature("CPACF SHA-3 and SHAKE"));
    assert_eq!(has("SHA-512 block"), has("SHA-256 block"));
    assert_eq!(has("KMA call"), has_feature("CPACF AES by KMA"));
    assert_eq!(has("PCC, P-384"), expected(Backend::Auto, Work::Curves) == Engine::Cpacf);
    assert_eq!(has("SLH-DSA, SHA-256 in lanes"), has_feature("vector enhancements 1"));
}

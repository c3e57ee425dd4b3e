//! What differs from one machine to another: which code serves, and that it agrees with OpenSSL.

use pqz_testing::{Backend, Engine, Work, expected};
use rustls::{CipherSuite, NamedGroup};

use crate::case::{self, CLASSICAL, Case, HYBRID_GROUPS, QUANTUM_SAFE};
use crate::peers::{OpenSsl, Peer};
use crate::{identity, work};

#[test]
fn each_part_is_served_by_the_code_that_this_machine_calls_for() {
    let provider = pqz_rustls::provider();
    let groups = Vec::from_iter(provider.kx_groups.iter().map(|group| group.name()));
    assert_eq!((groups[0], groups.len()), (NamedGroup::X25519MLKEM768, 8));
    assert!(case::all_groups().iter().all(|group| groups.contains(group)));
    provider.kx_groups.into_iter().for_each(work::check_group);
    assert_eq!(provider.cipher_suites.len(), 9);
    provider.cipher_suites.into_iter().for_each(work::check_suite);
    identity::QUANTUM_SAFE.into_iter().chain(identity::CLASSICAL).for_each(work::check_signatures);
}

#[test]
fn the_report_names_that_code() {
    let report = pqz_rustls::report();
    let engine = |work| expected(Backend::Auto, work);
    let lattice = format!("arithmetic {}, hash {}", engine(Work::Arithmetic), engine(Work::Sha3));
    assert!(report.starts_with(&format!("ML-KEM: {lattice}\nML-DSA: {lattice}\n")), "{report}");
    for (name, work) in [("X25519", Work::Curves), ("AES-GCM", Work::Aes), ("SHA-2", Work::Sha2)] {
        let code = match engine(work) {
            Engine::Cpacf => "CPACF",
            Engine::Fallback => "ring (the hardware failed its self-test)",
            _ => "ring",
        };
        assert!(report.contains(&format!("\n{name}: {code}\n")), "{report}");
    }
}

#[test]
fn openssl_agrees() {
    let Some(openssl) = OpenSsl::find() else { return };
    let pairs = HYBRID_GROUPS.into_iter().zip(identity::QUANTUM_SAFE);
    openssl.check(3, pairs.map(|(group, identity)| Case { group, identity, ..QUANTUM_SAFE }));
    let suite = CipherSuite::TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256;
    openssl.check(1, [Case { suite, ..CLASSICAL }]);
}

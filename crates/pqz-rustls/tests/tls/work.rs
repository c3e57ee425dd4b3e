//! Whether pqz did the work that it must do on this machine, and `ring` the rest.

use std::ptr::addr_eq;

use pqz_testing::{Backend, Engine, Work, expected};
use rustls::crypto::SupportedKxGroup;
use rustls::crypto::ring::ALL_CIPHER_SUITES;
use rustls::{NamedGroup, SignatureScheme, SupportedCipherSuite};

use crate::identity::Identity;

fn is_hardware(work: Work) -> bool {
    matches!(expected(Backend::Auto, work), Engine::Vector | Engine::Cpacf)
}

fn has_p256() -> bool {
    is_hardware(Work::Fields) && is_hardware(Work::Points)
}

/// How a group must describe itself. Those of `ring` give their bare names.
fn description(group: NamedGroup) -> String {
    let hybrid =
        |kem, curve| format!("{group:?} of {} and {}", description(kem), description(curve));
    let is_ours = match group {
        NamedGroup::X25519MLKEM768 => return hybrid(NamedGroup::MLKEM768, NamedGroup::X25519),
        NamedGroup::secp256r1MLKEM768 => {
            return hybrid(NamedGroup::MLKEM768, NamedGroup::secp256r1);
        }
        NamedGroup::secp384r1MLKEM1024 => {
            return hybrid(NamedGroup::MLKEM1024, NamedGroup::secp384r1);
        }
        NamedGroup::X25519 | NamedGroup::secp384r1 => is_hardware(Work::Curves),
        NamedGroup::secp256r1 => has_p256(),
        _ => true,
    };
    if is_ours { format!("pqz({group:?})") } else { format!("{group:?}") }
}

pub fn check_group(group: &dyn SupportedKxGroup) {
    assert_eq!(format!("{group:?}"), description(group.name()));
}

pub fn check_suite(suite: SupportedCipherSuite) {
    use SupportedCipherSuite::{Tls12, Tls13};
    let ring = ALL_CIPHER_SUITES.iter().find(|ring| ring.suite() == suite.suite()).unwrap();
    let on_kma = is_hardware(Work::Aes) && format!("{suite:?}").contains("GCM");
    let on_kimd = is_hardware(Work::Sha2);
    match (suite, ring) {
        (Tls13(own), Tls13(ring)) => {
            assert_ne!(addr_eq(own.aead_alg, ring.aead_alg), on_kma);
            assert_ne!(addr_eq(own.quic.unwrap(), ring.quic.unwrap()), on_kma);
            assert_ne!(addr_eq(own.hkdf_provider, ring.hkdf_provider), on_kimd);
            assert_ne!(addr_eq(own.common.hash_provider, ring.common.hash_provider), on_kimd);
        }
        (Tls12(own), Tls12(ring)) => {
            assert_ne!(addr_eq(own.aead_alg, ring.aead_alg), on_kma);
            assert_ne!(addr_eq(own.prf_provider, ring.prf_provider), on_kimd);
            assert_ne!(addr_eq(own.common.hash_provider, ring.common.hash_provider), on_kimd);
        }
        _ => unreachable!("a suite has one version"),
    }
}

pub fn check_signatures(identity: Identity) {
    let scheme = identity.scheme;
    let is_ours = match scheme {
        SignatureScheme::ECDSA_NISTP256_SHA256 => has_p256(),
        SignatureScheme::ECDSA_NISTP384_SHA384 => is_hardware(Work::Curves),
        SignatureScheme::ED25519 | SignatureScheme::RSA_PSS_SHA256 => false,
        _ => true,
    };
    let ours = format!("pqz({scheme:?})");
    let provider = pqz_rustls::provider();

    let key = provider.key_provider.load_private_key(identity.key()).unwrap();
    assert_eq!(format!("{:?}", key.choose_scheme(&[scheme]).unwrap()) == ours, is_ours);

    let verifiers = provider.signature_verification_algorithms;
    let (_, of_handshakes) = verifiers.mapping.iter().find(|(known, _)| *known == scheme).unwrap();
    assert_eq!(format!("{:?}", of_handshakes[0]) == ours, is_ours);
    assert_eq!(verifiers.all.iter().any(|verifier| format!("{verifier:?}") == ours), is_ours);
}

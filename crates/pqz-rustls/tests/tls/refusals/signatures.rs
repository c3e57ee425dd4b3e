//! Signatures that are not the key's, on a certificate and in a handshake.

use std::sync::Arc;

use pqz::{Algorithm, Encoding, KeyForm, PrivateKey};
use pqz_rustls::provider;
use rustls::pki_types::PrivateKeyDer;
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::{AlertDescription, CertificateError, Error};

use crate::identity::{Identity, ML_DSA_65, P256, P384, QUANTUM_SAFE};
use crate::memory::Pair;

fn check_refused(identity: Identity, shown: CertifiedKey) {
    let mut server = identity.server(provider());
    server.cert_resolver = Arc::new(SingleCertAndKey::from(shown));
    let wanted = [
        Some(CertificateError::BadSignature.into()),
        Some(Error::AlertReceived(AlertDescription::DecryptError)),
    ];
    assert_eq!(Pair::new(identity.client(provider()), server).errors(), wanted, "{identity:?}");
}

#[test]
fn a_certificate_with_a_changed_signature_is_refused() {
    for identity in QUANTUM_SAFE.into_iter().chain([P256, P384]) {
        let mut leaf = identity.chain()[0].to_vec();
        *leaf.last_mut().unwrap() ^= 1;
        let shown = CertifiedKey::from_der(vec![leaf.into()], identity.key(), &provider());
        check_refused(identity, shown.unwrap());
    }
}

#[test]
fn a_handshake_signed_by_another_key_is_refused() {
    let other = PrivateKey::generate(Algorithm::MlDsa65).unwrap();
    let der = other.encode(Encoding::Der, KeyForm::Seed).unwrap().to_vec();
    let key = provider().key_provider.load_private_key(PrivateKeyDer::Pkcs8(der.into()));
    check_refused(ML_DSA_65, CertifiedKey::new(ML_DSA_65.chain(), key.unwrap()));
}

#[test]
fn a_key_or_signature_of_any_other_length_is_refused() {
    for verifier in provider().signature_verification_algorithms.all {
        for length in [0, 1, 33, 65, 97, 1312, 1952, 2592] {
            assert!(verifier.verify_signature(&vec![4; length], b"", &[4; 70]).is_err());
        }
    }
}

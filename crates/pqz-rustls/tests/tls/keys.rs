//! Private keys in each form, and those that TLS cannot use.

use pqz::{Algorithm, Encoding, KeyForm, PrivateKey};
use pqz_rustls::provider;
use rustls::pki_types::PrivateKeyDer;
use rustls::pki_types::pem::PemObject;
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::{Error, InconsistentKeys};

use crate::identity::{self, Identity, ML_DSA_44, ML_DSA_65, P256, QUANTUM_SAFE};
use crate::memory::Pair;

fn keys_in(name: &str) -> Vec<PrivateKeyDer<'static>> {
    PrivateKeyDer::pem_file_iter(identity::file(name)).unwrap().map(Result::unwrap).collect()
}

fn pkcs8(key: &PrivateKey, form: KeyForm) -> PrivateKeyDer<'static> {
    PrivateKeyDer::Pkcs8(key.encode(Encoding::Der, form).unwrap().to_vec().into())
}

fn with_last_byte_changed(key: &PrivateKeyDer<'_>) -> PrivateKeyDer<'static> {
    let mut der = key.secret_der().to_vec();
    *der.last_mut().unwrap() ^= 1;
    der.try_into().unwrap()
}

fn check_serves(identity: Identity, key: PrivateKeyDer<'static>) {
    let key = CertifiedKey::from_der(identity.chain(), key, &provider()).unwrap();
    assert_eq!(key.keys_match(), Ok(()));
    let mut server = identity.server(provider());
    server.cert_resolver = std::sync::Arc::new(SingleCertAndKey::from(key));
    Pair::connected(identity.client(provider()), server);
}

#[track_caller]
fn check_refused(key: PrivateKeyDer<'static>, cause: &str) {
    let error = provider().key_provider.load_private_key(key).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn ml_dsa_signs_from_each_form() {
    for identity in QUANTUM_SAFE {
        let key = PrivateKey::decode(identity.key().secret_der()).unwrap();
        for form in [KeyForm::Seed, KeyForm::Expanded, KeyForm::Both] {
            check_serves(identity, pkcs8(&key, form));
        }
    }
}

#[test]
fn p256_signs_from_sec1_and_pkcs8_with_its_point_or_without() {
    let forms = keys_in("p256-forms");
    assert_eq!(forms.len(), 4);
    forms.into_iter().for_each(|key| check_serves(P256, key));
}

#[test]
fn a_key_must_be_its_certificates() {
    let error =
        CertifiedKey::from_der(ML_DSA_44.chain(), ML_DSA_65.key(), &provider()).unwrap_err();
    assert_eq!(error, Error::InconsistentKeys(InconsistentKeys::KeyMismatch));
}

#[test]
fn a_damaged_key_is_refused_with_the_cause() {
    check_refused(
        with_last_byte_changed(&P256.key()),
        "the public key stored with it is another's",
    );
    check_refused(with_last_byte_changed(&ML_DSA_65.key()), "inconsistent");
    let truncated = ML_DSA_65.key().secret_der()[..100].to_vec();
    check_refused(PrivateKeyDer::Pkcs8(truncated.into()), "truncated");
}

#[test]
fn a_key_that_tls_cannot_use_is_refused_with_those_that_it_can() {
    let unusable = keys_in("unusable");
    assert_eq!(unusable.len(), 3);
    unusable.into_iter().for_each(|key| check_refused(key, "it must be ML-DSA, ECDSA on P-256"));
    for algorithm in [Algorithm::MlKem768, Algorithm::MlDsa65EcdsaP256] {
        let key = PrivateKey::generate(algorithm).unwrap();
        check_refused(
            pkcs8(&key, key.default_form()),
            &format!("it is for {algorithm}, and must be"),
        );
    }
}

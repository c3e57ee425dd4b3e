//! The provider for CNSA 2.0.

use pqz_rustls::{cnsa2_provider, provider};
use rustls::{CipherSuite, Error, NamedGroup, PeerIncompatible, SignatureScheme};

use crate::case::{Case, QUANTUM_SAFE};
use crate::conversation::{listen, serve};
use crate::identity::{ML_DSA_65, ML_DSA_87, P256, RSA};
use crate::memory::Pair;
use crate::peers::{OpenSsl, Peer};

#[test]
fn it_offers_one_algorithm_of_each_kind() {
    let provider = cnsa2_provider();
    assert_eq!(format!("{:?}", provider.kx_groups), "[pqz(MLKEM1024)]");
    let suites = Vec::from_iter(provider.cipher_suites.iter().map(|suite| suite.suite()));
    assert_eq!(suites, [CipherSuite::TLS13_AES_256_GCM_SHA384]);
    let verifiers = provider.signature_verification_algorithms;
    assert_eq!(verifiers.supported_schemes(), [SignatureScheme::ML_DSA_87]);
    assert_eq!(format!("{:?}", verifiers.all), "[pqz(ML_DSA_87)]");
}

#[test]
fn it_serves_openssl() {
    let Some(openssl) = OpenSsl::find() else { return };
    let case = Case { group: NamedGroup::MLKEM1024, identity: ML_DSA_87, ..QUANTUM_SAFE };
    let (listener, port) = listen();
    std::thread::scope(|scope| {
        scope.spawn(|| openssl.visit(&case, port));
        let [first, _] = serve(cnsa2_provider(), &case, &listener);
        assert_eq!(first.group.unwrap().name(), NamedGroup::MLKEM1024);
    });
}

#[test]
fn it_refuses_every_other_key() {
    for identity in [ML_DSA_65, P256, RSA] {
        let error = cnsa2_provider().key_provider.load_private_key(identity.key()).unwrap_err();
        assert!(error.to_string().ends_with("must be ML-DSA-87, as CNSA 2.0 requires"), "{error}");
    }
}

#[test]
fn it_refuses_a_client_without_ml_kem_1024() {
    let client = ML_DSA_87.client(QUANTUM_SAFE.narrow(provider(), &[NamedGroup::X25519MLKEM768]));
    let [_, of_server] = Pair::new(client, ML_DSA_87.server(cnsa2_provider())).errors();
    assert_eq!(of_server, Some(Error::PeerIncompatible(PeerIncompatible::NoKxGroupsInCommon)));
}

//! A provider for rustls 0.23 with ML-KEM and ML-DSA, on IBM Z's vector unit and CPACF.
//!
//! One line, before any other use of rustls, switches a program over:
//!
//! ```
//! pqz_rustls::provider().install_default().expect("no provider is installed yet");
//!
//! let roots = rustls::RootCertStore::empty();
//! let config = rustls::ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
//! assert_eq!(config.crypto_provider().kx_groups[0].name(), rustls::NamedGroup::X25519MLKEM768);
//! ```
//!
//! ML-KEM and ML-DSA always run on pqz. The curves, AES-GCM and SHA-2 do so where the processor has
//! a unit for them, and [`report`] says where that is. `ring` serves everything else.
#![forbid(unsafe_code)]

mod engines;
mod groups;
mod signatures;
mod suites;

use rustls::crypto::CryptoProvider;

pub use engines::report;

/// Everything that rustls's `ring` provider offers, and the quantum-safe algorithms before it.
///
/// | | Offered, in a client's order |
/// |---|---|
/// | Groups | X25519MLKEM768, SecP256r1MLKEM768, MLKEM768, MLKEM1024, X25519, SecP384r1MLKEM1024, secp256r1, secp384r1 |
/// | Signatures | ML-DSA-44, -65 and -87; ECDSA on P-256 and P-384; Ed25519; RSA |
/// | Suites | AES-256-GCM, AES-128-GCM and ChaCha20-Poly1305, in TLS 1.3 and then TLS 1.2 |
///
/// The first call runs the self-tests of the hardware.
pub fn provider() -> CryptoProvider {
    CryptoProvider {
        cipher_suites: suites::all(),
        kx_groups: groups::all(),
        signature_verification_algorithms: signatures::verifying::all(),
        key_provider: &signatures::loading::AnyKey,
        secure_random: engines::ring().secure_random,
    }
}

/// Only what CNSA 2.0 allows: ML-KEM-1024, ML-DSA-87, and AES-256-GCM with SHA-384 in TLS 1.3.
///
/// Every certificate of a chain must be signed with ML-DSA-87, and any other private key is refused.
/// It cannot serve QUIC, whose first packets need AES-128.
pub fn cnsa2_provider() -> CryptoProvider {
    let mut provider = provider();
    provider.kx_groups.retain(|group| group.name() == rustls::NamedGroup::MLKEM1024);
    provider
        .cipher_suites
        .retain(|suite| suite.suite() == rustls::CipherSuite::TLS13_AES_256_GCM_SHA384);
    provider.signature_verification_algorithms = signatures::verifying::ONLY_ML_DSA_87;
    provider.key_provider = &signatures::loading::OnlyMlDsa87;
    provider
}

/// Compiles and runs the manual's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/tls.md")]
struct Manual;

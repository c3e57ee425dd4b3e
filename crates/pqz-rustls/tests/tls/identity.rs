//! The keys and certificates of `tests/identities`.

use std::path::PathBuf;
use std::sync::Arc;

use rustls::crypto::CryptoProvider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::WebPkiClientVerifier;
use rustls::{ClientConfig, RootCertStore, ServerConfig, SignatureScheme};

/// A key with a certificate for localhost, under a root of the same algorithm.
#[derive(Clone, Copy, Debug)]
pub struct Identity {
    name: &'static str,
    pub scheme: SignatureScheme,
}

pub const ML_DSA_44: Identity = Identity { name: "mldsa44", scheme: SignatureScheme::ML_DSA_44 };
pub const ML_DSA_65: Identity = Identity { name: "mldsa65", scheme: SignatureScheme::ML_DSA_65 };
pub const ML_DSA_87: Identity = Identity { name: "mldsa87", scheme: SignatureScheme::ML_DSA_87 };
pub const P256: Identity =
    Identity { name: "p256", scheme: SignatureScheme::ECDSA_NISTP256_SHA256 };
pub const P384: Identity =
    Identity { name: "p384", scheme: SignatureScheme::ECDSA_NISTP384_SHA384 };
pub const ED25519: Identity = Identity { name: "ed25519", scheme: SignatureScheme::ED25519 };
pub const RSA: Identity = Identity { name: "rsa", scheme: SignatureScheme::RSA_PSS_SHA256 };

pub const QUANTUM_SAFE: [Identity; 3] = [ML_DSA_44, ML_DSA_65, ML_DSA_87];
pub const CLASSICAL: [Identity; 4] = [P256, P384, ED25519, RSA];

pub fn file(name: &str) -> PathBuf {
    format!("{}/tests/identities/{name}.pem", env!("CARGO_MANIFEST_DIR")).into()
}

impl Identity {
    pub fn file(self) -> PathBuf {
        file(self.name)
    }

    pub fn root_file(self) -> PathBuf {
        file(&format!("{}-root", self.name))
    }

    pub fn key(self) -> PrivateKeyDer<'static> {
        PrivateKeyDer::from_pem_file(self.file()).unwrap()
    }

    pub fn chain(self) -> Vec<CertificateDer<'static>> {
        vec![CertificateDer::from_pem_file(self.file()).unwrap()]
    }

    pub fn roots(self) -> Arc<RootCertStore> {
        let mut roots = RootCertStore::empty();
        roots.add(CertificateDer::from_pem_file(self.root_file()).unwrap()).unwrap();
        roots.into()
    }

    /// A client that has this identity, and trusts only its root.
    pub fn client(self, provider: CryptoProvider) -> ClientConfig {
        ClientConfig::builder_with_provider(provider.into())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_root_certificates(self.roots())
            .with_client_auth_cert(self.chain(), self.key())
            .unwrap()
    }

    /// A server that has this identity, and requires a certificate under its root.
    pub fn server(self, provider: CryptoProvider) -> ServerConfig {
        let provider = Arc::new(provider);
        let verifier = WebPkiClientVerifier::builder_with_provider(self.roots(), provider.clone());
        ServerConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_client_cert_verifier(verifier.build().unwrap())
            .with_single_cert(self.chain(), self.key())
            .unwrap()
    }
}

//! A private key that signs handshakes.

use std::fmt;
use std::sync::Arc;

use pqz::PrivateKey;
use pqz::internals::curves;
use rustls::pki_types::SubjectPublicKeyInfoDer;
use rustls::sign::{Signer, SigningKey, public_key_to_spki};
use rustls::{Error, SignatureAlgorithm, SignatureScheme};

use super::schemes::{Ecdsa, MlDsa};

type Sign = dyn Fn(&[u8]) -> Result<Vec<u8>, pqz::Error> + Send + Sync;

pub struct Key {
    signer: Shared,
    /// What decides which suites of TLS 1.2 the key can serve.
    family: SignatureAlgorithm,
    public: SubjectPublicKeyInfoDer<'static>,
}

impl Key {
    /// Prepares the key, once for all connections.
    pub fn ml_dsa(set: &MlDsa, key: &PrivateKey) -> Self {
        let prepared = key.prepare();
        let sign = Arc::new(move |message: &[u8]| prepared.sign(message, b""));
        Self {
            signer: Shared { scheme: set.scheme, sign },
            // ML-DSA is not defined for TLS 1.2.
            family: SignatureAlgorithm::Unknown(0),
            public: public_key_to_spki(&set.id, key.public_key().as_raw()),
        }
    }

    pub fn ecdsa<G: Ecdsa>(secret: G::Secret) -> Self {
        let public = public_key_to_spki(&G::KEY_ID, G::encode(&G::public(&secret)));
        let sign = Arc::new(move |message: &[u8]| curves::sign::<G>(&secret, message));
        Self {
            signer: Shared { scheme: G::SCHEME, sign },
            family: SignatureAlgorithm::ECDSA,
            public,
        }
    }
}

impl SigningKey for Key {
    fn choose_scheme(&self, offered: &[SignatureScheme]) -> Option<Box<dyn Signer>> {
        offered.contains(&self.signer.scheme).then(|| Box::new(self.signer.clone()) as _)
    }

    fn public_key(&self) -> Option<SubjectPublicKeyInfoDer<'_>> {
        Some(self.public.as_ref().into())
    }

    fn algorithm(&self) -> SignatureAlgorithm {
        self.family
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.signer.fmt(f)
    }
}

/// The key as each handshake holds it.
#[derive(Clone)]
struct Shared {
    scheme: SignatureScheme,
    sign: Arc<Sign>,
}

impl Signer for Shared {
    fn sign(&self, message: &[u8]) -> Result<Vec<u8>, Error> {
        (self.sign)(message).map_err(|cause| Error::General(cause.to_string()))
    }

    fn scheme(&self) -> SignatureScheme {
        self.scheme
    }
}

impl fmt::Debug for Shared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "pqz({:?})", self.scheme)
    }
}

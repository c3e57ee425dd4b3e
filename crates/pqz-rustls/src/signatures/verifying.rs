//! The algorithms that check a peer's signatures and certificates.

use std::fmt;
use std::marker::PhantomData;
use std::sync::LazyLock;

use pqz::internals::curves::{self, P256, P384};
use pqz::{Backend, PublicKey};
use rustls::SignatureScheme;
use rustls::crypto::WebPkiSupportedAlgorithms;
use rustls::pki_types::{AlgorithmIdentifier, InvalidSignature, SignatureVerificationAlgorithm};

use super::schemes::{Ecdsa, ML_DSA, ML_DSA_87, MlDsa};
use crate::engines::{has_curve, ring};

type Verifier = &'static dyn SignatureVerificationAlgorithm;

pub static ONLY_ML_DSA_87: WebPkiSupportedAlgorithms = WebPkiSupportedAlgorithms {
    all: &[ML_DSA_87],
    mapping: &[(SignatureScheme::ML_DSA_87, &[ML_DSA_87])],
};

/// ML-DSA, and then all that `ring` verifies.
pub fn all() -> WebPkiSupportedAlgorithms {
    // rustls borrows the lists for good. They are made once in a process.
    static ALL: LazyLock<WebPkiSupportedAlgorithms> = LazyLock::new(|| {
        let mut all = Vec::<Verifier>::new();
        let mut mapping = Vec::<(_, &[Verifier])>::new();
        for set in &ML_DSA {
            all.push(set);
            mapping.push((set.scheme, vec![set as Verifier].leak()));
        }
        let ring = ring().signature_verification_algorithms;
        all.extend(ring.all.iter().copied().map(faster));
        for &(scheme, verifiers) in ring.mapping {
            mapping.push((scheme, Vec::from_iter(verifiers.iter().copied().map(faster)).leak()));
        }
        WebPkiSupportedAlgorithms { all: all.leak(), mapping: mapping.leak() }
    });
    *ALL
}

fn faster(ring: Verifier) -> Verifier {
    in_place_of::<P256>(ring).or_else(|| in_place_of::<P384>(ring)).unwrap_or(ring)
}

fn in_place_of<G: Ecdsa>(ring: Verifier) -> Option<Verifier> {
    let is_same =
        ring.public_key_alg_id() == G::KEY_ID && ring.signature_alg_id() == G::SIGNATURE_ID;
    (is_same && has_curve::<G>()).then_some(&OnCurve::<G>(PhantomData))
}

impl SignatureVerificationAlgorithm for MlDsa {
    fn verify_signature(
        &self,
        key: &[u8],
        message: &[u8],
        signature: &[u8],
    ) -> Result<(), InvalidSignature> {
        let key = PublicKey::from_raw(self.algorithm, key).or(Err(InvalidSignature))?;
        key.verify(message, b"", signature).or(Err(InvalidSignature))
    }

    fn public_key_alg_id(&self) -> AlgorithmIdentifier {
        self.id
    }

    fn signature_alg_id(&self) -> AlgorithmIdentifier {
        self.id
    }
}

impl fmt::Debug for MlDsa {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "pqz({:?})", self.scheme)
    }
}

struct OnCurve<G>(PhantomData<G>);

impl<G: Ecdsa> SignatureVerificationAlgorithm for OnCurve<G> {
    fn verify_signature(
        &self,
        key: &[u8],
        message: &[u8],
        signature: &[u8],
    ) -> Result<(), InvalidSignature> {
        let key = curves::point::<G>(key).or(Err(InvalidSignature))?;
        G::verify(Backend::Auto, &key, message, signature).or(Err(InvalidSignature))
    }

    fn public_key_alg_id(&self) -> AlgorithmIdentifier {
        G::KEY_ID
    }

    fn signature_alg_id(&self) -> AlgorithmIdentifier {
        G::SIGNATURE_ID
    }
}

impl<G: Ecdsa> fmt::Debug for OnCurve<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "pqz({:?})", G::SCHEME)
    }
}

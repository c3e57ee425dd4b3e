//! The algorithms that check a peer's signatures and certificates.

use std::fmt;
use std::sync::LazyLock;

use pqz::{Backend, PublicKey};
use pqz_curves::p256::prepared::PreparedKey;
use rustls::SignatureScheme;
use rustls::crypto::WebPkiSupportedAlgorithms;
use rustls::pki_types::{AlgorithmIdentifier, InvalidSignature, SignatureVerificationAlgorithm};

use super::schemes::{CurveKey, ECDSA, Ecdsa, ML_DSA, ML_DSA_87, MlDsa};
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
    let ids = (ring.public_key_alg_id(), ring.signature_alg_id());
    let same = ECDSA.iter().find(|curve| (curve.key_id, curve.signature_id) == ids);
    same.filter(|curve| has_curve(curve.group)).map_or(ring, |curve| curve)
}

impl SignatureVerificationAlgorithm for MlDsa {
    fn verify_signature(
        &self,
        key: &[u8],
        message: &[u8],
        signature: &[u8],
    ) -> Result<(), InvalidSignature> {
        let read = || PublicKey::from_raw(self.algorithm, key).ok();
        let key = self.recent.key(key, read).ok_or(InvalidSignature)?;
        let key = key.for_use(|key| Some(key.prepare()));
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

impl SignatureVerificationAlgorithm for Ecdsa {
    fn verify_signature(
        &self,
        key: &[u8],
        message: &[u8],
        signature: &[u8],
    ) -> Result<(), InvalidSignature> {
        let read =
            || pqz_curves::PublicKey::new(self.group, Backend::Auto, key).map(CurveKey::Plain);
        let key = self.recent.key(key, read).ok_or(InvalidSignature)?;
        let prepare = |key: &CurveKey| match key {
            CurveKey::Plain(key) => PreparedKey::new(key).map(CurveKey::Prepared),
            CurveKey::Prepared(_) => None,
        };
        let is_valid = match key.for_use(prepare) {
            CurveKey::Plain(key) => key.verify(message, signature),
            CurveKey::Prepared(key) => key.verify(message, signature),
        };
        is_valid.then_some(()).ok_or(InvalidSignature)
    }

    fn public_key_alg_id(&self) -> AlgorithmIdentifier {
        self.key_id
    }

    fn signature_alg_id(&self) -> AlgorithmIdentifier {
        self.signature_id
    }
}

impl fmt::Debug for Ecdsa {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "pqz({:?})", self.scheme)
    }
}

//! What TLS and X.509 call each of pqz's signature algorithms.

use pqz::{Algorithm, PublicKey};
use pqz_curves::p256::prepared::PreparedKey;
use pqz_curves::{Group, P256, P384};
use rustls::SignatureScheme;
use rustls::pki_types::{AlgorithmIdentifier, alg_id};

use super::recent::Recent;

/// A set of ML-DSA. It signs the whole message, under the empty context.
pub struct MlDsa {
    pub algorithm: Algorithm,
    pub scheme: SignatureScheme,
    /// It names both the key and the signature.
    pub id: AlgorithmIdentifier,
    pub recent: Recent<PublicKey>,
}

pub static ML_DSA: [MlDsa; 3] = [
    MlDsa {
        algorithm: Algorithm::MlDsa44,
        scheme: SignatureScheme::ML_DSA_44,
        id: alg_id::ML_DSA_44,
        recent: Recent::new(),
    },
    MlDsa {
        algorithm: Algorithm::MlDsa65,
        scheme: SignatureScheme::ML_DSA_65,
        id: alg_id::ML_DSA_65,
        recent: Recent::new(),
    },
    MlDsa {
        algorithm: Algorithm::MlDsa87,
        scheme: SignatureScheme::ML_DSA_87,
        id: alg_id::ML_DSA_87,
        recent: Recent::new(),
    },
];

pub static ML_DSA_87: &MlDsa = &ML_DSA[2];

/// A curve, with the SHA-2 function that is as long as its scalars.
pub struct Ecdsa {
    pub group: &'static Group,
    pub scheme: SignatureScheme,
    pub key_id: AlgorithmIdentifier,
    pub signature_id: AlgorithmIdentifier,
    pub recent: Recent<CurveKey>,
}

pub enum CurveKey {
    Plain(pqz_curves::PublicKey),
    Prepared(PreparedKey),
}

pub static ECDSA: [Ecdsa; 2] = [
    Ecdsa {
        group: &P256,
        scheme: SignatureScheme::ECDSA_NISTP256_SHA256,
        key_id: alg_id::ECDSA_P256,
        signature_id: alg_id::ECDSA_SHA256,
        recent: Recent::new(),
    },
    Ecdsa {
        group: &P384,
        scheme: SignatureScheme::ECDSA_NISTP384_SHA384,
        key_id: alg_id::ECDSA_P384,
        signature_id: alg_id::ECDSA_SHA384,
        recent: Recent::new(),
    },
];

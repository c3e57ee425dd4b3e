//! What TLS and X.509 call each of pqz's signature algorithms.

use pqz::Algorithm;
use pqz::internals::curves::{P256, P384, SigningGroup};
use rustls::SignatureScheme;
use rustls::pki_types::{AlgorithmIdentifier, alg_id};

/// A set of ML-DSA. It signs the whole message, under the empty context.
pub struct MlDsa {
    pub algorithm: Algorithm,
    pub scheme: SignatureScheme,
    /// It names both the key and the signature.
    pub id: AlgorithmIdentifier,
}

pub static ML_DSA: [MlDsa; 3] = [
    MlDsa {
        algorithm: Algorithm::MlDsa44,
        scheme: SignatureScheme::ML_DSA_44,
        id: alg_id::ML_DSA_44,
    },
    MlDsa {
        algorithm: Algorithm::MlDsa65,
        scheme: SignatureScheme::ML_DSA_65,
        id: alg_id::ML_DSA_65,
    },
    MlDsa {
        algorithm: Algorithm::MlDsa87,
        scheme: SignatureScheme::ML_DSA_87,
        id: alg_id::ML_DSA_87,
    },
];

pub static ML_DSA_87: &MlDsa = &ML_DSA[2];

/// A curve, with the SHA-2 function that is as long as its scalars.
pub trait Ecdsa: SigningGroup {
    const SCHEME: SignatureScheme;
    const KEY_ID: AlgorithmIdentifier;
    const SIGNATURE_ID: AlgorithmIdentifier;
}

impl Ecdsa for P256 {
    const SCHEME: SignatureScheme = SignatureScheme::ECDSA_NISTP256_SHA256;
    const KEY_ID: AlgorithmIdentifier = alg_id::ECDSA_P256;
    const SIGNATURE_ID: AlgorithmIdentifier = alg_id::ECDSA_SHA256;
}

impl Ecdsa for P384 {
    const SCHEME: SignatureScheme = SignatureScheme::ECDSA_NISTP384_SHA384;
    const KEY_ID: AlgorithmIdentifier = alg_id::ECDSA_P384;
    const SIGNATURE_ID: AlgorithmIdentifier = alg_id::ECDSA_SHA384;
}

//! RustCrypto's `ml-dsa`, `ml-kem` and `slh-dsa`.
#![allow(deprecated, reason = "they prefer seeds to expanded keys")]

use ml_dsa::{ExpandedSigningKey, Keypair, MlDsaParams, Signature, SigningKey, VerifyingKey};
use ml_kem::{Decapsulate, DecapsulationKey, EncapsulationKey, ExpandedKeyEncoding, KeyExport};

use crate::interface::{Dsa, HashBased, Held, Kem, array};

fn dsa<P: MlDsaParams + 'static>(set: &'static str) -> Dsa {
    fn verify<P: MlDsaParams>(key: &VerifyingKey<P>, m: &[u8], context: &[u8], s: &[u8]) -> bool {
        Signature::try_from(s).is_ok_and(|s| key.verify_with_context(m, context, &s))
    }
    fn sign<P: MlDsaParams>(
        key: &ExpandedSigningKey<P>,
        m: &[u8],
        context: &[u8],
        random: &[u8; 32],
    ) -> Vec<u8> {
        key.sign_internal(&[&[0, context.len() as u8], context, m], random.into()).encode().to_vec()
    }
    Dsa {
        name: "RustCrypto",
        set,
        keygen: |seed| {
            let key = SigningKey::<P>::from_seed(seed.into());
            [key.verifying_key().encode().to_vec(), key.expanded_key().to_expanded().to_vec()]
        },
        public: |bytes, held| {
            let read = move || VerifyingKey::<P>::decode(array(&bytes));
            Some(match (held == Held::Prepared).then(&read) {
                None => Box::new(move |m, context, s| verify(&read(), m, context, s)),
                Some(key) => Box::new(move |m, context, s| verify(&key, m, context, s)),
            })
        },
        private: |bytes, held| {
            let read = move || ExpandedSigningKey::<P>::from_expanded(array(&bytes));
            Some(match (held == Held::Prepared).then(&read) {
                None => Box::new(move |m, context, random| sign(&read(), m, context, random)),
                Some(key) => Box::new(move |m, context, random| sign(&key, m, context, random)),
            })
        },
    }
}

/// RustCrypto's ML-KEM keys never hold the matrix, so none counts as prepared.
macro_rules! kem {
    ($set:ident $name:literal) => {
        Kem {
            name: "RustCrypto",
            set: $name,
            keygen: |seed| {
                let key = DecapsulationKey::<ml_kem::$set>::from_seed((*seed).into());
                [key.encapsulation_key().to_bytes().to_vec(), key.to_expanded_bytes().to_vec()]
            },
            public: |bytes, held| {
                (held == Held::Encoded).then_some(Box::new(move |m| {
                    let key = EncapsulationKey::<ml_kem::$set>::new(array(&bytes)).ok()?;
                    let (ciphertext, secret) = key.encapsulate_deterministic(m.into());
                    Some((ciphertext.to_vec(), secret.into()))
                }))
            },
            private: |bytes, held| {
                (held == Held::Encoded).then_some(Box::new(move |ciphertext| {
                    let key = DecapsulationKey::<ml_kem::$set>::from_expanded(array(&bytes));
                    key.expect("a key").decapsulate(array(ciphertext)).into()
                }))
            },
        }
    };
}

/// Each set here has `n` = 16.
fn slh_dsa<P: slh_dsa::ParameterSet + 'static>() -> HashBased {
    HashBased {
        name: "RustCrypto",
        set: P::NAME,
        keygen: |seed| {
            let parts = seed.as_chunks::<16>().0;
            let key =
                slh_dsa::SigningKey::<P>::slh_keygen_internal(&parts[0], &parts[1], &parts[2]);
            [key.as_ref().to_bytes().to_vec(), key.to_bytes().to_vec()]
        },
        public: |bytes, held| {
            let key = slh_dsa::VerifyingKey::<P>::try_from(&bytes[..]).ok()?;
            (held == Held::Encoded).then_some(Box::new(move |m, context, s| {
                let signature = slh_dsa::Signature::try_from(s);
                signature.is_ok_and(|s| key.try_verify_with_context(m, context, &s).is_ok())
            }))
        },
        private: |bytes, held| {
            let key = slh_dsa::SigningKey::<P>::try_from(&bytes[..]).ok()?;
            (held == Held::Encoded).then_some(Box::new(move |m, context, _| {
                let signature = key.try_sign_with_context(m, context, None);
                signature.expect("a short context").to_bytes().to_vec()
            }))
        },
    }
}

pub fn all() -> (Vec<Dsa>, Vec<Kem>) {
    use ml_dsa::{MlDsa44, MlDsa65, MlDsa87};
    (
        vec![dsa::<MlDsa44>("ML-DSA-44"), dsa::<MlDsa65>("ML-DSA-65"), dsa::<MlDsa87>("ML-DSA-87")],
        vec![
            kem!(MlKem512 "ML-KEM-512"),
            kem!(MlKem768 "ML-KEM-768"),
            kem!(MlKem1024 "ML-KEM-1024"),
        ],
    )
}

pub fn hash_based() -> Vec<HashBased> {
    vec![
        slh_dsa::<slh_dsa::Sha2_128f>(),
        slh_dsa::<slh_dsa::Sha2_128s>(),
        slh_dsa::<slh_dsa::Shake128f>(),
        slh_dsa::<slh_dsa::Shake128s>(),
    ]
}

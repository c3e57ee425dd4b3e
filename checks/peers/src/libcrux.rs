//! libcrux: its AVX2 code on x86-64, and elsewhere its portable code, which is all that it has for IBM Z.

use libcrux_ml_dsa::{MLDSASignature, MLDSASigningKey, MLDSAVerificationKey};

use crate::interface::{Dsa, Held, Kem, array};

/// libcrux's ML-DSA has no prepared keys.
macro_rules! dsa {
    ($set:ident $name:literal) => {{
        #[cfg(target_arch = "x86_64")]
        use libcrux_ml_dsa::$set::avx2::*;
        #[cfg(not(target_arch = "x86_64"))]
        use libcrux_ml_dsa::$set::portable::*;
        Dsa {
            name: "libcrux",
            set: $name,
            keygen: |seed| {
                let pair = generate_key_pair(*seed);
                [pair.verification_key.as_slice().into(), pair.signing_key.as_slice().into()]
            },
            public: |bytes, held| {
                let key = MLDSAVerificationKey::new(array(&bytes));
                (held == Held::Encoded).then_some(Box::new(move |message, context, signature| {
                    verify(&key, message, context, &MLDSASignature::new(array(signature))).is_ok()
                }))
            },
            private: |bytes, held| {
                let key = MLDSASigningKey::new(array(&bytes));
                (held == Held::Encoded).then_some(Box::new(move |message, context, random| {
                    sign(&key, message, context, *random).expect("a signature").as_slice().into()
                }))
            },
        }
    }};
}

macro_rules! kem {
    ($set:ident $name:literal) => {{
        #[cfg(target_arch = "x86_64")]
        use libcrux_ml_kem::$set::avx2::*;
        #[cfg(not(target_arch = "x86_64"))]
        use libcrux_ml_kem::$set::portable::*;
        Kem {
            name: "libcrux",
            set: $name,
            keygen: |seed| {
                let pair = generate_key_pair(*seed);
                [pair.pk().into(), pair.sk().into()]
            },
            public: |bytes, held| {
                let key = array(&bytes);
                let mut prepared = unpacked::init_public_key();
                if held == Held::Encoded {
                    return Some(Box::new(move |m| {
                        let sent = validate_public_key(&key).then(|| encapsulate(&key, *m))?;
                        Some((sent.0.as_slice().into(), sent.1))
                    }));
                }
                validate_public_key(&key)
                    .then(|| unpacked::unpacked_public_key(&key, &mut prepared))?;
                Some(Box::new(move |m| {
                    let sent = unpacked::encapsulate(&prepared, *m);
                    Some((sent.0.as_slice().into(), sent.1))
                }))
            },
            private: |bytes, held| {
                let key = array(&bytes);
                let mut prepared = unpacked::init_key_pair();
                if held == Held::Encoded {
                    return Some(Box::new(move |ciphertext| {
                        assert!(validate_private_key_only(&key));
                        decapsulate(&key, &array(ciphertext))
                    }));
                }
                unpacked::key_pair_from_private_mut(&key, &mut prepared);
                Some(Box::new(move |ciphertext| {
                    unpacked::decapsulate(&prepared, &array(ciphertext))
                }))
            },
        }
    }};
}

pub fn all() -> (Vec<Dsa>, Vec<Kem>) {
    #[cfg(target_arch = "x86_64")]
    assert!(is_x86_feature_detected!("avx2"), "the comparison with libcrux needs AVX2");
    (
        vec![dsa!(ml_dsa_44 "ML-DSA-44"), dsa!(ml_dsa_65 "ML-DSA-65"), dsa!(ml_dsa_87 "ML-DSA-87")],
        vec![
            kem!(mlkem512 "ML-KEM-512"),
            kem!(mlkem768 "ML-KEM-768"),
            kem!(mlkem1024 "ML-KEM-1024"),
        ],
    )
}

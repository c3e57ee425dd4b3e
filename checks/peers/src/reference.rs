//! The reference C of Dilithium 3.1, as PQClean has it. It has no prepared keys.

use pqcrypto_traits::sign::{DetachedSignature, PublicKey, SecretKey};

use crate::interface::{Dsa, Held};

macro_rules! dsa {
    ($set:ident $name:literal) => {{
        use pqcrypto_dilithium::$set::{detached_sign, keypair, verify_detached_signature};
        Dsa {
            name: "reference",
            set: $name,
            keygen: |_| {
                let (public, private) = keypair();
                [public.as_bytes().into(), private.as_bytes().into()]
            },
            public: |bytes, held| {
                let key = PublicKey::from_bytes(&bytes).ok()?;
                (held == Held::Encoded).then_some(Box::new(move |message, _, signature| {
                    let signature = DetachedSignature::from_bytes(signature);
                    signature.is_ok_and(|s| verify_detached_signature(&s, message, &key).is_ok())
                }))
            },
            private: |bytes, held| {
                let key = SecretKey::from_bytes(&bytes).ok()?;
                (held == Held::Encoded).then_some(Box::new(move |message, _, _| {
                    detached_sign(message, &key).as_bytes().into()
                }))
            },
        }
    }};
}

pub fn all() -> Vec<Dsa> {
    vec![
        dsa!(dilithium2 "Dilithium2"),
        dsa!(dilithium3 "Dilithium3"),
        dsa!(dilithium5 "Dilithium5"),
    ]
}

//! pqz, on the fastest backend that the machine must have.

use pqz_dilithium::{self as d, Mu, SigningKey, VerifyingKey};
use pqz_mlkem::{self as k, Backend, DecapsulationKey, EncapsulationKey};
use pqz_testing::{Replay, Work, expected};

use crate::interface::{Dsa, Held, Kem, array};

fn mu(hasher: Result<d::MessageHasher, d::Error>, message: &[u8]) -> Mu {
    let mut hasher = hasher.expect("a short context");
    hasher.update(message);
    hasher.finish()
}

fn assert_fastest(engines: [d::Engine; 2]) {
    assert_eq!(engines, [Work::Arithmetic, Work::Sha3].map(|unit| expected(Backend::Auto, unit)));
}

macro_rules! signer {
    ($set:ty, $key:expr) => {{
        let key = $key;
        let hedged = <$set>::NAME.starts_with("ML-DSA");
        assert_fastest([key.engines().arithmetic, key.engines().hash]);
        Box::new(move |message, context, random| {
            let mu = mu(key.hasher(context), message);
            match hedged {
                true => key
                    .sign_mu_with_rng(&mu, &mut Replay(random))
                    .expect("enough")
                    .as_bytes()
                    .into(),
                false => key.sign_mu_deterministic(&mu).as_bytes().into(),
            }
        })
    }};
}

fn dsa<P: d::ParameterSet>() -> Dsa {
    Dsa {
        name: "pqz",
        set: P::NAME,
        keygen: |seed| {
            let key = SigningKey::<P>::from_seed(seed);
            [key.verifying_key().as_bytes().into(), key.expanded().into()]
        },
        public: |bytes, held| match held {
            Held::Encoded => Some(Box::new(move |message, context, signature| {
                let key = VerifyingKey::<P>::from_bytes(&bytes);
                key.as_ref()
                    .is_ok_and(|key| key.verify_message(message, context, signature).is_ok())
            })),
            Held::Prepared => {
                let key = VerifyingKey::<P>::from_bytes(&bytes).ok()?.prepare();
                Some(Box::new(move |m, context, s| key.verify_message(m, context, s).is_ok()))
            }
        },
        private: |bytes, held| {
            let key = SigningKey::<P>::from_expanded(&bytes).ok()?;
            match held {
                Held::Encoded => Some(signer!(P, key)),
                Held::Prepared => Some(signer!(P, key.prepare())),
            }
        },
    }
}

fn kem<P: k::ParameterSet>() -> Kem {
    fn sent<P: k::ParameterSet>(pair: &(k::Ciphertext<P>, k::SharedSecret)) -> (Vec<u8>, [u8; 32]) {
        (pair.0.as_bytes().into(), array(pair.1.as_bytes()))
    }
    Kem {
        name: "pqz",
        set: P::NAME,
        keygen: |seed| {
            let key = DecapsulationKey::<P>::from_seed(seed);
            [key.encapsulation_key().as_bytes().into(), key.expanded().into()]
        },
        public: |bytes, held| match held {
            Held::Encoded => Some(Box::new(move |m| {
                let key = EncapsulationKey::<P>::from_bytes(&bytes);
                Some(sent(&key.as_ref().ok()?.encaps_with_randomness(m)))
            })),
            Held::Prepared => {
                let key = EncapsulationKey::<P>::from_bytes(&bytes).ok()?.prepare();
                assert_fastest([key.engines().arithmetic, key.engines().hash]);
                Some(Box::new(move |m| Some(sent(&key.encaps_with_randomness(m)))))
            }
        },
        private: |bytes, held| match held {
            Held::Encoded => Some(Box::new(move |ciphertext| {
                let key = k::internals::without_pairwise_test::<P>(Backend::Auto, &bytes);
                array(key.as_ref().expect("a key").decaps(ciphertext).expect("whole").as_bytes())
            })),
            Held::Prepared => {
                let key = DecapsulationKey::<P>::from_expanded(&bytes).ok()?.prepare();
                Some(Box::new(move |c| array(key.decaps(c).expect("whole").as_bytes())))
            }
        },
    }
}

pub fn all() -> (Vec<Dsa>, Vec<Kem>) {
    let signatures = vec![
        dsa::<d::MlDsa44>(),
        dsa::<d::MlDsa65>(),
        dsa::<d::MlDsa87>(),
        dsa::<d::Dilithium2>(),
        dsa::<d::Dilithium3>(),
        dsa::<d::Dilithium5>(),
    ];
    (signatures, vec![kem::<k::MlKem512>(), kem::<k::MlKem768>(), kem::<k::MlKem1024>()])
}

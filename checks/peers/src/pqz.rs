//! pqz, on the fastest backend that the machine must have. Where that uses AVX-512, it also takes
//! part with AVX2 alone.

use pqz_dilithium::{self as d, Mu, SigningKey, VerifyingKey};
use pqz_mlkem::{self as k, Backend, DecapsulationKey, EncapsulationKey};
use pqz_slhdsa as s;
use pqz_testing::{Replay, Unit, Work, expected, has};

use crate::interface::{Dsa, HashBased, Held, Kem, array};

fn mu(hasher: Result<d::MessageHasher, d::Error>, message: &[u8]) -> Mu {
    let mut hasher = hasher.expect("a short context");
    hasher.update(message);
    hasher.finish()
}

/// One way to run pqz.
trait Way {
    const NAME: &str;
    const BACKEND: Backend;
}

struct Fastest;

impl Way for Fastest {
    const NAME: &str = "pqz";
    const BACKEND: Backend = Backend::Auto;
}

struct OnlyAvx2;

impl Way for OnlyAvx2 {
    const NAME: &str = "pqz-AVX2";
    const BACKEND: Backend = Backend::OnlyAvx2;
}

fn assert_engines<W: Way>(engines: [d::Engine; 2]) {
    assert_eq!(engines, [Work::Arithmetic, Work::Sha3].map(|unit| expected(W::BACKEND, unit)));
}

macro_rules! signer {
    ($set:ty, $way:ty, $key:expr) => {{
        let key = $key;
        let hedged = <$set>::NAME.starts_with("ML-DSA");
        assert_engines::<$way>([key.engines().arithmetic, key.engines().hash]);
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

fn dsa<P: d::ParameterSet, W: Way>() -> Dsa {
    Dsa {
        name: W::NAME,
        set: P::NAME,
        keygen: |seed| {
            let key = SigningKey::<P>::from_seed_on(W::BACKEND, seed);
            [key.verifying_key().as_bytes().into(), key.expanded().into()]
        },
        public: |bytes, held| match held {
            Held::Encoded => Some(Box::new(move |message, context, signature| {
                let key = VerifyingKey::<P>::from_bytes_on(W::BACKEND, &bytes);
                key.as_ref()
                    .is_ok_and(|key| key.verify_message(message, context, signature).is_ok())
            })),
            Held::Prepared => {
                let key = VerifyingKey::<P>::from_bytes_on(W::BACKEND, &bytes).ok()?.prepare();
                Some(Box::new(move |m, context, s| key.verify_message(m, context, s).is_ok()))
            }
        },
        private: |bytes, held| {
            let key = SigningKey::<P>::from_expanded_on(W::BACKEND, &bytes).ok()?;
            match held {
                Held::Encoded => Some(signer!(P, W, key)),
                Held::Prepared => Some(signer!(P, W, key.prepare())),
            }
        },
    }
}

fn kem<P: k::ParameterSet, W: Way>() -> Kem {
    fn sent<P: k::ParameterSet>(pair: &(k::Ciphertext<P>, k::SharedSecret)) -> (Vec<u8>, [u8; 32]) {
        (pair.0.as_bytes().into(), array(pair.1.as_bytes()))
    }
    Kem {
        name: W::NAME,
        set: P::NAME,
        keygen: |seed| {
            let key = DecapsulationKey::<P>::from_seed_on(W::BACKEND, seed);
            [key.encapsulation_key().as_bytes().into(), key.expanded().into()]
        },
        public: |bytes, held| match held {
            Held::Encoded => Some(Box::new(move |m| {
                let key = EncapsulationKey::<P>::from_bytes_on(W::BACKEND, &bytes);
                Some(sent(&key.as_ref().ok()?.encaps_with_randomness(m)))
            })),
            Held::Prepared => {
                let key = EncapsulationKey::<P>::from_bytes_on(W::BACKEND, &bytes).ok()?.prepare();
                assert_engines::<W>([key.engines().arithmetic, key.engines().hash]);
                Some(Box::new(move |m| Some(sent(&key.encaps_with_randomness(m)))))
            }
        },
        private: |bytes, held| match held {
            Held::Encoded => Some(Box::new(move |ciphertext| {
                let key = k::internals::without_pairwise_test::<P>(W::BACKEND, &bytes);
                array(key.as_ref().expect("a key").decaps(ciphertext).expect("whole").as_bytes())
            })),
            Held::Prepared => {
                let key =
                    DecapsulationKey::<P>::from_expanded_on(W::BACKEND, &bytes).ok()?.prepare();
                Some(Box::new(move |c| array(key.decaps(c).expect("whole").as_bytes())))
            }
        },
    }
}

fn slh_dsa<P: s::ParameterSet, W: Way>() -> HashBased {
    let engines = s::Engines::of::<P>(W::BACKEND);
    match engines.sha2_lanes {
        Some(lanes) => assert_eq!(lanes, expected(W::BACKEND, Work::Sha2Lanes)),
        None => assert_eq!(engines.hash, expected(W::BACKEND, Work::Sha3)),
    }
    HashBased {
        name: W::NAME,
        set: P::NAME,
        keygen: |seed| {
            let key = s::SigningKey::<P>::from_seed_on(W::BACKEND, &seed[..P::SEED_LEN]);
            let key = key.expect("the set's length");
            [key.verifying_key().as_bytes().into(), key.as_bytes().into()]
        },
        public: |bytes, held| {
            let key = s::VerifyingKey::<P>::from_bytes_on(W::BACKEND, &bytes).ok()?;
            (held == Held::Encoded)
                .then_some(Box::new(move |m, context, s| key.verify_message(m, context, s).is_ok()))
        },
        private: |bytes, held| {
            let key = s::SigningKey::<P>::from_bytes_on(W::BACKEND, &bytes).ok()?;
            (held == Held::Encoded).then_some(Box::new(move |m, context, _| {
                key.sign_deterministic(m, context).expect("a short context").as_bytes().into()
            }))
        },
    }
}

fn slh_dsa_sets<W: Way>() -> Vec<HashBased> {
    vec![
        slh_dsa::<s::SlhDsaSha2_128f, W>(),
        slh_dsa::<s::SlhDsaSha2_128s, W>(),
        slh_dsa::<s::SlhDsaShake128f, W>(),
        slh_dsa::<s::SlhDsaShake128s, W>(),
    ]
}

fn sets<W: Way>() -> (Vec<Dsa>, Vec<Kem>) {
    let signatures = vec![
        dsa::<d::MlDsa44, W>(),
        dsa::<d::MlDsa65, W>(),
        dsa::<d::MlDsa87, W>(),
        dsa::<d::Dilithium2, W>(),
        dsa::<d::Dilithium3, W>(),
        dsa::<d::Dilithium5, W>(),
    ];
    (signatures, vec![kem::<k::MlKem512, W>(), kem::<k::MlKem768, W>(), kem::<k::MlKem1024, W>()])
}

pub fn all() -> (Vec<Dsa>, Vec<Kem>) {
    sets::<Fastest>()
}

pub fn with_only_avx2() -> (Vec<Dsa>, Vec<Kem>) {
    if has(Unit::Avx512) { sets::<OnlyAvx2>() } else { Default::default() }
}

pub fn hash_based() -> Vec<HashBased> {
    let mut all = slh_dsa_sets::<Fastest>();
    if has(Unit::Avx512) {
        all.extend(slh_dsa_sets::<OnlyAvx2>());
    }
    all
}

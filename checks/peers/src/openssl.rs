//! OpenSSL, by the functions beneath its providers, which spares it the cost of EVP. They are not a
//! stable interface, so the version is pinned.
#![cfg_attr(not(feature = "c"), allow(dead_code, reason = "it is linted without being built"))]

use std::ffi::{CString, c_char, c_int, c_void};
use std::ptr::{null, null_mut};
use std::slice::from_raw_parts;

use pqz_dilithium as d;
use pqz_mlkem as k;
#[cfg(feature = "c")]
use pqz_peers_openssl as _;
use pqz_slhdsa as s;

use crate::interface::{Dsa, HashBased, Held, Kem};

type Raw = *mut c_void;

#[rustfmt::skip]
unsafe extern "C" {
    fn OBJ_txt2nid(name: *const c_char) -> c_int;

    fn ossl_ml_dsa_key_new(context: Raw, query: *const c_char, nid: c_int) -> Raw;
    fn ossl_ml_dsa_key_free(key: Raw);
    fn ossl_ml_dsa_key_reset(key: Raw);
    fn ossl_ml_dsa_set_prekey(key: Raw, set: c_int, clear: c_int, seed: *const u8, _: usize, sk: *const u8, _: usize) -> c_int;
    fn ossl_ml_dsa_generate_key(key: Raw) -> c_int;
    fn ossl_ml_dsa_key_get_pub(key: Raw) -> *const u8;
    fn ossl_ml_dsa_key_get_priv(key: Raw) -> *const u8;
    fn ossl_ml_dsa_pk_decode(key: Raw, pk: *const u8, _: usize) -> c_int;
    fn ossl_ml_dsa_sk_decode(key: Raw, sk: *const u8, _: usize) -> c_int;
    fn ossl_ml_dsa_sign(key: Raw, is_mu: c_int, message: *const u8, _: usize, context: *const u8, _: usize,
        random: *const u8, _: usize, encode: c_int, signature: *mut u8, length: *mut usize, room: usize) -> c_int;
    fn ossl_ml_dsa_verify(key: Raw, is_mu: c_int, message: *const u8, _: usize, context: *const u8, _: usize,
        encode: c_int, signature: *const u8, _: usize) -> c_int;

    fn ossl_ml_kem_key_new(context: Raw, query: *const c_char, nid: c_int) -> Raw;
    fn ossl_ml_kem_key_free(key: Raw);
    fn ossl_ml_kem_key_reset(key: Raw);
    fn ossl_ml_kem_set_seed(seed: *const u8, _: usize, key: Raw) -> Raw;
    fn ossl_ml_kem_genkey(pk: *mut u8, _: usize, key: Raw) -> c_int;
    fn ossl_ml_kem_encode_private_key(sk: *mut u8, _: usize, key: Raw) -> c_int;
    fn ossl_ml_kem_parse_public_key(pk: *const u8, _: usize, key: Raw) -> c_int;
    fn ossl_ml_kem_parse_private_key(sk: *const u8, _: usize, key: Raw) -> c_int;
    fn ossl_ml_kem_encap_seed(c: *mut u8, _: usize, secret: *mut u8, _: usize, m: *const u8, _: usize, key: Raw) -> c_int;
    fn ossl_ml_kem_decap(secret: *mut u8, _: usize, c: *const u8, _: usize, key: Raw) -> c_int;

    fn ossl_slh_dsa_key_new(context: Raw, query: *const c_char, name: *const c_char) -> Raw;
    fn ossl_slh_dsa_key_free(key: Raw);
    fn ossl_slh_dsa_hash_ctx_new(key: Raw) -> Raw;
    fn ossl_slh_dsa_hash_ctx_free(hashes: Raw);
    fn ossl_slh_dsa_generate_key(hashes: Raw, key: Raw, context: Raw, seed: *const u8, _: usize) -> c_int;
    fn ossl_slh_dsa_key_get_priv(key: Raw) -> *const u8;
    fn ossl_slh_dsa_set_pub(key: Raw, pk: *const u8, _: usize) -> c_int;
    fn ossl_slh_dsa_set_priv(key: Raw, sk: *const u8, _: usize) -> c_int;
    fn ossl_slh_dsa_sign(hashes: Raw, message: *const u8, _: usize, context: *const u8, _: usize,
        random: *const u8, encode: c_int, signature: *mut u8, length: *mut usize, room: usize) -> c_int;
    fn ossl_slh_dsa_verify(hashes: Raw, message: *const u8, _: usize, context: *const u8, _: usize,
        encode: c_int, signature: *const u8, _: usize) -> c_int;
}

/// A live key, and the function that frees it.
struct Key(Raw, unsafe extern "C" fn(Raw));

impl Key {
    fn new(set: &str) -> Self {
        let name = CString::new(set).expect("no zero");
        // SAFETY: the name ends in a zero, and null asks for the default context and providers.
        let key = unsafe {
            let nid = OBJ_txt2nid(name.as_ptr());
            if set.starts_with("ML-DSA") {
                Self(ossl_ml_dsa_key_new(null_mut(), null(), nid), ossl_ml_dsa_key_free)
            } else if set.starts_with("ML-KEM") {
                Self(ossl_ml_kem_key_new(null_mut(), null(), nid), ossl_ml_kem_key_free)
            } else {
                Self(ossl_slh_dsa_key_new(null_mut(), null(), name.as_ptr()), ossl_slh_dsa_key_free)
            }
        };
        assert!(!key.raw().is_null(), "OpenSSL has no {set}");
        key
    }

    /// The hash functions of this SLH-DSA key, which must outlive them.
    fn hashes(&self) -> Self {
        // SAFETY: the key is live.
        let hashes = unsafe { ossl_slh_dsa_hash_ctx_new(self.raw()) };
        assert!(!hashes.is_null());
        Self(hashes, ossl_slh_dsa_hash_ctx_free)
    }

    /// The pointer. A closure that calls this method captures the whole key and keeps it alive;
    /// one that named the field would capture only the pointer.
    fn raw(&self) -> Raw {
        self.0
    }
}

impl Drop for Key {
    fn drop(&mut self) {
        // SAFETY: the key is of that function's kind, and is not used again.
        unsafe { self.1(self.0) }
    }
}

/// Calls OpenSSL, and tells whether it succeeded. `[bytes]` passes a pointer and a length.
macro_rules! ok {
    ($function:ident($($arguments:tt)*)) => { ok!(@ $function () $($arguments)*,) };
    (@ $function:ident ($($done:expr,)*) [mut $bytes:expr], $($rest:tt)*) => {
        ok!(@ $function ($($done,)* $bytes.as_mut_ptr(), $bytes.len(),) $($rest)*)
    };
    (@ $function:ident ($($done:expr,)*) [$bytes:expr], $($rest:tt)*) => {
        ok!(@ $function ($($done,)* $bytes.as_ptr(), $bytes.len(),) $($rest)*)
    };
    (@ $function:ident ($($done:expr,)*) $next:expr, $($rest:tt)*) => { ok!(@ $function ($($done,)* $next,) $($rest)*) };
    (@ $function:ident ($($done:expr,)*)) => {
        // SAFETY: each key is live and of the function's kind, and each buffer comes with its length.
        unsafe { $function($($done),*) as usize != 0 }
    };
}

/// OpenSSL's ML-DSA keys never hold the matrix, so none counts as prepared.
fn dsa<P: d::ParameterSet>() -> Dsa {
    Dsa {
        name: "OpenSSL",
        set: P::NAME,
        keygen: |seed| {
            let key = Key::new(P::NAME);
            assert!(ok!(ossl_ml_dsa_set_prekey(key.raw(), 0, 0, [seed], null(), 0)));
            assert!(ok!(ossl_ml_dsa_generate_key(key.raw())));
            // SAFETY: a generated key holds both encodings.
            unsafe {
                [
                    from_raw_parts(ossl_ml_dsa_key_get_pub(key.raw()), P::PUBLIC_KEY_LEN).into(),
                    from_raw_parts(ossl_ml_dsa_key_get_priv(key.raw()), P::EXPANDED_KEY_LEN).into(),
                ]
            }
        },
        public: |bytes, held| {
            let key = Key::new(P::NAME);
            (held == Held::Encoded).then_some(Box::new(move |message, context, signature| {
                // SAFETY: the key is live.
                unsafe { ossl_ml_dsa_key_reset(key.raw()) };
                ok!(ossl_ml_dsa_pk_decode(key.raw(), [bytes]))
                    && ok!(ossl_ml_dsa_verify(key.raw(), 0, [message], [context], 1, [signature]))
            }))
        },
        private: |bytes, held| {
            let key = Key::new(P::NAME);
            let loaded = held == Held::Encoded && ok!(ossl_ml_dsa_sk_decode(key.raw(), [bytes]));
            loaded.then_some(Box::new(move |message, context, random| {
                let mut signature = vec![0; P::SIGNATURE_LEN];
                let mut length = 0;
                let room = signature.len();
                let to = signature.as_mut_ptr();
                assert!(ok!(ossl_ml_dsa_sign(
                    key.raw(),
                    0,
                    [message],
                    [context],
                    [random],
                    1,
                    to,
                    &mut length,
                    room
                )));
                signature
            }))
        },
    }
}

/// A key, and what makes it ready for an operation: parsing it again, unless it is prepared.
fn kem_key(
    set: &str,
    bytes: Vec<u8>,
    held: Held,
    parse: unsafe extern "C" fn(*const u8, usize, Raw) -> c_int,
) -> Option<impl Fn() -> Option<Raw> + use<>> {
    let key = Key::new(set);
    let read = move || {
        // SAFETY: the key is live.
        unsafe { ossl_ml_kem_key_reset(key.raw()) };
        ok!(parse([bytes], key.raw())).then_some(key.raw())
    };
    let prepared = if held == Held::Prepared { Some(read()?) } else { None };
    Some(move || prepared.or_else(&read))
}

fn kem<P: k::ParameterSet>() -> Kem {
    Kem {
        name: "OpenSSL",
        set: P::NAME,
        keygen: |seed| {
            let key = Key::new(P::NAME);
            let [mut pk, mut sk] = [P::PUBLIC_KEY_LEN, P::EXPANDED_KEY_LEN].map(|n| vec![0; n]);
            assert!(ok!(ossl_ml_kem_set_seed([seed], key.raw())));
            assert!(ok!(ossl_ml_kem_genkey([mut pk], key.raw())));
            assert!(ok!(ossl_ml_kem_encode_private_key([mut sk], key.raw())));
            [pk, sk]
        },
        public: |bytes, held| {
            let key = kem_key(P::NAME, bytes, held, ossl_ml_kem_parse_public_key)?;
            Some(Box::new(move |m| {
                let mut c = vec![0; P::CIPHERTEXT_LEN];
                let mut secret = [0; 32];
                let key = key()?;
                ok!(ossl_ml_kem_encap_seed([mut c], [mut secret], [m], key)).then_some((c, secret))
            }))
        },
        private: |bytes, held| {
            let key = kem_key(P::NAME, bytes, held, ossl_ml_kem_parse_private_key)?;
            Some(Box::new(move |ciphertext| {
                let mut secret = [0; 32];
                let key = key().expect("a key");
                assert!(ok!(ossl_ml_kem_decap([mut secret], [ciphertext], key)));
                secret
            }))
        },
    }
}

fn slh_dsa<P: s::ParameterSet>() -> HashBased {
    HashBased {
        name: "OpenSSL",
        set: P::NAME,
        keygen: |seed| {
            let key = Key::new(P::NAME);
            let hashes = key.hashes();
            let seed = &seed[..P::SEED_LEN];
            assert!(ok!(ossl_slh_dsa_generate_key(hashes.raw(), key.raw(), null_mut(), [seed])));
            // SAFETY: a generated key holds its encoding.
            let sk =
                unsafe { from_raw_parts(ossl_slh_dsa_key_get_priv(key.raw()), P::PRIVATE_KEY_LEN) };
            [sk[P::PUBLIC_KEY_LEN..].into(), sk.into()]
        },
        public: |bytes, held| {
            let key = Key::new(P::NAME);
            let loaded = held == Held::Encoded && ok!(ossl_slh_dsa_set_pub(key.raw(), [bytes]));
            loaded.then_some(Box::new(move |message, context, signature| {
                let hashes = key.hashes();
                ok!(ossl_slh_dsa_verify(hashes.raw(), [message], [context], 1, [signature]))
            }))
        },
        private: |bytes, held| {
            let key = Key::new(P::NAME);
            let loaded = held == Held::Encoded && ok!(ossl_slh_dsa_set_priv(key.raw(), [bytes]));
            loaded.then_some(Box::new(move |m, context, _| {
                let hashes = key.hashes();
                let mut signature = vec![0; P::SIGNATURE_LEN];
                let mut length = 0;
                let room = signature.len();
                let to = signature.as_mut_ptr();
                assert!(ok!(ossl_slh_dsa_sign(
                    hashes.raw(),
                    [m],
                    [context],
                    null(),
                    1,
                    to,
                    &mut length,
                    room
                )));
                signature
            }))
        },
    }
}

pub fn all() -> (Vec<Dsa>, Vec<Kem>) {
    (
        vec![dsa::<d::MlDsa44>(), dsa::<d::MlDsa65>(), dsa::<d::MlDsa87>()],
        vec![kem::<k::MlKem512>(), kem::<k::MlKem768>(), kem::<k::MlKem1024>()],
    )
}

pub fn hash_based() -> Vec<HashBased> {
    vec![
        slh_dsa::<s::SlhDsaSha2_128f>(),
        slh_dsa::<s::SlhDsaSha2_128s>(),
        slh_dsa::<s::SlhDsaShake128f>(),
        slh_dsa::<s::SlhDsaShake128s>(),
    ]
}

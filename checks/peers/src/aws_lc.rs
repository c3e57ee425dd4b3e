//! AWS-LC, called beneath aws-lc-rs, which takes no randomness from its caller. That saves it the
//! wrapper's allocations and its draws of random numbers.

use std::ffi::c_int;

// Nothing else names the crate, and it must be linked.
use aws_lc_sys as _;

use crate::interface::{Dsa, Held, Kem};

/// The name that this release of aws-lc-sys gives a function of one set.
macro_rules! symbol {
    ($set:literal, $function:literal) => {
        concat!("aws_lc_0_48_0_", $set, "_", $function)
    };
}

/// What FIPS 204 puts before the message in pure signing.
fn prefix(context: &[u8]) -> Vec<u8> {
    [&[0, context.len() as u8], context].concat()
}

/// AWS-LC has no prepared keys. These functions give 1 for success.
macro_rules! dsa {
    ($name:literal, $set:literal, $public:literal, $private:literal, $signature:literal) => {{
        unsafe extern "C" {
            #[link_name = symbol!($set, "keypair_internal")]
            fn keygen(public: *mut u8, private: *mut u8, seed: &[u8; 32]) -> c_int;
            #[link_name = symbol!($set, "sign_internal")]
            fn sign(
                private: *const u8,
                signature: *mut u8,
                signature_len: &mut usize,
                message: *const u8,
                message_len: usize,
                prefix: *const u8,
                prefix_len: usize,
                random: &[u8; 32],
            ) -> c_int;
            #[link_name = symbol!($set, "verify")]
            fn verify(
                public: *const u8,
                signature: *const u8,
                signature_len: usize,
                message: *const u8,
                message_len: usize,
                context: *const u8,
                context_len: usize,
            ) -> c_int;
        }
        Dsa {
            name: "aws-lc-rs",
            set: $name,
            keygen: |seed| {
                let mut public = vec![0; $public];
                let mut private = vec![0; $private];
                // SAFETY: both buffers have the set's lengths.
                assert_eq!(unsafe { keygen(public.as_mut_ptr(), private.as_mut_ptr(), seed) }, 1);
                [public, private]
            },
            public: |key, held| {
                (held == Held::Encoded && key.len() == $public).then_some(Box::new(move |m, context, s| {
                    // SAFETY: the key has the set's length, and each other pointer has its own beside it.
                    unsafe {
                        verify(key.as_ptr(), s.as_ptr(), s.len(), m.as_ptr(), m.len(), context.as_ptr(), context.len()) == 1
                    }
                }))
            },
            private: |key, held| {
                (held == Held::Encoded && key.len() == $private).then_some(Box::new(move |m, context, random| {
                    let prefix = prefix(context);
                    let mut s = vec![0; $signature];
                    let mut length = s.len();
                    // SAFETY: the key and the signature have the set's lengths, and each other
                    // pointer has its own beside it.
                    let status = unsafe {
                        sign(key.as_ptr(), s.as_mut_ptr(), &mut length, m.as_ptr(), m.len(), prefix.as_ptr(), prefix.len(), random)
                    };
                    assert_eq!(status, 1);
                    s
                }))
            },
        }
    }};
}

/// These functions give 0 for success, and make FIPS 203's checks of the keys.
macro_rules! kem {
    ($name:literal, $set:literal, $public:literal, $private:literal, $ciphertext:literal) => {{
        unsafe extern "C" {
            #[link_name = symbol!($set, "keypair_deterministic")]
            fn keygen(public: *mut u8, public_len: &mut usize, private: *mut u8, private_len: &mut usize, seed: &[u8; 64]) -> c_int;
            #[link_name = symbol!($set, "encapsulate_deterministic")]
            fn encaps(
                ciphertext: *mut u8,
                ciphertext_len: &mut usize,
                secret: &mut [u8; 32],
                secret_len: &mut usize,
                public: *const u8,
                m: &[u8; 32],
            ) -> c_int;
            #[link_name = symbol!($set, "decapsulate")]
            fn decaps(secret: &mut [u8; 32], secret_len: &mut usize, ciphertext: *const u8, private: *const u8) -> c_int;
        }
        Kem {
            name: "aws-lc-rs",
            set: $name,
            keygen: |seed| {
                let mut public = vec![0; $public];
                let mut private = vec![0; $private];
                // SAFETY: both buffers have the lengths that are given.
                let status = unsafe { keygen(public.as_mut_ptr(), &mut $public, private.as_mut_ptr(), &mut $private, seed) };
                assert_eq!(status, 0);
                [public, private]
            },
            public: |key, held| {
                (held == Held::Encoded && key.len() == $public).then_some(Box::new(move |m| {
                    let mut c = vec![0; $ciphertext];
                    let mut secret = [0; 32];
                    // SAFETY: the key has the set's length, and the outputs have those that are given.
                    let status = unsafe { encaps(c.as_mut_ptr(), &mut $ciphertext, &mut secret, &mut 32, key.as_ptr(), m) };
                    (status == 0).then_some((c, secret))
                }))
            },
            private: |key, held| {
                (held == Held::Encoded && key.len() == $private).then_some(Box::new(move |c| {
                    assert_eq!(c.len(), $ciphertext);
                    let mut secret = [0; 32];
                    // SAFETY: the key and the ciphertext have the set's lengths.
                    assert_eq!(unsafe { decaps(&mut secret, &mut 32, c.as_ptr(), key.as_ptr()) }, 0);
                    secret
                }))
            },
        }
    }};
}

pub fn all() -> (Vec<Dsa>, Vec<Kem>) {
    (
        vec![
            dsa!("ML-DSA-44", "ml_dsa_44", 1312, 2560, 2420),
            dsa!("ML-DSA-65", "ml_dsa_65", 1952, 4032, 3309),
            dsa!("ML-DSA-87", "ml_dsa_87", 2592, 4896, 4627),
        ],
        vec![
            kem!("ML-KEM-512", "ml_kem_512", 800, 1632, 768),
            kem!("ML-KEM-768", "ml_kem_768", 1184, 2400, 1088),
            kem!("ML-KEM-1024", "ml_kem_1024", 1568, 3168, 1568),
        ],
    )
}

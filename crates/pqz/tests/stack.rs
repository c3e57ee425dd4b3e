//! Every operation of every algorithm fits a small thread, key files included.

use pqz::{Algorithm, Encoding, PrivateKey, PublicKey, Purpose};
use pqz_testing::on_small_stack;

#[test]
fn every_operation_fits() {
    for &algorithm in Algorithm::ALL {
        on_small_stack(move || {
            let key = PrivateKey::generate(algorithm).unwrap();
            let key = PrivateKey::decode(&key.encode(Encoding::Pem, key.default_form()).unwrap())
                .unwrap();
            let public =
                PublicKey::decode(&key.public_key().encode(Encoding::Pem).unwrap()).unwrap();
            if algorithm.purpose() == Purpose::Signature {
                return public
                    .verify(b"message", b"", &key.sign(b"message", b"").unwrap())
                    .unwrap();
            }
            let (ciphertext, sent) = public.encapsulate().unwrap();
            assert_eq!(key.decapsulate(&ciphertext), Ok(sent));
            if let Ok(sealed) = public.seal(b"message", b"") {
                assert_eq!(*key.open(&sealed, b"").unwrap(), *b"message");
            }
        });
    }
}

/// An overflow ends the process, so the planted one has its own.
#[test]
fn a_planted_overflow_is_found() {
    const NAME: &str = "a_planted_overflow_is_found";
    if std::env::var_os(NAME).is_some() {
        const SIZE: usize = pqz_testing::SMALL_STACK + (16 << 10);
        return on_small_stack(|| _ = std::hint::black_box(&mut [0_u8; SIZE]));
    }
    let this = std::env::args().next().unwrap();
    let child = pqz_testing::command(&this).arg(NAME).env(NAME, "1").output().unwrap();
    assert!(child.status.code().is_none(), "no signal: {child:?}");
}

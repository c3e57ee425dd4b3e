//! The classical halves of the hybrids, with the code of the crates beneath them.

use pqz_curves::{ed25519, p384, x25519};
use pqz_testing::{Backend, Work, expected};

use crate::regions::compare;
use crate::secrets::secret;

/// 1, a scalar near the order, and patterns.
fn scalar<const N: usize>(n: usize) -> [u8; N] {
    let mut bytes = secret::<N>(n);
    bytes[3] &= 0xfe;
    bytes[N - 1] |= 1;
    bytes
}

pub fn p256(backend: Backend) {
    use pqz_p256::SecretKey;
    assert_eq!(pqz_p256::Engines::of(backend).points, expected(backend, Work::Points));
    let key = |n| SecretKey::from_bytes_on(backend, &scalar(n)).expect("in range");
    let peer = *key(9).public_key();
    compare("P-256/keygen", backend, scalar, |bytes| SecretKey::from_bytes_on(backend, bytes));
    compare("P-256/ecdh", backend, key, |key| key.diffie_hellman(&peer));
    // The length of a signature is public, so all here have the same.
    let input = |n| {
        let key = key(n);
        let message =
            (0..=255).map(|m| [m]).find(|m| key.sign_deterministic(m).as_der().len() == 72);
        (key, message.expect("one in four does"))
    };
    compare("P-256/sign", backend, input, |(key, message)| key.sign_deterministic(message));
}

pub fn p384(backend: Backend) {
    assert_eq!(p384::engine(backend), expected(backend, Work::Curves));
    let peer = p384::public_key(backend, &scalar(9)).expect("in range");
    compare("P-384/keygen", backend, scalar, |d| p384::public_key(backend, d));
    compare("P-384/ecdh", backend, scalar, |d| {
        p384::diffie_hellman(backend, d, &peer, &mut [0; 48])
    });
    // The length of a signature is public, so all here have the same.
    let sign = |d: &[u8; 48], message: &[u8; 1]| p384::sign(backend, d, message, &[]);
    let input = |n| {
        let d = scalar(n);
        let message = (0..=255).map(|m| [m]).find(|m| sign(&d, m).as_bytes().len() == 104);
        (d, message.expect("one in four does"))
    };
    compare("P-384/sign", backend, input, |(d, message)| sign(d, message));
}

pub fn x25519(backend: Backend) {
    assert_eq!(x25519::engine(backend), expected(backend, Work::Curves));
    let peer = x25519::public_key(backend, &secret(9));
    compare("X25519/keygen", backend, secret, |k| x25519::public_key(backend, k));
    compare("X25519/ecdh", backend, secret, |k| {
        x25519::diffie_hellman(backend, k, &peer, &mut [0; 32])
    });
}

/// Making a public key repeats the first steps of this, and then reads public bytes.
pub fn ed25519(backend: Backend) {
    let input = |n| (secret(n), ed25519::public_key(backend, &secret(n)));
    compare("Ed25519/sign", backend, input, |(seed, public)| {
        ed25519::sign(backend, seed, public, b"message")
    });
}

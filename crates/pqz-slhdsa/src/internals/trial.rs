//! A quick use of all the code of one set, for self-tests. A real signature can take seconds.

use crate::params::{Hash, Params};
use crate::scheme::{PrivateKey, PublicKey};
use crate::{Backend, Error, Input};

const fn small(hash: Hash, n: usize) -> Params {
    Params { hash, n, d: 2, h_prime: 3, a: 5, k: 9 }.checked()
}

/// A set with the hash functions of `params`, and trees so small that it protects nothing.
pub fn miniature(params: &Params) -> &'static Params {
    static ALL: [Params; 6] = [
        small(Hash::Sha2, 16),
        small(Hash::Sha2, 24),
        small(Hash::Sha2, 32),
        small(Hash::Shake, 16),
        small(Hash::Shake, 24),
        small(Hash::Shake, 32),
    ];
    ALL.iter().find(|small| small.hash == params.hash && small.n == params.n).expect("every kind")
}

/// Makes a [`miniature`] key, signs and verifies. Then it follows a signature of fixed bytes up the
/// set's real trees. It gives the results to `record`, and tells whether the round trip held.
///
/// `room` has the length of a signature.
pub fn trial(
    params: &'static Params,
    backend: Backend,
    room: &mut [u8],
    record: &mut dyn FnMut(&[u8]),
) -> Result<bool, Error> {
    let small = miniature(params);
    let input = &Input::new(b"", b"")?;
    let seed: [u8; 96] = core::array::from_fn(|i| i as u8);
    let key = PrivateKey::from_seed(small, backend, &seed[..small.seed_len()])?;
    let signature = &mut room[..small.signature_len()];
    key.sign(input, None, signature)?;
    record(key.public().as_ref());
    record(signature);
    verify_trial(params, key.public(), room, record)
}

/// It is apart so that its frame is not on the stack during signing.
#[inline(never)]
fn verify_trial(
    params: &'static Params,
    public: &PublicKey,
    room: &[u8],
    record: &mut dyn FnMut(&[u8]),
) -> Result<bool, Error> {
    let signature = &room[..public.params.signature_len()];
    let input = &Input::new(b"", b"")?;
    let is_accepted = public.verifier(input, signature)?.finish().is_ok();
    let other = &Input::new(b"other", b"")?;
    let is_other_refused = public.verifier(other, signature)?.finish().is_err();

    let real = PublicKey::from_bytes(params, public.backend, public.as_ref())?;
    let verifier = real.verifier(input, room)?;
    record(&verifier.root());
    Ok(is_accepted && is_other_refused)
}

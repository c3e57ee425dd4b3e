//! The lattice schemes' operations on secrets. `checks/riscv` includes this file by path, so it
//! needs no allocator.

use pqz_core::Backend;

use crate::regions::compare;
use crate::secrets::{RUNS, same_refusals, secret};

/// `bytes`, and then zeros.
fn padded<const N: usize>(bytes: &[u8]) -> [u8; N] {
    core::array::from_fn(|i| bytes.get(i).copied().unwrap_or(0))
}

pub fn dilithium<P: pqz_dilithium::ParameterSet>(backend: Backend) {
    use pqz_dilithium::{Mu, SigningKey, internals};
    // The same seeds for the matrix and the mask give the same challenge, whose use may be seen. The
    // verdict may be too, so only keys whose first attempt succeeds are compared.
    let keys: [_; RUNS] = core::array::from_fn(|n| {
        let mut key = padded::<4896>(SigningKey::<P>::from_seed(&secret(n)).expanded());
        key[..64].fill(1);
        key
    });
    let attempt = |key: &[u8; 4896], mu: &Mu| {
        internals::first_attempt::<P>(backend, &key[..P::EXPANDED_KEY_LEN], mu)
    };
    let mu =
        (0..).map(|n| Mu::from_bytes(secret(n))).find(|mu| keys.iter().all(|key| attempt(key, mu)));
    let mu = mu.expect("an endless search");
    // The index is hidden, or the compiler may give each run its own copy of the loop.
    let in_place = |n: usize| keys[core::hint::black_box(n)];
    compare(format_args!("{}/attempt", P::NAME), backend, in_place, |key| attempt(key, &mu));
    // The check of an imported key repeats keygen from s1 and s2 on. With this matrix all fail alike.
    compare(format_args!("{}/derive", P::NAME), backend, in_place, |key| {
        SigningKey::<P>::from_expanded_on(backend, &key[..P::EXPANDED_KEY_LEN]).is_ok()
    });
    compare(format_args!("{}/sample", P::NAME), backend, same_refusals, |stream| {
        internals::packed_secret::<P>(backend, stream)
    });
}

pub fn ml_kem<P: pqz_mlkem::ParameterSet>(backend: Backend) {
    use pqz_mlkem::{DecapsulationKey, internals};
    let key = DecapsulationKey::<P>::from_seed_on(backend, &secret(2));
    let public = key.encapsulation_key();
    compare(format_args!("{}/encaps", P::NAME), backend, secret, |m| {
        public.encaps_with_randomness(m)
    });
    // Of keygen, this is what no other operation does.
    compare(format_args!("{}/encode", P::NAME), backend, secret, |stream| {
        internals::encoded_noise(backend, stream)
    });

    // Two valid ciphertexts, a changed one, and one for a key with another secret vector.
    let input = |n| {
        let expanded = &mut padded::<3168>(key.expanded())[..P::EXPANDED_KEY_LEN];
        let vector = P::PUBLIC_KEY_LEN - 32;
        let other = DecapsulationKey::<P>::from_seed(&secret(if n == 3 { 3 } else { 2 }));
        expanded[..vector].copy_from_slice(&other.expanded()[..vector]);
        let mut ciphertext = [0; 1568];
        ciphertext[..P::CIPHERTEXT_LEN]
            .copy_from_slice(public.encaps_with_randomness(&secret(n)).0.as_bytes());
        ciphertext[5] ^= u8::from(n == 2);
        (
            internals::without_pairwise_test::<P>(backend, expanded).expect("its hash is right"),
            ciphertext,
        )
    };
    compare(format_args!("{}/decaps", P::NAME), backend, input, |(key, c)| {
        key.decaps(&c[..P::CIPHERTEXT_LEN])
    });
}

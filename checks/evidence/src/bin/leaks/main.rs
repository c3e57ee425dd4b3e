//! Marks regions for `cargo xtask leaks`: each operation several times, with different secrets in the
//! same buffers. An argument selects the regions whose names start with it; `planted` is one that leaks.

mod curves;
#[cfg(target_arch = "s390x")]
mod kernels;
mod regions;

use std::hint::black_box;

use pqz_testing::{Backend, Work, backends_for, expected};
use regions::{RUNS, compare, same_refusals, secret};

fn dilithium<P: pqz_dilithium::ParameterSet>(backend: Backend) {
    use pqz_dilithium::{Mu, SigningKey, internals};
    assert_eq!(
        pqz_dilithium::Engines::of::<P>(backend).arithmetic,
        expected(backend, Work::Arithmetic)
    );
    // The same seeds for the matrix and the mask give the same challenge, whose use may be seen. The
    // verdict may be too, so only keys whose first attempt succeeds are compared.
    let key = |n| {
        let mut key = SigningKey::<P>::from_seed(&secret(n)).expanded().to_vec();
        key[..64].fill(1);
        key
    };
    let attempt = |key: &[u8], mu: &Mu| internals::first_attempt::<P>(backend, key, mu);
    let mu =
        (0..).map(|n| Mu::from_bytes(secret(n))).find(|mu| (0..RUNS).all(|n| attempt(&key(n), mu)));
    let mu = mu.expect("an endless search");
    let keys = (0..RUNS).map(key).collect::<Vec<_>>();
    let in_place =
        |n: usize| std::array::from_fn::<_, 4896, _>(|i| keys[n].get(i).copied().unwrap_or(0));
    compare(&format!("{}/attempt", P::NAME), backend, in_place, |key| {
        attempt(&key[..P::EXPANDED_KEY_LEN], &mu)
    });
    // The check of an imported key repeats keygen from s1 and s2 on. With this matrix all fail alike.
    compare(&format!("{}/derive", P::NAME), backend, in_place, |key| {
        SigningKey::<P>::from_expanded_on(backend, &key[..P::EXPANDED_KEY_LEN]).is_ok()
    });
    compare(&format!("{}/sample", P::NAME), backend, same_refusals, |stream| {
        internals::packed_secret::<P>(backend, stream)
    });
}

fn ml_kem<P: pqz_mlkem::ParameterSet>(backend: Backend) {
    use pqz_mlkem::{DecapsulationKey, internals};
    assert_eq!(pqz_mlkem::Engines::of(backend).arithmetic, expected(backend, Work::Arithmetic));
    let key = DecapsulationKey::<P>::from_seed_on(backend, &secret(2));
    let public = key.encapsulation_key();
    compare(&format!("{}/encaps", P::NAME), backend, secret, |m| public.encaps_with_randomness(m));
    // Of keygen, this is what no other operation does.
    compare(&format!("{}/encode", P::NAME), backend, secret, |stream| {
        internals::encoded_noise(backend, stream)
    });

    // Two valid ciphertexts, a changed one, and one for a key with another secret vector.
    let input = |n| {
        let mut expanded = key.expanded().to_vec();
        let vector = P::PUBLIC_KEY_LEN - 32;
        let other = DecapsulationKey::<P>::from_seed(&secret(if n == 3 { 3 } else { 2 }));
        expanded[..vector].copy_from_slice(&other.expanded()[..vector]);
        let mut ciphertext = [0; 1568];
        ciphertext[..P::CIPHERTEXT_LEN]
            .copy_from_slice(public.encaps_with_randomness(&secret(n)).0.as_bytes());
        ciphertext[5] ^= u8::from(n == 2);
        (
            internals::without_pairwise_test::<P>(backend, &expanded).expect("its hash is right"),
            ciphertext,
        )
    };
    compare(&format!("{}/decaps", P::NAME), backend, input, |(key, c)| {
        key.decaps(&c[..P::CIPHERTEXT_LEN])
    });
}

fn sike<P: pqz_sike::ParameterSet>(backend: Backend) {
    use pqz_sike::DecapsulationKey;
    assert_eq!(pqz_sike::Engines::of::<P>(backend).arithmetic, expected(backend, Work::Arithmetic));
    // Decapsulation walks both kinds of isogeny, so it runs all that the other operations do.
    let input = |n: usize| {
        let key = DecapsulationKey::<P>::from_seed_on(backend, &secret::<80>(n + 2)[..P::SEED_LEN])
            .expect("a seed");
        let sent = key
            .encapsulation_key()
            .encaps_with_randomness(&secret::<32>(n)[..P::SHARED_SECRET_LEN]);
        let mut ciphertext = [0; 596];
        ciphertext[..P::CIPHERTEXT_LEN].copy_from_slice(sent.expect("a message").0.as_bytes());
        ciphertext[P::CIPHERTEXT_LEN - 1] ^= n as u8 & 1;
        (key, ciphertext)
    };
    compare(&format!("{}/decaps", P::NAME), backend, input, |(key, c)| {
        key.decaps(&c[..P::CIPHERTEXT_LEN])
    });
}

fn gcm<const KEY: usize>(backend: Backend) {
    use pqz_xof::Gcm;
    assert_eq!(Gcm::engine(backend), expected(backend, Work::Aes));
    let name = |operation| format!("AES-{}-GCM/{operation}", 8 * KEY);
    let nonce = [1; 12];
    let aad = [2; 21];
    let seal = |(key, text): &([u8; KEY], [u8; 83])| {
        let mut text = *text;
        let tag = Gcm::new(backend, key).seal(&nonce, &aad, &mut text);
        (*key, text, tag)
    };
    let open = |(key, text, tag): &([u8; KEY], [u8; 83], [u8; 16])| {
        let mut text = *text;
        let is_authentic = Gcm::new(backend, key).open(&nonce, &aad, &mut text, tag);
        (is_authentic, text)
    };
    let plain = |n| (secret(n), secret(n));
    // The verdict may be seen, but not where a tag is wrong.
    let forged = |n: usize| {
        let (key, text, mut tag) = seal(&plain(n));
        tag[5 * n] ^= 1;
        (key, text, tag)
    };
    compare(&name("seal"), backend, plain, seal);
    compare(&name("open"), backend, |n| seal(&plain(n)), open);
    compare(&name("refuse"), backend, forged, open);
}

fn main() {
    if std::env::args().any(|argument| argument == "planted") {
        return compare("planted", Backend::Auto, secret::<1>, |[byte]| {
            black_box(&[0_u8; 256])[usize::from(*byte)]
        });
    }
    #[cfg(target_arch = "s390x")]
    kernels::each();
    backends_for(Work::Points).into_iter().for_each(curves::p256);
    backends_for(Work::Curves).into_iter().for_each(curves::p384);
    backends_for(Work::Curves).into_iter().for_each(curves::x25519);
    curves::ed25519(Backend::Auto);
    for backend in backends_for(Work::Aes) {
        gcm::<16>(backend);
        gcm::<32>(backend);
    }
    for backend in backends_for(Work::Arithmetic) {
        dilithium::<pqz_dilithium::MlDsa44>(backend);
        dilithium::<pqz_dilithium::MlDsa65>(backend);
        dilithium::<pqz_dilithium::Dilithium5Aes>(backend);
        ml_kem::<pqz_mlkem::MlKem512>(backend);
        ml_kem::<pqz_mlkem::MlKem1024>(backend);
        sike::<pqz_sike::SikeP434>(backend);
    }
    // The one with a step of degree 2.
    sike::<pqz_sike::SikeP610>(Backend::Auto);
}

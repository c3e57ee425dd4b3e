//! Marks regions for `cargo xtask leaks`: each operation several times, with different secrets in the
//! same buffers. An argument selects the regions whose names start with it; `planted` is one that leaks.

use std::hint::black_box;
use std::os::unix::process::parent_id;

use pqz_testing::{Backend, Work, backends_for, expected};

const RUNS: usize = 4;

/// Bytes that differ for each `n`: all zeros, all ones, and then patterns.
fn secret<const N: usize>(n: usize) -> [u8; N] {
    std::array::from_fn(|i| match n {
        0 => 0,
        1 => 0xff,
        _ => (((i + 1) as u64 * n as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8,
    })
}

/// A stream for ML-DSA's secret sampler, whose refusals may be seen but not the values that it takes.
fn same_refusals(n: usize) -> [u8; 272] {
    let values = secret::<544>(n);
    let pattern = secret::<544>(9);
    let half = |i: usize| if pattern[i] < 64 { 15 } else { values[i] % 9 };
    std::array::from_fn(|i| half(2 * i) | half(2 * i + 1) << 4)
}

/// Traces `operation` on each input. An unmarked run first does what happens only once.
fn compare<T, R>(
    name: &str,
    backend: Backend,
    input: impl Fn(usize) -> T,
    operation: impl Fn(&T) -> R,
) {
    if std::env::args().nth(1).is_some_and(|wanted| !name.starts_with(&wanted)) {
        return;
    }
    print!("{}", format!("region {name}/{backend:?} 1\n").repeat(RUNS));
    for n in (0..=RUNS).map(|n| n.checked_sub(1)) {
        let input = input(n.unwrap_or(0));
        let mark = || n.map(|_| parent_id());
        black_box(mark());
        let result = operation(black_box(&input));
        black_box(&result);
        black_box(mark());
    }
}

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

fn p256(backend: Backend) {
    use pqz_p256::SecretKey;
    assert_eq!(pqz_p256::Engines::of(backend).points, expected(backend, Work::Points));
    // 1, a scalar near the order, and patterns.
    let scalar = |n| {
        let mut bytes = secret::<32>(n);
        bytes[3] &= 0xfe;
        bytes[31] |= 1;
        bytes
    };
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

/// Each kernel alone, on any bytes.
#[cfg(target_arch = "s390x")]
#[allow(unsafe_code, reason = "it calls kernels by address")]
fn kernels() {
    use pqz_zarch::inventory::{Argument, each_kernel};
    const COUNT: usize = 3;
    #[repr(C, align(16))]
    struct Buffer([u8; 4096]);

    assert!(pqz_testing::vector().is_some());
    each_kernel(&mut |[family, name], address, arguments| {
        // They see only the matrix, which is public.
        if name == "sample_uniform" {
            return;
        }
        let input = |n: usize| {
            std::array::from_fn::<_, 5, _>(|i| {
                let mut bytes = match arguments.get(i) {
                    Some(Argument::Buffer { of, .. }) if of.ends_with("Challenge") => secret(9),
                    _ => secret(if n < 2 { n } else { 5 * n + i }),
                };
                if name.contains("sample_eta") {
                    bytes[..272].copy_from_slice(&same_refusals(n));
                }
                std::cell::UnsafeCell::new(Buffer(bytes))
            })
        };
        compare(&format!("kernel/{family}/{name}"), Backend::Auto, input, |buffers| {
            // SAFETY: there is a vector unit, each buffer is large enough, and spare arguments do no harm.
            unsafe {
                let [a, b, c, d, e] = std::array::from_fn(|i| match arguments.get(i) {
                    Some(Argument::Value) => i64::from((*buffers[i].get()).0[0] as i8) as usize,
                    Some(Argument::Count) => COUNT,
                    _ => buffers[i].get() as usize,
                });
                std::mem::transmute::<*const (), extern "C" fn(usize, usize, usize, usize, usize)>(
                    address,
                )(a, b, c, d, e);
            }
        });
    });
}

fn main() {
    if std::env::args().any(|argument| argument == "planted") {
        return compare("planted", Backend::Auto, secret::<1>, |[byte]| {
            black_box(&[0_u8; 256])[usize::from(*byte)]
        });
    }
    #[cfg(target_arch = "s390x")]
    kernels();
    backends_for(Work::Points).into_iter().for_each(p256);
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

//! After an operation and a drop, no secret is left in dead stack, freed memory or the vector registers
//! of IBM Z or RISC-V. This holds at every opt-level, with debug assertions or without.
#![allow(unsafe_code, reason = "it reads memory that Rust has finished with")]

#[cfg(target_arch = "riscv64")]
#[path = "../../../riscv/src/registers.rs"]
mod registers;
mod residue;
mod slh_dsa;
mod values;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::cell::RefCell;
use std::hint::black_box;

use pqz::{Algorithm, Encoding, PrivateKey};
use pqz_curves::nist::ecdsa::Nonces;
use pqz_symmetric::{Function, Sha2};
use pqz_testing::{Backend, OPTIMISED, Replay, Work, backends_for, signs_quickly};
use residue::{Needles, leave_nothing, residue};
use values::{hash, seed, sha2};

/// The memory of a prepared key, which has the secret vectors as the scheme works on them.
fn memory<T>(key: &T) -> &[u8] {
    // SAFETY: a prepared key is made from zeroed memory, so even its padding is initialised.
    unsafe { std::slice::from_raw_parts(std::ptr::from_ref(key).cast(), size_of::<T>()) }
}

#[test]
fn planted_residue_is_found() {
    let secret = hash::<32>(Function::Shake256, &[]);
    let found = |operation: &dyn Fn()| residue(Needles::new(&[&secret], &[]), operation);
    assert_eq!(found(&|| drop(black_box(secret.to_vec()))), Some("freed memory"));
    assert_eq!(found(&|| _ = black_box(&[secret; 64])), Some("dead stack"));
    // Only the sponge's state, which is KLMD's parameter block, ever holds more than the first byte.
    let keccak = pqz_symmetric::Keccak::new(Backend::Auto);
    let one_byte = || keccak.hash(Function::Shake256, &[], black_box(&mut [0]));
    assert_eq!(found(&one_byte), Some("dead stack"));
    const TOO_DEEP: usize = if OPTIMISED { 8 << 10 } else { 300 << 10 };
    let wiper = pqz_symmetric::wiper(Backend::Auto);
    let shallow = || wiper.with_scrubbed_stack::<2048, _>(|| _ = black_box(&mut [7_u8; TOO_DEEP]));
    assert_eq!(found(&shallow), Some("shallow scrub"));
    #[cfg(target_arch = "x86_64")]
    {
        // SAFETY: it reads 16 bytes of the secret into a register that it declares.
        let in_a_register = || unsafe {
            std::arch::asm!("movdqu xmm13, [{}]", in(reg) &secret, out("xmm13") _, options(nostack));
        };
        assert_eq!(found(&in_a_register), Some("vector registers"));
    }
    if let Some(vx) = pqz_testing::vector() {
        use pqz_core::mlkem::{NttPoly, Poly};
        use pqz_zarch::mlkem::ntt;
        assert_eq!(
            found(&|| ntt(vx, &mut NttPoly([0; 256]), &Poly([1; 256]))),
            Some("vector registers")
        );
    }
}

/// The first masks for a seed: as they come, and as coefficients.
fn masks<P: pqz_dilithium::ParameterSet>(seed: &[u8; 64]) -> Vec<u8> {
    let bits = if P::PUBLIC_KEY_LEN == 1312 { 18 } else { 20 };
    let mut all = Vec::new();
    let mut aes = pqz_symmetric::Aes::new(Backend::Auto).stream(seed.first_chunk().unwrap());
    for nonce in 0..64 {
        let mut stream: [u8; 656] = hash(Function::Shake256, &[seed, &[nonce, 0]]);
        if P::NAME.ends_with("AES") {
            aes.restart(&std::array::from_fn(|i| if i == 0 { nonce } else { 0 }));
            aes.read(&mut stream);
        }
        let word = |i: usize| {
            u32::from_le_bytes(*stream[i * bits / 8..].first_chunk().unwrap()) >> (i * bits % 8)
        };
        all.extend(
            (0..256).flat_map(|i| {
                (1_u32 << (bits - 1)).wrapping_sub(word(i) % (1 << bits)).to_ne_bytes()
            }),
        );
        all.extend(stream);
    }
    all
}

fn dilithium<P: pqz_dilithium::ParameterSet>(backend: Backend) {
    use pqz_dilithium::{Mu, SigningKey};
    let random = seed::<64>(200);
    let seed = seed(1);
    let mu = Mu::from_bytes([1; 64]);
    let make = || SigningKey::<P>::from_seed_on(backend, &seed);
    let key = make();
    let standard = P::NAME.starts_with("ML");
    let k = &key.expanded()[32..64];
    let s_and_t0 = &key.expanded()[128..];
    let mask_seed = if standard {
        hash(Function::Shake256, &[k, &random[..32], mu.as_bytes()])
    } else {
        random
    };
    let signature = key.sign_mu_with_rng(&mu, &mut Replay(&random)).unwrap();
    let prepared = key.prepare();
    let public = key.verifying_key().prepare();
    let secrets =
        [&seed, k, s_and_t0, memory(&*prepared), &random, &mask_seed, &masks::<P>(&mask_seed)];
    leave_nothing! {
        (P::NAME, backend), Needles::new(&secrets, &[memory(&*public), signature.as_bytes()]);
        "keygen" make().clone();
        "import" SigningKey::<P>::from_expanded_on(backend, key.expanded());
        "sign" key.sign_mu_with_rng(&mu, &mut Replay(&random));
        "boxed" key.prepare().sign_mu_with_rng(&mu, &mut Replay(&random));
        "lent" key.with_prepared(|key| key.sign_mu_with_rng(&mu, &mut Replay(&random)));
    }
}

fn ml_kem<P: pqz_mlkem::ParameterSet>(backend: Backend) {
    use pqz_mlkem::DecapsulationKey;
    let m = seed(200);
    let seed = seed(1);
    let make = || DecapsulationKey::<P>::from_seed_on(backend, &seed);
    let key = make();
    let forged = vec![7; P::CIPHERTEXT_LEN];
    let public = key.encapsulation_key();
    let prepared = key.prepare();
    let ciphertext = public.encaps_with_randomness(&m).0;
    let secret_and_r: [u8; 64] =
        hash(Function::Sha3_512, &[&m, &hash::<32>(Function::Sha3_256, &[public.as_bytes()])]);
    let s = &key.expanded()[..P::PUBLIC_KEY_LEN - 32];
    let rejected = key.decaps(&forged).unwrap();
    let secrets = [&seed, &m[..], s, memory(&*prepared), &secret_and_r, rejected.as_bytes()];
    leave_nothing! {
        (P::NAME, backend), Needles::new(&secrets, &[memory(&*public.prepare())]);
        "keygen" make().clone();
        "import" DecapsulationKey::<P>::from_expanded_on(backend, key.expanded());
        "encaps" public.encaps_with_rng(&mut Replay(&m));
        "decaps" key.decaps(ciphertext.as_bytes());
        "reject" key.decaps(&forged);
        "boxed" key.prepare().decaps(ciphertext.as_bytes());
        "lent" key.with_prepared(|key| key.decaps(ciphertext.as_bytes()));
    }
}

fn sike<P: pqz_sike::ParameterSet>(backend: Backend) {
    let m = &seed::<32>(200)[..P::SHARED_SECRET_LEN];
    let seed = &seed::<80>(1)[..P::SEED_LEN];
    let make = || pqz_sike::DecapsulationKey::<P>::from_seed_on(backend, seed).unwrap();
    let key = make();
    let (ciphertext, shared) = key.encapsulation_key().encaps_with_randomness(m).unwrap();
    let secrets = [&seed[..P::SEED_LEN - 1], m, shared.as_bytes()];
    leave_nothing! {
        (P::NAME, backend), Needles::new(&secrets, &[]);
        "keygen" make();
        "encaps" key.encapsulation_key().encaps_with_randomness(m);
        "decaps" key.decaps(ciphertext.as_bytes());
    }
}

fn p256(backend: Backend) {
    let scalar = seed(1);
    let make = || pqz_p256::SecretKey::from_bytes_on(backend, &scalar).unwrap();
    let key = make();
    let shared = key.diffie_hellman(key.public_key());
    let nonce =
        Nonces::new(backend, Sha2::Sha256, &scalar, &sha2(Sha2::Sha256, b"m"), &[]).candidate();
    leave_nothing! {
        backend, Needles::new(&[&scalar, shared.as_bytes(), &nonce], &[]);
        "keygen" make().clone();
        "ECDH" key.diffie_hellman(key.public_key());
        "sign" key.sign_deterministic(b"m");
    }
}

fn other_curves(backend: Backend) {
    use pqz_curves::{P384, SecretKey, X25519, ed25519};
    let d = seed::<48>(1);
    let on_p384 = SecretKey::new(&P384, backend, &d).unwrap();
    let k = seed::<32>(100);
    let on_x25519 = SecretKey::new(&X25519, backend, &k).unwrap();
    let public = ed25519::public_key(backend, &k);
    // The results go to memory that outlives the search.
    let shared = RefCell::new(vec![0; 80]);
    let agree = || {
        let mut shared = shared.borrow_mut();
        assert!(on_p384.agree(on_p384.public_key(), &mut shared[..48]));
        assert!(on_x25519.agree(on_x25519.public_key(), &mut shared[48..]));
    };
    agree();
    let shared = shared.borrow().clone();
    // PCC takes X25519's numbers the other way round.
    let reversed: Vec<u8> = shared.iter().chain(&k).rev().copied().collect();
    let nonce = Nonces::new(backend, Sha2::Sha384, &d, &sha2(Sha2::Sha384, b"m"), &[]).candidate();
    let scalar_and_prefix: [u8; 64] = sha2(Sha2::Sha512, &k);
    let secrets = [&d[..], &k, &shared, &reversed, &nonce, &scalar_and_prefix];
    leave_nothing! {
        backend, Needles::new(&secrets, &[]);
        "P-384 keygen" SecretKey::new(&P384, backend, &d);
        "P-384 sign" on_p384.sign(b"m", &[]);
        "X25519 keygen" SecretKey::new(&X25519, backend, &k);
        "agree" agree();
        "Ed25519 keygen" ed25519::public_key(backend, &k);
        "Ed25519 sign" ed25519::sign(backend, &k, &public, b"m");
    }
}

/// The `pqz` crate's own work: key files, hybrids and sealing.
#[test]
fn keys_of_any_algorithm() {
    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| signs_quickly(algorithm.name())) {
        let key = PrivateKey::generate(algorithm).unwrap();
        let public = key.public_key();
        let form = key.default_form();
        let plaintext = seed::<48>(3);
        let [pem, der] = [Encoding::Pem, Encoding::Der].map(|encoding| key.encode(encoding, form));
        let pem = pem.unwrap();
        let der = der.or_else(|_| key.encode(Encoding::Pem, form)).unwrap();
        // The first line of base64 ends in the seed.
        let base64 = pem.split(|&byte| byte == b'\n').nth(1).unwrap();
        let sent = public.encapsulate().ok();
        let (ciphertext, shared) =
            sent.as_ref().map_or((&[][..], &[][..]), |(c, secret)| (c, secret));
        let sealed = public.seal(&plaintext, b"").unwrap_or_default();
        let seed_or_start = key.seed().unwrap_or_else(|| &key.expanded().unwrap()[..32]);
        let needles =
            Needles::new(&[seed_or_start, &base64[base64.len() - 32..], shared, &plaintext], &[]);
        leave_nothing! {
            algorithm, needles;
            "read PEM" PrivateKey::decode(&pem);
            "read DER" PrivateKey::decode(&der);
            "write" key.encode(Encoding::Pem, form);
        }
        if sent.is_some() {
            leave_nothing! {
                algorithm, needles;
                "decapsulate" key.decapsulate(ciphertext);
                "prepared" key.prepare().decapsulate(ciphertext);
            }
        } else {
            leave_nothing! {
                algorithm, needles;
                "sign" key.sign(b"m", b"");
                "prepared" key.prepare().sign(b"m", b"");
            }
        }
        if !sealed.is_empty() {
            leave_nothing! {
                algorithm, needles;
                "seal" public.seal(&plaintext, b"");
                "open" key.open(&sealed, b"");
            }
        }
    }
}

#[test]
#[cfg_attr(target_arch = "s390x", ignore = "600,000 rounds are slow when emulated")]
fn encrypted_key_files() {
    let key = PrivateKey::generate(Algorithm::MlKem512).unwrap();
    let passphrase = seed::<32>(9);
    let write = || key.encode_encrypted(Encoding::Pem, key.default_form(), &passphrase).unwrap();
    let file = write();
    leave_nothing! {
        "encrypted", Needles::new(&[key.seed().unwrap(), &passphrase], &[]);
        "write" write();
        "read" pqz::Decoder::new().passphrase(&passphrase).decode(&file);
    }
}

#[test]
fn a_key_under_scrypt() {
    use pkcs8::der::Encode;
    use pkcs8::pkcs5::{EncryptionScheme, pbes2};
    use pqz_testing::der;

    let key = PrivateKey::generate(Algorithm::MlKem512).unwrap();
    let plaintext = key.encode(Encoding::Der, key.default_form()).unwrap();
    let passphrase = seed::<32>(9);
    let salt = pbes2::Salt::new(b"salt").unwrap();
    let costs = pbes2::ScryptParams {
        salt,
        cost_parameter: 4,
        block_size: 1,
        parallelization: 1,
        key_length: None,
    };
    let encryption = pbes2::EncryptionScheme::Aes256Cbc { iv: [0; 16] };
    let parameters = pbes2::Parameters { kdf: costs.into(), encryption };
    let ciphertext = parameters.encrypt(passphrase, &plaintext).unwrap();
    let scheme = EncryptionScheme::from(parameters).to_der().unwrap();
    let file = der(0x30, &[&scheme, &der(4, &[&ciphertext])]);

    // scrypt's first block is one round of PBKDF2.
    let mut first_block = [0; 128];
    pqz_symmetric::Hmac::new(Backend::Auto, Sha2::Sha256, &passphrase).pbkdf2(
        b"salt",
        1,
        &mut first_block,
    );
    leave_nothing! {
        "scrypt", Needles::new(&[key.seed().unwrap(), &passphrase, &first_block], &[]);
        "read" pqz::Decoder::new().passphrase(&passphrase).decode(&file).unwrap();
    }
}

#[test]
fn typed_signature_keys() {
    for backend in backends_for(Work::Arithmetic) {
        dilithium::<pqz_dilithium::MlDsa44>(backend);
        dilithium::<pqz_dilithium::MlDsa87>(backend);
        dilithium::<pqz_dilithium::Dilithium3Aes>(backend);
    }
}

#[test]
fn typed_kem_keys() {
    for backend in backends_for(Work::Arithmetic) {
        ml_kem::<pqz_mlkem::MlKem512>(backend);
        ml_kem::<pqz_mlkem::MlKem1024>(backend);
        sike::<pqz_sike::SikeP751>(backend);
    }
}

#[test]
fn typed_curve_keys() {
    backends_for(Work::Points).into_iter().for_each(p256);
    backends_for(Work::Curves).into_iter().for_each(other_curves);
}

/// The unwinder runs beneath any scrub, so only the search for secrets counts here.
#[test]
fn a_panic_while_signing_leaves_no_key() {
    use pqz_dilithium::{MlDsa44, Mu, SigningKey, internals};
    let key = SigningKey::<MlDsa44>::from_seed(&seed(1));
    let prepared = key.prepare();
    let public = key.verifying_key().prepare();
    let needles = Needles::new(&[memory(&*prepared)], &[memory(&*public)]);
    let sign = || internals::attempts(&key, &Mu::from_bytes([1; 64]), Some(b"too short"));
    let found = residue(needles, &|| assert!(std::panic::catch_unwind(sign).is_err()));
    assert!(!matches!(found, Some("dead stack" | "freed memory")), "{found:?}");
}

//! Every operation fits a small thread, first use and its self-tests included.
#![allow(unsafe_code, reason = "it reads memory that Rust has finished with")]

use std::hint::black_box;

use pqz::{Algorithm, Backend, Decoder, Encoding, KeyForm, PrivateKey, PublicKey, Purpose};
use pqz_testing::{Certificate, OPTIMISED, SMALL_STACK, backends, signs_quickly};

/// The most stack that the crate `pqz` may use. The rest of a thread of 32 KiB is the C library's
/// and the caller's.
const MOST_STACK: usize = if OPTIMISED { 27 << 10 } else { SMALL_STACK };
/// At opt-level 0 too, this must fit a test's thread of 2 MiB.
const PAINTED: usize = MOST_STACK + (32 << 10);

/// Counts how far the stack beneath the caller has lost its paint, and paints it again.
#[inline(never)]
fn repaint() -> usize {
    const PAINT: u64 = 0xa5a5_a5a5_a5a5_a5a5;
    let mut stack = std::mem::MaybeUninit::<[u64; PAINTED / 8]>::uninit();
    let stack = black_box(stack.as_mut_ptr().cast::<u64>());
    let mut used = 0;
    let mut was_written = false;
    for i in (0..PAINTED / 8).rev() {
        // SAFETY: it is inside this frame, and the compiler no longer knows it to be uninitialised.
        let word = unsafe { stack.add(i).read_volatile() };
        // SAFETY: the same.
        unsafe { stack.add(i).write_volatile(PAINT) };
        // This frame's own probes write one word in each page.
        if word != PAINT && was_written {
            used = PAINTED - 8 * i;
        }
        was_written = word != PAINT;
    }
    used
}

/// Runs `work`, which must use no more than [`MOST_STACK`].
fn fits<R>(what: impl std::fmt::Debug, work: impl Fn() -> R) -> R {
    let work: &dyn Fn() -> R = black_box(&work);
    repaint();
    let result = work();
    let used = repaint();
    assert!(used <= MOST_STACK, "{what:?} uses {used} bytes of stack");
    result
}

fn use_both_ways(key: &PrivateKey) {
    let public = key.public_key();
    if key.algorithm().purpose() == Purpose::Signature {
        let signature = fits(("sign", key), || key.sign(b"message", b"").unwrap());
        return fits(("verify", key), || public.verify(b"message", b"", &signature).unwrap());
    }
    let (ciphertext, _) = fits(("encapsulate", key), || public.encapsulate().unwrap());
    fits(("decapsulate", key), || key.decapsulate(&ciphertext).unwrap());
    let sealed = fits(("seal", key), || public.seal(b"message", b"").unwrap());
    fits(("open", key), || key.open(&sealed, b"").unwrap());
}

fn read_each_file(key: &PrivateKey, backend: Backend) {
    let decoder = Decoder::new().backend(backend);
    for encoding in [Encoding::Pem, Encoding::Ibm, Encoding::Lamps] {
        for form in [KeyForm::Seed, KeyForm::Expanded, KeyForm::Both] {
            if let Ok(file) = fits(("write", key), || key.encode(encoding, form)) {
                fits(("read", key, form), || decoder.decode(&file).unwrap());
            }
        }
    }
    let file = key.public_key().encode(Encoding::Pem).unwrap();
    fits(("read the public key", key), || decoder.decode_public(&file).unwrap());
}

/// SIKE, which is broken, is not promised to fit.
#[test]
fn every_algorithm_fits_with_its_key_files() {
    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| !algorithm.is_broken()) {
        for backend in backends() {
            if !signs_quickly(algorithm.name()) {
                fits(algorithm, || algorithm.self_test(backend).unwrap());
                continue;
            }
            let key = fits(algorithm, || PrivateKey::generate_on(backend, algorithm).unwrap());
            use_both_ways(&key);
            use_both_ways(&fits(("prepare", &key), || key.prepare()));
            read_each_file(&key, backend);
        }
    }
}

#[test]
fn what_is_only_verified_fits() {
    for &algorithm in Algorithm::VERIFY_ONLY {
        for backend in backends() {
            fits(algorithm, || algorithm.self_test(backend).unwrap());
        }
    }
}

#[test]
fn chains_and_encrypted_keys_fit() {
    let key = PrivateKey::generate(Algorithm::MlDsa87EcdsaP384).unwrap();
    let spki = key.public_key().encode(Encoding::Der).unwrap();
    let chain = [Certificate::leaf("leaf", "root"), Certificate::authority("root", "root")];
    let chain = chain.map(|each| each.signed(&spki, |bytes| key.sign(bytes, b"").unwrap()));
    fits("a chain", || PublicKey::decode(&chain.concat()).unwrap());
    for file in [
        include_str!("../../../crates/pqz/tests/inputs/sha1.pem"),
        include_str!("../../../crates/pqz/tests/inputs/scrypt-long-salt.pem"),
    ] {
        fits("a passphrase", || {
            Decoder::new().passphrase(b"secret").decode(file.as_bytes()).unwrap()
        });
    }
}

#[test]
#[should_panic(expected = "bytes of stack")]
fn a_planted_large_frame_is_found() {
    fits("planted", || _ = black_box(&mut [0_u8; MOST_STACK + 1024]));
}

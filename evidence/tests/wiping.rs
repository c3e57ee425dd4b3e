//! After an operation and a drop, no secret is left in dead stack or freed memory. This holds for
//! optimised builds, so the tests run only without debug assertions.
#![cfg(not(debug_assertions))]
#![allow(unsafe_code, reason = "it reads memory that Rust has finished with")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use pqz_testing::{BACKENDS, Backend};

const STACK: usize = 160 << 10;
const PAINT: u8 = 0xa5;

thread_local! {
    /// Pieces of secrets to look for in what this thread frees, and whether one was found.
    static NEEDLES: Cell<&'static [[u8; 16]]> = const { Cell::new(&[]) };
    static FREED_A_SECRET: Cell<bool> = const { Cell::new(false) };
}

fn holds(memory: &[u8], needles: &[[u8; 16]]) -> bool {
    memory
        .windows(16)
        .any(|window| needles.iter().any(|needle| needle[0] == window[0] && needle == window))
}

struct Watcher;

// SAFETY: it is the system's allocator, which also reads each block before freeing it.
unsafe impl GlobalAlloc for Watcher {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises. Zeroing makes all of the block readable.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block is live until the last line.
        unsafe {
            FREED_A_SECRET.set(
                FREED_A_SECRET.get()
                    | holds(std::slice::from_raw_parts(block, layout.size()), NEEDLES.get()),
            );
            System.dealloc(block, layout);
        }
    }
}

#[global_allocator]
static ALLOCATOR: Watcher = Watcher;

/// Swaps the stack beneath the caller with `bytes`.
#[inline(never)]
fn swap_dead_stack(bytes: &mut [u8]) {
    let mut stack = std::mem::MaybeUninit::<[u8; STACK]>::uninit();
    let stack = black_box(stack.as_mut_ptr().cast::<u8>());
    for (i, byte) in bytes.iter_mut().enumerate() {
        // SAFETY: it is inside this frame, and the compiler no longer knows it to be uninitialised.
        unsafe {
            let old = stack.add(i).read_volatile();
            stack.add(i).write_volatile(std::mem::replace(byte, old));
        }
    }
}

/// What is wrong with the memory that `operation` leaves behind.
fn residue(secrets: &[&[u8]], operation: &dyn Fn()) -> Option<&'static str> {
    let ends = |secret: &&[u8]| [*secret.first_chunk().unwrap(), *secret.last_chunk().unwrap()];
    let needles: &[_] = secrets.iter().flat_map(ends).collect::<Vec<_>>().leak();
    // Self-tests and dynamic linking happen once, and are not the operation's to wipe.
    operation();
    let mut stack = vec![PAINT; STACK];
    swap_dead_stack(&mut stack);
    NEEDLES.set(needles);
    black_box(operation)();
    NEEDLES.set(&[]);
    swap_dead_stack(&mut stack);

    // Whatever the needles miss, the deepest thing that ran must be the scrub, beneath which lies
    // at most the frame of its own callee. Stack probes leave zeros anywhere.
    let bottom = stack.windows(1024).position(|window| window.iter().all(|&byte| byte == 0));
    let scrubbed = bottom
        .is_some_and(|bottom| stack[..bottom - 512].iter().all(|&byte| byte == PAINT || byte == 0));
    let faults = [
        (FREED_A_SECRET.take(), "freed memory"),
        (holds(&stack, needles), "dead stack"),
        (!scrubbed, "shallow scrub"),
    ];
    faults.into_iter().find_map(|(found, fault)| found.then_some(fault))
}

fn seed<const N: usize>(n: u8) -> [u8; N] {
    std::array::from_fn(|i| (i as u8 ^ n).wrapping_mul(157) | 1)
}

#[test]
fn planted_residue_is_found() {
    let secret = seed::<32>(1);
    assert_eq!(residue(&[&secret], &|| drop(black_box(secret.to_vec()))), Some("freed memory"));
    assert_eq!(residue(&[&secret], &|| _ = black_box(&[secret; 64])), Some("dead stack"));
    assert_eq!(residue(&[&secret], &|| _ = black_box(&[7_u8; 4096])), Some("shallow scrub"));
}

fn dilithium<P: pqz_dilithium::ParameterSet>(backend: Backend) {
    let seed = seed(1);
    let make = || pqz_dilithium::SigningKey::<P>::from_seed_on(backend, &seed);
    let key = make();
    // The seed, K, a part of s1, and the end of t0.
    let secrets = [&seed, &key.expanded()[32..64], &key.expanded()[128..]];
    let check = |name, operation: &dyn Fn()| {
        assert_eq!(residue(&secrets, operation), None, "{} {name}, {backend:?}", P::NAME)
    };
    check("keygen", &|| drop(black_box(make().clone())));
    check("import", &|| {
        drop(black_box(pqz_dilithium::SigningKey::<P>::from_expanded_on(backend, key.expanded())))
    });
    check("sign", &|| _ = black_box(key.sign_deterministic(b"m", b"")));
    check("boxed", &|| _ = black_box(key.prepare().sign_deterministic(b"m", b"")));
    check("lent", &|| _ = black_box(key.with_prepared(|key| key.sign_deterministic(b"m", b""))));
}

fn ml_kem<P: pqz_mlkem::ParameterSet>(backend: Backend) {
    let (m, seed) = (seed(200), seed(1));
    let make = || pqz_mlkem::DecapsulationKey::<P>::from_seed_on(backend, &seed);
    let key = make();
    let (ciphertext, shared) = key.encapsulation_key().encaps_with_randomness(&m);
    let secrets = [&seed, &m[..], &key.expanded()[..P::PUBLIC_KEY_LEN - 32], shared.as_bytes()];
    let check = |name, operation: &dyn Fn()| {
        assert_eq!(residue(&secrets, operation), None, "{} {name}, {backend:?}", P::NAME)
    };
    check("keygen", &|| drop(black_box(make().clone())));
    check("import", &|| {
        drop(black_box(pqz_mlkem::DecapsulationKey::<P>::from_expanded_on(backend, key.expanded())))
    });
    check("encaps", &|| drop(black_box(key.encapsulation_key().encaps_with_randomness(&m))));
    check("decaps", &|| drop(black_box(key.decaps(ciphertext.as_bytes()))));
    check("boxed", &|| drop(black_box(key.prepare().decaps(ciphertext.as_bytes()))));
}

fn sike<P: pqz_sike::ParameterSet>(backend: Backend) {
    let (m, seed) = (&seed::<32>(200)[..P::SHARED_SECRET_LEN], &seed::<80>(1)[..P::SEED_LEN]);
    let make = || pqz_sike::DecapsulationKey::<P>::from_seed_on(backend, seed).unwrap();
    let key = make();
    let (ciphertext, shared) = key.encapsulation_key().encaps_with_randomness(m).unwrap();
    let secrets = [&seed[..P::SEED_LEN - 1], m, shared.as_bytes()];
    let check = |name, operation: &dyn Fn()| {
        assert_eq!(residue(&secrets, operation), None, "{} {name}, {backend:?}", P::NAME)
    };
    check("keygen", &|| drop(black_box(make())));
    check("encaps", &|| drop(black_box(key.encapsulation_key().encaps_with_randomness(m))));
    check("decaps", &|| drop(black_box(key.decaps(ciphertext.as_bytes()))));
}

fn p256(backend: Backend) {
    let scalar = seed(1);
    let make = || pqz_p256::SecretKey::from_bytes_on(backend, &scalar).unwrap();
    let key = make();
    let shared = key.diffie_hellman(key.public_key());
    let check = |name, operation: &dyn Fn()| {
        assert_eq!(residue(&[&scalar, shared.as_bytes()], operation), None, "{name}, {backend:?}")
    };
    check("keygen", &|| drop(black_box(make().clone())));
    check("ECDH", &|| drop(black_box(key.diffie_hellman(key.public_key()))));
    check("sign", &|| _ = black_box(key.sign_deterministic(b"m")));
}

macro_rules! on_every_backend {
    ($($name:ident: $check:expr;)*) => {$(
        #[test]
        fn $name() {
            BACKENDS.iter().copied().for_each($check);
        }
    )*};
}

on_every_backend! {
    ml_dsa_44: dilithium::<pqz_dilithium::MlDsa44>;
    ml_dsa_87: dilithium::<pqz_dilithium::MlDsa87>;
    dilithium3_aes: dilithium::<pqz_dilithium::Dilithium3Aes>;
    ml_kem_512: ml_kem::<pqz_mlkem::MlKem512>;
    ml_kem_1024: ml_kem::<pqz_mlkem::MlKem1024>;
    sike_p751: sike::<pqz_sike::SikeP751>;
    p_256: p256;
}

//! Helpers that the tests of pqz share.

pub mod bounds;

use std::path::PathBuf;
use std::process::Command;

use pqz_zarch::Vx;
pub use pqz_zarch::{Backend, Engine};
use proptest::prelude::{Just, Strategy, prop, prop_oneof};
use proptest::test_runner::{Config, RngSeed};
use rand_core::{TryCryptoRng, TryRng};

/// Every backend that differs. Off IBM Z there is one.
pub const BACKENDS: &[Backend] = if cfg!(target_arch = "s390x") {
    &[Backend::Auto, Backend::Portable]
} else {
    &[Backend::Auto]
};

/// A part of the processor.
#[derive(Clone, Copy)]
pub enum Unit {
    /// The vector unit of a z14.
    Vector,
    /// SHA-3 in CPACF.
    Sha3,
    /// AES in CPACF.
    Aes,
    /// SHA-256 and SHA-512 in CPACF.
    Sha2,
    /// P-256 in CPACF.
    Pcc,
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|_| cfg!(target_arch = "s390x"))
}

/// Whether this process runs in the emulator, where long tests are cut short.
pub fn emulated() -> bool {
    variable("PQZ_EMULATOR").is_some()
}

/// The engine that must serve `backend` here, found without asking the code under test: from the
/// emulator's settings, or on a real IBM Z from the kernel.
pub fn expected(backend: Backend, unit: Unit) -> Engine {
    // The first machine with it, and a feature that came with that machine.
    let (engine, fault, since, feature) = match unit {
        Unit::Sha2 => (Engine::Cpacf, "sha2", 12, "msa"),
        Unit::Vector => (Engine::Vector, "vector", 14, "vxe"),
        Unit::Sha3 => (Engine::Cpacf, "sha3", 14, "vxe"),
        Unit::Aes => (Engine::Cpacf, "aes", 14, "vxe"),
        Unit::Pcc => (Engine::Cpacf, "pcc", 15, "vxe2"),
    };
    let listed = |text: String| text.split_whitespace().any(|word| word == feature);
    let present = match variable("PQZ_MACHINE") {
        Some(machine) => {
            machine.replace(char::is_alphabetic, "").parse().is_ok_and(|n: u8| n >= since)
        }
        None => {
            cfg!(target_arch = "s390x")
                && std::fs::read_to_string("/proc/cpuinfo").is_ok_and(listed)
        }
    };
    match variable("PQZ_FAULT") {
        _ if !present || backend == Backend::Portable => Engine::Portable,
        Some(faulty) if faulty == fault => Engine::Fallback,
        _ => engine,
    }
}

/// The engine that must multiply P-256 points other than the generator.
pub fn expected_for_points(backend: Backend) -> Engine {
    Some(expected(backend, Unit::Pcc))
        .filter(|&pcc| pcc != Engine::Portable)
        .unwrap_or(expected(backend, Unit::Vector))
}

/// A command for a program built for the same target as this test.
pub fn command(program: &str) -> Command {
    let Some(emulator) = variable("PQZ_EMULATOR") else {
        return Command::new(program);
    };
    let mut command = Command::new(emulator);
    command.args(["emulate", "run", program]);
    command
}

/// A file or folder of published vectors: under `PQZ_VECTORS`, or `shared/vectors` beside the
/// checkout. Without it a test is skipped with a notice, or fails if `CI` is set.
pub fn vectors(name: &str) -> Option<PathBuf> {
    let beside = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/vectors");
    let folder = std::env::var_os("PQZ_VECTORS").unwrap_or(beside.into());
    let path = PathBuf::from(folder).join(name);
    if path.exists() {
        return Some(path);
    }
    skip(&format!("no {name}; set PQZ_VECTORS to the folder that holds it"))
}

/// A JSON file among the published [`vectors`].
pub fn json(name: &str) -> Option<serde_json::Value> {
    Some(
        serde_json::from_slice(&std::fs::read(vectors(name)?).expect("a readable file"))
            .expect("JSON"),
    )
}

/// Skips a test with a notice, or fails it if `CI` is set.
pub fn skip<T>(why: &str) -> Option<T> {
    assert!(std::env::var_os("CI").is_none(), "CI may not skip this: {why}");
    // Past the test harness, which hides what a passing test prints.
    let notice = format!("SKIPPED: {why}\n");
    std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).ok();
    None
}

/// A property test with a fixed seed, so that every run tries the same cases.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0x7071_7a21),
        failure_persistence: None,
        ..Config::default()
    }
}

/// An array of any length. Proptest's own keeps its state on the stack, and overflows it.
pub fn array<S: Strategy, const N: usize>(element: S) -> impl Strategy<Value = [S::Value; N]> {
    prop::collection::vec(element, N).prop_map(|all| all.try_into().expect("N of them"))
}

/// Coefficients in a range: anywhere, only at its two ends, or all at one end.
pub fn coefficients(low: i32, high: i32) -> impl Strategy<Value = [i32; 256]> {
    let end = move || prop_oneof![Just(low), Just(high)];
    prop_oneof![
        3 => array(prop_oneof![6 => low..=high, 1 => end()]),
        2 => array(end()),
        1 => end().prop_map(|x| [x; 256]),
    ]
    .boxed()
}

/// 128 KiB, musl's default, or 1 MiB in a debug build.
pub const SMALL_STACK: usize = if cfg!(debug_assertions) { 1 << 20 } else { 128 << 10 };

/// Runs `work` on a thread with [`SMALL_STACK`].
pub fn on_small_stack(work: impl FnOnce() + Send + 'static) {
    let thread = std::thread::Builder::new().stack_size(SMALL_STACK).spawn(work);
    thread.expect("a thread").join().expect("no panic");
}

/// A generator that gives these bytes and then fails.
pub struct Replay<'a>(pub &'a [u8]);

impl TryRng for Replay<'_> {
    type Error = std::io::Error;

    fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
        rand_core::utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
        rand_core::utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
        std::io::Read::read_exact(&mut self.0, bytes)
    }
}

impl TryCryptoRng for Replay<'_> {}

/// The vector unit, on exactly the machines that must have it. It skips the self-test, so that a
/// wrong kernel fails its own test.
pub fn vector() -> Option<Vx> {
    assert_eq!(Vx::detect().is_some(), expected(Backend::Auto, Unit::Vector) == Engine::Vector);
    Vx::detect()
}

/// Evaluates `$body` on the portable backend and, where there is one, checks that the vector one
/// gives the same.
#[macro_export]
macro_rules! agreed {
    ($portable:expr, |$backend:ident| $body:expr) => {{
        let $backend = $portable;
        let portable = $body;
        if let Some($backend) = $crate::vector() {
            assert_eq!($body, portable);
        }
        portable
    }};
}

/// Makes a test of each generic function, for all the sets listed.
#[macro_export]
macro_rules! for_every_set {
    ($sets:tt: $($test:ident),* $(,)?) => {
        mod every_set {
            use super::*;
            $(#[test]
            fn $test() {
                $crate::for_every_set!(@call $test $sets);
            })*
        }
    };
    (@call $test:ident [$($set:ty),*]) => {
        $(super::$test::<$set>();)*
    };
}

/// Values as a little-endian bit string, packed a bit at a time.
pub fn bits(values: &[i32], width: usize) -> Vec<u8> {
    let bit = |n: usize| (values[n / width] >> (n % width) & 1) as u8;
    (0..values.len() * width / 8).map(|byte| (0..8).map(|i| bit(8 * byte + i) << i).sum()).collect()
}

/// Checks that `read` refuses an empty input and one a byte off, naming both lengths.
pub fn refuses_other_lengths<T, E: ToString>(
    what: &str,
    right: usize,
    read: impl Fn(&[u8]) -> Result<T, E>,
) {
    for wrong in [0, right - 1, right + 1] {
        let error = read(&vec![0; wrong]).err().map(|error| error.to_string());
        assert_eq!(error, Some(format!("the {what} has {wrong} bytes instead of {right}")));
    }
}

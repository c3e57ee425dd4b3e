//! Inputs for property tests.

use proptest::prelude::{Just, Strategy, prop, prop_oneof};
use proptest::test_runner::{Config, RngSeed};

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

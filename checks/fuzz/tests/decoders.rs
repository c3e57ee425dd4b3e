//! Each decoder on seeded changes of valid inputs.

use pqz_fuzz::{PLANTED, TARGETS, Target};
use pqz_lms::{Backend, made_up};
use pqz_testing::{emulated, seeded};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::TestRunner;

/// Structure sits at both ends of an input, so most changes go there.
fn place() -> impl Strategy<Value = (Index, usize, bool)> {
    (any::<Index>(), prop::sample::select(&[8, 100, usize::MAX][..]), any::<bool>())
}

fn survives_changes(target: &Target, cases: u32) -> Result<(), String> {
    let seeds = (target.seeds)();
    assert!(!seeds.is_empty() && seeds.iter().all(|seed| target.run(seed)), "{}", target.name);
    let change = (place(), any::<u8>(), prop::sample::select(&[1, 1, 1, 1, 0, 2, 9999][..]));
    let inputs = (0..seeds.len(), prop::collection::vec(change, 1..4));
    let outcome = TestRunner::new(seeded(cases)).run(&inputs, |(seed, changes)| {
        let mut bytes = seeds[seed].clone();
        for ((index, span, from_end), byte, removed) in changes {
            let at = index.index(span.min(bytes.len()));
            let at = if from_end { bytes.len() - 1 - at } else { at };
            bytes.splice(at..bytes.len().min(at + removed), [byte]);
        }
        target.run(&bytes);
        Ok(())
    });
    outcome.map_err(|error| format!("{}: {error}", target.name))
}

#[test]
fn every_decoder_survives() {
    for target in &TARGETS {
        assert_eq!(survives_changes(target, if emulated() { 100 } else { 1500 }), Ok(()));
    }
}

#[test]
fn a_valid_lms_pair_that_is_no_seed_is_no_fault() {
    let room = &mut [0; made_up::ROOM];
    let (key, signature) = made_up::signed(Backend::Auto, [6, 4], b"firmware", room);
    let lms = TARGETS.iter().find(|target| target.name == "lms").unwrap();
    assert!(lms.run(&[&[60], key.as_bytes(), signature].concat()));
}

#[test]
fn a_planted_unbounded_allocation_is_found() {
    assert!(survives_changes(&PLANTED, 100).unwrap_err().contains("an allocation of"));
}

//! Measuring, for a program that is run as `PROGRAM (time | mark) PREFIX`.
//!
//! `time` prints nanoseconds on this machine, and `mark` marks regions for the cycle model. Both
//! name each result `SET/OPERATION@IMPLEMENTATION`, and take the names that start with the prefix.

use std::hint::black_box;
use std::os::unix::process::parent_id;
use std::time::{Duration, Instant};

/// How often each piece of work is done in a round, with the numbers from 0. SLH-DSA's takes long,
/// and always as long. Hedged signing takes many repeats to give a steady mean.
pub fn repeats(name: &str) -> usize {
    match name {
        "TLS/handshake-ML-DSA-65@pqz" => 256,
        _ if name.starts_with("SLH-DSA") => 1,
        _ => 16,
    }
}

const ROUNDS: usize = 40;

pub type Work = Box<dyn Fn(usize)>;
/// Work, each piece with its name.
pub type Cases = Vec<(String, Work)>;

pub fn work<R>(step: impl Fn(usize) -> R + 'static) -> Work {
    Box::new(move |n| _ = black_box(step(n)))
}

/// The cases take turns, and each one's quickest round counts: noise only ever adds.
fn time(cases: &[(String, Work)]) {
    let mut best = vec![Duration::MAX; cases.len()];
    for _ in 0..ROUNDS {
        for ((name, work), best) in cases.iter().zip(&mut best) {
            work(0);
            let start = Instant::now();
            (0..repeats(name)).for_each(work);
            *best = start.elapsed().min(*best);
        }
    }
    for ((name, _), best) in cases.iter().zip(best) {
        println!("{name} {}", best.as_nanos() / repeats(name) as u128);
    }
}

fn mark(cases: &[(String, Work)]) {
    for (name, work) in cases {
        work(0);
        println!("region {name} {}", repeats(name));
        black_box(parent_id());
        (0..repeats(name)).for_each(work);
        black_box(parent_id());
    }
}

/// Measures what `cases` gives for the prefix on the command line.
pub fn main(cases: impl FnOnce(&str) -> Cases) -> Result<(), &'static str> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let (run, prefix): (fn(&_), _) = match &arguments[..] {
        [mode, prefix] if mode == "time" => (time, prefix),
        [mode, prefix] if mode == "mark" => (mark, prefix),
        _ => return Err("the arguments are: (time | mark) PREFIX"),
    };
    let mut cases = cases(prefix);
    cases.retain(|(name, _)| name.starts_with(prefix));
    run(&cases);
    Ok(())
}

//! Secrets that differ, and the marks around each run on one.

use std::hint::black_box;
#[cfg(unix)]
use std::os::unix::process::parent_id;
// Only the emulator listens for the marks, and it does not run there.
#[cfg(windows)]
use std::process::id as parent_id;

use pqz_testing::Backend;

pub const RUNS: usize = 4;

/// Bytes that differ for each `n`: all zeros, all ones, and then patterns.
pub fn secret<const N: usize>(n: usize) -> [u8; N] {
    std::array::from_fn(|i| match n {
        0 => 0,
        1 => 0xff,
        _ => (((i + 1) as u64 * n as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8,
    })
}

/// A stream for ML-DSA's secret sampler, whose refusals may be seen but not the values that it takes.
pub fn same_refusals(n: usize) -> [u8; 272] {
    let values = secret::<544>(n);
    let pattern = secret::<544>(9);
    let half = |i: usize| if pattern[i] < 64 { 15 } else { values[i] % 9 };
    std::array::from_fn(|i| half(2 * i) | half(2 * i + 1) << 4)
}

/// Traces `operation` on each input. An unmarked run first does what happens only once.
pub fn compare<T, R>(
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

//! The marks around each run on a secret.

use core::fmt::Display;
use core::hint::black_box;

use pqz_core::Backend;

use crate::secrets::RUNS;
use crate::system::mark;

/// It is not inlined, so that every run is at the same addresses.
#[inline(never)]
fn marked<T, R>(operation: impl Fn(&T) -> R, input: &T) {
    mark();
    let result = operation(black_box(input));
    black_box(&result);
    mark();
}

/// Traces `operation` on each input. An unmarked run first does what happens only once.
pub fn compare<T, R>(
    name: impl Display,
    _: Backend,
    input: impl Fn(usize) -> T,
    operation: impl Fn(&T) -> R,
) {
    black_box(operation(&input(0)));
    for n in 0..black_box(RUNS) {
        say!("region {name} 1");
        marked(&operation, &input(n));
    }
}

//! The marks around each run on a secret.

use std::hint::black_box;
#[cfg(unix)]
use std::os::unix::process::parent_id;
// Only the emulator listens for the marks, and it does not run there.
#[cfg(windows)]
use std::process::id as parent_id;

use pqz_testing::Backend;

use crate::secrets::RUNS;

fn is_selected(name: &str, backend: Backend) -> bool {
    match std::env::args().nth(1).as_deref() {
        None => true,
        Some("brief") => backend != Backend::Portable,
        Some(start) => name.starts_with(start),
    }
}

/// Traces `operation` on each input. An unmarked run first does what happens only once.
pub fn compare<T, R>(
    name: impl ToString,
    backend: Backend,
    input: impl Fn(usize) -> T,
    operation: impl Fn(&T) -> R,
) {
    let name = name.to_string();
    if !is_selected(&name, backend) {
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

//! When the interpreter's lock is released.

use pyo3::Python;
use pyo3::marker::Ungil;

/// From this many bytes on, work is long.
pub const LONG: usize = 16 << 10;

/// Lets other threads run during long work. Getting the lock back from a busy one takes 5 ms, which
/// is far longer than short work.
pub fn release_if<T: Ungil>(is_long: bool, py: Python<'_>, work: impl Ungil + FnOnce() -> T) -> T {
    if is_long { py.detach(work) } else { work() }
}

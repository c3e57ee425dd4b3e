//! When a key is prepared, and when the interpreter's lock is released.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use pyo3::Python;
use pyo3::marker::Ungil;

/// A key that prepares itself on its second use, since many have only one.
pub struct Reused<K> {
    pub plain: K,
    uses: AtomicUsize,
    /// No thread waits for it, so none can be missed after a fork.
    prepared: OnceLock<K>,
}

impl<K> Reused<K> {
    pub fn new(plain: K) -> Self {
        Self { plain, uses: AtomicUsize::new(0), prepared: OnceLock::new() }
    }

    pub fn for_use(&self, prepare: fn(&K) -> K) -> &K {
        if self.prepared.get().is_none() && self.uses.fetch_add(1, Ordering::Relaxed) == 1 {
            _ = self.prepared.set(prepare(&self.plain));
        }
        self.prepared.get().unwrap_or(&self.plain)
    }
}

/// From this many bytes on, work is long.
pub const LONG: usize = 16 << 10;

/// Lets other threads run during long work. Getting the lock back from a busy one takes 5 ms, which
/// is far longer than short work.
pub fn release_if<T: Ungil>(is_long: bool, py: Python<'_>, work: impl Ungil + FnOnce() -> T) -> T {
    if is_long { py.detach(work) } else { work() }
}

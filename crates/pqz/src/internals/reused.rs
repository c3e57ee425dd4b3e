//! A key that prepares itself.

use core::sync::atomic::{AtomicUsize, Ordering};
use std::sync::OnceLock;

/// A key that is prepared on its second use, since many have only one.
pub struct Reused<K> {
    /// The key as it was given.
    pub plain: K,
    uses: AtomicUsize,
    /// No thread waits for it, so none can be missed after a fork.
    prepared: OnceLock<K>,
}

impl<K> Reused<K> {
    /// A key that has had no use.
    pub fn new(plain: K) -> Self {
        Self { plain, uses: AtomicUsize::new(0), prepared: OnceLock::new() }
    }

    /// The key for one use. `prepare` runs at most once, and gives nothing if that would not help.
    pub fn for_use(&self, prepare: impl FnOnce(&K) -> Option<K>) -> &K {
        if self.prepared.get().is_none()
            && self.uses.fetch_add(1, Ordering::Relaxed) == 1
            && let Some(prepared) = prepare(&self.plain)
        {
            _ = self.prepared.set(prepared);
        }
        self.prepared.get().unwrap_or(&self.plain)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_second_use_prepares() {
        let key = super::Reused::new(0);
        let uses = [1, 2, 3].map(|prepared| *key.for_use(|_| Some(prepared)));
        assert_eq!(uses, [0, 2, 2]);
    }
}

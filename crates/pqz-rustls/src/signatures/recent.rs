//! The public keys that verified last. Those of roots and intermediates come again in each handshake.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use pqz::internals::Reused;

const KEPT: usize = 8;

type Entry<K> = (Box<[u8]>, Arc<Reused<K>>);

/// The keys of one algorithm by their bytes, from the latest. No thread waits for another.
pub struct Recent<K>(Mutex<VecDeque<Entry<K>>>);

impl<K> Recent<K> {
    pub const fn new() -> Self {
        Self(Mutex::new(VecDeque::new()))
    }

    fn find(&self, bytes: &[u8]) -> Option<Arc<Reused<K>>> {
        let mut entries = self.0.try_lock().ok()?;
        let place = entries.iter().position(|(known, _)| **known == *bytes)?;
        let entry = entries.remove(place)?;
        let key = entry.1.clone();
        entries.push_front(entry);
        Some(key)
    }

    /// The key that `read` gives for `bytes`, or gave before.
    pub fn key(&self, bytes: &[u8], read: impl FnOnce() -> Option<K>) -> Option<Arc<Reused<K>>> {
        if let Some(key) = self.find(bytes) {
            return Some(key);
        }
        let key = Arc::new(Reused::new(read()?));
        if let Ok(mut entries) = self.0.try_lock() {
            entries.push_front((bytes.into(), key.clone()));
            entries.truncate(KEPT);
        }
        Some(key)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_key_that_comes_again_outlasts_those_that_do_not() {
        let recent = super::Recent::new();
        let get = |byte, read| recent.key(&[byte], || read).map(|key| key.plain);
        assert_eq!(get(0, Some(0)), Some(0));
        for leaf in 1..20 {
            assert_eq!([get(leaf, Some(leaf)), get(0, None)], [Some(leaf), Some(0)]);
        }
        assert_eq!([get(12, None), get(13, None)], [None, Some(13)]);
    }
}

//! The keys and messages that Java holds by number. No number is given out twice.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use pqz::internals::Reused;
use pqz::{Error, Hasher, KeyForm, PrivateKey, PublicKey};
use pqz_core::error;

/// Threads seldom meet at a lock unless they use the same key.
const SHELVES: usize = 64;

pub struct Store<T>([RwLock<BTreeMap<i64, T>>; SHELVES]);

impl<T> Store<T> {
    const fn new() -> Self {
        Self([const { RwLock::new(BTreeMap::new()) }; SHELVES])
    }

    fn shelf(&self, id: i64) -> &RwLock<BTreeMap<i64, T>> {
        &self.0[id as usize % SHELVES]
    }

    fn change<R>(&self, id: i64, work: impl FnOnce(&mut BTreeMap<i64, T>) -> R) -> R {
        work(&mut self.shelf(id).write().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn add(&self, value: T) -> i64 {
        static NEXT: AtomicI64 = AtomicI64::new(1);
        let id = NEXT.fetch_add(1, Ordering::Relaxed);
        self.put(id, value);
        id
    }

    pub fn put(&self, id: i64, value: T) {
        self.change(id, |shelf| shelf.insert(id, value));
    }

    pub fn take(&self, id: i64) -> Option<T> {
        self.change(id, |shelf| shelf.remove(&id))
    }
}

pub struct Key {
    pub set: i32,
    pub public: PublicKey,
    /// With the form in which it is written.
    pub private: Option<(PrivateKey, KeyForm)>,
}

impl Key {
    pub fn private(&self) -> Result<&PrivateKey, Error> {
        Ok(&self.private.as_ref().ok_or_else(|| error!(Unsupported, "the key is public"))?.0)
    }

    /// Java uses a private key only as such.
    pub fn prepared(&self) -> Option<Self> {
        let private = self.private.as_ref().map(|(key, form)| (key.prepare(), *form));
        let public = if private.is_some() { self.public.clone() } else { self.public.prepare() };
        Some(Self { set: self.set, public, private })
    }
}

pub static KEYS: Store<Arc<Reused<Key>>> = Store::new();
pub static MESSAGES: Store<Box<Hasher>> = Store::new();

/// A key that is destroyed meanwhile is wiped when the last such reference is dropped.
pub fn key(id: i64) -> Result<Arc<Reused<Key>>, Error> {
    let found = KEYS.shelf(id).read().unwrap_or_else(PoisonError::into_inner).get(&id).cloned();
    found.ok_or_else(|| error!(Unsupported, "the key has been destroyed"))
}

pub fn take_message(id: i64) -> Result<Box<Hasher>, Error> {
    MESSAGES.take(id).ok_or_else(|| error!(Unsupported, "a Signature is being used by two threads"))
}

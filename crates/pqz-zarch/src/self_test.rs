//! First-use self-tests: a hardware path serves only after it has given a known answer.

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use crate::{Backend, Engine};

const UNTESTED: u8 = 0;
const PASSED: u8 = 1;
const FAILED: u8 = 2;

/// One hardware path, reached by a token `T`, and the verdict on it.
pub struct Gate<T> {
    engine: Engine,
    detect: fn() -> Option<T>,
    test: fn(T) -> bool,
    verdict: AtomicU8,
}

impl<T: Copy> Gate<T> {
    /// A gate that runs `test` when first opened on a machine where `detect` succeeds.
    pub const fn new(engine: Engine, detect: fn() -> Option<T>, test: fn(T) -> bool) -> Self {
        Self { engine, detect, test, verdict: AtomicU8::new(UNTESTED) }
    }

    /// The token, if `backend` allows it, the machine has it and it works. The answer for a
    /// backend never changes, so data kept in one engine's layout stays valid.
    #[inline]
    pub fn open(&self, backend: Backend) -> Option<T> {
        if backend == Backend::Portable {
            return None;
        }
        let token = (self.detect)()?;
        let verdict = match self.verdict.load(Relaxed) {
            UNTESTED => self.judge(token),
            known => known,
        };
        (verdict == PASSED).then_some(token)
    }

    /// What does the work for `backend`.
    pub fn engine(&self, backend: Backend) -> Engine {
        match self.open(backend) {
            Some(_) => self.engine,
            None if backend == Backend::Auto && self.verdict.load(Relaxed) == FAILED => {
                Engine::Fallback
            }
            None => Engine::Portable,
        }
    }

    /// Several threads may test at once. The first verdict stands for all.
    #[cold]
    #[inline(never)]
    fn judge(&self, token: T) -> u8 {
        let verdict = if (self.test)(token) { PASSED } else { FAILED };
        self.verdict.compare_exchange(UNTESTED, verdict, Relaxed, Relaxed).err().unwrap_or(verdict)
    }
}

/// Evaluates `$body` with `$name` bound to the gate's token if it opens, and to `$portable` if not.
#[macro_export]
macro_rules! with_gate {
    ($gate:expr, $backend:expr, $portable:expr, |$name:ident| $body:expr) => {
        match $gate.open($backend) {
            Some($name) => $body,
            None => {
                let $name = $portable;
                $body
            }
        }
    };
}

/// A cheap, non-cryptographic digest of a self-test's outputs, and the source of its inputs.
#[derive(Default)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Takes in one value. Each step is a bijection, so one wrong value always shows.
    #[inline]
    pub fn add(&mut self, value: u64) {
        self.0 =
            (self.0.rotate_left(23) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(1);
    }

    /// Takes in bytes.
    pub fn add_bytes(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|word| self.add(u64::from_be_bytes(*word)));
        rest.iter().for_each(|&byte| self.add(byte.into()));
    }

    /// Fills `bytes` with a pattern that follows from all that was taken in.
    pub fn fill(&mut self, bytes: &mut [u8]) {
        for chunk in bytes.chunks_mut(8) {
            self.add(0);
            chunk.iter_mut().zip(self.0.to_be_bytes()).for_each(|(to, from)| *to = from);
        }
    }

    /// The digest so far.
    pub fn value(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_that_fails_is_not_used_and_is_reported() {
        let gate = Gate::new(Engine::Vector, || Some(()), |()| false);
        assert_eq!(gate.open(Backend::Auto), None);
        assert_eq!(gate.engine(Backend::Auto), Engine::Fallback);
        assert_eq!(gate.engine(Backend::Portable), Engine::Portable);
    }

    #[test]
    fn a_path_is_tested_once_and_only_when_wanted() {
        static RUNS: AtomicU8 = AtomicU8::new(0);
        let gate = Gate::new(Engine::Cpacf, || Some(()), |()| RUNS.fetch_add(1, Relaxed) == 0);
        assert_eq!((gate.open(Backend::Portable), RUNS.load(Relaxed)), (None, 0));
        assert_eq!([gate.engine(Backend::Auto), gate.engine(Backend::Auto)], [Engine::Cpacf; 2]);
        assert_eq!(RUNS.load(Relaxed), 1);
    }

    #[test]
    fn an_absent_path_is_not_tested() {
        let gate = Gate::<()>::new(Engine::Vector, || None, |()| unreachable!());
        assert_eq!(gate.engine(Backend::Auto), Engine::Portable);
    }
}

//! The result of a self-test, which threads and interrupt handlers share.

use core::sync::atomic::Ordering::Relaxed;

#[cfg(not(target_has_atomic = "8"))]
pub use flags::Verdict;
#[cfg(target_has_atomic = "8")]
pub use swapped::Verdict;

#[cfg(target_has_atomic = "8")]
mod swapped {
    use core::sync::atomic::AtomicU8;

    use super::Relaxed;

    const UNTESTED: u8 = 0;
    const PASSED: u8 = 1;
    const FAILED: u8 = 2;

    /// The first verdict that is recorded stands for all.
    pub struct Verdict(AtomicU8);

    impl Verdict {
        pub const fn new() -> Self {
            Self(AtomicU8::new(UNTESTED))
        }

        /// Whether the test passed, if it has run.
        #[inline]
        pub fn get(&self) -> Option<bool> {
            match self.0.load(Relaxed) {
                UNTESTED => None,
                known => Some(known == PASSED),
            }
        }

        /// Records a result, and gives the one that stands.
        pub fn record(&self, passed: bool) -> bool {
            let verdict = if passed { PASSED } else { FAILED };
            let earlier = self.0.compare_exchange(UNTESTED, verdict, Relaxed, Relaxed).err();
            earlier.unwrap_or(verdict) == PASSED
        }
    }
}

/// For cores such as riscv32imc, which can load and store atomically but cannot compare and swap.
#[cfg(any(test, not(target_has_atomic = "8")))]
mod flags {
    use core::sync::atomic::AtomicBool;

    use super::Relaxed;

    /// Each result has a flag that is only ever set, and a failure outranks a pass. So no order of
    /// stores can lose a failure.
    ///
    /// If two tests overlap and disagree, a pass can be seen before the failure is. Portable code
    /// must therefore be able to take over the data of every backend that such a core can have.
    pub struct Verdict {
        passed: AtomicBool,
        failed: AtomicBool,
    }

    impl Verdict {
        pub const fn new() -> Self {
            Self { passed: AtomicBool::new(false), failed: AtomicBool::new(false) }
        }

        /// Whether the test passed, if it has run.
        #[inline]
        pub fn get(&self) -> Option<bool> {
            match self.failed.load(Relaxed) {
                true => Some(false),
                false => self.passed.load(Relaxed).then_some(true),
            }
        }

        /// Records a result, and gives the one that stands.
        pub fn record(&self, passed: bool) -> bool {
            let flag = if passed { &self.passed } else { &self.failed };
            flag.store(true, Relaxed);
            self.get() == Some(true)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_verdict_stands() {
        for first in [false, true] {
            let verdict = swapped::Verdict::new();
            assert_eq!(verdict.get(), None);
            assert_eq!([verdict.record(first), verdict.record(!first)], [first; 2]);
            assert_eq!(verdict.get(), Some(first));
        }
    }

    #[test]
    fn without_compare_and_swap_a_failure_is_never_overwritten() {
        let verdict = flags::Verdict::new();
        assert_eq!(verdict.get(), None);
        assert_eq!([true, false, true].map(|passed| verdict.record(passed)), [true, false, false]);
        assert_eq!(verdict.get(), Some(false));
    }
}

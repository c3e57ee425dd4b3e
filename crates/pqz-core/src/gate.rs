//! The choice of a backend. A hardware path serves only after it has given a known answer.

use crate::backend::{Backend, Engine};
use crate::verdict::Verdict;

/// One hardware path `T`, and the verdict on it.
pub struct Gate<T> {
    engine: Engine,
    detect: fn() -> Option<T>,
    test: fn(T) -> bool,
    verdict: Verdict,
}

impl<T: Copy> Gate<T> {
    /// A gate that runs `test` when first opened on a machine where `detect` succeeds. The test
    /// must call the hardware path itself, with no fallback beneath it.
    pub const fn new(engine: Engine, detect: fn() -> Option<T>, test: fn(T) -> bool) -> Self {
        Self { engine, detect, test, verdict: Verdict::new() }
    }

    /// The path, if `backend` allows it, the machine has it and it works. The answer for a
    /// backend never changes, so data kept in one engine's layout stays valid.
    #[inline]
    pub fn open(&self, backend: Backend) -> Option<T> {
        if !backend.allows(self.engine) {
            return None;
        }
        let path = (self.detect)()?;
        self.verdict.get().unwrap_or_else(|| self.judge(path)).then_some(path)
    }

    /// This gate's engine if it opens, [`Engine::Fallback`] if it is faulty, and otherwise portable.
    pub fn engine(&self, backend: Backend) -> Engine {
        if self.open(backend).is_some() {
            self.engine
        } else if backend.allows(self.engine) && self.verdict.get() == Some(false) {
            Engine::Fallback
        } else {
            Engine::Portable
        }
    }

    /// Several threads may test at once. One verdict stands for all.
    #[cold]
    #[inline(never)]
    fn judge(&self, path: T) -> bool {
        self.verdict.record((self.test)(path))
    }
}

/// The engine that works, given what each gate reports, the preferred one first. It is
/// [`Engine::Fallback`] only if portable code stands in for faulty hardware.
pub fn first_in_use(reports: impl IntoIterator<Item = Engine>) -> Engine {
    let mut otherwise = Engine::Portable;
    for report in reports {
        match report {
            Engine::Portable => {}
            Engine::Fallback => otherwise = Engine::Fallback,
            hardware => return hardware,
        }
    }
    otherwise
}

/// The backends that can do one kind of work: `N` gated ones, the preferred first, and a portable one.
pub struct Family<T, const N: usize> {
    gates: [Gate<T>; N],
    portable: T,
}

impl<T: Copy, const N: usize> Family<T, N> {
    /// The family with these backends.
    pub const fn new(gates: [Gate<T>; N], portable: T) -> Self {
        Self { gates, portable }
    }

    /// The first backend whose gate opens, or the portable one.
    #[inline]
    pub fn choose(&self, backend: Backend) -> T {
        self.gates.iter().find_map(|gate| gate.open(backend)).unwrap_or(self.portable)
    }

    /// The engine of what [`choose`](Self::choose) gives.
    pub fn engine(&self, backend: Backend) -> Engine {
        first_in_use(self.gates.iter().map(|gate| gate.engine(backend)))
    }

    /// For tests: the portable backend, then each that this machine has. No self-test runs, so
    /// that a wrong kernel fails a test of its own.
    pub fn untested(&self) -> impl Iterator<Item = (Engine, T)> {
        let present = self.gates.iter().filter_map(|gate| Some((gate.engine, (gate.detect)()?)));
        [(Engine::Portable, self.portable)].into_iter().chain(present)
    }
}

#[cfg(test)]
mod tests {
    use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

    use super::*;

    fn family(cpacf_works: fn(char) -> bool, vector_works: fn(char) -> bool) -> Family<char, 2> {
        let cpacf = Gate::new(Engine::Cpacf, || Some('c'), cpacf_works);
        let vector = Gate::new(Engine::Vector, || Some('v'), vector_works);
        Family::new([cpacf, vector], 'p')
    }

    fn chosen(family: &Family<char, 2>, backend: Backend) -> (char, Engine) {
        (family.choose(backend), family.engine(backend))
    }

    #[test]
    fn the_first_backend_serves_and_any_can_be_forced() {
        let family = family(|_| true, |_| true);
        assert_eq!(chosen(&family, Backend::Auto), ('c', Engine::Cpacf));
        assert_eq!(chosen(&family, Backend::OnlyVector), ('v', Engine::Vector));
        assert_eq!(chosen(&family, Backend::Portable), ('p', Engine::Portable));
    }

    #[test]
    fn the_backend_that_stands_in_for_a_faulty_one_is_reported() {
        let one_faulty = family(|_| false, |_| true);
        assert_eq!(chosen(&one_faulty, Backend::Auto), ('v', Engine::Vector));
        assert_eq!(chosen(&one_faulty, Backend::OnlyCpacf), ('p', Engine::Fallback));

        let both_faulty = family(|_| false, |_| false);
        assert_eq!(chosen(&both_faulty, Backend::Auto), ('p', Engine::Fallback));
        assert_eq!(chosen(&both_faulty, Backend::Portable), ('p', Engine::Portable));
    }

    #[test]
    fn a_path_is_tested_once_and_only_when_wanted() {
        static RUNS: AtomicU8 = AtomicU8::new(0);
        let family = family(|_| RUNS.fetch_add(1, Relaxed) == 0, |_| unreachable!());
        assert_eq!(family.choose(Backend::Portable), 'p');
        assert_eq!(RUNS.load(Relaxed), 0);
        assert_eq!(chosen(&family, Backend::Auto), ('c', Engine::Cpacf));
        assert_eq!(RUNS.load(Relaxed), 1);
    }

    #[test]
    fn an_absent_path_is_not_tested() {
        let gate = Gate::<()>::new(Engine::Vector, || None, |()| unreachable!());
        assert_eq!(gate.engine(Backend::Auto), Engine::Portable);
    }
}

//! Stacks for pqz to run on.
//!
//! pqz needs up to 27 KiB, and under `SSL_MODE_ASYNC` OpenSSL shares 32 KiB with it. Nothing tells
//! a provider how much is left, so all of pqz's work runs on a stack from this pool.
#![allow(unsafe_code, reason = "it maps memory, and moves the stack pointer")]

use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering};

use pqz::{Error, ErrorKind};

/// It is enough for an unoptimised build. Only the pages that are touched take memory.
const SIZE: usize = 1 << 20;
/// What is on each side of a stack, and faults when touched. Valgrind would take a shorter step
/// between two stacks for a frame.
const GUARD: usize = 2 << 20;
const MAPPED: usize = GUARD + SIZE + GUARD;
/// More threads than this can be at work, but the others map a stack for each call.
const KEPT: usize = 256;

struct Stack(*mut c_void);

impl Stack {
    fn new() -> Result<Self, Error> {
        let no_memory = || Error::new(ErrorKind::OutOfMemory, "there is no memory for a stack");
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        // SAFETY: without MAP_FIXED it replaces nothing.
        let start = unsafe { libc::mmap(null_mut(), MAPPED, libc::PROT_NONE, flags, -1, 0) };
        if start == libc::MAP_FAILED {
            return Err(no_memory());
        }
        let stack = Self(start);
        let access = libc::PROT_READ | libc::PROT_WRITE;
        // SAFETY: the range is within the new mapping.
        match unsafe { libc::mprotect(stack.bottom().cast(), SIZE, access) } {
            0 => Ok(stack),
            _ => Err(no_memory()),
        }
    }

    fn bottom(&self) -> *mut u8 {
        self.0.cast::<u8>().wrapping_add(GUARD)
    }
}

impl Drop for Stack {
    fn drop(&mut self) {
        // SAFETY: this owns the mapping, and nothing runs on it.
        unsafe { libc::munmap(self.0, MAPPED) };
    }
}

/// The stacks that are idle. It has no lock, which a child could inherit from another thread when
/// a process forks.
pub struct Stacks([AtomicPtr<c_void>; KEPT]);

impl Stacks {
    pub fn new() -> Self {
        Self([const { AtomicPtr::new(null_mut()) }; KEPT])
    }

    fn take(&self) -> Option<Stack> {
        let filled = self.0.iter().filter(|slot| !slot.load(Ordering::Relaxed).is_null());
        let mut taken = filled.map(|slot| slot.swap(null_mut(), Ordering::Acquire));
        taken.find(|start| !start.is_null()).map(Stack)
    }

    fn keep(&self, stack: Stack) {
        let fill = |slot: &AtomicPtr<_>| {
            slot.compare_exchange(null_mut(), stack.0, Ordering::Release, Ordering::Relaxed).is_ok()
        };
        if self.0.iter().any(fill) {
            std::mem::forget(stack);
        }
    }

    /// `work` must not call back into OpenSSL or its program, which may check where the stack is.
    pub fn run<R>(&self, work: impl FnOnce() -> Result<R, Error>) -> Result<R, Error> {
        let stack = self.take().map_or_else(Stack::new, Ok)?;
        let caught = || catch_unwind(AssertUnwindSafe(work));
        // SAFETY: the stack is aligned to pages and is this call's alone, and `caught` cannot unwind.
        let outcome = unsafe { psm::on_stack(stack.bottom(), SIZE, caught) };
        self.keep(stack);
        outcome.unwrap_or_else(|panic| resume_unwind(panic))
    }
}

impl Drop for Stacks {
    fn drop(&mut self) {
        while self.take().is_some() {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn place(stacks: &Stacks) -> usize {
        stacks.run(|| Ok(psm::stack_pointer().addr())).unwrap()
    }

    #[test]
    fn a_stack_is_used_again_but_never_by_two_calls_at_once() {
        let stacks = Stacks::new();
        let first = place(&stacks);
        assert_eq!(place(&stacks), first);
        assert!(first.abs_diff(psm::stack_pointer().addr()) > GUARD);
        let inner = stacks.run(|| Ok(place(&stacks))).unwrap();
        assert!(inner.abs_diff(first) > SIZE);
    }

    #[test]
    fn a_panic_comes_back_to_the_callers_stack() {
        let stacks = Stacks::new();
        let first = place(&stacks);
        assert!(catch_unwind(|| stacks.run::<()>(|| panic!("planted"))).is_err());
        assert_eq!(place(&stacks), first);
    }
}

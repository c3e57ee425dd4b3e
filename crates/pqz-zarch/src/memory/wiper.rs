//! Zeroing with the widest stores there are.

use core::mem::MaybeUninit;

use super::{Plain, keep_stores};
use crate::self_test::Gate;
use crate::{Backend, Engine, Vx};

include_kernels!("memory");

/// Bytes that the vector kernel zeroes in one step.
const LINE: usize = 256;

kernels! { "memory":
    // Private, and an exception to the macro's rule: `Wiper::zero` answers for the pointer.
    fn zero_lines(start: *mut [u8; LINE], lines: usize);
    fn clear_registers();
}

static GATE: Gate<Vx> = Gate::new(Engine::Vector, Vx::detect, |vx| {
    let mut bytes = [[1_u8; LINE]; 3];
    Wiper(Some(vx)).wipe(&mut bytes[1]);
    clear_registers(vx);
    bytes == [[1; LINE], [0; LINE], [1; LINE]]
});

/// Provides and wipes working memory for one backend.
#[derive(Clone, Copy)]
pub struct Wiper(Option<Vx>);

impl Wiper {
    pub(super) const PORTABLE: Self = Self(None);

    /// The wiper for `backend`.
    #[inline]
    pub fn new(backend: Backend) -> Self {
        Self(GATE.open(backend))
    }

    #[inline]
    fn zero<T>(self, place: &mut MaybeUninit<T>) {
        let start = place.as_mut_ptr().cast::<u8>();
        let mut done = 0;
        if let Some(vx) = self.0 {
            // That many whole lines lie inside `place`.
            zero_lines(vx, start.cast(), size_of::<T>() / LINE);
            done = size_of::<T>() / LINE * LINE;
        }
        // SAFETY: this is the rest of `place`.
        unsafe { start.add(done).write_bytes(0, size_of::<T>() - done) }
    }

    /// Zeroes `value` in a way that the compiler does not remove.
    #[inline]
    pub fn wipe<T: Plain>(self, value: &mut T) {
        let value: *mut T = value;
        // SAFETY: `MaybeUninit<T>` has the layout of `T`, and the zeros left in it are a valid `T`.
        self.zero(unsafe { &mut *value.cast::<MaybeUninit<T>>() });
        keep_stores(value.cast());
    }

    /// Lends `work` an all-zero `T` on the stack, for data that is public.
    #[inline(always)]
    pub fn with_public<T: Plain, R>(self, work: impl FnOnce(&mut T) -> R) -> R {
        let mut place = MaybeUninit::<T>::uninit();
        self.zero(&mut place);
        // SAFETY: zeros are a valid `T`.
        work(unsafe { place.assume_init_mut() })
    }

    /// Lends `work` an all-zero `T` on the stack, and wipes it afterwards, even in a panic.
    #[inline(always)]
    pub fn with_secret<T: Plain, R>(self, work: impl FnOnce(&mut T) -> R) -> R {
        struct Guard<'a, T: Plain>(Wiper, &'a mut T);
        impl<T: Plain> Drop for Guard<'_, T> {
            fn drop(&mut self) {
                self.0.wipe(self.1);
            }
        }
        self.with_public(|value| work(Guard(self, value).1))
    }

    /// Lends `work` an all-zero `T` as [`with_secret`](Self::with_secret) does, and afterwards
    /// also clears the vector registers and the `DEPTH` bytes of stack beneath, where the frames of
    /// `work` and its callees were. This is the way into every operation on a secret.
    #[inline(always)]
    pub fn scrubbed<const DEPTH: usize, T: Plain, R>(self, work: impl FnOnce(&mut T) -> R) -> R {
        #[inline(never)]
        fn beneath<T, R>(work: impl FnOnce(&mut T) -> R, value: &mut T) -> R {
            work(value)
        }
        struct Guard<const DEPTH: usize>(Wiper);
        impl<const DEPTH: usize> Drop for Guard<DEPTH> {
            #[inline(always)]
            fn drop(&mut self) {
                self.0.scrub::<DEPTH>();
            }
        }
        self.with_secret(|value| {
            let _guard = Guard::<DEPTH>(self);
            beneath(work, value)
        })
    }

    #[inline(never)]
    fn scrub<const DEPTH: usize>(self) {
        let mut stack = MaybeUninit::<[u8; DEPTH]>::uninit();
        // First, so that no later call can save an old register to the clean stack.
        // The C library uses them whatever the backend.
        if let Some(vx) = Vx::detect() {
            clear_registers(vx);
        }
        self.zero(&mut stack);
        keep_stores(stack.as_mut_ptr().cast());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wipes_exactly_the_value() {
        for backend in [Backend::Auto, Backend::Portable] {
            let mut values = [[0xff_u8; 3 * LINE + 7]; 3];
            Wiper::new(backend).wipe(&mut values[1]);
            assert_eq!(values, [0xff, 0, 0xff].map(|byte| [byte; 3 * LINE + 7]));
        }
    }

    #[test]
    fn the_self_test_passes_wherever_there_are_vectors() {
        assert_eq!(Wiper::new(Backend::Auto).0.is_some(), Vx::detect().is_some());
    }
}

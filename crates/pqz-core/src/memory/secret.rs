//! A secret that outlives one operation.

use core::ops::{Deref, DerefMut};

use super::plain::{self, Plain};
use super::wiper::wipe;

/// A value that is wiped on drop. With the `alloc` feature it lives on the heap, so that moving
/// its owner copies only a pointer.
pub struct Secret<T: Plain>(
    #[cfg(feature = "alloc")] alloc::boxed::Box<T>,
    #[cfg(not(feature = "alloc"))] T,
);

impl<T: Plain> Secret<T> {
    /// All zeros, to be filled in place.
    #[inline]
    pub fn zeroed() -> Self {
        #[cfg(feature = "alloc")]
        return Self(plain::zeroed_box());
        #[cfg(not(feature = "alloc"))]
        Self(plain::zeroed())
    }
}

/// Compiled code would copy through the vector registers, and nothing clears those after a clone.
#[cfg(target_arch = "x86_64")]
fn copy_in_memory<T: Copy>(to: &mut T, from: &T) {
    // SAFETY: it copies one `T` between two valid places that do not overlap, forwards since the
    // direction flag is clear in any `asm!`. It declares the three registers that it changes.
    unsafe {
        core::arch::asm!("rep movsb", inout("rdi") &raw mut *to => _, inout("rsi") &raw const *from => _,
            inout("rcx") size_of::<T>() => _, options(nostack, preserves_flags));
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn copy_in_memory<T: Copy>(to: &mut T, from: &T) {
    core::slice::from_mut(to).copy_from_slice(core::slice::from_ref(from));
}

impl<T: Plain + Copy> Clone for Secret<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::zeroed();
        copy_in_memory::<T>(&mut copy, self);
        copy
    }
}

impl<T: Plain> Deref for Secret<T> {
    type Target = T;
    #[inline]
    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Plain> DerefMut for Secret<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T: Plain> Drop for Secret<T> {
    fn drop(&mut self) {
        wipe::<T>(self);
    }
}

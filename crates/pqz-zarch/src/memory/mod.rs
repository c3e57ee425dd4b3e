//! Memory for secrets: made in place, so that no move leaves a copy, and wiped after use.

mod secret;
mod wiper;

pub use secret::Secret;
pub use wiper::Wiper;
#[cfg(target_arch = "s390x")]
pub(crate) use wiper::each_kernel;

/// A type whose value may be all zero bytes, and which owns nothing outside itself.
///
/// # Safety
/// All zero bytes are a valid value. Use [`plain!`](crate::plain) for structs.
pub unsafe trait Plain: Send + Sync + 'static {}

macro_rules! plain_integers {
    ($($type:ty),*) => {$(
        // SAFETY: zero is a value of it.
        unsafe impl Plain for $type {}
    )*};
}
plain_integers!(bool, u8, i8, i16, i32, u64);

// SAFETY: an array is its elements.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

/// An array whose length a parameter set fixes.
pub trait Array<T>: Plain + Copy + AsRef<[T]> + AsMut<[T]> {}
impl<T: Plain + Copy, const N: usize> Array<T> for [T; N] {}

/// Defines a struct of [`Plain`] fields, itself `Plain`.
#[macro_export]
macro_rules! plain {
    ($(#[$meta:meta])* $visibility:vis struct $name:ident $(<$parameter:ident: $bound:path>)? {
        $($(#[$field_meta:meta])* $field_visibility:vis $field:ident: $type:ty,)*
    }) => {
        $(#[$meta])*
        $visibility struct $name $(<$parameter: $bound>)? {
            $($(#[$field_meta])* $field_visibility $field: $type,)*
        }
        #[doc(hidden)]
        // SAFETY: the bounds require it of every field.
        unsafe impl $(<$parameter: $bound>)? $crate::memory::Plain for $name $(<$parameter>)?
        where
            $($type: $crate::memory::Plain,)*
        {
        }
    };
}

/// Makes the compiler assume that the memory at `address` is read, so that stores to it stay.
#[inline]
fn keep_stores(address: *mut u8) {
    #[cfg(any(
        target_arch = "s390x",
        target_arch = "x86_64",
        target_arch = "x86",
        target_arch = "aarch64",
        target_arch = "arm",
        target_arch = "riscv64",
        target_arch = "riscv32",
    ))]
    // SAFETY: it is a comment.
    unsafe {
        core::arch::asm!("/* {} */", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    // Best effort, and all there is on other processors.
    core::hint::black_box(address);
}

/// Marks a value that was computed from a secret as safe to branch on. The caller says why.
///
/// It does nothing but in the build that `cargo xtask valgrind` makes.
#[inline(always)]
pub fn declassify<T: ?Sized>(value: &mut T) {
    #[cfg(pqz_valgrind)]
    {
        unsafe extern "C" {
            safe fn pqz_mark_public(start: *mut u8, length: usize);
        }
        let length = size_of_val(value);
        pqz_mark_public(core::ptr::from_mut(value).cast(), length);
    }
    let _ = value;
}

/// [`declassify`], by value.
#[inline(always)]
pub fn declassified<T>(mut value: T) -> T {
    declassify(&mut value);
    value
}

/// Zeroes `value` in a way that the compiler does not remove.
#[inline]
pub fn wipe<T: Plain>(value: &mut T) {
    Wiper::PORTABLE.wipe(value);
}

/// An all-zero `T` on the heap, made without passing through the stack.
#[cfg(feature = "alloc")]
pub fn zeroed_box<T: Plain>() -> alloc::boxed::Box<T> {
    let mut boxed = alloc::boxed::Box::<T>::new_uninit();
    // SAFETY: the box has room for one `T`, and zeros are a valid one.
    unsafe {
        boxed.as_mut_ptr().write_bytes(0, 1);
        boxed.assume_init()
    }
}

/// An all-zero `T`.
#[inline]
pub const fn zeroed<T: Plain>() -> T {
    // SAFETY: zeros are a valid `T`.
    unsafe { core::mem::zeroed() }
}

/// A packed polynomial as the array that a kernel takes.
///
/// # Panics
/// If it has another length.
#[inline]
pub fn exact<const N: usize>(bytes: &[u8]) -> &[u8; N] {
    bytes.try_into().expect("the packed length")
}

/// The same as [`exact`], to be written.
#[inline]
pub fn exact_mut<const N: usize>(bytes: &mut [u8]) -> &mut [u8; N] {
    bytes.try_into().expect("the packed length")
}

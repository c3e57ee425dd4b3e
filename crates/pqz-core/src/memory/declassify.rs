//! Where a value that came from a secret becomes public.

/// Marks a value that was computed from a secret as safe to branch on. The caller says why.
///
/// It has an effect only in the build that `cargo xtask valgrind` makes.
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

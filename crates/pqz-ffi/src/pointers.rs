//! C's pointers as Rust's values. Each `name` is the parameter's, for the error message.
//!
//! Every function here takes NULL, and requires any other pointer to be valid as the header says.

use std::ffi::{CStr, c_char};
use std::ptr::{self, NonNull};

use crate::status::{Failure, Outcome, PQZ_ERROR_ARGUMENT, PQZ_ERROR_SHORT_BUFFER};

fn null(name: &str) -> Failure {
    Failure::new(PQZ_ERROR_ARGUMENT, format_args!("`{name}` is NULL"))
}

fn check_buffer(name: &str, start: *const u8, length: usize) -> Outcome<()> {
    if start.is_null() && length > 0 {
        return Err(null(name));
    }
    // No object is larger, so this was a negative number.
    if isize::try_from(length).is_err() {
        return Err(Failure::new(PQZ_ERROR_ARGUMENT, format_args!("`{name}_len` is negative")));
    }
    Ok(())
}

/// Input bytes.
///
/// # Safety
/// `start` has `length` readable bytes, which do not change while the result is in use.
pub unsafe fn bytes<'a>(name: &str, start: *const u8, length: usize) -> Outcome<&'a [u8]> {
    check_buffer(name, start, length)?;
    if length == 0 {
        return Ok(&[]);
    }
    // SAFETY: a slice needs a pointer that is not null and a length that fits `isize`, which were
    // just checked, and readable bytes that do not change, which the caller promises.
    Ok(unsafe { std::slice::from_raw_parts(start, length) })
}

/// A copy of input text.
///
/// # Safety
/// `start` is readable up to a NUL.
pub unsafe fn text(name: &str, start: *const c_char) -> Outcome<String> {
    if start.is_null() {
        return Err(null(name));
    }
    // SAFETY: the pointer is not null, and the caller promises the NUL.
    Ok(unsafe { CStr::from_ptr(start) }.to_string_lossy().into_owned())
}

/// What a handle stands for.
///
/// # Safety
/// `handle` came from [`make_handle`], and is not freed while the result is in use.
pub unsafe fn handle<'a, T: Sync>(name: &str, handle: *const T) -> Outcome<&'a T> {
    // SAFETY: it points into a live box, which is only ever shared, and `T` may be shared by threads.
    unsafe { handle.as_ref() }.ok_or_else(|| null(name))
}

/// Sets `*place` to a handle for what `make` gives, or to NULL if that fails.
///
/// # Safety
/// `place` is writable and aligned.
pub unsafe fn make_handle<T: Send + Sync>(
    name: &str,
    place: *mut *mut T,
    make: impl FnOnce() -> Outcome<T>,
) -> Outcome<()> {
    let place = NonNull::new(place).ok_or_else(|| null(name))?;
    // SAFETY: the caller promises that it is writable and aligned. Its old value is not read.
    let set = |handle| unsafe { place.write(handle) };
    set(ptr::null_mut());
    set(Box::into_raw(Box::new(make()?)));
    Ok(())
}

/// # Safety
/// `handle` came from [`make_handle`], and no one uses it again.
pub unsafe fn free_handle<T>(handle: *mut T) {
    if !handle.is_null() {
        // SAFETY: `make_handle` took it out of a box, and the caller gives up the only claim to it.
        drop(unsafe { Box::from_raw(handle) });
    }
}

/// A caller's buffer. It is never seen as a slice, since it may be uninitialised or overlap an input.
pub struct Output {
    name: &'static str,
    start: *mut u8,
    size: usize,
    length: NonNull<usize>,
}

impl Output {
    /// # Safety
    /// `length` is readable, writable and aligned, and `start` has `*length` writable bytes, for as
    /// long as the result is in use. No input that overlaps them is used after a write.
    pub unsafe fn new(name: &'static str, start: *mut u8, length: *mut usize) -> Outcome<Self> {
        let length = NonNull::new(length).ok_or_else(|| null(&format!("{name}_len")))?;
        // SAFETY: the caller promises that it is readable and aligned.
        let size = unsafe { length.read() };
        check_buffer(name, start, size)?;
        Ok(Self { name, start, size, length })
    }

    fn set_length(&self, length: usize) {
        // SAFETY: the caller of `new` promised that it is writable and aligned.
        unsafe { self.length.write(length) }
    }

    /// Fails unless the buffer holds `needed` bytes, and then tells the caller that size.
    pub fn require(&self, needed: usize) -> Outcome<()> {
        if needed <= self.size {
            return Ok(());
        }
        self.set_length(needed);
        let message = format_args!("`{}` needs {needed} bytes, and has {}", self.name, self.size);
        Err(Failure::new(PQZ_ERROR_SHORT_BUFFER, message))
    }

    pub fn write(self, bytes: &[u8]) -> Outcome<()> {
        self.require(bytes.len())?;
        // SAFETY: the buffer holds that many bytes, as was just checked, and any pointer is valid
        // for none. The library's own results are never in a caller's buffer.
        unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), self.start, bytes.len()) };
        self.set_length(bytes.len());
        Ok(())
    }

    /// Writes `text` and a NUL, which the length counts.
    pub fn write_text(self, text: &str) -> Outcome<()> {
        self.write(&[text.as_bytes(), &[0]].concat())
    }
}

//! A caller's bytes, text and buffers.

use std::ffi::{CStr, c_char};
use std::marker::PhantomData;

use pqz::{Error, ErrorKind};

pub fn misuse(why: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Malformed, why)
}

/// The start of some input.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Input<'a>(*const u8, PhantomData<&'a [u8]>);

impl<'a> Input<'a> {
    pub fn bytes(self, length: Length) -> Result<&'a [u8], Error> {
        match length.0 {
            0 => Ok(&[]),
            _ if self.0.is_null() => Err(misuse("an input is NULL")),
            // SAFETY: OpenSSL gives each input with its length.
            length => Ok(unsafe { std::slice::from_raw_parts(self.0, length) }),
        }
    }
}

/// The length that comes with an [`Input`], or the room in an [`Output`].
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Length(usize);

/// A string, or NULL.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Text<'a>(*const c_char, PhantomData<&'a CStr>);

impl<'a> Text<'a> {
    /// It is empty for NULL.
    pub fn get(self) -> &'a CStr {
        // SAFETY: OpenSSL's strings end with a NUL.
        if self.0.is_null() { c"" } else { unsafe { CStr::from_ptr(self.0) } }
    }
}

/// Where the length of a result goes, or NULL. It need not hold a value before.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct LengthOut(*mut usize);

impl LengthOut {
    /// A KEM's caller puts the room in its buffer here.
    pub fn room(self) -> Option<Length> {
        // SAFETY: the manual of EVP_PKEY_encapsulate asks for that whenever a buffer is given.
        (!self.0.is_null()).then(|| Length(unsafe { self.0.read() }))
    }

    /// The same, where a caller may give no length because it knows that a result has `usual` bytes.
    pub fn room_or(self, usual: usize) -> Length {
        self.room().unwrap_or(Length(usual))
    }

    pub fn set(self, length: usize) {
        if !self.0.is_null() {
            // SAFETY: it is there to be written.
            unsafe { self.0.write(length) }
        }
    }
}

/// The start of a buffer. NULL asks only for the result's length.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Output(*mut u8);

impl Output {
    pub fn is_absent(self) -> bool {
        self.0.is_null()
    }

    /// The buffer, if it has room for `needed` bytes.
    pub fn with_room(
        self,
        what: &str,
        room: Option<Length>,
        needed: usize,
    ) -> Result<Buffer, Error> {
        match room.filter(|_| !self.is_absent()) {
            None => Err(misuse(format_args!("the buffer for the {what}, or its length, is NULL"))),
            Some(Length(room)) if room < needed => Err(misuse(format_args!(
                "the {what} needs {needed} bytes, and its buffer has {room}"
            ))),
            Some(Length(room)) => Ok(Buffer { start: self.0, room }),
        }
    }
}

pub struct Buffer {
    start: *mut u8,
    room: usize,
}

impl Buffer {
    /// A buffer may overlap an input, so this comes after the last use of any.
    pub fn fill(self, result: &[u8], length: LengthOut) {
        assert!(result.len() <= self.room);
        // SAFETY: the buffer has that room, and `result` is our own.
        unsafe { self.start.copy_from_nonoverlapping(result.as_ptr(), result.len()) };
        // A secret may have gone through the vector registers.
        pqz_symmetric::wiper(pqz::Backend::Auto).clear_registers();
        length.set(result.len());
    }
}

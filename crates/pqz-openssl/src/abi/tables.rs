//! The tables by which OpenSSL and a provider find each other's functions.

use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::ptr::null;

/// `OSSL_DISPATCH`: a function and its number. `core_dispatch.h` gives the type for each number.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Function {
    number: c_int,
    address: *const c_void,
}

// SAFETY: it points to code.
unsafe impl Sync for Function {}

impl Function {
    pub const END: Self = Self { number: 0, address: null() };

    pub const fn new(number: c_int, address: *const ()) -> Self {
        Self { number, address: address.cast() }
    }
}

/// The functions that OpenSSL offers to a provider.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct CoreFunctions(*const Function);

impl CoreFunctions {
    /// # Safety
    /// `F` is the type of pointer that `core_dispatch.h` gives for `number`.
    pub unsafe fn find<F>(self, number: c_int) -> Option<F> {
        // SAFETY: the table ends with the number 0, and nothing after that is read.
        let all = (0..).map(|index| unsafe { *self.0.add(index) });
        let found =
            all.take_while(|entry| entry.number != 0).find(|entry| entry.number == number)?;
        // SAFETY: the caller's promise.
        (!found.address.is_null()).then(|| unsafe { std::mem::transmute_copy(&found.address) })
    }
}

/// `OSSL_ALGORITHM`: one name's implementation of one operation.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Implementation {
    names: *const c_char,
    properties: *const c_char,
    functions: *const Function,
    description: *const c_char,
}

// SAFETY: it points only to constants.
unsafe impl Send for Implementation {}
// SAFETY: likewise.
unsafe impl Sync for Implementation {}

impl Implementation {
    pub const END: Self =
        Self { names: null(), properties: null(), functions: null(), description: null() };

    /// `functions` ends with [`Function::END`]. The only property is the provider's name, so a
    /// query for `fips=yes` never finds it.
    pub fn new(names: &'static CStr, functions: &'static [Function]) -> Self {
        Self {
            names: names.as_ptr(),
            properties: c"provider=pqz".as_ptr(),
            functions: functions.as_ptr(),
            description: c"pqz's implementation".as_ptr(),
        }
    }
}

/// `OSSL_ITEM`: the number of a reason for an error, and its text.
#[repr(C)]
pub struct Reason {
    number: c_uint,
    text: *const c_char,
}

// SAFETY: it points to a constant.
unsafe impl Sync for Reason {}

impl Reason {
    pub const END: Self = Self { number: 0, text: null() };

    pub const fn new(number: c_uint, text: &'static CStr) -> Self {
        Self { number, text: text.as_ptr() }
    }
}

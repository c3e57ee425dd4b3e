//! The OpenSSL that has loaded this provider: its version and its stack of errors.
#![allow(unsafe_code, reason = "it calls OpenSSL")]

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null;

use pqz::{Error, ErrorKind};

use crate::abi::params::Param;
use crate::abi::tables::{CoreFunctions, Reason};
use crate::stack::Stacks;

/// The numbers of OpenSSL's functions.
const GET_PARAMS: c_int = 2;
const NEW_ERROR: c_int = 5;
const SET_ERROR_DEBUG: c_int = 6;
const VSET_ERROR: c_int = 7;

const BAD_INPUT: u32 = 1;
const BAD_SIGNATURE: u32 = 2;
const UNSUPPORTED: u32 = 3;
const NO_RESOURCE: u32 = 4;
const INTERNAL: u32 = 5;

pub static REASONS: [Reason; 6] = [
    Reason::new(BAD_INPUT, c"bad input"),
    Reason::new(BAD_SIGNATURE, c"bad signature"),
    Reason::new(UNSUPPORTED, c"unsupported"),
    Reason::new(NO_RESOURCE, c"no memory or no random numbers"),
    Reason::new(INTERNAL, c"internal error"),
    Reason::END,
];

fn reason(error: &Error) -> u32 {
    match error.kind() {
        ErrorKind::Malformed | ErrorKind::InconsistentKey => BAD_INPUT,
        ErrorKind::InvalidSignature => BAD_SIGNATURE,
        ErrorKind::Unsupported => UNSUPPORTED,
        ErrorKind::Random | ErrorKind::OutOfMemory => NO_RESOURCE,
        _ => INTERNAL,
    }
}

/// `OSSL_CORE_HANDLE`: what OpenSSL knows this provider by.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Handle(*const c_void);

// SAFETY: OpenSSL takes it from any thread.
unsafe impl Send for Handle {}
// SAFETY: likewise.
unsafe impl Sync for Handle {}

/// The major and the minor number.
pub type Version = (u32, u32);

fn version(handle: Handle, core: CoreFunctions) -> Option<Version> {
    type GetParams = unsafe extern "C" fn(Handle, *mut Param<'_>) -> c_int;
    let mut text = null();
    let mut request = [Param::text_request(c"openssl-version", &mut text), Param::END];
    // SAFETY: that is the function's type, and the request has its end.
    unsafe { core.find::<GetParams>(GET_PARAMS)?(handle, request.as_mut_ptr()) };
    // SAFETY: if OpenSSL has answered, it is with a constant string.
    let text = (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) })?;
    let mut numbers = text.to_str().ok()?.split('.').map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}

pub struct Host {
    handle: Handle,
    new_error: unsafe extern "C" fn(Handle),
    set_error_debug: unsafe extern "C" fn(Handle, *const c_char, c_int, *const c_char),
    /// The last argument is a `va_list`, which every 64-bit Unix passes as a pointer.
    vset_error: unsafe extern "C" fn(Handle, u32, *const c_char, *mut c_void),
    pub version: Version,
    pub stacks: Stacks,
    pub is_tracing: bool,
}

impl Host {
    pub fn new(handle: Handle, core: CoreFunctions) -> Option<Self> {
        let trace = std::env::var_os("PQZ_OPENSSL_TRACE");
        // SAFETY: each field has its function's type.
        unsafe {
            Some(Self {
                handle,
                new_error: core.find(NEW_ERROR)?,
                set_error_debug: core.find(SET_ERROR_DEBUG)?,
                vset_error: core.find(VSET_ERROR)?,
                version: version(handle, core)?,
                stacks: Stacks::new(),
                is_tracing: trace.is_some_and(|value| value == "1"),
            })
        }
    }

    fn raise(&self, reason: u32, cause: &str) {
        let format = CString::new(cause.replace('%', "%%")).unwrap_or_default();
        let mut no_arguments = [0_usize; 8];
        // SAFETY: the format has no conversion, so the list of arguments is at most copied.
        unsafe {
            (self.new_error)(self.handle);
            (self.set_error_debug)(self.handle, c"pqz".as_ptr(), 0, c"".as_ptr());
            (self.vset_error)(self.handle, reason, format.as_ptr(), (&raw mut no_arguments).cast());
        }
    }

    /// The body of each function that can fail. The cause goes on OpenSSL's stack of errors, and no
    /// panic gets past it.
    pub fn attempt<R>(&self, work: impl FnOnce() -> Result<R, Error>) -> Option<R> {
        match catch_unwind(AssertUnwindSafe(work)) {
            Ok(Ok(result)) => return Some(result),
            Ok(Err(error)) => self.raise(reason(&error), &error.to_string()),
            Err(_) => self.raise(INTERNAL, "pqz has met a fault of its own"),
        }
        None
    }

    /// The same for a function that gives 1 or 0.
    pub fn status(&self, work: impl FnOnce() -> Result<(), Error>) -> c_int {
        self.attempt(work).is_some().into()
    }

    /// Writes to standard error in one call, and without the lock that a fork could inherit.
    pub fn trace(line: &str) {
        // SAFETY: it reads only the line.
        unsafe { libc::write(libc::STDERR_FILENO, line.as_ptr().cast(), line.len()) };
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    thread_local! {
        static RAISED: RefCell<Vec<(u32, CString)>> = RefCell::default();
    }

    extern "C" fn new_error(_: Handle) {}

    extern "C" fn set_error_debug(_: Handle, _: *const c_char, _: c_int, _: *const c_char) {}

    unsafe extern "C" fn vset_error(_: Handle, reason: u32, format: *const c_char, _: *mut c_void) {
        // SAFETY: `raise` passes a string.
        let format = unsafe { CStr::from_ptr(format) };
        RAISED.with_borrow_mut(|raised| raised.push((reason, format.into())));
    }

    #[test]
    fn a_panic_becomes_an_error_and_a_cause_is_no_format() {
        let host = Host {
            handle: Handle(null()),
            new_error,
            set_error_debug,
            vset_error,
            version: (3, 0),
            stacks: Stacks::new(),
            is_tracing: false,
        };
        assert_eq!(host.status(|| host.stacks.run(|| panic!("planted"))), 0);
        assert_eq!(host.status(|| Err(Error::new(ErrorKind::Malformed, "%n"))), 0);
        assert_eq!(host.status(|| Ok(())), 1);
        let panicked = (INTERNAL, c"pqz has met a fault of its own".into());
        assert_eq!(RAISED.take(), [panicked, (BAD_INPUT, c"%%n".into())]);
    }
}
